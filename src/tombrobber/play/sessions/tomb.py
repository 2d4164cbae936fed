"""A game or a match of Tomb Robber. It alone holds the secrets, and it hands out views."""

from collections.abc import Sequence
from typing import NamedTuple

from tombrobber.core.errors import Refused
from tombrobber.core.game import Status
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.events import Event
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import State, View
from tombrobber.core.tomb.table import Table
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.core.tomb.tileset_file import write_tileset
from tombrobber.play.sessions.session import Session
from tombrobber.play.setup import Setup

NEXT_GAME = "next game"
COMPUTER = 2


class Result(NamedTuple):
    title: str
    winner: int | None
    prize: int
    turns: int


class TombSession(Session[State, Move, Event]):
    def __init__(self, setup: Setup, tilesets: Sequence[TileSet]) -> None:
        super().__init__(setup, engine, engine.start(tilesets[0], setup.seed or "", setup.first))
        self.tilesets = tuple(tilesets)
        self.game = 1
        self.results: list[Result] = []

    @property
    def table(self) -> Table:
        return self._state.table

    @property
    def title(self) -> str:
        titles = dict.fromkeys(tileset.title for tileset in self.tilesets)
        return " + ".join(titles) + f", {len(self.tilesets)} games" * (len(titles) < len(self.tilesets))

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def solo(self) -> bool:
        return self.setup.players == 1

    @property
    def between_games(self) -> bool:
        return self.table.phase == "over" and self.game < len(self.tilesets)

    @property
    def score(self) -> tuple[int, int]:
        one, two = (sum(r.prize for r in self.results if r.winner == player) for player in (1, 2))
        return one, two

    @property
    def winner(self) -> int | None:
        """Of the match, once it is over."""
        one, two = self.score
        return None if len(self.results) < len(self.tilesets) or one == two else 1 if one > two else 2

    @property
    def status(self) -> Status:
        if len(self.results) < len(self.tilesets):
            return "playing"
        return "drawn" if not self.winner else "lost" if self.solo and self.winner == COMPUTER else "won"

    @property
    def open_seed(self) -> str | None:
        return None if self.setup.seed_is_secret and self.status == "playing" else self.setup.seed

    @property
    def computers_turn(self) -> bool:
        return self.solo and self.decider == COMPUTER

    def contents(self) -> list[str]:
        return [write_tileset(tileset) for tileset in self.tilesets]

    def again(self, setup: Setup) -> "TombSession":
        return TombSession(setup, self.tilesets)

    def view(self, player: int | None = None) -> View:
        """One player's view, or that of the screen: the solo player's, or what two both know."""
        if self.table.phase == "over":
            return engine.view(self._state, "all")
        return engine.view(self._state, player or (1 if self.solo else "shared"))

    def play(self, text: str) -> Sequence[Event]:
        if text != NEXT_GAME or not self.between_games:
            return super().play(text)
        first = 1 + (self.setup.first + self.game - 1) % 2
        self._state = engine.start(self.tilesets[self.game], self.setup.seed or "", first, self.game + 1)
        self.game += 1
        self._record(NEXT_GAME, None, ())
        return ()

    def advance(self) -> Sequence[Event] | None:
        if self.between_games:
            return self.play(NEXT_GAME)
        return self.play_computer() if self.computers_turn else None

    @property
    def walking_on(self) -> bool:
        """Whether a walk may take its next step: nothing has turned up that its walker should see first."""
        news = any(event.kind in ("flipped", "new-run", "swapped") for event in self.log[-1].events)
        return self.table.phase == "explore" and not news

    def play_computer(self) -> Sequence[Event]:
        from tombrobber.ai.tomb.player import choose, seat_stream

        stream = seat_stream(self.setup.seed or "", COMPUTER, len(self.moves))
        return self.play(str(choose(self.view(COMPUTER), self.setup.level, stream)))

    def suggestion(self) -> Move:
        """What the computer would do in the seat of the person who must decide."""
        from tombrobber.ai.tomb.player import choose

        return choose(self.view(self.decider), "normal", Stream("", f"suggestion {len(self.moves)}"))

    def _moved(self, events: Sequence[Event]) -> None:
        table = self.table
        if table.phase == "over":
            self.results.append(Result(table.tileset.title, table.winner, table.prize, table.turn))
        # What has been seen cannot be unseen: a hand, a flipped tile, the tomb laid open.
        if table.phase in ("place", "over") or any(event.kind in ("flipped", "placed") for event in events):
            self._past.clear()

    def undo(self) -> None:
        for count, state in enumerate(reversed(self._past), 1):
            table = state.table
            if table.decider == table.explorer and not (self.solo and table.explorer == COMPUTER):
                self._take_back(count)
                self.on_change()
                return
        raise Refused("Undo goes back only as far as the last placement or flip.")
