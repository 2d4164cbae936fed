"""Give the reason for a suggested move, in one sentence."""

from typing import TYPE_CHECKING

from tombrobber.core.tomb.table import Table
from tombrobber.words.tomb.tiles import card_name, cell_name

if TYPE_CHECKING:
    from tombrobber.ai.tomb.computer.suggesting import Reason, Suggestion

_REASONS: "dict[Reason, str]" = {
    "wins": "It begins a certain win, by tiles that you know.",
    "fetches": "It leads to a treasure that you know of, with a way home unless the DM brings that down.",
    "seeks-home": "No safe way home is known, and {cell} is the likeliest to open one.",
    "gambles": "The unknown tile at {cell} offers the most for its risk.",
    "opens-cells": "From {cell} the DM must lay new tiles, which is the best chance left.",
    "gives-up": "No unknown tile in reach is worth its risk.",
    "last-resort": "Nothing is left to try, but a blast would have tiles laid anew.",
    "best-start": "A run from there has the best chances.",
    "hides": "It hides the {tile} where he cannot step now, for a run of your own.",
    "risks": "The {tile} is within his reach at {cell}, but no other choice is better.",
    "keeps-back": "It puts the {tile} back in the bag, since no cell here is worth the risk.",
    "traps": "It puts the {tile} in his path, at {cell}.",
    "blocks": "It bars his way at {cell} with the {tile}.",
    "helps-least": "No tile in his path can kill him, so it gives him the least help.",
    "hinders": "It leaves the explorer worst off.",
}


def reason(table: Table, suggestion: "Suggestion") -> str:
    _, why, cell, tile = suggestion
    name = card_name(table, tile).partition(",")[0] if tile else ""
    return _REASONS[why].format(cell=cell_name(table, cell) if cell else "", tile=name)
