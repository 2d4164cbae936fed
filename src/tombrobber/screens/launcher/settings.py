"""The settings menu."""

from functools import partial
from typing import Any

from tombrobber.play import files
from tombrobber.play.stored.settings import CHOICES, Settings, clean_name, settings_path, store_setting
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.rebinding import KeysMenu
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.menu import Entry, turned
from tombrobber.toolkit.prompt import Prompt

_ROWS = {
    "animation": ("Animation", "How fast slides, waves, flips and blasts play. Any key ends one at once."),
    "palette": ("Palette", "Colour-blind swaps red and green for orange, blue and grey."),
    "colours": ("Colours", "How many your terminal can show. Change it if the colours look wrong."),
    "ascii": ("ASCII only", "For terminals that lack block characters, or draw them double width."),
    "unicode": ("Always Unicode", "Pictures in block characters, even if your locale is not UTF-8."),
    "mouse": ("Mouse", "Turn it off to select text with the mouse as usual."),
    "warnings": ("Warnings", "Mark landings that the wave will punish, and ask before certain death."),
    "dead_end_notice": ("Dead-end notice", "Say so when a board can no longer be won."),
    "player_1": ("First player", "Plays Red, and is you against the computer."),
    "player_2": ("Second player", "Plays Blue."),
}


class SettingsMenu(LauncherMenu):
    title = "Settings"
    list_width = 38

    def entries(self) -> list[Entry]:
        entries = [self._entry(key, getattr(self.app.settings, key)) for key in _ROWS]
        keys = KeysMenu(self.flow, partial(self._set, "keys"))
        return [*entries, Entry("Keys…", partial(self.app.open, keys), about="Give any action another key.")]

    def _entry(self, key: str, value: str | bool) -> Entry:
        label, about = _ROWS[key]
        if isinstance(value, bool):
            return Entry(label, None, "on" if value else "off", lambda _: self._set(key, not value), about)
        if key in CHOICES:
            return Entry(
                label, None, value, lambda by: self._set(key, turned(CHOICES[key], value, by)), about
            )
        return Entry(
            label,
            lambda: self.app.open(Prompt(self.app, "Name:", partial(self._name, key))),
            value,
            about=about,
        )

    def _name(self, key: str, text: str) -> None:
        self._set(key, clean_name(text) or getattr(Settings(), key))

    def _set(self, key: str, value: Any) -> None:
        app = self.app
        app.apply(app.settings._replace(**{key: value}))
        if not store_setting(key, value) and not app.settings_warned:
            app.settings_warned = True
            self.refuse("The settings file cannot be written, so changes last only until you quit.")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.write(1, canvas.box.height - 2, f"Kept in {files.shown(settings_path())}", canvas.theme.dim)
