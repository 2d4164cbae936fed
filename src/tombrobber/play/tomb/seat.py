"""A seat at Tomb Robber: the one door between the secrets and a front end."""

from collections.abc import Iterator, Sequence

from tombrobber.ai.tomb.computer.player import choose
from tombrobber.core.errors import Refused
from tombrobber.core.rng import Stream
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event, View, first_of
from tombrobber.core.tomb.table import Table
from tombrobber.play.sessions.seat import Seat
from tombrobber.play.tomb.match import Match
from tombrobber.play.tomb.session import NEXT_GAME, TombSession
from tombrobber.play.tomb.setup import TombSetup


class TombSeat(Seat[TombSetup, Event]):
    _session: TombSession

    @property
    def table(self) -> Table:
        return self._session.table

    @property
    def match(self) -> Match:
        return self._session.match

    def view(self) -> View:
        """What may stay on show."""
        return self._session.view(self.place.players)

    def private_view(self) -> View:
        """The same, but on a shared screen all that the player who must decide knows."""
        if self.table.decider and self.to_move:
            return self._session.view([self.table.decider])
        return self.view()

    def suggestion(self) -> Move:
        """What the computer would do in this seat."""
        if not self.to_move:
            raise Refused("It is not your move." if self.waiting else "The game is over.")
        return choose(self.private_view(), "normal", Stream("", f"suggestion {len(self._session.moves)}"))

    def play_as_one(self, moves: Sequence[Move]) -> Iterator[None]:
        """A move at each step. One undo takes them all back."""
        for index, move in enumerate(moves):
            self.play(str(move))
            if index:
                self._session.join_last_move()
            yield

    def walk(self, moves: Sequence[Move]) -> Iterator[None]:
        """Likewise, but it stops at anything that its walker should see first."""
        for _ in self.play_as_one(moves):
            if self.table.phase != "explore" or first_of(self.last_events(), "flipped", "new-run", "swapped"):
                return
            yield

    def next_game(self) -> None:
        self.play(NEXT_GAME)

    def advance(self) -> bool:
        if self.match.between_games:
            self.next_game()
            return True
        return super().advance()
