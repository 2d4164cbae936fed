"""The actions that keys can do, and which keys do each."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from tombrobber.core.errors import Refused
from tombrobber.core.text import listed, quoted, suggest

_SHOWN_AS = {"backspace": "Bksp", "up": "↑", "left": "←", "right": "→", "down": "↓"}
# What can be bound, besides single characters. Terminals keep or change the other control keys.
_BINDABLE = {
    *("space", "tab", "backspace", "delete", "insert"),
    *(f"f{number}" for number in range(1, 13)),
    *(f"ctrl-{letter}" for letter in "abdefgklnoprtuvwx"),
}


class Action(NamedTuple):
    """Something that a key can do. Its `name` in the settings is empty if it cannot be rebound.

    It works in its `places`, or everywhere if it names none. Its `usual` keys can be changed. Its `fixed`
    keys always do it, so that nobody can lock himself out. One that `repeats` is meant to be pressed several
    times running, so a second press is never taken for a slip.
    """

    name: str
    purpose: str = ""
    usual: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    fixed: tuple[str, ...] = ()
    repeats: bool = False

    def meets(self, other: "Action") -> bool:
        """Return whether both actions work in some one place, and so cannot share a key."""
        return not (self.places and other.places) or not set(self.places).isdisjoint(other.places)


@cache
def fixed(*keys: str, places: tuple[str, ...] = ()) -> Action:
    """Return an action that these keys always do, and that cannot be rebound."""
    return Action("", places=places, fixed=keys)


def key_name(key: str) -> str:
    return key if len(key) == 1 else _SHOWN_AS.get(key, key.title())


class BadBinding(Refused):
    """A refusal of the keys that were given to the action called `name`."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(reason)
        self.name = name


class KeyMap:
    """The keys of every action. A player's binding takes its key from any action that usually has it."""

    def __init__(self, actions: Iterable[Action], rebound: Mapping[str, Sequence[str]] = {}) -> None:
        """Raise `BadBinding` if a key is no key, is a fixed one, or is bound twice in one place."""
        self._actions = tuple(actions)
        self.named = {action.name: action for action in self._actions if action.name}
        self.rebound = {name: self._spelled(name, keys) for name, keys in rebound.items()}
        self._keys = {name: action.usual for name, action in self.named.items()} | self.rebound
        for name, keys in self.rebound.items():
            for key in keys:
                self._take(self.named[name], key)

    def _spelled(self, name: str, keys: Sequence[str]) -> tuple[str, ...]:
        """Return the keys given for an action in their standard spelling, or raise `BadBinding`."""
        if name not in self.named:
            raise BadBinding(name, f"There is no action called {quoted(name)}; {suggest(name, self.named)}")
        action = self.named[name]
        lowered = ("space" if key == " " else key.strip().lower() for key in keys)
        spelled = tuple(key for key in dict.fromkeys(lowered) if key not in action.fixed)
        for key in spelled:
            if key not in _BINDABLE and not (len(key) == 1 and key.isprintable()):
                raise BadBinding(name, f"{quoted(key)} cannot be the key for '{name}'.")
        if not spelled and not action.fixed:
            raise BadBinding(name, f"'{name}' needs a key.")
        return spelled

    def _take(self, action: Action, key: str) -> None:
        """Take a key from the actions that usually have it. Raise `BadBinding` if one cannot give it up."""
        holders = self.holders(action, key)
        if any(key in other.fixed or other.name in self.rebound for other in holders):
            names = listed(f"'{other.name}'" if other.name else other.purpose for other in holders)
            reason = f"'{action.name}' cannot have {key_name(key)}: that is for {names}."
            raise BadBinding(action.name, reason)
        for other in holders:
            self._keys[other.name] = tuple(kept for kept in self._keys[other.name] if kept != key)

    def holders(self, action: Action, key: str) -> list[Action]:
        """Return the other actions that `key` does on any screen where `action` works."""
        rivals = (other for other in self._actions if other != action and other.meets(action))
        return [rival for rival in rivals if key in self.keys(rival)]

    @property
    def keyless(self) -> list[Action]:
        """The actions that have lost their last key to the player's bindings."""
        return [action for action in self.named.values() if not self.keys(action)]

    def free_keys(self, action: Action) -> tuple[str, ...]:
        """Return those of the action's keys that can be changed."""
        return self._keys.get(action.name, action.usual)

    def keys(self, action: Action) -> tuple[str, ...]:
        """Return all the keys that do the action, the fixed ones first."""
        return action.fixed + self.free_keys(action)

    def name(self, action: Action) -> str:
        keys = self.keys(action)
        return key_name(keys[0]) if keys else "(no key)"

    def fill(self, sentence: str) -> str:
        """Return the sentence with each action's name in braces replaced by the name of its key."""
        return re.sub(r"{(\w+)}", lambda found: self.name(self.named[found[1]]), sentence)


def salvaged(actions: Sequence[Action], rebound: Mapping[str, Sequence[str]]) -> tuple[KeyMap, list[str]]:
    """Return a key map with all the bindings that can stand, and the reason why each other one cannot."""
    kept, reasons = dict(rebound), list[str]()
    while True:
        try:
            return KeyMap(actions, kept), reasons
        except BadBinding as bad:
            del kept[bad.name]
            reasons.append(str(bad))
