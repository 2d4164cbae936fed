"""Let the letter of a column begin a cell's name, though that letter may be a command too."""

from functools import partial
from string import ascii_lowercase

from tombrobber.screens.common import actions
from tombrobber.screens.slider.aim import Aim
from tombrobber.toolkit.interface.keymap import Action, KeyMap, fixed
from tombrobber.toolkit.interface.keys import MOVES, Key

# On a wide board these have letters that name columns, and would do harm if a cell set them off.
_PRESSED_TWICE = actions.RESTART, actions.CROSSES, actions.REDO, actions.UNDO


def with_column_keys(keys: list[Key], columns: int, aim: Aim, keymap: KeyMap, doubling: bool) -> list[Key]:
    """Return the table of keys, with a row in front for the letter of each column.

    A letter that moves the aim does that as well, since the digit then moves it again. With `doubling`, the
    letters of a few commands must be pressed twice. Any other command keeps its letter.
    """
    keys, letters = list(keys), []
    taken = {press: index for index, key in reversed(list(enumerate(keys))) for press in key.presses(keymap)}
    for letter in ascii_lowercase[:columns]:
        command = keys[taken[letter]] if letter in taken else None
        if command is None or command.action in MOVES.values():
            letters.append(Key(fixed(letter), partial(_type_and_act, aim, letter, command)))
        elif doubling and _is_pressed_twice(command.action, keymap):
            letters.append(Key(fixed(letter), partial(_type_or_act, aim, letter, command)))
            keys[taken[letter]] = command._replace(shown_as=letter * 2)
    return letters + keys


def name_of(action: Action, columns: int, keymap: KeyMap, doubling: bool) -> str:
    """Return what to press for this action on the player's turn, such as "ww"."""
    name = keymap.name(action)
    is_column = name in list(ascii_lowercase[:columns])
    return name * 2 if is_column and doubling and _is_pressed_twice(action, keymap) else name


def _is_pressed_twice(action: Action, keymap: KeyMap) -> bool:
    return action in _PRESSED_TWICE and action.name not in keymap.rebound


def _type_and_act(aim: Aim, letter: str, command: Key | None) -> None:
    if command:
        command.act()
    aim.type_column(letter)


def _type_or_act(aim: Aim, letter: str, command: Key) -> None:
    if aim.is_repeat(letter):
        command.act()
    else:
        aim.type_column(letter)
