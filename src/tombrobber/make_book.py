"""Make the next book of daily riddles: python -m tombrobber.make_book.

The book begins on the day after the last book ends, or on next Monday if that is later. This tries many
random recipes, on every core, and then chooses among the riddles that they gave. The result of each try is a
line in a file of its own, so a second run goes on from where the first stopped.
"""

import json
from datetime import date, timedelta
from multiprocessing import Pool
from pathlib import Path

import click

from tombrobber.ai.riddles.candidates import Candidate, candidate
from tombrobber.ai.riddles.selection import WINDOW, choose_book
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.play.content import bundled
from tombrobber.play.slider import book


def first_free_monday() -> date:
    today = date.today()
    next_monday = today + timedelta(7 - today.weekday())
    return max(next_monday, date.fromisoformat(book.days()[-1]) + timedelta(1))


def try_recipe(seed: str) -> str:
    """Return a line of JSON that holds this seed's riddle, or null if the seed gives none."""
    found = candidate(seed)
    return json.dumps(found and [write_board(found.board), found.tricks, found.quality]) + "\n"


def candidates(first_day: date, tries: int, store: Path) -> list[Candidate]:
    """Return the riddles that this many tries give, making only those that `store` does not have yet."""
    store.touch()
    lines = store.read_text(encoding="utf-8").splitlines()
    with Pool() as pool, store.open("a", buffering=1, encoding="utf-8") as file:
        for line in pool.imap(try_recipe, [f"{first_day} {n}" for n in range(len(lines), tries)]):
            file.write(line)
            lines.append(line)
            click.echo(f"{len(lines)} of {tries} tried\r", nl=False, err=True)
    found = filter(None, map(json.loads, lines[:tries]))
    return [Candidate(read_board(text), tuple(tricks), quality) for text, tricks, quality in found]


@click.command(help="Make the next book of daily riddles.", context_settings={"show_default": True})
@click.option("--weeks", type=click.IntRange(1), default=53, help="The length of the book.")
@click.option("--tries", type=click.IntRange(1), default=8000, help="How many recipes to try.")
def main(weeks: int, tries: int) -> None:
    first_day = first_free_monday()
    found = candidates(first_day, tries, Path(f".book-{first_day}.jsonl"))
    before = [Candidate(*page, quality=0) for page in map(book.page_of, book.days()[-WINDOW:]) if page]
    try:
        chosen = choose_book(found, 7 * weeks, before)
    except ValueError as shortage:
        raise click.ClickException(f"{shortage} Run this again with a larger --tries.") from shortage
    lines = [
        book.line_for(str(first_day + timedelta(number)), riddle.board, riddle.tricks)
        for number, riddle in enumerate(chosen)
    ]
    path = bundled.books_folder() / f"{first_day}.txt"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    click.echo(f"\n{path}: {len(chosen)} riddles, chosen from {len(found)}.")


if __name__ == "__main__":
    main()
