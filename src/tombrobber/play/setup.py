"""The choices that a game starts from."""

import os
import time
from typing import Literal, NamedTuple

GameName = Literal["slider", "tomb"]

LEVELS = ("easy", "normal", "hard")
OWN_BOTS = ("random", *LEVELS)
LONGEST_MATCH = 20
THINK_SECONDS = (
    10.0  # A program has this long for each answer after its first, unless it is given another time.
)

_NO_RECORD = "0-"  # in front of an id
_SYLLABLES = [first + second for first in "bdfhkmnprstz" for second in "aeiou"]


class Setup(NamedTuple):
    game: GameName
    players: int = 1
    seed: str | None = None
    seed_is_secret: bool = False  # the program chose it, and it would give away the draws
    sources: tuple[str, ...] = ()  # the names or paths of the board or tile sets; none for a generated board
    level: str = "normal"  # of the computer, or of a generated board
    first: int = 1
    daily: bool = False
    id: str = ""  # one for each game played, so that the records count it once
    opponent: bool = False  # a program, not the computer, faces the one player
    house_rules: bool = False  # both, whatever the tile sets say
    riddle: bool = False  # of a generated board

    @property
    def by_program(self) -> bool:
        return self.id.startswith(_NO_RECORD)

    def begun_on(self, day: str) -> bool:
        """By the player's own calendar, as `fresh_id` notes it."""
        return self.id.startswith(day.replace("-", ""))

    def for_program(self) -> "Setup":
        """What a program has had a hand in stays out of a person's records."""
        return self if self.by_program else self._replace(id=_NO_RECORD + self.id[-30:])


def fresh_seed() -> str:
    """Easy to say and type, like `tesopa-rikunu`."""
    sounds = [_SYLLABLES[byte % len(_SYLLABLES)] for byte in os.urandom(6)]
    return f"{''.join(sounds[:3])}-{''.join(sounds[3:])}"


def fresh_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"


def local_day() -> str:
    return time.strftime("%Y-%m-%d", time.localtime(time.time()))
