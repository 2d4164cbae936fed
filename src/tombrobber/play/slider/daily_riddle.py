"""There is a riddle for every day of the player's own calendar.

It comes from a book if one has that day, and is otherwise generated with the date as its seed.
"""

from collections.abc import Collection
from datetime import date, timedelta

from tombrobber.play.line_up import ALONE, LineUp
from tombrobber.play.setup import local_day
from tombrobber.play.slider import book
from tombrobber.play.slider.setup import SliderSetup

_WEEK = ("easy", "easy", "normal", "normal", "normal", "hard", "hard")  # It begins on Monday.
FIRST_DAY = date(2000, 1, 1)


def this_day() -> date:
    """Return today's date by the player's own clock."""
    return date.fromisoformat(local_day())


def level_of(day: date) -> str:
    """Return the difficulty of this day's riddle, which rises through the week."""
    return _WEEK[day.weekday()]


def riddle_of(day: date, line_up: LineUp = ALONE) -> SliderSetup:
    """Return the setup of this day's riddle."""
    return SliderSetup(line_up, day.isoformat(), difficulty=level_of(day), daily=True, riddle=True)


def past_day(text: str) -> date | None:
    """Return the date that `text` spells as YYYY-MM-DD, or None unless it is from `FIRST_DAY` to today."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.isoformat() == text and FIRST_DAY <= day <= this_day() else None


def is_daily(seed: str, level: str) -> bool:
    """Return whether this seed and level are those of today's riddle, or of an earlier day's.

    The seed of a day that is in a book gives some other riddle.
    """
    day = past_day(seed)
    return day is not None and level == level_of(day) and book.page_of(seed) is None


def streak(solved_on_time: Collection[str]) -> int:
    """Return how many days in a row are in `solved_on_time`, ending today or, failing that, yesterday."""
    day, count = this_day(), 0
    if day.isoformat() not in solved_on_time:
        day -= timedelta(1)
    while (day - timedelta(count)).isoformat() in solved_on_time:
        count += 1
    return count
