"""What the board picker and the tile set picker share."""

from functools import partial
from pathlib import Path

from tombrobber.core.errors import BadFile
from tombrobber.core.text import harmless
from tombrobber.play.setup import Setup
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.flow import Flow
from tombrobber.screens.launcher.menu import SeededMenu
from tombrobber.screens.launcher.path_prompt import PathPrompt
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.menu import Entry


class Picker(SeededMenu):
    file_label = "File:"

    def __init__(self, flow: Flow, players: int, seed: str | None) -> None:
        super().__init__(flow, seed)
        self.players = players
        self._file_prompt = PathPrompt(self.app, self.file_label, self.open_file)  # it keeps what was typed

    def setup_for(self, source: str) -> Setup:
        raise NotImplementedError

    def begin(self, setup: Setup) -> None:
        self.flow.new_game(setup)

    def start(self, source: str) -> None:
        self.begin(self.setup_for(source))

    def own_keys(self) -> list[Key]:
        return [
            Key(actions.OPEN, self._ask_file, "open"),
            Key(actions.SEED, self.ask_seed, "seed"),
            *super().own_keys(),
        ]

    def file_entry(self, label: str, about: str) -> Entry:
        return Entry(label, self._ask_file, about=about)

    def _ask_file(self) -> None:
        self.app.open(self._file_prompt)

    def open_file(self, text: str) -> None:
        if path := text.strip().strip("'\""):
            self.start(path)

    def shelf_entry(self, path: Path, title: str) -> Entry:
        delete = Key(actions.DELETE, partial(self.ask_to_delete, title, path.unlink), "delete")
        return Entry(title, partial(self.start, str(path)), keys=(delete,))

    def unreadable_entry(self, path: Path, fault: BadFile) -> Entry:
        return self.shelf_entry(path, harmless(path.name))._replace(note="unreadable", about=str(fault))
