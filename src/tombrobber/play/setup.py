"""The choices that a game starts from. Each kind of game has its own subclass of `Setup`."""

import os
import time
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, NamedTuple, Self

from tombrobber.core.game import Status
from tombrobber.play.daily import Daily, past_day
from tombrobber.play.line_up import ALONE, LineUp
from tombrobber.play.scoring import Campaign

GameName = str  # A key of `games.GAMES`.

LEVELS = ("easy", "normal", "hard")
OWN_BOTS = ("random", *LEVELS)
LONGEST_MATCH = 20
THINK_SECONDS = 10.0  # By default, a program has this long for each answer after its first.

_SYLLABLES = [first + second for first in "bdfhkmnprstz" for second in "aeiou"]


class SavedSetup(NamedTuple):
    """A setup as the heading of a save spells it, with the same fields for every kind of game."""

    game: GameName
    players: int
    seed: str | None
    seed_is_secret: bool = False
    sources: tuple[str, ...] = ()
    level: str = "normal"
    first: int = 1
    daily: bool = False
    opponent: bool = False
    house_rules: bool = False
    riddle: bool = False
    open_hands: bool = False


@dataclass(frozen=True)
class Setup:
    """Who plays, and on what.

    `sources` are the names, paths or codes of the puzzle or the tile sets, and a generated board has none.
    The class variables describe the kind of game. `noun` is the word for one game of it, and `content` is
    both its option on the command line and its section in a save. `save_version` is the first version of the
    save format that has this kind of game. A game with a puzzle for every day names its `series` in the
    player's progress, and has a `daily_noun` for one of them and a `daily_name` to begin its result.
    """

    game: ClassVar[GameName]
    title: ClassVar[str]
    noun: ClassVar[str]
    content: ClassVar[str]
    most_contents: ClassVar[int] = 1
    takes_programs: ClassVar[bool] = False
    save_version: ClassVar[int] = 1
    campaign: ClassVar[Campaign | None] = None
    series: ClassVar[str] = ""
    daily_noun: ClassVar[str] = ""
    daily_name: ClassVar[str] = ""
    line_up: LineUp = ALONE
    seed: str | None = None
    sources: tuple[str, ...] = ()

    @classmethod
    def from_saved(cls, saved: SavedSetup) -> Self:
        return cls(sources=saved.sources)

    def saved(self) -> SavedSetup:
        return SavedSetup(self.game, 1, None, sources=self.sources)

    @classmethod
    def on(cls, source: str, line_up: LineUp = ALONE) -> Self:
        """Return the setup for playing one source, by `line_up` if the game can be played so."""
        return cls(sources=(source,))

    @classmethod
    def of_day(cls, day: date, line_up: LineUp = ALONE) -> Self:
        """Return the setup of that day's puzzle in the `series`."""
        return cls(line_up, day.isoformat())

    def options(self) -> list[str]:
        """Return the words that give this setup on the command line, apart from its sources."""
        return []

    def following(self, status: Status) -> Self | None:
        """Return the next game to offer after this one has ended with `status`, if there is one."""
        name = self.campaign.after(self.sources[0]) if self.campaign and self.is_in_campaign else None
        return self.on(name, self.line_up) if name and status == "won" else None

    def for_rivals(self, played: Collection[str]) -> Self | None:
        """Return the next game to offer to two people who keep a record, and have `played` these sources."""
        return None

    @property
    def is_in_campaign(self) -> bool:
        return self.campaign is not None and not set(self.sources).isdisjoint(self.campaign.names)

    @property
    def as_daily(self) -> Daily | None:
        """The day's puzzle that this game counts as. One that is played before its day counts as none."""
        if self.series and self.seed and past_day(self.seed):
            return Daily(self.series, self.seed, f"{self.daily_name} {self.seed}")
        return None

    def source_words(self, name: str) -> list[str]:
        """Return the words that give one source, called `name`, on the command line."""
        return [f"--{self.content}", name]

    def rematch(self) -> Self:
        return self

    def with_new_secrets(self) -> Self:
        """Return this setup with a fresh seed, if knowing the old seed would give a player an advantage."""
        return self

    def as_known(self, to_outsider: bool, while_playing: bool) -> Self:
        """Return this setup without whatever a seat may not be told."""
        return replace(self, sources=()) if to_outsider else self

    @property
    def must_be_generated(self) -> bool:
        """Whether the game cannot begin until a search has made its board."""
        return False

    @property
    def opening_moves(self) -> int:
        """The number of moves that are made before any person has decided anything."""
        return 0


def fresh_seed() -> str:
    """Return a new random seed that is easy to say and type, like `tesopa-rikunu`."""
    sounds = [_SYLLABLES[byte % len(_SYLLABLES)] for byte in os.urandom(6)]
    return f"{''.join(sounds[:3])}-{''.join(sounds[3:])}"


def fresh_id() -> str:
    """Return a new unique id, made of the local date, the time and six random hex digits."""
    return f"{time.strftime('%Y%m%d-%H%M%S', time.localtime())}-{os.urandom(3).hex()}"
