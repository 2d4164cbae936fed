"""A riddle for every day of the player's own calendar. Its seed is the date."""

from collections.abc import Collection
from datetime import date, timedelta

from tombrobber.play.line_up import ALONE, LineUp
from tombrobber.play.setup import local_day
from tombrobber.play.slider.setup import SliderSetup

_WEEK = ("easy", "easy", "normal", "normal", "normal", "hard", "hard")  # from Monday
FIRST_DAY = date(2000, 1, 1)


def this_day() -> date:
    return date.fromisoformat(local_day())


def level_of(day: date) -> str:
    return _WEEK[day.weekday()]


def riddle_of(day: date, line_up: LineUp = ALONE) -> SliderSetup:
    return SliderSetup(line_up, day.isoformat(), difficulty=level_of(day), daily=True, riddle=True)


def past_day(text: str) -> date | None:
    """Today counts."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.isoformat() == text and FIRST_DAY <= day <= this_day() else None


def is_daily(seed: str, level: str) -> bool:
    day = past_day(seed)
    return day is not None and level == level_of(day)


def streak(solved_on_time: Collection[str]) -> int:
    """Today's riddle need not be solved yet."""
    day, count = this_day(), 0
    if day.isoformat() not in solved_on_time:
        day -= timedelta(1)
    while (day - timedelta(count)).isoformat() in solved_on_time:
        count += 1
    return count
