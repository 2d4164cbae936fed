"""Key tables. One table feeds the input, the footer and the help."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tombrobber.core.grid import Side
from tombrobber.toolkit.interface.keymap import Action, KeyMap, fixed

MOVES: dict[Side, Action] = {
    "up": Action("up", "Up, as the arrow", ("k",), fixed=("up",)),
    "left": Action("left", "Left, as the arrow", ("h",), fixed=("left",)),
    "right": Action("right", "Right, as the arrow", ("l",), fixed=("right",)),
    "down": Action("down", "Down, as the arrow", ("j",), fixed=("down",)),
}
_AS_IN_VI: tuple[Side, ...] = ("left", "down", "up", "right")
FORWARD: tuple[Side, ...] = ("right", "down")
ENTER, ESCAPE = fixed("enter"), fixed("esc")
HELP = Action("help", "Keys, legend and rules", ("?",))
QUIT = Action("quit", "Save and leave", ("q",))
SELECT = Action("select", "Choose from a list, as Enter", ("space",), ("menu",), ("enter",))
PAGING = Action("", "turning pages", places=("reader",), fixed=("space", "tab"))


class Press(NamedTuple):
    key: str  # a character in lower case, a key's name, `click` or `paste`
    x: int = 0
    y: int = 0
    text: str = ""  # what it would type


class Key(NamedTuple):
    """A row of a key table."""

    action: Action
    act: Callable[[], None]
    short: str = ""  # for the footer
    long: str | None = None  # for the help; by default, the action's purpose
    also: tuple[Action, ...] = ()  # others whose keys do the same here
    shown_as: str = ""

    def presses(self, keymap: KeyMap) -> list[str]:
        return [key for action in (self.action, *self.also) for key in keymap.keys(action)]

    def name(self, keymap: KeyMap) -> str:
        return self.shown_as or keymap.name(self.action)

    @property
    def purpose(self) -> str:
        return self.action.purpose if self.long is None else self.long


def heading(name: str, short: str, long: str) -> Key:
    """Stands for a group of keys in the footer and the help."""
    return Key(fixed(), lambda: None, short, long, shown_as=name)


def arrows(keymap: KeyMap, act: Callable[[Side], None], short: str, long: str = "") -> list[Key]:
    """With the letters that stand in for them."""
    letters = [key for side in _AS_IN_VI for key in keymap.free_keys(MOVES[side])]
    if long and letters:
        long += f" (or {' '.join(letters)})"
    keys = [Key(action, partial(act, side), long="") for side, action in MOVES.items()]
    return [heading("arrows", short, long), *keys]


def bare_arrows(act: Callable[[Side], None], short: str, long: str) -> list[Key]:
    return [heading("arrows", short, long), *(Key(fixed(side), partial(act, side)) for side in MOVES)]
