"""A game or a match of Tomb Robber in progress."""

from collections.abc import Sequence

from tombrobber.core.errors import Refused
from tombrobber.core.game import Status
from tombrobber.core.players import other_player
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.state import Event, State, View, first_of
from tombrobber.core.tomb.table import Table
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.core.tomb.tileset_file import write_tileset
from tombrobber.play.line_up import PLAYERS, SECOND, TWO_PEOPLE, Place
from tombrobber.play.rivalry import Meeting, Rivalry, told_apart
from tombrobber.play.sessions.session import News, Records, Session
from tombrobber.play.tomb.match import Match, Result, undo_limit
from tombrobber.play.tomb.setup import TombSetup

NEXT_GAME = "next game"
_IRREVERSIBLE: tuple[Happening, ...] = ("flipped", "placed", "rumbled", "caved-in", "roof-held")


def opening(setup: TombSetup, tilesets: Sequence[TileSet], game: int) -> State:
    """Return the first state of the match's game number `game`. The players take turns to explore first."""
    first = setup.first if game % 2 else other_player(setup.first)
    return engine.start(tilesets[game - 1], setup.seed or "", first, game)


def view_for(state: State, players: Sequence[int], setup: TombSetup) -> View:
    if state.table.phase == "over" or setup.hides_nothing:
        return engine.view(state, "all")
    return engine.view(state, players[0] if len(players) == 1 else "shared")


class TombSession(Session[TombSetup, State, Move, Event]):
    """Holds the secrets of a match, and hands out views.

    `earlier_games` has the last view of each game before the present one, from which the computer learns.
    """

    def __init__(self, setup: TombSetup, tilesets: Sequence[TileSet], state: State | None = None) -> None:
        """`state` replaces the usual opening with a position that was set up by hand."""
        super().__init__(setup, engine, state or opening(setup, tilesets, 1))
        self.start, self.tilesets = self._state, tuple(tilesets)
        self.match = Match(tuple(tileset.title for tileset in tilesets))
        self.earlier_games: tuple[View, ...] = ()
        self._midway: set[int] = set()  # Undo does not stop when this many moves have been made.

    @property
    def table(self) -> Table:
        return self._state.table

    @property
    def title(self) -> str:
        titles = dict.fromkeys(self.match.titles)
        title = " + ".join(titles)
        return title if len(titles) == self.match.games else f"{title}, {self.match.games} games"

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def status(self) -> Status:
        """The whole match's status. It is "lost" only if an automatic player beat a person."""
        if not self.match.over:
            return "playing"
        if self.match.winner is None:
            return "drawn"
        people = self.setup.line_up.people
        return "lost" if people and self.match.winner not in people else "won"

    def contents(self) -> list[str]:
        return [write_tileset(tileset) for tileset in self.tilesets]

    @property
    def _rivals(self) -> tuple[str, str] | None:
        """The names under which this game counts. One with open hands is no contest."""
        is_contest = self.setup.line_up in TWO_PEOPLE and not self.setup.hides_nothing
        if not (self.given_names and is_contest):
            return None
        return told_apart(*self.given_names) if self.match.results else self.names(self.given_names)

    @property
    def rivalry(self) -> Rivalry | None:
        return self.own_records.rivalry(self._rivals) if self.own_records and self._rivals else None

    def _record_move(self, records: Records) -> None:
        if self.status != "playing" and (level := self.setup.line_up.computers_level):
            records.record_duel(self.id, level, self.status, self.setup.sources, self.hints > 0)
        if self._rivals and self.table.phase == "over":
            results = zip(self.setup.sources or self.match.titles, self.match.results, strict=False)
            games = [(tomb, result.winner or 0, result.prize) for tomb, result in results]
            records.record_meeting(self.id, Meeting(self._rivals, games, self.match.over))

    def view(self, players: Sequence[int]) -> View:
        return view_for(self._state, players, self.setup)

    def play(self, text: str, by: Sequence[int] = PLAYERS) -> Sequence[Event]:
        if text != NEXT_GAME or not self.match.between_games:
            return super().play(text, by)
        self.earlier_games += (self.view(()),)
        self.match = self.match._replace(game=self.match.game + 1)
        self._state = opening(self.setup, self.tilesets, self.match.game)
        self._log_move(NEXT_GAME, News("next-game", None))
        return ()

    def _after_move(self, events: Sequence[Event]) -> None:
        """Add the result of a game that has ended, and forbid undo past anything that was revealed."""
        table = self.table
        self._midway.discard(len(self.moves) - 1)
        if self.given_names and not self.match.results and (guests_name := self.presence[SECOND].name):
            self.given_names = self.given_names[0], guests_name
        if table.phase == "over":
            result = Result(table.tileset.title, table.winner, table.prize, table.turn)
            self.match = self.match._replace(results=(*self.match.results, result))
        # What has been seen cannot be unseen: a hand, a flipped tile, the DM's answer, the tomb laid open.
        if table.phase == "place" or table.phase == "over" or first_of(events, *_IRREVERSIBLE):
            self._past.clear()

    def join_last_move(self) -> None:
        """Have one undo take back the last two moves."""
        self._midway.add(len(self.moves) - 1)

    def undo(self, by: Place) -> None:
        """Go back to this seat's last decision as explorer, or raise `Refused`.

        An automatic player's replies are taken back too, but never those of a person in another seat.
        """
        for count, state in enumerate(reversed(self._past), 1):
            decider = state.table.decider
            if decider in self.setup.line_up.people and decider not in by.players:
                raise Refused("You can undo only your own moves.")
            midway = len(self.moves) - count in self._midway and count < len(self._past)
            if decider in by.players and decider == state.table.explorer and not midway:
                self._take_back(count)
                self._announce(News("undo", by.sole_player))
                return
        raise Refused(f"Undo goes back only as far as the last {undo_limit(self.table.tileset)}.")
