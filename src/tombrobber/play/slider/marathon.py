"""The daily marathon's board, and its streak.

The board changes at midnight UTC, which for many players is in the middle of a day.
"""

import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from datetime import date

from tombrobber.play.daily import local_day
from tombrobber.play.line_up import LineUp
from tombrobber.play.slider.setup import SliderSetup


def seed() -> str:
    """Today's date in UTC."""
    return time.strftime("%Y-%m-%d", time.gmtime(time.time()))


def setup(line_up: LineUp) -> SliderSetup:
    return SliderSetup(line_up, seed(), daily=True)


def next_change() -> str:
    """Return when the board next changes by the player's own clock, as in "tomorrow at 01:00"."""
    day = 24 * 60 * 60
    change = time.localtime((time.time() // day + 1) * day)
    which = "today" if time.strftime("%Y-%m-%d", change) == local_day() else "tomorrow"
    return time.strftime(f"{which} at %H:%M", change)


def _day_numbers(days: Iterable[str]) -> list[int]:
    numbers = []
    for day in days:
        with suppress(ValueError):
            numbers.append(date.fromisoformat(day).toordinal())
    return numbers


def streak(solved: Mapping[str, Collection[str]]) -> int:
    """Return the length in days of the player's present streak of marathons.

    `solved` maps each solved board's date to the local days on which he solved it. Counting back from now,
    the streak goes on as long as no board was missed, or no local day was. Its length is the number of its
    boards or of its local days, whichever is greater.
    """
    boards = {
        number: _day_numbers(days) or [number]
        for board, days in solved.items()
        for number in _day_numbers([board])
    }
    next_board, next_day = _day_numbers([seed(), local_day()])
    count, days_played = 0, set()
    for board in sorted((board for board in boards if board <= next_board), reverse=True):
        if next_board - board > 1 and next_day - max(boards[board]) > 1:
            break
        count += 1
        days_played.update(boards[board])
        next_board, next_day = board, min(boards[board])
    return max(count, len(days_played))
