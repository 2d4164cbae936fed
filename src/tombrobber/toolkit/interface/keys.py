"""Each screen lists its keys in one table, which feeds the input, the footer and the help."""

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
SELECT = Action("select", "Choose from a list", ("space",), ("menu",), ("enter",))
PAGING = Action("", "turning pages", places=("reader",), fixed=("space", "tab"))


class Press(NamedTuple):
    """One input from the player: a key, a mouse event or a paste.

    `key` is a character in lower case, a key's name, or an event such as `click` or `paste`. `text` is
    what the press would type. `x` and `y` are the mouse's place.
    """

    key: str
    x: int = 0
    y: int = 0
    text: str = ""


class Key(NamedTuple):
    """A row of a table of keys, which calls `act` for the keys of `action` and of those in `also`.

    The footer shows the row if it has a `short` label. The help shows `long`, or by default the action's
    purpose. A `vital` row is the last to be left out of a full footer.
    """

    action: Action
    act: Callable[[], None]
    short: str = ""
    long: str | None = None
    also: tuple[Action, ...] = ()
    shown_as: str = ""
    vital: bool = False

    def presses(self, keymap: KeyMap) -> list[str]:
        return [key for action in (self.action, *self.also) for key in keymap.keys(action)]

    def name(self, keymap: KeyMap) -> str:
        return self.shown_as or keymap.name(self.action)

    @property
    def purpose(self) -> str:
        """The row's line in the help."""
        return self.action.purpose if self.long is None else self.long


def heading(name: str, short: str, long: str) -> Key:
    """Return a row that does nothing, but stands for a group of keys in the footer and the help."""
    return Key(fixed(), lambda: None, short, long, shown_as=name)


def arrows(keymap: KeyMap, act: Callable[[Side], None], short: str, long: str = "") -> list[Key]:
    """Return the rows by which the arrows, and the letters bound to the directions, call `act`."""
    letters = [key for side in _AS_IN_VI for key in keymap.free_keys(MOVES[side])]
    if long and letters:
        long += f" (or {' '.join(letters)})"
    keys = [Key(action, partial(act, side), long="") for side, action in MOVES.items()]
    return [heading("arrows", short, long), *keys]


def bare_arrows(act: Callable[[Side], None], short: str, long: str) -> list[Key]:
    """Return the rows by which the arrows alone call `act`."""
    return [heading("arrows", short, long), *(Key(fixed(side), partial(act, side)) for side in MOVES)]
