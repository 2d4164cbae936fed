"""Moves, and the text that a player types for them."""

import re
from typing import NamedTuple

from tombrobber.core.errors import Refused
from tombrobber.core.grid import SIDES, Cell, Side
from tombrobber.core.text import composed, quoted, suggest
from tombrobber.core.tomb.names import ITEMS, THINGS, ThingName, Verb
from tombrobber.core.tomb.table import EXIT


class Move(NamedTuple):
    """One decision by either player. Its `verb` says which of the other fields matter.

    "go" and "throw" use `side`, "take" and "drop" use `item`, and "start" and "cave-in" use `cell`. "place"
    uses `tiles`, which pairs each side of the explorer with the name of the tile to lay there.
    """

    verb: Verb
    side: Side = "up"
    item: ThingName | None = None
    cell: Cell = EXIT
    tiles: tuple[tuple[Side, str], ...] = ()

    def __str__(self) -> str:
        """Return the move as a player would type it, which `parse` reads back."""
        match self.verb:
            case "go":
                return self.side
            case "throw":
                return f"throw {self.side}"
            case "take" | "drop":
                return f"{self.verb} {self.item}"
            case "start":
                return "start exit" if self.cell == EXIT else f"start {self.cell[0]},{self.cell[1]}"
            case "cave-in":
                return f"cave-in {self.cell[0]},{self.cell[1]}"
            case "place":
                return " ".join(["place", *(f"{side}={name}" for side, name in self.tiles)])
        return self.verb


PASS, GIVE_UP, SWITCH = Move("pass"), Move("give-up"), Move("switch")
GO = {side: Move("go", side) for side in SIDES}
_ONE_WORD = {str(move): move for move in (*GO.values(), PASS, GIVE_UP, SWITCH)}
FIRST_WORDS = (*_ONE_WORD, "take", "drop", "throw", "start", "place")


def parse(text: str) -> Move:
    """Return the move that `text` spells, legal or not. Raise `Refused` if it spells none."""
    first, *rest = text.split() or [""]
    word, tail = first.lower(), " ".join(rest).lower()
    match word:
        case "give" if tail == "up":
            return GIVE_UP
        case "wait" if not tail:
            return PASS
        case "take" | "drop":
            return Move(word, item=_parse_thing(word, tail))
        case "throw":
            return Move("throw", _parse_side(tail.removeprefix("rope ")))
        case "start" | "cave-in":
            return Move(word, cell=parse_cell(tail))
        case "place":
            return Move("place", tiles=_parse_tiles(rest))
    if word not in _ONE_WORD:
        raise Refused(f"{quoted(first)} is not a move; {suggest(word, FIRST_WORDS)}")
    if rest:
        raise Refused(f"Nothing follows '{word}': one move at a time.")
    return _ONE_WORD[word]


def parse_cell(text: str) -> Cell:
    """Return the cell that `text` names, as "3,-2" or "exit". Raise `Refused` if it names none."""
    if text.lower() == "exit":
        return EXIT
    match = re.fullmatch(r"(-?[0-9]{1,7}) ?, ?(-?[0-9]{1,7})", text)
    if not match:
        raise Refused("Name a cell as x,y, like 3,-2, or say exit.")
    return int(match[1]), int(match[2])


def _parse_thing(verb: str, words: str) -> ThingName:
    name = words.replace(" ", "-")
    if not name:
        raise Refused(f"Say what to {verb}, like '{verb} rope'.")
    for thing in THINGS:
        if thing == name:
            return thing
    raise Refused(f"There is no item called {quoted(name)}; {suggest(name, ITEMS)}")


def _parse_side(word: str) -> Side:
    for side in SIDES:
        if side == word.lower():
            return side
    raise Refused("Name a direction: up, left, right or down.")


def _parse_tiles(words: list[str]) -> tuple[tuple[Side, str], ...]:
    """Turn words like "up=stone" into (side, tile name) pairs in the order of `SIDES`, or raise `Refused`."""
    if not words or not all("=" in word for word in words):
        raise Refused("Give each cell its tile, like 'place up=stone left=floor'.")
    tiles = {_parse_side(word.partition("=")[0]): composed(word.partition("=")[2]) for word in words}
    if len(tiles) < len(words):
        raise Refused("A cell takes only one tile.")
    return tuple((side, tiles[side]) for side in SIDES if side in tiles)
