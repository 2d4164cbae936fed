"""All that a front end holds of a game."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from tombrobber.core.errors import Refused
from tombrobber.core.game import Status
from tombrobber.play.sessions.presence import Presence, told_apart
from tombrobber.play.sessions.session import REMEMBERED_MOVES, AnySession, News, sole
from tombrobber.play.setup import Setup

SessionKind = TypeVar("SessionKind", bound=AnySession)
Event = TypeVar("Event")


class Seat(Generic[SessionKind, Event]):
    """It gives its players' view and news, and takes their moves. Hot-seat is one that holds both players."""

    keeps_secrets = False  # whether the game has any, which its seed would give away

    def __init__(self, session: SessionKind, players: tuple[int, ...], outsider: bool = False) -> None:
        """An `outsider` did not set the game up, so he is told neither its files nor its seed."""
        self.players = players
        self._session = session
        self.outsider = outsider
        self._unread: deque[News[Event]] = deque(maxlen=REMEMBERED_MOVES)
        session.listeners.append(self._unread.append)

    @property
    def title(self) -> str:
        return self._session.title

    @property
    def status(self) -> Status:
        return self._session.status

    @property
    def turn(self) -> int:
        return self._session.turn

    @property
    def setup(self) -> Setup:
        """Without whatever this seat may not know yet."""
        setup = self._session.setup
        if self.outsider:
            setup = setup._replace(sources=())
        if self.keeps_secrets and self.status == "playing" and (self.outsider or setup.seed_is_secret):
            setup = setup._replace(seed=None)
        return setup

    def play_for_program(self, move: str) -> None:
        """Once a program has moved, the game counts in nobody's records."""
        session, before = self._session, self._session.setup
        session.setup = before.for_program()  # first, since this move may end the game
        try:
            self.play(move)
        except Refused:
            session.setup = before
            raise

    def names(self, chosen: tuple[str, str]) -> tuple[str, str]:
        """People have the names that they chose, and an automaton has its own."""
        names = [
            presence.name or name
            for presence, name in zip(self._session.presence.values(), chosen, strict=True)
        ]
        for player, automaton in self._session.automata.items():
            names[player - 1] = automaton.name
        return told_apart(*names)

    @property
    def apart(self) -> bool:
        """Whether the other player is a person at another screen."""
        return len(self.players) < len(self._session.people)

    @property
    def other(self) -> int:
        """The player in the other seat, if there is one."""
        return 3 - self.players[0]

    @property
    def others_presence(self) -> Presence:
        return self._session.presence[self.other] if self.apart else Presence()

    def leave(self) -> None:
        """No more news is wanted."""
        self._session.listeners.remove(self._unread.append)

    @property
    def decider(self) -> int | None:
        return self._session.decider

    @property
    def to_move(self) -> bool:
        return self.decider in self.players

    @property
    def waiting(self) -> bool:
        """For the other seat to decide."""
        return self.decider is not None and not self.to_move

    def legal(self) -> list[str]:
        return self._session.legal() if self.to_move else []

    def play(self, text: str) -> None:
        """What comes of it is news, as with anybody's move."""
        self._session.play(text, self.players)

    def undo(self) -> None:
        self._session.undo(self.players)

    def ready(self) -> None:
        """This seat has seen all so far, so an automaton that must decide may go ahead."""
        if automaton := self._session.automata.get(self.decider or 0):
            automaton.move()

    def advance(self) -> bool:
        """For a front end with no pauses: whether the game went on without a person."""
        made = len(self._session.moves)
        self.ready()
        return len(self._session.moves) > made

    def news(self) -> list[News[Event]]:
        """Each piece is given once."""
        news = list(self._unread)
        self._unread.clear()
        return news

    def history(self) -> list[Sequence[Event]]:
        """The events of each move so far. Those of old moves are forgotten."""
        return [news.events for news in self._session.log]

    def last_events(self) -> list[Event]:
        return self._session.events_since(None)

    def recent_events(self) -> list[Event]:
        """From the viewer's own last move on."""
        return self._session.events_since(sole(self.players) or self.decider)


AnySeat = Seat[Any, Any]
