"""Tell a player how far he has come against the computer."""

from tombrobber.core.text import listed
from tombrobber.play.stored.ladder import Ladder


def beaten_on(ladder: Ladder, source: str) -> str:
    """Name the levels beaten on this tile set, or else those beaten on an unknown one, or return ""."""
    if beaten := ladder.beaten(source):
        return f"You have beaten {listed(beaten)} here."
    return f"You have beaten {listed(ladder.unplaced)} before." if ladder.unplaced else ""
