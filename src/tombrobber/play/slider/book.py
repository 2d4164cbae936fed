"""Read and write the books of daily riddles, which are made ahead and come with the game.

A book is a text file with a line for each day: the date, par, the wave, the tricks that the riddle needs
joined by "+", and its rows joined by "/".
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tombrobber.core.slider.board import Board
from tombrobber.play.content import bundled

_TWO_TRICKS = "This riddle needs two tricks."


class Page(NamedTuple):
    """One day's riddle, with all the `tricks` that it needs. Its board names the first."""

    board: Board
    tricks: tuple[str, ...]


@cache
def _lines() -> dict[str, str]:
    lines = (line for path in bundled.books() for line in path.read_text(encoding="utf-8").splitlines())
    return {day: rest for day, _, rest in (line.partition(" ") for line in lines)}


def days() -> list[str]:
    """Return every date that is in a book, in order, as YYYY-MM-DD."""
    return sorted(_lines())


def page_of(day: str) -> Page | None:
    if day not in _lines():
        return None
    par, wave, names, rows = _lines()[day].split()
    tricks = tuple(names.split("+"))
    title, hint = f"Daily riddle {day}", _TWO_TRICKS if len(tricks) > 1 else ""
    return Page(
        Board(
            tuple(rows.split("/")),
            int(wave),
            tricks[0],
            title=title,
            hint=hint,
            par=int(par),
            par_is_proved=True,
        ),
        tricks,
    )


def line_for(day: str, board: Board, tricks: Sequence[str]) -> str:
    return f"{day} {board.par} {board.wave} {'+'.join(tricks)} {'/'.join(board.rows)}"
