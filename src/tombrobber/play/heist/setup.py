"""This module holds the choice that a heist starts from."""

from dataclasses import dataclass
from typing import Self

from tombrobber.core.game import Status
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.setup import SavedSetup, Setup


@dataclass(frozen=True)
class HeistSetup(Setup):
    """A `HeistSetup` names one heist, which one person plays."""

    game = "heist"
    title = "Heist"
    noun = content = "heist"
    save_version = 3

    @classmethod
    def from_saved(cls, saved: SavedSetup) -> Self:
        return cls(sources=saved.sources)

    def saved(self) -> SavedSetup:
        return SavedSetup(self.game, 1, None, sources=self.sources)

    def options(self) -> list[str]:
        return []

    def source_words(self, name: str) -> list[str]:
        return [name]

    def following(self, status: Status) -> Self | None:
        """Return the setup of the campaign's next heist after a win, or None if there is no such heist."""
        name = HEISTS.after(self.sources[0]) if self.sources and status == "won" else None
        return type(self)(sources=(name,)) if name else None
