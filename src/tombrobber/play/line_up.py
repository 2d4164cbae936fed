"""Who plays a game, and from that what each seat may do and see."""

from typing import Literal, NamedTuple

from tombrobber.core.players import other_player

PLAYERS = FIRST, SECOND = 1, 2

PlayerKind = Literal["person", "guest", "computer", "program"]
Rival = Literal["nobody", "same screen", "other screen", "automatic"]


class Player(NamedTuple):
    """Who makes one side's moves.

    A person plays at this terminal, and a guest at another. Only the computer has a `level`.
    """

    kind: PlayerKind
    level: str = ""

    @property
    def is_automatic(self) -> bool:
        return self.kind in ("computer", "program")


PERSON, GUEST, PROGRAM = Player("person"), Player("guest"), Player("program")


class Place(NamedTuple):
    """What one seat is for.

    The seat moves for `players`, and sees only what all of them know. `rival` says where the other player is.
    An outsider did not set the game up, so he is told neither its files nor, while it lasts, a secret seed.
    """

    players: tuple[int, ...]
    rival: Rival
    is_outsider: bool = False

    @property
    def sole_player(self) -> int | None:
        """None if the seat moves for both players."""
        return self.players[0] if len(self.players) == 1 else None

    @property
    def other_player(self) -> int:
        """The player in the other seat. It has no meaning if the seat moves for both."""
        return other_player(self.players[0])


class LineUp(NamedTuple):
    """Players 1 and 2. With no second player, the first has no rival and makes every move."""

    first: Player
    second: Player | None = None

    def player(self, number: int) -> Player:
        return self.first if number == FIRST else self.second or self.first

    def place_of(self, number: int) -> Place:
        if self.second is None:
            return Place(PLAYERS, "nobody")
        if self == ONE_KEYBOARD:
            return Place(PLAYERS, "same screen")
        rival: Rival = "automatic" if self.player(other_player(number)).is_automatic else "other screen"
        return Place((number,), rival, is_outsider=self.player(number) != PERSON)

    @property
    def people(self) -> tuple[int, ...]:
        """The players for whom a person or a guest moves."""
        return tuple(number for number in PLAYERS if not self.player(number).is_automatic)

    @property
    def computers_level(self) -> str | None:
        """None unless the computer is player 2."""
        return self.player(SECOND).level or None

    @property
    def initials(self) -> tuple[str, str]:
        """The marks on each player's tiles: a person's number, C for the computer, or P for a program."""
        one, two = (str(n) if n in self.people else self.player(n).kind[0].upper() for n in PLAYERS)
        return one, two


ALONE = LineUp(PERSON)
ONE_KEYBOARD = LineUp(PERSON, PERSON)
TWO_SCREENS = LineUp(PERSON, GUEST)
AGAINST_PROGRAM = LineUp(PERSON, PROGRAM)
TWO_PEOPLE = ONE_KEYBOARD, TWO_SCREENS


def against_computer(level: str) -> LineUp:
    return LineUp(PERSON, Player("computer", level))
