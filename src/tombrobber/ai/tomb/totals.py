"""What a simulation's games add up to."""

from collections import Counter
from collections.abc import Sequence

from tombrobber.ai.tomb.margins import middle
from tombrobber.ai.tomb.simulation import Record


class Totals:
    def __init__(self, records: Sequence[Record]) -> None:
        self.games = len(records)
        self.draws = sum(record.winner is None for record in records)
        self.first_explorer_wins = sum(record.winner == record.first for record in records)
        self.lifts = sum(record.carried_home is not None for record in records)
        self.first_lifter_wins = sum(bool(record.carried_home) for record in records)
        self.endings = sum((record.endings for record in records), Counter[str]())
        self.hand_overs = middle(record.hand_overs for record in records)
        self._turns = [record.turns for record in records]
        self.turns = middle(self._turns)

    def games_lasting(self, low: int, high: int | None) -> int:
        return sum(low <= turns and (high is None or turns <= high) for turns in self._turns)
