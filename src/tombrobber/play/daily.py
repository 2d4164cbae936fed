"""The puzzles that come one to a day of the player's own calendar, and their streaks."""

import time
from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

FIRST_DAY = date(2000, 1, 1)
RIDDLES, MARATHONS, DAILY_HEISTS = "riddles", "daily", "heists"
_WEEK = ("easy", "easy", "normal", "normal", "normal", "hard", "hard")  # From Monday


class Daily(NamedTuple):
    """One day's puzzle of a `series`, which is the name of its table in the player's progress.

    `name` begins the line that tells a friend of the result. Only a marathon has a `level` to choose.
    """

    series: str
    day: str
    name: str = ""
    level: str = "normal"


def local_day() -> str:
    """Return today's date by the player's own clock, as YYYY-MM-DD."""
    return time.strftime("%Y-%m-%d", time.localtime(time.time()))


def this_day() -> date:
    return date.fromisoformat(local_day())


def level_of(day: date) -> str:
    return _WEEK[day.weekday()]


def past_day(text: str) -> date | None:
    """Return the date that `text` spells as YYYY-MM-DD, or None unless it is from `FIRST_DAY` to today."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.isoformat() == text and FIRST_DAY <= day <= this_day() else None


def streak(solved_on_time: Collection[str]) -> int:
    """Return how many days in a row are in `solved_on_time`, ending today or, failing that, yesterday."""
    day, count = this_day(), 0
    if day.isoformat() not in solved_on_time:
        day -= timedelta(1)
    while (day - timedelta(count)).isoformat() in solved_on_time:
        count += 1
    return count
