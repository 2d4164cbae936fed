"""A game or a match of Tomb Robber. It alone holds the secrets, and it hands out views."""

from collections.abc import Collection, Sequence

from tombrobber.core.errors import Refused
from tombrobber.core.game import Status
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.events import Event, first_of
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.state import State, View
from tombrobber.core.tomb.table import Table
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.core.tomb.tileset_file import write_tileset
from tombrobber.play.sessions.match import Match, Result
from tombrobber.play.sessions.session import News, Records, Session, sole
from tombrobber.play.setup import Setup

NEXT_GAME = "next game"
_FINAL: tuple[Happening, ...] = ("flipped", "placed", "rumbled", "caved-in", "roof-held")


def opening(setup: Setup, tilesets: Sequence[TileSet], game: int) -> State:
    """The first explorer alternates."""
    first = setup.first if game % 2 else 3 - setup.first
    return engine.start(tilesets[game - 1], setup.seed or "", first, game)


def view_for(state: State, players: Collection[int]) -> View:
    """What all these players know. A finished tomb keeps no secrets."""
    if state.table.phase == "over":
        return engine.view(state, "all")
    return engine.view(state, sole(players) or "shared")


class TombSession(Session[State, Move, Event]):
    def __init__(self, setup: Setup, tilesets: Sequence[TileSet], state: State | None = None) -> None:
        """`state` is for a position that was set up by hand."""
        super().__init__(setup, engine, state or opening(setup, tilesets, 1))
        self.tilesets = tuple(tilesets)
        self.match = Match(tuple(tileset.title for tileset in tilesets))
        self.earlier_games: tuple[View, ...] = ()
        self._midway: set[int] = set()  # counts of moves made that undo does not stop at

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
        if not self.match.over:
            return "playing"
        if self.match.winner is None:
            return "drawn"
        return "lost" if self.people and self.match.winner not in self.people else "won"

    def contents(self) -> list[str]:
        return [write_tileset(tileset) for tileset in self.tilesets]

    def record(self, records: Records) -> None:
        if self.against_computer:
            records.record_duel(self.setup.id, self.setup.level, self.status)

    def view(self, players: Collection[int]) -> View:
        return view_for(self._state, players)

    def dice(self, player: int) -> Stream:
        """For a computer's next move."""
        from tombrobber.ai.tomb.player import seat_stream

        return seat_stream(self.setup.seed or "", player, len(self.moves))

    def play(self, text: str, by: Collection[int]) -> Sequence[Event]:
        if text != NEXT_GAME or not self.match.between_games:
            return super().play(text, by)
        self.earlier_games += (self.view(()),)
        self.match = self.match._replace(game=self.match.game + 1)
        self._state = opening(self.setup, self.tilesets, self.match.game)
        self._log(NEXT_GAME, News("next-game", None))
        return ()

    def _moved(self, events: Sequence[Event]) -> None:
        table = self.table
        self._midway.discard(len(self.moves) - 1)
        if table.phase == "over":
            result = Result(table.tileset.title, table.winner, table.prize, table.turn)
            self.match = self.match._replace(results=(*self.match.results, result))
        # What has been seen cannot be unseen: a hand, a flipped tile, the DM's answer, the tomb laid open.
        if table.phase == "place" or table.phase == "over" or first_of(events, *_FINAL):
            self._past.clear()

    def join_last_move(self) -> None:
        """To the one before it, because one key made both, and one undo should take both back."""
        self._midway.add(len(self.moves) - 1)

    def undo(self, by: Collection[int]) -> None:
        """Back to his last decision as explorer, and over an automaton's replies, but not a person's."""
        for count, state in enumerate(reversed(self._past), 1):
            decider = state.table.decider
            if decider in self.people and decider not in by:
                raise Refused("You can undo only your own moves.")
            midway = len(self.moves) - count in self._midway and count < len(self._past)
            if decider in by and decider == state.table.explorer and not midway:
                self._take_back(count)
                self._announce(News("undo", sole(by)))
                return
        raise Refused(f"Undo goes back only as far as the last {self.undo_limit}.")

    @property
    def undo_limit(self) -> str:
        return "placement, flip or cave-in" if self.table.tileset.cave_in else "placement or flip"
