"""The computer in a seat."""

from functools import partial

from tombrobber.core.errors import Refused
from tombrobber.play.sessions.tomb import TombSession
from tombrobber.play.sessions.tomb_seat import TombSeat

RIVAL = 2  # the seat that faces one person


class Computer:
    name = "Computer"

    def __init__(self, session: TombSession, player: int, level: str) -> None:
        self._seat = TombSeat(session, (player,), outsider=True)
        self._dice = partial(session.dice, player)
        self._level = level

    def move(self) -> None:
        from tombrobber.ai.tomb.player import choose

        seat = self._seat
        seat.play(str(choose(seat.view(), self._level, self._dice(), seat.earlier_games)))


class Vacancy:
    """Stands in a program's seat until one is started. A save never says which."""

    name = "Program"

    def move(self) -> None:
        raise Refused("No program has taken the seat.")
