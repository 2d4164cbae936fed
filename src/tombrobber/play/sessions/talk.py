"""One player's end of the table talk between two screens."""

from collections.abc import Sequence

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.sessions.sitting import Remark


class Talk:
    """Lets `player` speak to the other screen, and hear it. Nothing that it does is a move."""

    def __init__(self, session: SomeSession, player: int) -> None:
        self.player = player
        self._session = session

    def say(self, text: str, cell: Cell | None = None) -> None:
        """Make a remark, which may point at a cell. Raise `Refused` if it is empty or too soon."""
        self._session.sitting.say(self.player, text, cell)

    def heard(self) -> list[Remark]:
        """Return the other player's remarks since the last call."""
        return self._session.sitting.take_unheard(self.player)

    @property
    def transcript(self) -> Sequence[Remark]:
        """The latest remarks of both players, the oldest first."""
        return self._session.sitting.transcript[self.player]

    @property
    def is_muted(self) -> bool:
        return self.player in self._session.sitting.muted

    def switch_mute(self) -> None:
        """What the other player says while he is muted is lost."""
        self._session.sitting.muted ^= {self.player}

    def check_rematch(self) -> None:
        if self._session.status == "playing":
            raise Refused("A rematch comes after the game.")

    def ask_for_rematch(self) -> None:
        self.check_rematch()
        presence = self._session.presence
        presence[self.player] = presence[self.player]._replace(wants_rematch=True)

    @property
    def has_asked_for_rematch(self) -> bool:
        return self._session.presence[self.player].wants_rematch
