"""Key tables. One table feeds the input, the footer and the help."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tombrobber.core.grid import SIDES, Side

_NAMES = {" ": "Space", "enter": "Enter", "esc": "Esc", "tab": "Tab", "backspace": "Bksp"}


class Press(NamedTuple):
    key: str  # a character, a key's name, `click`, `paste`, `resize` or `leave`
    x: int = 0
    y: int = 0
    text: str = ""


class Key(NamedTuple):
    presses: tuple[str, ...]
    act: Callable[[], None]
    short: str = ""  # for the footer
    long: str = ""  # for the help
    shown_as: str = ""

    @property
    def name(self) -> str:
        return self.shown_as or _NAMES.get(self.presses[0], self.presses[0])


def arrows(act: Callable[[Side], None], short: str, long: str, letters: bool = True) -> list[Key]:
    keys = [
        Key((side, letter) if letters else (side,), partial(act, side))
        for side, letter in zip(SIDES, "khlj", strict=True)
    ]
    return [Key((), lambda: None, short, long + " (or h j k l)" * letters, "arrows"), *keys]
