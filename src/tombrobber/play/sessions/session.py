"""One game or match in progress. It never waits or prints, and front ends reach it by a `Seat`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from tombrobber.core.errors import Refused
from tombrobber.core.game import Engine, Status
from tombrobber.core.grid import Cell
from tombrobber.core.puzzle import Puzzle
from tombrobber.play.attempts import Attempts
from tombrobber.play.daily import Daily
from tombrobber.play.line_up import PLAYERS, LineUp, Place
from tombrobber.play.rivalry import Meeting, Rivalry, told_apart
from tombrobber.play.scoring import Score
from tombrobber.play.sessions.sitting import Sitting
from tombrobber.play.setup import Setup, fresh_id

# Covariant, so that code for any game can hold a `SomeSession`. No public method takes one of them.
SetupT = TypeVar("SetupT", bound=Setup, covariant=True)
StateT = TypeVar("StateT", covariant=True)
MoveT = TypeVar("MoveT", covariant=True)
EventT = TypeVar("EventT", covariant=True)

# Events hold whole positions, so only those of the latest moves are kept.
REMEMBERED_MOVES = 200
RESTART = "restart"  # Among the undone moves, this stands for a restart that was undone.


class News(NamedTuple, Generic[EventT]):
    """One change to the game, which every seat is told of.

    `player` made the change. It is None for the start of a match's next game, and for an undo or a rewind by
    a seat that holds both players.
    """

    kind: Literal["move", "next-game", "undo", "rewind", "restart"]
    player: int | None
    events: Sequence[EventT] = ()


class Presence(NamedTuple):
    """What a player at one of two screens shows to the other. None of it is saved.

    `name` is the one that a guest has given, and `aim` spells the move under the player's cursor.
    """

    name: str | None = None
    away: bool = False
    aim: str | None = None
    pointing_at: Cell | None = None
    wants_rematch: bool = False


class PutAside(NamedTuple):
    """The moves that redo would make, the next one last, and the moves of each attempt that was restarted.

    `won_before` has the moves of a win that was taken back. That win may be a friend's, or from before a
    daily's day, so to redo it is no new win.
    """

    undone: list[str]
    attempts: list[list[str]]
    won_before: list[str]


class Records(Protocol):
    """What a game enters in the player's progress."""

    def record_puzzle(self, puzzle: Puzzle, score: Score) -> None: ...

    def note_par(self, puzzle: Puzzle, par: int | None) -> None: ...

    def best(self, puzzle: Puzzle) -> Score | None: ...

    def attempts_at(self, puzzle: Puzzle) -> Attempts: ...

    def change_attempts(self, puzzle: Puzzle, change: Callable[[Attempts], Attempts]) -> None: ...

    def note_daily_begun(self, puzzle: Daily) -> None: ...

    def record_daily(self, puzzle: Daily, score: Score) -> None: ...

    def record_duel(
        self, game_id: str, level: str, result: Status, sources: Sequence[str], hinted: bool
    ) -> None: ...

    def record_meeting(self, game_id: str, meeting: Meeting) -> None: ...

    def rivalry(self, names: tuple[str, str]) -> Rivalry: ...


class Session(ABC, Generic[SetupT, StateT, MoveT, EventT]):
    """The true state, the moves that led to it, and the states that undo may go back to.

    Its `id` lets the records count it once. It is `by_program` once a move has come through `--json`, and
    then counts in nobody's records. `movers` has a function for each automatic player, which makes one move
    through that player's own seat, at once or later. `log` has the news of each move in `moves`. Whoever
    opens one game after another gives them the same `sitting`. Whoever saves the game gives it the player's
    `records`. Loading replays the moves before that, so only a game that ends here is recorded. A duel
    for two keeps its players' `given_names`, so that it counts for them whoever has played since.
    """

    def __init__(self, setup: SetupT, engine: Engine[StateT, MoveT, EventT], state: StateT) -> None:
        self.setup = setup
        self.id, self.by_program = fresh_id(), False
        self.put_aside = PutAside([], [], [])
        self.moves: list[str] = []
        self.log: list[News[EventT]] = []
        self.hints = 0
        self.is_practice = False  # A lesson or a trial, which nothing saves or records.
        self.given_names: tuple[str, str] | None = None
        self.movers: dict[int, Callable[[], None]] = {}
        self.presence = dict.fromkeys(PLAYERS, Presence())
        self.sitting = Sitting()
        self.records: Records | None = None
        self.listeners: list[Callable[[News[EventT]], None]] = []
        self.on_change: Callable[[], None] = lambda: None
        self._engine = engine
        self._state = state
        self._past: list[StateT] = []

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def turn(self) -> int:
        """The number of the present turn."""

    @abstractmethod
    def contents(self) -> list[str]:
        """Return the puzzle or the tile sets, as the text of their files."""

    def identity(self) -> object:
        """Return a value that is equal for games on the same puzzle or tile sets."""
        return self.contents()

    @abstractmethod
    def undo(self, by: Place) -> None:
        """Take back a move at the request of the seat in this place, or raise `Refused`."""

    @abstractmethod
    def _record_move(self, records: Records) -> None:
        """Enter in the records what the last move means for them, such as the game's result."""

    @abstractmethod
    def _after_move(self, events: Sequence[EventT]) -> None:
        """Adjust what can be undone or redone, now that a move has been made."""

    @property
    def status(self) -> Status:
        return self._engine.status(self._state)

    @property
    def decider(self) -> int | None:
        """The player who must move, or None if no game is under way."""
        return self._engine.decider(self._state)

    @property
    def own_records(self) -> Records | None:
        return None if self.by_program else self.records

    def change_line_up(self, line_up: LineUp) -> None:
        self.setup = replace(self.setup, line_up=line_up)

    def names(self, chosen: tuple[str, str]) -> tuple[str, str]:
        """A person who has given no other name has the `chosen` one."""
        names = []
        for number, name in zip(PLAYERS, self.given_names or chosen, strict=True):
            player = self.setup.line_up.player(number)
            names.append(player.kind.title() if player.is_automatic else self.presence[number].name or name)
        return told_apart(*names)

    def legal(self) -> list[str]:
        return sorted(map(str, self._engine.legal(self._state)))

    def play(self, text: str, by: Sequence[int] = PLAYERS) -> Sequence[EventT]:
        """Make a move for one of the players in `by`, and return its events.

        If it is not allowed, raise `Refused` and change nothing.
        """
        move, player = self._engine.parse(text), self.decider
        # This is checked before the engine is asked, whose objection might tell of the other's hand.
        if player is not None and player not in by:
            raise Refused("It is not your move.")
        state, events = self._engine.apply(self._state, move)
        self._past.append(self._state)
        self._state = state
        self._log_move(str(move), News("move", player, events))
        return events

    def _log_move(self, text: str, news: News[EventT]) -> None:
        self.moves.append(text)
        self.log.append(news)
        if len(self.log) > REMEMBERED_MOVES:
            self.log[-REMEMBERED_MOVES - 1] = self.log[-REMEMBERED_MOVES - 1]._replace(events=())
        self._after_move(news.events)
        if self.own_records:
            self._record_move(self.own_records)
        self._announce(news)

    def _announce(self, news: News[EventT]) -> None:
        self.presence = {player: Presence(p.name, p.away) for player, p in self.presence.items()}
        self.on_change()
        for listener in self.listeners:
            listener(news)

    def _take_back(self, count: int) -> None:
        """Go back this many moves, without announcing it."""
        if count < 1:  # A slice from -0 would take in every move.
            return
        self._state = self._past[-count]
        del self._past[-count:]
        del self.moves[-count:]
        del self.log[-count:]


SomeSession = Session[Setup, object, object, object]


def events_since(log: Sequence[News[EventT]], player: int | None) -> list[EventT]:
    """Return the events from this player's last move on. For None, return those of the last move."""
    events: list[EventT] = []
    for news in reversed(log[-REMEMBERED_MOVES:]):
        events[:0] = news.events
        if player is None or news.player == player:
            break
    return events
