"""Moves and their spelling."""

import re
from typing import NamedTuple, cast

from tombrobber.core.errors import Refused
from tombrobber.core.grid import SIDES, Cell, Side
from tombrobber.core.text import quoted, suggest
from tombrobber.core.tomb.table import EXIT
from tombrobber.core.tomb.tileset import CREATURES, ITEMS

_THINGS = (*ITEMS, "lit-bomb", *CREATURES)
_BARE = ("pass", "give-up", "switch")
VERBS = (*SIDES, *_BARE, "take", "drop", "throw", "start", "place")


class Move(NamedTuple):
    verb: str  # "go", or the move's first word
    side: Side = "up"
    item: str = ""
    cell: Cell = EXIT
    tiles: tuple[tuple[Side, str], ...] = ()

    def __str__(self) -> str:
        match self.verb:
            case "go":
                return self.side
            case "throw":
                return f"throw {self.side}"
            case "take" | "drop":
                return f"{self.verb} {self.item}"
            case "start":
                return "start exit" if self.cell == EXIT else f"start {self.cell[0]},{self.cell[1]}"
            case "place":
                return " ".join(["place", *(f"{side}={name}" for side, name in self.tiles)])
        return self.verb


PASS, GIVE_UP, SWITCH = map(Move, _BARE)
GO = {side: Move("go", side) for side in SIDES}


def parse(text: str) -> Move:
    first, *rest = text.split() or [""]
    verb, tail = first.lower(), " ".join(rest)
    if (verb, tail.lower()) == ("give", "up"):
        return GIVE_UP
    if verb not in VERBS:
        raise Refused(f"{quoted(first)} is not a move; {suggest(verb, VERBS)}")
    if verb in ("take", "drop"):
        return Move(verb, item=_thing(verb, "-".join(rest).lower()))
    if verb == "throw":
        return Move(verb, _side(tail.lower().removeprefix("rope ")))
    if verb == "start":
        return Move(verb, cell=parse_cell(tail))
    if verb == "place":
        return Move(verb, tiles=_tiles(rest))
    if rest:
        raise Refused(f"Nothing follows '{verb}': one move at a time.")
    return Move(verb) if verb in _BARE else GO[_side(verb)]


def parse_cell(text: str) -> Cell:
    if text.lower() == "exit":
        return EXIT
    match = re.fullmatch(r"(-?[0-9]{1,7}) ?, ?(-?[0-9]{1,7})", text)
    if not match:
        raise Refused("Name a cell as x,y, like 3,-2, or say exit.")
    return int(match[1]), int(match[2])


def _thing(verb: str, name: str) -> str:
    if not name:
        raise Refused(f"Say what to {verb}, like '{verb} rope'.")
    if name not in _THINGS:
        raise Refused(f"There is no item called {quoted(name)}; {suggest(name, ITEMS)}")
    return name


def _side(word: str) -> Side:
    if word.lower() not in SIDES:
        raise Refused("Name a direction: up, left, right or down.")
    return cast(Side, word.lower())


def _tiles(words: list[str]) -> tuple[tuple[Side, str], ...]:
    if not words or not all("=" in word for word in words):
        raise Refused("Give each cell its tile, like 'place up=stone left=floor'.")
    tiles = {_side(word.partition("=")[0]): word.partition("=")[2] for word in words}
    if len(tiles) < len(words):
        raise Refused("A cell takes only one tile.")
    return tuple((side, tiles[side]) for side in SIDES if side in tiles)
