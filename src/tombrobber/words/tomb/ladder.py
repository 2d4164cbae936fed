"""Tell a player how far he has come against the computer."""

from tombrobber.core.text import listed
from tombrobber.play.setup import LEVELS
from tombrobber.play.stored.ladder import Ladder


def marks(ladder: Ladder, source: str, unbeaten: str) -> list[str]:
    """Return a mark for each level: a star if it is beaten on this tile set, or "!" if that took a hint."""
    beaten, hinted = ladder.beaten(source), ladder.hinted(source)
    return ["!" if level in hinted else "★" if level in beaten else unbeaten for level in LEVELS]


def levels_beaten(ladder: Ladder, source: str) -> str:
    hinted = ladder.hinted(source)
    return listed(f"{level} (hinted)" if level in hinted else level for level in ladder.beaten(source))


def beaten_on(ladder: Ladder, source: str) -> str:
    """Name the levels beaten on this tile set, or else those beaten on an unknown one, or return ""."""
    if beaten := levels_beaten(ladder, source):
        return f"You have beaten {beaten} here."
    return f"You have beaten {listed(ladder.unplaced)} before." if ladder.unplaced else ""
