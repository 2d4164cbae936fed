"""What the board picker and the tile set picker share."""

from functools import partial

from tombrobber.core.text import harmless
from tombrobber.play.setup import Setup
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.flow import Flow
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.menu import Entry
from tombrobber.toolkit.prompt import Prompt


class Picker(LauncherMenu):
    def __init__(self, flow: Flow, players: int, seed: str | None) -> None:
        super().__init__(flow)
        self.players, self.seed = players, seed

    def setup_for(self, source: str) -> Setup:
        raise NotImplementedError

    def begin(self, setup: Setup) -> None:
        self.flow.new_game(setup)

    def own_keys(self) -> list[Key]:
        return [Key(actions.SEED, self._ask_seed, "seed"), *super().own_keys()]

    def seed_entry(self, about: str) -> Entry:
        return Entry(
            "Seed", self._ask_seed, "random" if self.seed is None else harmless(self.seed, 40), about=about
        )

    def _ask_seed(self) -> None:
        self.app.open(Prompt(self.app, "Seed (empty for a random one):", self.set_seed, self.seed or ""))

    def set_seed(self, text: str) -> None:
        self.seed = text or None

    def file_entry(self) -> Entry:
        prompt = partial(Prompt, self.app, "File:", self._open_file)
        return Entry(
            "Open a file…", lambda: self.app.open(prompt()), about="Type the path of a file of your own."
        )

    def _open_file(self, text: str) -> None:
        if path := text.strip().strip("'\""):
            self.begin(self.setup_for(path))
