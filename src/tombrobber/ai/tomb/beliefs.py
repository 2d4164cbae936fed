"""What a face-down tile is likely to be, and what each kind of tile means for an explorer."""

from collections import Counter
from typing import NamedTuple

from tombrobber.ai.tomb.style import Style
from tombrobber.core.grid import OPPOSITE, Side
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import GUN, KEY, ROPE, SLIPPERS, WHIP, Back, Pile
from tombrobber.core.tomb.tileset import CREATURES, Kind


class Odds(NamedTuple):
    """The chances, on stepping into one tile, that he..."""

    finds: float = 0  # finds treasure, and can step back with it
    loses: float = 0  # loses his run
    sticks: float = 0  # cannot step back
    blocked: float = 0


def outcome(kind: Kind, heading: Side, load: Pile) -> Odds:
    """A rough verdict, good enough to weigh tiles by; routes over known tiles ask the engine instead."""
    locked = kind.feature == "gate" or (kind.feature == "locked-door" and KEY not in load)
    if kind.ground == "stone" or OPPOSITE[heading] in kind.walls or locked:
        return Odds(blocked=1)
    creature = kind.holds in CREATURES and GUN not in load and SLIPPERS not in load
    spiked = kind.feature == "spikes" and not kind.ladder and WHIP not in load
    if spiked or kind.feature in ("gas", "stalactite", "shiny") or (creature and kind.holds == "monster"):
        return Odds(loses=1)
    if creature:
        return Odds(loses=0.35, sticks=0.3)
    climbable = kind.ladder or kind.holds == "rope"
    if kind.ground == "open" and not climbable and heading != "up":
        return Odds(loses=0.3, sticks=0.65)
    if kind.feature == "one-way" or (heading == "down" and not climbable and ROPE not in load):
        return Odds(sticks=1)
    if kind.feature.startswith("conveyor") and not kind.feature.endswith(OPPOSITE[heading]):
        return Odds(loses=0.15, sticks=0.6)
    return Odds(finds=kind.holds == "treasure", sticks=0.3 * (kind.feature == "crumbling"))


class Beliefs:
    def __init__(self, view: View, style: Style) -> None:
        self._style = style
        seen = Counter([*(tile.kind for tile in view.table.tiles.values()), *view.known.values(), *view.hand])
        # Kinds that `outcome` cannot tell apart are one kind here, which keeps a huge set cheap.
        self._unseen: Counter[Kind] = Counter()
        for kind, count in view.table.tileset.counts:
            if count > seen.get(kind, 0):
                holds = kind.holds if kind.holds in ("treasure", "rope", *CREATURES) else ""
                alike = Kind("", kind.ground, kind.ladder, kind.walls, kind.feature, holds)
                self._unseen[alike] += count - seen.get(kind, 0)
        self._odds: dict[tuple[bool, bool, Side, Pile], Odds] = {}

    def odds(self, back: Back | None, heading: Side, load: Pile) -> Odds:
        """`back` is None for a cell that the DM has yet to fill."""
        hidden = back is not None and not back.in_reach
        load = tuple(thing for thing in (GUN, KEY, ROPE, SLIPPERS, WHIP) if thing in load)
        key = hidden, hidden and back is not None and back.side == "up", heading, load
        if key not in self._odds:
            self._odds[key] = self._weigh(*key)
        return self._odds[key]

    def _weigh(self, hidden: bool, overhead: bool, heading: Side, load: Pile) -> Odds:
        style = self._style
        treasure = (
            style.hidden_odds if overhead else min(1.0, style.hidden_odds) if hidden else style.open_odds
        )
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
