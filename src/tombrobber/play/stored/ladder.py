"""Which levels of the computer the player has beaten on each tile set."""

from tombrobber.play.setup import LEVELS
from tombrobber.play.stored.progress import Progress


class Ladder:
    """A match that is won counts for every tile set in it.

    An old win whose tile sets are not known has its level in `unplaced`, and counts toward the level that is
    offered on every set.
    """

    def __init__(self, progress: Progress) -> None:
        self._wins = progress.duels_won()
        self.unplaced = [
            level for level in LEVELS if any(w.level == level and not w.sources for w in self._wins)
        ]

    def beaten(self, source: str) -> list[str]:
        levels = {win.level for win in self._wins if source in win.sources}
        return [level for level in LEVELS if level in levels]

    def hinted(self, source: str) -> list[str]:
        """Return the levels that have been beaten on this set only with a hint."""
        clean = {win.level for win in self._wins if source in win.sources and not win.hinted}
        return [level for level in self.beaten(source) if level not in clean]

    def next_level(self, source: str) -> str:
        """Return the level above the hardest that has been beaten on this set, or else the hardest of all."""
        ranks = [LEVELS.index(level) for level in self.beaten(source) + self.unplaced]
        return LEVELS[min(max(ranks, default=-1) + 1, len(LEVELS) - 1)]
