"""The menu entries for the settings that both a host and a guest can change."""

from collections.abc import Callable

from tombrobber.play.stored.settings import CHOICES
from tombrobber.screens.common.app import PlayerApp
from tombrobber.toolkit.interface.menu import Entry, Menu, turned

_ROWS = {
    "animation": ("Animation", "How fast slides, waves, flips and blasts play. Any key ends one at once."),
    "palette": ("Palette", "Colour-blind swaps red and green for orange, blue and grey."),
    "colours": ("Colours", "How many your terminal can show. Change it if the colours look wrong."),
    "ascii": (
        "Symbols",
        "Choose ASCII if your terminal lacks block characters or draws them double width, and Unicode to "
        "have them whatever your locale says.",
    ),
    "mouse": ("Mouse", "Turn it off to select text with the mouse as usual."),
    "warnings": ("Warnings", "Mark landings that the wave will punish, and ask before certain death."),
    "landing_numbers": ("Landing numbers", "Number the landings on a board, so that a number aims at one."),
    "dead_end_notice": ("Dead-end notice", "Say so when a board or a heist can no longer be won."),
}
_SYMBOLS = "automatic", "Unicode", "ASCII"


def option_entries(app: PlayerApp, change: Callable[[str, str | bool], None]) -> list[Entry]:
    """Return a menu entry for each option. Altering one calls `change` with its name and new value."""

    symbols = _SYMBOLS[2 if app.settings.ascii else app.settings.unicode]

    def turn_symbols(by: int) -> None:
        for name in ("ascii", "unicode"):
            change(name, turned(_SYMBOLS, symbols, by).lower() == name)

    def entry(name: str) -> Entry:
        (label, about), value = _ROWS[name], getattr(app.settings, name)
        if name == "ascii":
            return Entry(label, None, symbols, turn_symbols, about)
        if name in CHOICES:
            return Entry(label, None, value, lambda by: change(name, turned(CHOICES[name], value, by)), about)
        return Entry(label, None, "on" if value else "off", lambda _: change(name, not value), about)

    return [entry(name) for name in _ROWS]


class GuestOptions(Menu):
    """A guest's changes are not stored, and last only as long as the visit."""

    title = "Your screen"
    list_width = 38
    app: PlayerApp

    def entries(self) -> list[Entry]:
        return option_entries(self.app, self._change)

    def _change(self, name: str, value: str | bool) -> None:
        self.app.apply(self.app.settings.changed(name, value))
