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

_NAMES = {
    "player_1": ("First player", "Plays Red, and is you against the computer."),
    "player_2": ("Second player", "Plays Blue."),
}


class SettingsMenu(LauncherMenu):
    title = "Settings"
    list_width = 38

    def entries(self) -> list[Entry]:
        entries = option_entries(self.app, self._set)
        for key, (label, about) in _NAMES.items():
            prompt = Prompt(self.app, "Name:", partial(self._set_name, key))
            entries.append(
                Entry(label, partial(self.app.open, prompt), getattr(self.app.settings, key), about=about)
            )
        keys = KeysMenu(self.navigator, self._store_keys)
        return [*entries, Entry("Keys…", partial(self.app.open, keys), about="Give any action another key.")]

    def _set_name(self, key: str, text: str) -> None:
        self._set(key, clean_name(text) or getattr(Settings(), key))

    def _set(self, key: str, value: str | bool) -> None:
        self.app.apply(self.app.settings.changed(key, value))
        self._warn_unless_stored(store_setting(key, value))

    def _store_keys(self, changes: Changes) -> None:
        self._warn_unless_stored(store_keys(changes))

    def _warn_unless_stored(self, stored: bool) -> None:
        if not stored and not self.app.settings_warned:
            self.app.settings_warned = True
            self.refuse("The settings file cannot be written, so changes last only until you quit.")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.write(1, canvas.box.height - 2, f"Kept in {files.shown(settings_path())}", canvas.theme.dim)
