"""The daily streak. The board changes at midnight UTC, which for many players is in the middle of a day."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from datetime import date


def _numbers(days: Iterable[str]) -> list[int]:
    numbers = []
    for day in days:
        with suppress(ValueError):
            numbers.append(date.fromisoformat(day).toordinal())
    return numbers


def streak(solved: Mapping[str, Collection[str]], todays_board: str, local_day: str) -> int:
    """`solved` gives the local days on which each board was. Either calendar can keep a streak going."""
    boards = {
        number: _numbers(days) or [number] for board, days in solved.items() for number in _numbers([board])
    }
    next_board, next_day = _numbers([todays_board, local_day])
    count, days_played = 0, set()
    for board in sorted((board for board in boards if board <= next_board), reverse=True):
        if next_board - board > 1 and next_day - max(boards[board]) > 1:
            break
        count += 1
        days_played.update(boards[board])
        next_board, next_day = board, min(boards[board])
    return max(count, len(days_played))
