"""All that a front end or an automatic player holds of a game."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import Generic, TypeVar

from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.core.game import Status
from tombrobber.play.line_up import Place
from tombrobber.play.sessions.session import REMEMBERED_MOVES, EventT, News, Presence, Session, SetupT
from tombrobber.play.sessions.talk import Talk
from tombrobber.play.setup import Setup

OwnSetupT = TypeVar("OwnSetupT", bound=Setup)
SessionT = TypeVar("SessionT")


class Seat(Generic[SetupT, EventT]):
    """Gives the view and the news of the players in its `place`, and takes their moves.

    It has a `talk` only if the other player is at another screen.
    """

    def __init__(self, session: Session[SetupT, object, object, EventT], place: Place) -> None:
        self.place, self.is_practice = place, session.is_practice
        self.talk = Talk(session, place.players[0]) if place.rival == "other screen" else None
        self._session = session
        self._unread: deque[News[EventT]] = deque(maxlen=REMEMBERED_MOVES)
        session.listeners.append(self._unread.append)

    @property
    def title(self) -> str:
        return self._session.title

    @property
    def status(self) -> Status:
        return self._session.status

    @property
    def setup(self) -> SetupT:
        """The game's setup, without whatever this seat may not know yet."""
        return self._session.setup.as_known(self.place.is_outsider, self.status == "playing")

    def names(self, chosen: tuple[str, str]) -> tuple[str, str]:
        """A person who has given no other name has the `chosen` one."""
        return self._session.names(chosen)

    @property
    def others_presence(self) -> Presence:
        """What the player at the other screen shows of himself. With no other screen it is empty."""
        apart = self.place.rival == "other screen"
        return self._session.presence[self.place.other_player] if apart else Presence()

    @property
    def solved_in_sitting(self) -> int:
        return len(self._session.sitting.solved)

    @property
    def to_move(self) -> bool:
        return self._session.decider in self.place.players

    @property
    def waiting(self) -> bool:
        """Whether the other seat must decide."""
        return self._session.decider is not None and not self.to_move

    def legal(self) -> list[str]:
        return self._session.legal() if self.to_move else []

    def play(self, text: str, by_program: bool = False) -> None:
        """Make a move, or raise `Refused`. Its events come as `news`, like those of anybody's move."""
        session, before = self._session, self._session.by_program
        session.by_program = before or by_program  # This comes first, since the move may end the game.
        try:
            session.play(text, self.place.players)
        except Refused:
            session.by_program = before
            raise

    def undo(self) -> None:
        """Take back a move, as far as the game allows this seat to, or raise `Refused`."""
        self._session.undo(self.place)

    def advance(self) -> bool:
        """Let an automatic player move, if one must. Return whether a move was made at once."""
        made = len(self._session.moves)
        if move := self._session.movers.get(self._session.decider or 0):
            move()
        return len(self._session.moves) > made

    def news(self) -> list[News[EventT]]:
        """Return the changes since the last call."""
        news = list(self._unread)
        self._unread.clear()
        return news

    @property
    def log(self) -> Sequence[News[EventT]]:
        """The news of each move so far. Old moves have lost their events."""
        return self._session.log

    def last_events(self) -> Sequence[EventT]:
        return self.log[-1].events if self.log else ()

    def leave(self) -> None:
        self._session.listeners.remove(self._unread.append)


SomeSeat = Seat[Setup, object]


class Game(ABC, Generic[OwnSetupT, SessionT]):
    """Makes the sessions of one kind of game, their seats, and their recordings for replays."""

    @abstractmethod
    def begin(self, setup: OwnSetupT) -> Search[SessionT]:
        """Return a search that makes a new session, since generating a board takes a moment."""

    @abstractmethod
    def restore(self, setup: OwnSetupT, contents: Sequence[str]) -> SessionT:
        """Return a session at its first move, from the texts of its puzzle or tile sets."""

    @abstractmethod
    def seat(self, session: SessionT, place: Place) -> SomeSeat: ...

    @abstractmethod
    def recording(self, session: SessionT) -> object: ...
