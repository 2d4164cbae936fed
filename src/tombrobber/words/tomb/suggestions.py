"""Give the reason for a suggested move, in one sentence."""

from typing import TYPE_CHECKING

from tombrobber.core.grid import Side, beside
from tombrobber.core.tomb.table import Table
from tombrobber.words.tomb.tiles import card_name, cell_name

if TYPE_CHECKING:
    from tombrobber.ai.tomb.computer.suggesting import Reason, Suggestion

_REASONS: "dict[Reason, str]" = {
    "wins": "That begins a certain win, by tiles that you know.",
    "fetches": "That heads for a treasure that you know of, with a way home unless the DM brings it down.",
    "seeks-home": "No safe way home is known, so head for {cell}, the likeliest tile to open one.",
    "gambles": "That heads for the unknown tile at {cell}, which offers the most for its risk.",
    "opens-cells": "That heads for {cell}, where the DM must lay new tiles.",
    "gives-up": "No unknown tile in reach is worth its risk.",
    "last-resort": "Nothing is left to try, but a blast would have tiles laid anew.",
    "best-start": "A run from there has the best chances.",
    "hides": "Hide the {tile} {where}, out of reach for now, for a run of your own.",
    "risks": "Risk the {tile} {where}, since no other choice is better.",
    "keeps-back": "Put the {tile} back in the bag, since no cell here is worth the risk.",
    "traps": "Put the {tile} in the explorer's path, {where}.",
    "blocks": "Bar the way {where} with the {tile}.",
    "helps-least": "No tile can kill the explorer now, so give the least help.",
    "hinders": "That leaves the explorer worst off.",
}
_WHERE: dict[Side, str] = {"up": "above", "down": "below", "left": "on the left", "right": "on the right"}


def reason(table: Table, suggestion: "Suggestion") -> str:
    _, why, cell, tile = suggestion
    name = card_name(table, tile).partition(",")[0] if tile else ""
    where = next((words for side, words in _WHERE.items() if beside(table.at, side) == cell), "")
    return _REASONS[why].format(cell=cell_name(table, cell) if cell else "", tile=name, where=where)
