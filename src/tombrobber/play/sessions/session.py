"""One game in progress. It never waits or prints, and front ends reach it only through a `Seat`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from tombrobber.core.errors import Refused
from tombrobber.core.game import Engine, Status
from tombrobber.play.sessions.presence import Presence
from tombrobber.play.setup import Setup, fresh_id

if TYPE_CHECKING:
    from tombrobber.core.slider.board import Board

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")

PLAYERS = HOST, GUEST = 1, 2
# Events hold whole positions, so only those of the latest moves are kept.
REMEMBERED_MOVES = 200


class News(NamedTuple, Generic[Event]):
    """A change, as every seat is told of it."""

    kind: Literal["move", "next-game", "undo", "rewind"]
    player: int | None  # who made it, if one player did
    events: Sequence[Event] = ()


class Automaton(Protocol):
    """Whatever fills a seat that no person does."""

    name: str

    def move(self) -> None:
        """It must decide, and those who watch are ready. It plays through its own seat, now or later."""


class Records(Protocol):
    def record_board(self, board: "Board", turns: int, hinted: bool) -> None: ...

    def record_marathon(self, day: str, level: str, turns: int) -> None: ...

    def record_riddle(self, day: str, turns: int, par: int, hinted: bool, on_time: bool) -> None: ...

    def record_duel(self, game_id: str, level: str, result: Status) -> None: ...


class Session(ABC, Generic[State, Move, Event]):
    def __init__(self, setup: Setup, engine: Engine[State, Move, Event], state: State) -> None:
        self.setup = setup if setup.id else setup._replace(id=fresh_id())
        self.moves: list[str] = []
        self.log: list[News[Event]] = []  # one for each move
        self.hints = 0
        self.automata: dict[int, Automaton] = {}
        self.presence = dict.fromkeys(PLAYERS, Presence())
        self.listeners: list[Callable[[News[Event]], None]] = []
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
    def undo(self, by: Collection[int]) -> None: ...

    @abstractmethod
    def record(self, records: Records) -> None:
        """Enter the result of the finished game."""

    @abstractmethod
    def _moved(self, events: Sequence[Event]) -> None:
        """Adjust what can be undone or redone."""

    @property
    def status(self) -> Status:
        return self._engine.status(self._state)

    @property
    def decider(self) -> int | None:
        return self._engine.decider(self._state)

    @property
    def people(self) -> tuple[int, ...]:
        """The players whose seats are left for front ends."""
        return tuple(player for player in PLAYERS if player not in self.automata)

    @property
    def against_computer(self) -> bool:
        return bool(self.automata) and not self.setup.opponent

    def legal(self) -> list[str]:
        return sorted(map(str, self._engine.legal(self._state)))

    def play(self, text: str, by: Collection[int]) -> Sequence[Event]:
        """Make a move for one of these players, or raise `Refused` and change nothing."""
        move, player = self._engine.parse(text), self.decider
        # Before the engine is asked, whose objection might tell of the other's hand.
        if player is not None and player not in by:
            raise Refused("It is not your move.")
        state, events = self._engine.apply(self._state, move)
        self._past.append(self._state)
        self._state = state
        self._log(str(move), News("move", player, events))
        return events

    def follow(self, text: str) -> Sequence[Event]:
        """Make a move that was recorded, for whoever must decide."""
        return self.play(text, PLAYERS)

    def _log(self, text: str, news: News[Event]) -> None:
        self.moves.append(text)
        self.log.append(news)
        if len(self.log) > REMEMBERED_MOVES:
            self.log[-REMEMBERED_MOVES - 1] = self.log[-REMEMBERED_MOVES - 1]._replace(events=())
        self._moved(news.events)
        self._announce(news)

    def _announce(self, news: News[Event]) -> None:
        self.presence = {player: Presence(p.name, p.away) for player, p in self.presence.items()}
        self.on_change()
        for listener in self.listeners:
            listener(news)

    def _take_back(self, count: int) -> None:
        self._state = self._past[-count]
        del self._past[-count:]
        del self.moves[-count:]
        del self.log[-count:]

    def events_since(self, player: int | None) -> list[Event]:
        """From this player's last move on. For nobody in particular, those of the last move."""
        events: list[Event] = []
        for news in reversed(self.log[-REMEMBERED_MOVES:]):
            events[:0] = news.events
            if player is None or news.player == player:
                break
        return events


AnySession = Session[Any, Any, Any]


def sole(players: Collection[int]) -> int | None:
    """The player behind a request, unless it came from a screen that holds both."""
    return next(iter(players)) if len(players) == 1 else None
