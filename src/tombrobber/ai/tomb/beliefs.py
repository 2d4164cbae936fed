"""What a face-down tile is likely to be."""

from collections import Counter

from tombrobber.ai.tomb.style import Style
from tombrobber.ai.tomb.trials import Odds, gear, outcome
from tombrobber.core.grid import Side
from tombrobber.core.tomb.names import CREATURES, ThingName
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import Back, Pile
from tombrobber.core.tomb.tileset import Kind

# What else a tile holds makes no difference to stepping onto it.
_TELLING: tuple[ThingName, ...] = ("treasure", "rope", *CREATURES)


class Beliefs:
    def __init__(self, view: View, style: Style) -> None:
        self._style = style
        seen = Counter([*(tile.kind for tile in view.table.tiles.values()), *view.known.values(), *view.hand])
        # Kinds that `outcome` cannot tell apart are one kind here, which keeps a huge set cheap.
        self._unseen: Counter[Kind] = Counter()
        for kind, count in view.table.tileset.counts:
            if count > seen.get(kind, 0):
                holds = kind.holds if kind.holds in _TELLING else None
                alike = Kind("", kind.ground, kind.ladder, kind.walls, kind.feature, holds)
                self._unseen[alike] += count - seen.get(kind, 0)
        self._odds: dict[tuple[bool, bool, Side, Pile], Odds] = {}

    def odds(self, back: Back | None, heading: Side, load: Pile) -> Odds:
        """`back` is None for a cell that the DM has yet to fill."""
        hidden = overhead = False
        if back and not back.in_reach:
            hidden, overhead = True, back.side == "up"
        key = hidden, overhead, heading, gear(load)
        if key not in self._odds:
            self._odds[key] = self._weigh(*key)
        return self._odds[key]

    def _weigh(self, hidden: bool, overhead: bool, heading: Side, load: Pile) -> Odds:
        style = self._style
        if overhead:
            treasure = style.hidden_odds
        elif hidden:
            treasure = min(1.0, style.hidden_odds)
        else:
            treasure = style.open_odds
        total, sums = 1e-9, [0.0] * len(Odds._fields)
        for kind, count in self._unseen.items():
            trap = style.trap_odds if not hidden and outcome(kind, heading, ()).loses else 1
            weight = count * (treasure if kind.holds == "treasure" else trap)
            total += weight
            sums = [
                so_far + weight * part
                for so_far, part in zip(sums, outcome(kind, heading, load), strict=True)
            ]
        return Odds(*(part / total for part in sums))
