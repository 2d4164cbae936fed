"""A seat at Tomb Robber: the one door between the secrets and a front end."""

from collections.abc import Iterator, Sequence

from tombrobber.core.errors import Refused
from tombrobber.core.rng import Stream
from tombrobber.core.tomb.events import Event, first_of
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import Table
from tombrobber.play.sessions.match import Match
from tombrobber.play.sessions.seat import Seat
from tombrobber.play.sessions.tomb import NEXT_GAME, TombSession


class TombSeat(Seat[TombSession, Event]):
    keeps_secrets = True

    @property
    def shared(self) -> bool:
        """Whether both players look at this one screen."""
        return len(self.players) == 2

    @property
    def table(self) -> Table:
        return self._session.table

    @property
    def match(self) -> Match:
        return self._session.match

    @property
    def computers_level(self) -> str | None:
        return self._session.setup.level if self._session.against_computer else None

    @property
    def initials(self) -> tuple[str, str]:
        """One character for each player: a person's number, or an automaton's initial."""
        automata = self._session.automata
        one, two = (automata[player].name[0] if player in automata else str(player) for player in (1, 2))
        return one, two

    @property
    def undo_limit(self) -> str:
        return self._session.undo_limit

    @property
    def earlier_games(self) -> Sequence[View]:
        """Of this match, as they were laid open at their ends."""
        return self._session.earlier_games

    def view(self) -> View:
        """What may stay on show."""
        return self._session.view(self.players)

    def private_view(self) -> View:
        """The same, but on a shared screen all that the player who must decide knows."""
        if self.decider and self.to_move:
            return self._session.view([self.decider])
        return self.view()

    def suggestion(self) -> Move:
        """What the computer would do in this seat."""
        from tombrobber.ai.tomb.player import choose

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
