"""A Slider move and its spelling: `e5`, `e5+` or `wait`."""

import re
from typing import NamedTuple

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.puzzle import cell_name
from tombrobber.core.text import quoted


class Move(NamedTuple):
    """`to` is None for a wait. A `tethered` move tows the partner along."""

    to: Cell | None
    tethered: bool = False

    def __str__(self) -> str:
        if self.to is None:
            return "wait"
        return f"{cell_name(self.to)}+" if self.tethered else cell_name(self.to)


WAIT = Move(None)


def parse(text: str) -> Move:
    """Return the move that `text` spells, legal or not. Raise `Refused` if it spells none."""
    word = "".join(text.lower().split())
    if word in ("wait", "pass"):
        return WAIT
    if word == "wait+":
        raise Refused("A wait is never tethered.")
    match = re.fullmatch(r"([a-z])([1-9][0-9]?)(\+?)", word)
    if not match:
        raise Refused(
            f"{quoted(text.strip())} is not a move. Name a cell (e5), a tethered one (e5+), or wait."
        )
    return Move((ord(match[1]) - ord("a"), int(match[2]) - 1), bool(match[3]))
