"""What the board picker and the tile set picker share."""

import os
from functools import partial

from tombrobber.core.text import harmless
from tombrobber.play.setup import Setup
from tombrobber.screens.launcher import flow as routes
from tombrobber.toolkit.app import App
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.menu import Entry, Menu
from tombrobber.toolkit.prompt import Prompt


class Picker(Menu):
    def __init__(self, app: App, players: int, seed: str | None) -> None:
        super().__init__(app)
        self.players, self.seed = players, seed

    def setup_for(self, source: str) -> Setup:
        raise NotImplementedError

    def begin(self, setup: Setup) -> None:
        self.app.open(routes.new_game(self.app, setup))

    def own_keys(self) -> list[Key]:
        return [Key(("s",), self._ask_seed, "seed"), *super().own_keys()]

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
            self.begin(self.setup_for(os.path.expanduser(path)))
