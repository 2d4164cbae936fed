"""Add up the games of a simulation."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import median
from typing import NamedTuple

from tombrobber.ai.tomb.item_use import items_used
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.state import Event
from tombrobber.core.tomb.table import Table, worth


class Estimate(NamedTuple):
    """A measured value, with the bounds of its 95% confidence interval."""

    value: float
    low: float
    high: float


def margin(count: float, total: int) -> float:
    """Return the 95% margin of error of the proportion `count / total`.

    Agresti and Coull's formula is used, because it does not shrink to nothing at 0% and 100%.
    """
    eased = (count + 2) / (total + 4)
    return 1.96 * sqrt(eased * (1 - eased) / (total + 4))


def share(count: float, total: int) -> Estimate:
    value, spread = count / total, margin(count, total)
    return Estimate(value, max(0, value - spread), min(1, value + spread))


def median_estimate(values: Iterable[int]) -> Estimate:
    """Return the median with its 95% confidence interval, which is found from ranks."""
    ranked = sorted(values)
    half, spread = len(ranked) // 2, round(0.98 * sqrt(len(ranked)))
    return Estimate(median(ranked), ranked[max(0, half - spread)], ranked[min(-1, spread - half - 1)])


_ENDINGS: tuple[Happening, ...] = ("died", "gave-up", "stalled", "won")
# A trap that kills or blocks is not listed here, because its event names it.
_TRAP_EVENTS: dict[Happening, str] = {
    "sealed": "one-way",
    "crumbled": "crumbling",
    "scared": "snake",
    "swapped": "shiny",
}


class Record(NamedTuple):
    """A summary of one simulated game between players 1 and 2.

    - `winner` is None for a draw, and `first` is the player who explored first.
    - `hand_overs` counts the placements, at each of which the explorer would have to look away.
    - `endings` counts the runs by how they ended, with a death listed under its cause.
    - `used` names the items that changed what happened, and `used_to_win` those that did in the winning run.
    - `sprung` names the traps that acted.
    - `carried_home` says whether the first player to take a treasure won on that run, or is None if nobody
      took one.
    - `forfeit` says why the loser forfeited the game, if he did.
    """

    winner: int | None
    first: int
    turns: int
    hand_overs: int
    endings: Counter[str]
    used: frozenset[str]
    used_to_win: frozenset[str]
    sprung: frozenset[str]
    cave_ins: int
    carried_home: bool | None
    prize: int = 0
    forfeit: str | None = None


def record_of(events: Sequence[Event], last: Table, first: int) -> Record:
    last_run = max((index for index, event in enumerate(events) if event.kind == "new-run"), default=0)
    return Record(
        last.winner,
        first,
        last.turn,
        hand_overs=sum(event.kind == "placed" for event in events),
        endings=Counter(event.cause or event.kind for event in events if event.kind in _ENDINGS),
        used=items_used(events),
        used_to_win=items_used(events[last_run:] if last.winner else ()),
        sprung=frozenset(filter(None, map(_trap_sprung, events))),
        cave_ins=sum(event.kind == "caved-in" for event in events),
        carried_home=_carried_home(events),
        prize=last.prize,
    )


def _carried_home(events: Sequence[Event]) -> bool | None:
    lifter = None
    for event in events:
        if lifter is None and event.kind == "took" and worth(event.things):
            lifter = event.table.explorer
        elif lifter and event.kind in _ENDINGS:
            return event.table.winner == lifter
    return None if lifter is None else False


def _trap_sprung(event: Event) -> str | None:
    if event.kind == "died" or (event.kind == "moved" and event.cause == "conveyor"):
        return event.cause
    if event.kind == "blocked" and event.cause != "a wall":
        return event.table.tiles[event.cell].feature
    return _TRAP_EVENTS.get(event.kind)


class Totals:
    """The counts and medians of a simulation's games.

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
