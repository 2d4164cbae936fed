"""One game in progress. Every front end drives one of these; it never waits or prints."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from tombrobber.core.game import Engine, Status
from tombrobber.play.setup import Setup, fresh_id

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")

# Events hold whole positions, so only those of the latest moves are kept.
REMEMBERED_MOVES = 200


class Played(NamedTuple, Generic[Event]):
    player: int | None
    events: Sequence[Event]


class Session(ABC, Generic[State, Move, Event]):
    def __init__(self, setup: Setup, engine: Engine[State, Move, Event], state: State) -> None:
        self.setup = setup if setup.id else setup._replace(id=fresh_id())
        self.moves: list[str] = []
        self.log: list[Played[Event]] = []
        self.hints = 0
        self.on_change: Callable[[], None] = lambda: None
        self._engine = engine
        self._state = state
        self._past: list[State] = []  # the states that undo may go back to, the latest last

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def turn(self) -> int: ...

    @abstractmethod
    def contents(self) -> list[str]:
        """The board or the tile sets, as the text of their files."""

    @abstractmethod
    def again(self, setup: Setup) -> "AnySession":
        """A new game on the same content, whose files may be long gone."""

    @abstractmethod
    def undo(self) -> None: ...

    @property
    def status(self) -> Status:
        return self._engine.status(self._state)

    @property
    def decider(self) -> int | None:
        return self._engine.decider(self._state)

    def legal(self) -> list[str]:
        return sorted(map(str, self._engine.legal(self._state)))

    def play(self, text: str) -> Sequence[Event]:
        """Make a move, or raise `Refused` and change nothing."""
        move, player = self._engine.parse(text), self.decider
        state, events = self._engine.apply(self._state, move)
        self._past.append(self._state)
        self._state = state
        self._record(str(move), player, events)
        return events

    def advance(self) -> Sequence[Event] | None:
        """Make the next move that needs no person, if there is one."""
        return None

    def _record(self, text: str, player: int | None, events: Sequence[Event]) -> None:
        self.moves.append(text)
        self.log.append(Played(player, events))
        if len(self.log) > REMEMBERED_MOVES:
            self.log[-REMEMBERED_MOVES - 1] = Played(None, ())
        self._moved(events)
        self.on_change()

    @abstractmethod
    def _moved(self, events: Sequence[Event]) -> None:
        """Adjust what can be undone or redone."""

    def _take_back(self, count: int) -> None:
        self._state = self._past[-count]
        del self._past[-count:], self.moves[-count:], self.log[-count:]

    def events_since(self, player: int | None) -> list[Event]:
        """From this player's last move on. For nobody in particular, those of the last move."""
        start = max(0, len(self.log) - 1)
        while start > max(0, len(self.log) - REMEMBERED_MOVES) and player not in (
            None,
            self.log[start].player,
        ):
            start -= 1
        return [event for played in self.log[start:] for event in played.events]


AnySession = Session[Any, Any, Any]
