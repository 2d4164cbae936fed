"""This module tells a player how far he has come against the computer."""

from tombrobber.core.text import listed
from tombrobber.play.stored.ladder import Ladder


def beaten_on(ladder: Ladder, source: str) -> str:
    """Return a sentence on the levels that have been beaten on this tile set, or "" if there are none."""
    if beaten := ladder.beaten(source):
        return f"You have beaten {listed(beaten)} here."
    return f"You have beaten {listed(ladder.unplaced)} before." if ladder.unplaced else ""
