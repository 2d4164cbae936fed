"""Make the next book of dailies: python -m tombrobber.make_book riddles, or heists.

The book begins on the day after the last book ends, or on next Monday if that is later. This tries many
random recipes, on every core, and then chooses among the puzzles that they gave. The result of each try is a
line in a file of its own, so a second run goes on from where the first stopped.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from multiprocessing import Pool
from pathlib import Path
from typing import Any, NamedTuple

import click

from tombrobber.ai.heist.making import candidates as heists
from tombrobber.ai.heist.making import selection as heist_selection
from tombrobber.ai.riddles import candidates as riddles
from tombrobber.ai.riddles import selection as riddle_selection
from tombrobber.core.heist.heist_file import read_heist, write_heist
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.play.content import bundled, library
from tombrobber.play.heist import book as heist_book
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.slider import book as riddle_book

Record = list[Any]  # A candidate as JSON holds it, with its puzzle as the text of a file.


def try_riddle(seed: str) -> Record | None:
    found = riddles.candidate(seed)
    return [write_board(found.board), *found[1:]] if found else None


def try_heist(seed: str) -> Record | None:
    found = heists.candidate(seed)
    return [write_heist(found.heist), *found[1:]] if found else None


def riddle_lines(found: Sequence[Record], days: Sequence[date]) -> Iterator[str]:
    candidates = [
        riddles.Candidate(read_board(text), tuple(tricks), quality) for text, tricks, quality in found
    ]
    pages = map(riddle_book.page_of, riddle_book.days()[-riddle_selection.WINDOW :])
    before = [riddles.Candidate(*page, quality=0) for page in pages if page]
    for day, riddle in zip(days, riddle_selection.choose_book(candidates, len(days), before), strict=True):
        yield riddle_book.line_for(str(day), riddle.board, riddle.tricks)


def heist_lines(found: Sequence[Record], days: Sequence[date]) -> Iterator[str]:
    earlier = [heist_book.page_of(date.fromisoformat(day)).heist for day in heist_book.days()]
    known = [heists.rated(heist) for heist in (*map(library.load_heist, HEISTS.names), *earlier)]
    candidates = heist_selection.distinct(
        [heists.Candidate(read_heist(text), *rest) for text, *rest in found], known
    )
    backs = range(heist_selection.WINDOW, 0, -1) if earlier else ()
    before = [heist_book.page_of(days[0] - timedelta(back)).keys for back in backs]
    for day, one in zip(days, heist_selection.choose_book(candidates, len(days), before), strict=True):
        yield heist_book.line_for(day, one.heist, one.keys)


class Maker(NamedTuple):
    """How one kind of book is made. `prefix` begins its file's name, and `weeks` and `tries` are defaults."""

    try_recipe: Callable[[str], Record | None]
    lines: Callable[[Sequence[Record], Sequence[date]], Iterator[str]]
    days_in_books: Callable[[], list[str]]
    prefix: str
    weeks: int
    tries: int


MAKERS = {
    "riddles": Maker(try_riddle, riddle_lines, riddle_book.days, "", 53, 8000),
    "heists": Maker(try_heist, heist_lines, heist_book.days, heist_book.PREFIX, 26, 1500),
}


def first_free_monday(days_in_books: Sequence[str]) -> date:
    """A day that has come keeps its puzzle, so only the first book of all may begin in this week."""
    monday = date.today() - timedelta(date.today().weekday())
    if not days_in_books:
        return monday
    return max(monday + timedelta(weeks=1), date.fromisoformat(days_in_books[-1]) + timedelta(1))


def records(maker: Maker, first_day: date, tries: int, store: Path) -> list[Record]:
    """Return the candidates that this many tries give, making only those that `store` does not have yet."""
    store.touch()
    lines = store.read_text(encoding="utf-8").splitlines()
    with Pool() as pool, store.open("a", buffering=1, encoding="utf-8") as file:
        for record in pool.imap(maker.try_recipe, [f"{first_day} {n}" for n in range(len(lines), tries)]):
            lines.append(json.dumps(record))
            file.write(lines[-1] + "\n")
            click.echo(f"{len(lines)} of {tries} tried\r", nl=False, err=True)
    return list(filter(None, map(json.loads, lines[:tries])))


@click.command(help="Make the next book of daily riddles or heists.")
@click.argument("kind", type=click.Choice(list(MAKERS)))
@click.option(
    "--weeks", type=click.IntRange(1), help="The book's length. Default: 53 of riddles, 26 of heists."
)
@click.option("--tries", type=click.IntRange(1), help="Recipes to try. Default: 8000 riddles, 1500 heists.")
def main(kind: str, weeks: int | None, tries: int | None) -> None:
    maker = MAKERS[kind]
    first_day = first_free_monday(maker.days_in_books())
    name = f"{maker.prefix}{first_day}"
    found = records(maker, first_day, tries or maker.tries, Path(f".book-{name}.jsonl"))
    try:
        lines = list(
            maker.lines(found, [first_day + timedelta(n) for n in range(7 * (weeks or maker.weeks))])
        )
    except ValueError as shortage:
        raise click.ClickException(f"{shortage} Run this again with a larger --tries.") from shortage
    path = bundled.books_folder() / f"{name}.txt"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    click.echo(f"\n{path}: {len(lines)} {kind}, chosen from {len(found)}.")


if __name__ == "__main__":
    main()
