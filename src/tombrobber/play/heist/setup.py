"""The choice that a heist starts from."""

from dataclasses import dataclass

from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.setup import Setup


@dataclass(frozen=True)
class HeistSetup(Setup):
    game = "heist"
    title = "Heist"
    noun = content = "heist"
    save_version = 3
    campaign = HEISTS

    def source_words(self, name: str) -> list[str]:
        return [name]
