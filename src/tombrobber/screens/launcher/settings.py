"""The Settings menu, which stores each change as it is made."""

from functools import partial

from tombrobber.play import files
from tombrobber.play.stored.settings import Settings, clean_name, settings_path, store_keys, store_setting
from tombrobber.screens.common.options import option_entries
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.rebinding import Changes, KeysMenu
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.menu import Entry
from tombrobber.toolkit.interface.prompt import Prompt

_LABELS = {"player_1": "First player", "player_2": "Second player"}


class StoringMenu(LauncherMenu):
    def name_entry(self, key: str, about: str) -> Entry:
        prompt = Prompt(self.app, "Name:", partial(self._set_name, key))
        return Entry(
            _LABELS[key], partial(self.app.open, prompt), getattr(self.app.settings, key), about=about
        )

    def _set_name(self, key: str, text: str) -> None:
        self._set(key, clean_name(text) or getattr(Settings(), key))

    def _set(self, key: str, value: str | bool) -> None:
        self.app.apply(self.app.settings.changed(key, value))
        self._warn_unless_stored(store_setting(key, value))

    def _warn_unless_stored(self, stored: bool) -> None:
        if not stored and not self.app.settings_warned:
            self.app.settings_warned = True
            self.refuse("The settings file cannot be written, so changes last only until you quit.")


class SettingsMenu(StoringMenu):
    title = "Settings"
    list_width = 38

    def entries(self) -> list[Entry]:
        keys = KeysMenu(self.navigator, self._store_keys)
        return [
            *option_entries(self.app, self._set),
            self.name_entry("player_1", "Plays Red, and is you against the computer."),
            self.name_entry("player_2", "Plays Blue."),
            Entry("Keys…", partial(self.app.open, keys), about="Give any action another key."),
        ]

    def _store_keys(self, changes: Changes) -> None:
        self._warn_unless_stored(store_keys(changes))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.write(1, canvas.box.height - 2, f"Kept in {files.shown(settings_path())}", canvas.theme.dim)
