"""The seat at Tomb Robber, through which a front end sees only what it may know."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Side
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import Table
from tombrobber.play.line_up import TWO_PEOPLE
from tombrobber.play.rivalry import Rivalry
from tombrobber.play.tomb.match import Match
from tombrobber.play.tomb.recording import TombRecording
from tombrobber.play.tomb.session import NEXT_GAME, TombSession
from tombrobber.play.tomb.setup import TombSetup
from tombrobber.play.tomb.table_seat import TableSeat

if TYPE_CHECKING:
    from tombrobber.ai.tomb.computer.suggesting import Suggestion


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

    @property
    def is_hinted(self) -> bool:
        return self._session.hints > 0

    @property
    def rivalry(self) -> Rivalry | None:
        """The record of this game's two people, with this game in it once it has ended."""
        return self._session.rivalry

    def give_names(self, names: tuple[str, str]) -> None:
        """Name the players of a game for two, unless it has names already."""
        session = self._session
        if session.setup.line_up in TWO_PEOPLE and not (session.given_names or self.place.is_outsider):
            session.given_names = names

    def suggestion(self) -> "Suggestion":
        """Return the hard computer's move for this seat, or raise `Refused` out of turn.

        For an explorer against the computer, that counts as a hint.
        """
        from tombrobber.ai.tomb.computer.suggesting import dice_for, suggest

        if not self.to_move:
            raise Refused("It is not your move." if self.waiting else "The game is over.")
        session = self._session
        if self.table.decider == self.table.explorer and session.setup.line_up.computers_level:
            session.hints += 1
            session.on_change()
        return suggest(
            self.private_view(), dice_for(session.setup.seed, len(session.moves)), self.last_events()
        )

    def completed(self, picks: Mapping[Side, str]) -> Move:
        """Return the DM's placement of the tiles named in `picks`, with the other cells filled sensibly."""
        from tombrobber.ai.tomb.computer.suggesting import completed, dice_for

        return completed(
            self.private_view(), dice_for(self._session.setup.seed, len(self._session.moves)), picks
        )

    def finished_games(self) -> TombRecording:
        """Return the recording of the match up to the end of its latest game, or raise `Refused`."""
        moves, last = self._session.moves, len(self._session.moves)
        if not self.match.results:
            raise Refused("The post-mortem comes after a game.")
        if self.table.phase != "over":
            last -= 1 + moves[::-1].index(NEXT_GAME)
        return TombRecording(self._session, last)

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
