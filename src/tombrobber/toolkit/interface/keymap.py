"""Actions, and the keys that do them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tombrobber.core.errors import Refused
from tombrobber.core.text import listed, quoted, suggest

_SHOWN_AS = {"backspace": "Bksp", "up": "↑", "left": "←", "right": "→", "down": "↓"}
# Besides single characters. Terminals keep the other control keys, or send them as Tab or Enter.
_BINDABLE = {
    *("space", "tab", "backspace", "delete", "insert"),
    *(f"f{number}" for number in range(1, 13)),
    *(f"ctrl-{letter}" for letter in "abdefgklnoprtuvwx"),
}


class Action(NamedTuple):
    name: str  # in the settings; none if it cannot be rebound
    purpose: str = ""
    usual: tuple[str, ...] = ()
    places: tuple[str, ...] = ()  # where it works; with none, everywhere
    fixed: tuple[str, ...] = ()  # keys that always do it, so that nobody can lock himself out

    def meets(self, other: "Action") -> bool:
        return not (self.places and other.places) or not set(self.places).isdisjoint(other.places)


def fixed(*keys: str, places: tuple[str, ...] = ()) -> Action:
    return Action("", places=places, fixed=keys)


def key_name(key: str) -> str:
    return key if len(key) == 1 else _SHOWN_AS.get(key, key.title())


class BadBinding(Refused):
    def __init__(self, name: str, reason: str) -> None:
        super().__init__(reason)
        self.name = name


class KeyMap:
    """The keys of every action. A player's own binding takes its key from any action that usually has it."""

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
        holders = self.holders(action, key)
        if any(key in other.fixed or other.name in self.rebound for other in holders):
            names = listed(f"'{other.name}'" if other.name else other.purpose for other in holders)
            raise BadBinding(
                action.name, f"'{action.name}' cannot have {key_name(key)}: that is for {names}."
            )
        for other in holders:
            self._keys[other.name] = tuple(kept for kept in self._keys[other.name] if kept != key)

    def holders(self, action: Action, key: str) -> list[Action]:
        """Return the other actions that `key` does on any screen where `action` works."""
        return [
            other
            for other in self._actions
            if other != action and other.meets(action) and key in self.keys(other)
        ]

    @property
    def keyless(self) -> list[Action]:
        """The actions that have lost their last key to the player's bindings."""
        return [action for action in self.named.values() if not self.keys(action)]

    def free_keys(self, action: Action) -> tuple[str, ...]:
        """Those that can be changed."""
        return self._keys.get(action.name, action.usual)

    def keys(self, action: Action) -> tuple[str, ...]:
        return action.fixed + self.free_keys(action)

    def name(self, action: Action) -> str:
        """Return the name of the first key bound to `action`."""
        keys = self.keys(action)
        return key_name(keys[0]) if keys else "(no key)"

    def fill(self, sentence: str) -> str:
        """With the key for each action that is named in braces."""
        return sentence.format_map({name: self.name(action) for name, action in self.named.items()})


def salvaged(actions: Sequence[Action], rebound: Mapping[str, Sequence[str]]) -> tuple[KeyMap, list[str]]:
    """With all the changes that can stand, and why the others cannot."""
    kept, reasons = dict(rebound), list[str]()
    while True:
        try:
            return KeyMap(actions, kept), reasons
        except BadBinding as bad:
            del kept[bad.name]
            reasons.append(str(bad))
