"""Choose the riddles of a book of dailies from its candidates.

The days are filled in order. Of the candidates that suit the weekday and break no limit, each day takes the
one with the best quality, less a penalty for each way in which it is like the riddles just before it. A trick
of which few candidates remain is held back a little, so that it lasts the year.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from tombrobber.ai.riddles import grids
from tombrobber.ai.riddles.candidates import Candidate
from tombrobber.core.slider.board import HOMES, ITEMS, RED

WINDOW = 28  # The limits hold for any stretch of this many days.
MOST_OF_A_TRICK, MOST_OF_A_SIZE_OR_PAR = 6, 8
PARS_BY_WEEKDAY = (
    range(6, 9),
    range(7, 11),
    range(9, 12),
    range(10, 13),
    range(11, 14),
    range(13, 17),
    range(14, 21),
)
_SUNDAY = 6
_RECENT_DAYS = 10


def _size(riddle: Candidate) -> tuple[int, int]:
    return riddle.board.width, riddle.board.height


def _reds_side(riddle: Candidate) -> str:
    board = riddle.board
    (x, y), (other_x, _) = (board.marked(home)[0] for home in (HOMES[RED], HOMES[1 - RED]))
    if {x, other_x} == {0, board.width - 1}:
        return "left" if x == 0 else "right"
    return "top" if y == 0 else "bottom"


_LOOKS: tuple[Callable[[Candidate], object], ...] = (
    _size,
    _reds_side,
    lambda riddle: riddle.board.wave,
    lambda riddle: riddle.board.par,
    lambda riddle: len(grids.scenery(riddle.board.rows)) // 2,
    lambda riddle: sorted(symbol for row in riddle.board.rows for symbol in row if symbol in ITEMS),
)


def _may_follow(riddle: Candidate, chosen: Sequence[Candidate]) -> bool:
    """Return whether this riddle keeps to every limit, as the next of a book that begins on a Monday."""
    weekday, window = len(chosen) % 7, chosen[1 - WINDOW :]
    if riddle.board.par not in PARS_BY_WEEKDAY[weekday] or (len(riddle.tricks) > 1 and weekday != _SUNDAY):
        return False
    for trick in riddle.tricks:
        days = [trick in other.tricks for other in window]
        if sum(days) >= MOST_OF_A_TRICK or any(days[-1:]):
            return False
    same_size = sum(_size(other) == _size(riddle) for other in window)
    same_par = sum(other.board.par == riddle.board.par for other in window)
    return max(same_size, same_par) < MOST_OF_A_SIZE_OR_PAR


def _merit(riddle: Candidate, chosen: Sequence[Candidate], supply: Counter[str]) -> float:
    """Return a riddle's quality, less its likeness to recent ones. `supply` counts the unused by trick."""
    likeness = sum(
        sum(look(other) == look(riddle) for look in _LOOKS) / age
        for age, other in enumerate(reversed(chosen[-_RECENT_DAYS:]), 2)
    )
    trick_days = sum(riddle.tricks[0] in other.tricks for other in chosen[1 - WINDOW :])
    wants_two = len(chosen) // 7 % 2 == 1  # Every other Sunday should need two tricks.
    two_tricks = (len(riddle.tricks) - 1) * (6 if wants_two else -6)
    return riddle.quality - likeness - 1.5 * trick_days - 150 / supply[riddle.tricks[0]] + two_tricks


def choose_book(
    candidates: Sequence[Candidate], days: int, before: Sequence[Candidate] = ()
) -> list[Candidate]:
    """Return a riddle for each of this many days from a Monday. Raise `ValueError` if they run short.

    `before` has the last whole weeks of the previous book, so that the limits hold from one book into the
    next.
    """
    unused = list({riddle.board.rows: riddle for riddle in candidates}.values())
    chosen = list(before)
    while len(chosen) - len(before) < days:
        fitting = [riddle for riddle in unused if _may_follow(riddle, chosen)]
        if not fitting:
            raise ValueError(f"No candidate is left for day {len(chosen) - len(before) + 1}.")
        supply = Counter(riddle.tricks[0] for riddle in unused)
        chosen.append(max(fitting, key=lambda riddle: _merit(riddle, chosen, supply)))
        unused.remove(chosen[-1])
    return chosen[len(before) :]
