"""This module adds up the games of a simulation."""

from collections import Counter
from collections.abc import Sequence

from tombrobber.ai.tomb.margins import median_estimate
from tombrobber.ai.tomb.simulation import Record


class Totals:
    """A `Totals` holds the counts and medians of a simulation's games.

    `lifts` counts the games in which a treasure was taken, and `first_lifter_wins` those in which the first
    player to take one won on that run. `turns` and `hand_overs` are medians for one game.
    """

    def __init__(self, records: Sequence[Record]) -> None:
        self.games = len(records)
        self.draws = sum(record.winner is None for record in records)
        self.first_explorer_wins = sum(record.winner == record.first for record in records)
        self.lifts = sum(record.carried_home is not None for record in records)
        self.first_lifter_wins = sum(bool(record.carried_home) for record in records)
        self.endings = sum((record.endings for record in records), Counter[str]())
        self.hand_overs = median_estimate(record.hand_overs for record in records)
        self._turns = [record.turns for record in records]
        self.turns = median_estimate(self._turns)

    def games_lasting(self, low: int, high: int | None) -> int:
        """Return how many games lasted from `low` to `high` turns inclusive. None means no upper limit."""
        return sum(low <= turns and (high is None or turns <= high) for turns in self._turns)
