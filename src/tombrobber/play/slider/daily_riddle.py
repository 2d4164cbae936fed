"""A riddle for every day of the player's own calendar.

It comes from a book if one has that day, and is otherwise generated with the date as its seed.
"""

from datetime import date

from tombrobber.play.daily import past_day
from tombrobber.play.line_up import ALONE, LineUp
from tombrobber.play.slider import book
from tombrobber.play.slider.setup import SliderSetup

_WEEK = ("easy", "easy", "normal", "normal", "normal", "hard", "hard")  # From Monday


def level_of(day: date) -> str:
    return _WEEK[day.weekday()]


def riddle_of(day: date, line_up: LineUp = ALONE) -> SliderSetup:
    return SliderSetup(line_up, day.isoformat(), difficulty=level_of(day), daily=True, riddle=True)


def is_daily(seed: str, level: str) -> bool:
    """Return whether this seed and level are those of today's riddle, or of an earlier day's.

    The seed of a day that is in a book gives some other riddle.
    """
    day = past_day(seed)
    return day is not None and level == level_of(day) and book.page_of(seed) is None
