"""Leave out the sentences of a heist's hint that the player has already acted on.

A sentence is taken to be about the first piece that it names. That piece is used up if it has played a part
in the moves so far, and plays none in the rest of the win. A sentence that names no piece is always told.
"""

import re
from collections.abc import Iterable, Sequence

from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.state import State

_PIECE = re.compile(
    r"\b(rope|bomb|trapdoor|key|door|whip|gun|slipper|wagon|hat|damsel|monster|snake|switch|gate|crumbling)s?\b"
)
# An event involves the things that it lists, and these pieces too.
_ALSO_INVOLVED: dict[Happening, str] = {
    "switched": "switch gate",
    "unlocked": "door key",
    "sealed": "door",
    "crumbled": "crumbling",
    "shot": "gun",
    "scared": "snake",
    "fuse": "bomb",
    "blast": "bomb",
    "threw": "rope",
    "met-damsel": "damsel",
}


def still_helpful(
    sentences: list[str], start: State, played: Sequence[Move], ahead: Sequence[Move]
) -> list[str]:
    """Return the sentences to tell. The opening question goes too, once any idea is used up."""
    now, behind = _pieces_involved(start, played)
    used_up = behind - _pieces_involved(now, ahead)[1]
    left = [text for text in sentences if used_up.isdisjoint(_PIECE.findall(text.lower())[:1])]
    return left if left == sentences else [text for text in left if not text.endswith("?")]


def _pieces_involved(state: State, moves: Iterable[Move]) -> tuple[State, set[str]]:
    """Return the position after the moves, and the pieces that played a part in them."""
    names = []
    for move in moves:
        state, events = engine.apply(state, move)
        for event in events:
            names += [_ALSO_INVOLVED.get(event.kind, ""), *(thing.name for thing in event.things)]
    return state, set(_PIECE.findall(" ".join(names)))
