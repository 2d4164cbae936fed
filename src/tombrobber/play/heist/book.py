"""Read and write the books of daily heists, which are made ahead and come with the game.

A book is a text file, named after the Monday on which it begins, with a line for each day: the date, par, the
runs, the pieces that the heist needs joined by "+", and its rows joined by "/". It goes round again until a
later book begins, and the first also serves for all the days before it.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tombrobber.core.heist.heist import Heist
from tombrobber.core.heist.heist_file import read_heist
from tombrobber.play.content import bundled

PREFIX = "heists-"
_QUESTIONS = {
    "rope": "Where will a rope do the most good?",
    "bomb": "What would be better blown away?",
    "trapdoor": "Which floor would you like to go down through?",
    "key": "When do you need the key, and where will it be then?",
    "whip": "Which spikes must you cross, and with what in your hands?",
    "gun": "Which creature must go, and from where can you shoot it?",
    "slippers": "Whom must you tiptoe past, and how will you come back with full hands?",
    "wagon": "Which two things must travel together?",
    "hat": "Where would you like your next run to start?",
    "damsel": "What does meeting the damsel do to your load?",
    "snake": "What good could a fright do?",
    "monster": "What use could a monster be?",
    "switch": "When should the gates be open, and when shut?",
    "gate": "What can a shut gate hold up?",
    "crumbling": "Which floor would be better gone?",
    "one-way": "Which way would be better sealed?",
    "conveyor": "Where can the belt take you that you cannot walk?",
    "gas": "What would be better blown away?",
    "runs": "What can one run leave behind for the next?",
}


class Page(NamedTuple):
    """One day's heist, and its `keys`: the pieces without which there is no win within par + 2."""

    heist: Heist
    keys: tuple[str, ...]


@cache
def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def _books() -> dict[date, Path]:
    return {date.fromisoformat(path.stem.removeprefix(PREFIX)): path for path in bundled.books(PREFIX)}


def days() -> list[str]:
    """Return every date that is in a book, in order, as YYYY-MM-DD."""
    return [line.partition(" ")[0] for path in _books().values() for line in _lines(path)]


def _hint(keys: Sequence[str]) -> str:
    needs = (
        "every run" if key == "runs" else f"the {key}".replace("crumbling", "crumbling floor") for key in keys
    )
    question = next((_QUESTIONS[key] for key in keys if key in _QUESTIONS), "What could help you here?")
    return " ".join([question, *(f"A win near par needs {need}." for need in needs)])


def _book_of(day: date) -> tuple[date, list[str]]:
    books = _books()
    first = max((monday for monday in books if monday <= day), default=min(books))
    return first, _lines(books[first])


def occasion(day: date, today: date) -> str:
    """Name the round of its book in which this day's heist comes nearest to today. The first has no name.

    A heist's records begin afresh with each round, but no other date of it can be used to try today's.
    """
    first, lines = _book_of(day)
    rounds = round(((today - first).days - (day - first).days % len(lines)) / len(lines))
    return f"round {rounds}" if rounds else ""


def page_of(day: date) -> Page:
    first, lines = _book_of(day)
    _, par, runs, names, rows = lines[(day - first).days % len(lines)].split(maxsplit=4)
    keys, grid = tuple(names.split("+")), read_heist(rows.replace("/", "\n"))
    title = f"Daily heist {day}"
    return Page(
        replace(grid, runs=int(runs), title=title, hint=_hint(keys), par=int(par), par_is_proved=True), keys
    )


def line_for(day: date, heist: Heist, keys: Sequence[str]) -> str:
    rows = "/".join(" ".join(map(str, row)) for row in heist.rows)
    return f"{day} {heist.par} {heist.runs} {'+'.join(keys)} {rows}"
