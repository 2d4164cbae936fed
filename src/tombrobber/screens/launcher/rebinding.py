"""The menu in which actions are given other keys."""

from collections.abc import Callable, Mapping
from functools import partial

from tombrobber.core.errors import Refused
from tombrobber.core.text import listed
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas
from tombrobber.toolkit.interface.app import App, Screen
from tombrobber.toolkit.interface.keymap import Action, KeyMap, key_name
from tombrobber.toolkit.interface.keys import ESCAPE, Key, Press
from tombrobber.toolkit.interface.menu import Choice, Entry, Options

Changes = Mapping[str, tuple[str, ...] | None]  # None gives an action its usual keys again.


def _label(action: Action) -> str:
    return action.name.replace("_", " ").capitalize()


def _key_names(keymap: KeyMap, action: Action) -> str:
    return " ".join(map(key_name, keymap.free_keys(action)))


def _binding(action: Action, keys: tuple[str, ...]) -> Changes:
    """Return the change that gives `action` these keys. No keys, or its usual ones, reset it."""
    return {action.name: None if keys in (action.usual, ()) else keys}


def _with_changes(keymap: KeyMap, changes: Changes) -> KeyMap:
    """Return a new key map with `changes` made, or raise `Refused` if they clash."""
    # The changes come first, so that a refusal speaks of them.
    others = {name: keys for name, keys in keymap.rebound.items() if name not in changes}
    return KeyMap(actions.ALL, {name: keys for name, keys in changes.items() if keys} | others)


def _swap(keymap: KeyMap, action: Action, key: str) -> Changes:
    """Return the changes that give `key` to `action`, and take it from the actions that hold it.

    Each of those gets the first old key of `action` in exchange, unless that would clash.
    """
    holders = keymap.holders(action, key)
    left = {other: tuple(kept for kept in keymap.free_keys(other) if kept != key) for other in holders}
    changes = {**_binding(action, (key,))}
    for other in holders:
        if other.name in keymap.rebound:
            changes |= _binding(other, left[other])
    for other in holders:
        for old in keymap.free_keys(action)[:1]:
            if not _with_changes(keymap, changes).holders(other, old):
                changes |= _binding(other, (old, *left[other]))
    return changes


class KeysMenu(LauncherMenu):
    """Lists every action with its keys, and calls `store` with each set of changes."""

    title = "Keys"
    list_width = 34

    def __init__(self, navigator: Navigator, store: Callable[[Changes], None]) -> None:
        super().__init__(navigator)
        self._store = store

    def entries(self) -> list[Entry]:
        entries = []
        for heading, group in actions.GROUPS.items():
            entries += [Entry(heading), *map(self._entry, group), Entry("")]
        reset = partial(self._apply, dict.fromkeys(self.app.keymap.rebound))
        return [*entries, Entry("Back to the usual keys", reset, about="Forget every change.")]

    def _entry(self, action: Action) -> Entry:
        keys = _key_names(self.app.keymap, action) or "none"
        about = f"{action.purpose}. Usually {' or '.join(map(key_name, action.usual))}."
        prompt = _KeyPrompt(self.app, action, partial(self._rebind, action))
        return Entry(_label(action), partial(self.app.open, prompt), keys, about=about)

    def _rebind(self, action: Action, key: str) -> None:
        """Close the prompt and bind the key, or offer a swap if other actions have it."""
        keymap = self.app.keymap
        if key in action.fixed:
            raise Refused(f"{key_name(key)} always does that.")
        KeyMap(actions.ALL, {action.name: (key,)})  # Refuses what is no key, or is a fixed one.
        self.app.close()
        holders = keymap.holders(action, key)
        if not holders:
            self._apply(_binding(action, (key,)))
            return
        changes = _swap(keymap, action, key)
        after = _with_changes(keymap, changes)
        results = [
            f"{_label(other)} has {_key_names(after, other) or 'no key'}" for other in (action, *holders)
        ]
        options: Options = [("Swap", partial(self._apply, changes)), ("Leave them as they are", lambda: None)]
        question = f"{key_name(key)} is the key of {listed(map(_label, holders))}."
        self.app.open(
            Choice(self.app, "Swap keys?", options, text=f"{question} After a swap, {listed(results)}.")
        )

    def _apply(self, changes: Changes) -> None:
        self.app.keymap = _with_changes(self.app.keymap, changes)
        self._store(changes)


class _KeyPrompt(Screen):
    """A strip that waits for an action's new key, and passes it to `accept`."""

    floats = True

    def __init__(self, app: App, action: Action, accept: Callable[[str], None]) -> None:
        super().__init__(app)
        self._action, self._accept = action, accept

    def keys(self) -> list[Key]:
        return [Key(ESCAPE, self.app.close, "cancel")]

    def question(self) -> object:
        return self

    def other_press(self, press: Press) -> None:
        try:
            self._accept(press.key)
        except Refused as refusal:
            raise Refused(f"{refusal} Press another key.") from None

    def draw(self, canvas: Canvas) -> None:
        y = canvas.box.height - 2
        canvas.fill(Box(0, y, canvas.box.width, 1), canvas.theme.bar)
        canvas.write(1, y, f"{self._action.purpose}: press the new key.", canvas.theme.accent, BOLD)
