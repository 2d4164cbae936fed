"""Make the next book of daily riddles: python -m docs.make_book [TRIES].

The book begins on the day after the last book ends, or on next Monday if that is later. This tries that many
random recipes, on every core. It keeps what it finds in the temporary folder, so a second run goes on from
where the first stopped.
"""

import pickle
import sys
import tempfile
from contextlib import suppress
from datetime import date, timedelta
from multiprocessing import Pool
from pathlib import Path

from tombrobber.ai.riddles.candidates import candidate
from tombrobber.ai.riddles.selection import choose_book
from tombrobber.play.content import bundled
from tombrobber.play.slider import book

DAYS = 53 * 7
USUAL_TRIES = 8000


def candidates(first_day, tries):
    """Return the riddles that this many tries give, making only those that no earlier run has made."""
    store, tried = Path(tempfile.gettempdir(), f"tombrobber-book-{first_day}.pickle"), []
    with suppress(FileNotFoundError, EOFError), store.open("rb") as file:
        while True:
            tried.append(pickle.load(file))
    with Pool() as pool, store.open("ab", buffering=0) as file:
        for found in pool.imap(candidate, [f"{first_day} {n}" for n in range(len(tried), tries)]):
            file.write(pickle.dumps(found))
            tried.append(found)
            print(f"{len(tried)} of {tries} tried", end="\r", file=sys.stderr)
    return [found for found in tried[:tries] if found]


def main(tries):
    today = date.today()
    first_day = today + timedelta(7 - today.weekday())
    for day in book.days()[-1:]:
        first_day = max(first_day, date.fromisoformat(day) + timedelta(1))
    found = candidates(first_day, tries)
    lines = [
        book.line_for(str(first_day + timedelta(number)), riddle.board, riddle.tricks)
        for number, riddle in enumerate(choose_book(found, DAYS))
    ]
    path = bundled.books_folder() / f"{first_day}.txt"
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    print(f"\n{path}: {DAYS} riddles, chosen from {len(found)}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else USUAL_TRIES)
