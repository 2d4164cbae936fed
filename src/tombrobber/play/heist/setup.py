"""The choice that a heist starts from."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from tombrobber.play.daily import DAILY_HEISTS
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.line_up import ALONE, LineUp
from tombrobber.play.setup import SavedSetup, Setup


@dataclass(frozen=True)
class HeistSetup(Setup):
    """A day's heist has no source, and its date as the seed."""

    game = "heist"
    title = "Heist"
    noun = content = "heist"
    save_version = 3
    campaign = HEISTS
    series, daily_noun, daily_name = DAILY_HEISTS, "heist", "Tomb Robber heist"

    @classmethod
    def from_saved(cls, saved: SavedSetup) -> Self:
        return cls(seed=saved.seed, sources=saved.sources)

    def saved(self) -> SavedSetup:
        return SavedSetup(self.game, 1, self.seed, sources=self.sources, daily=self.seed is not None)

    @classmethod
    def of_day(cls, day: date, line_up: LineUp = ALONE) -> Self:
        return cls(seed=day.isoformat())

    def options(self) -> list[str]:
        return ["--date", self.seed] if self.seed else []

    def source_words(self, name: str) -> list[str]:
        return [name]
