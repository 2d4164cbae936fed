"""The seat at Tomb Robber, through which a front end sees only what it may know."""

from tombrobber.core.errors import Refused
from tombrobber.core.rng import Stream
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import Table
from tombrobber.play.tomb.match import Match
from tombrobber.play.tomb.session import NEXT_GAME, TombSession
from tombrobber.play.tomb.setup import TombSetup
from tombrobber.play.tomb.table_seat import TableSeat


class TombSeat(TableSeat[TombSetup]):
    _session: TombSession

    @property
    def table(self) -> Table:
        return self._session.table

    @property
    def match(self) -> Match:
        return self._session.match

    @property
    def must_look_away(self) -> bool:
        """Whether two people share this seat, and keep secrets from each other."""
        return self.place.rival == "same screen" and not self.setup.hides_nothing

    def view(self) -> View:
        return self._session.view(self.place.players)

    def private_view(self) -> View:
        """Return all that the deciding player knows if he is in this seat, or else the usual view."""
        if self.table.decider and self.to_move:
            return self._session.view([self.table.decider])
        return self.view()

    def suggestion(self) -> Move:
        """Return the move that the hard computer would make in this seat, or raise `Refused` out of turn."""
        from tombrobber.ai.tomb.computer.player import choose

        if not self.to_move:
            raise Refused("It is not your move." if self.waiting else "The game is over.")
        session = self._session
        # The dice depend on the seed, or a rival could learn what is suggested for each hand.
        dice = Stream(session.setup.seed or "", f"suggestion {len(session.moves)}")
        return choose(self.private_view(), "hard", dice, last_events=self.last_events())

    def _join_last_move(self) -> None:
        self._session.join_last_move()

    def next_game(self) -> None:
        self.play(NEXT_GAME)

    def advance(self) -> bool:
        """Begin the next game or let an automatic player move, if due. Return whether either happened."""
        if self.match.between_games:
            self.next_game()
            return True
        return super().advance()
