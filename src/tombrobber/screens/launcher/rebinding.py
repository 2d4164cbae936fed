"""The menu in which actions are given other keys."""

from collections.abc import Callable
from functools import partial

from tombrobber.core.errors import Refused
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.flow import Flow
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.toolkit.app import App, Screen
from tombrobber.toolkit.canvas import BOLD, Box, Canvas
from tombrobber.toolkit.keymap import Action, KeyMap, key_name
from tombrobber.toolkit.keys import ESCAPE, Key, Press
from tombrobber.toolkit.menu import Entry

Rebound = dict[str, tuple[str, ...]]


class KeysMenu(LauncherMenu):
    title = "Keys"
    list_width = 34

    def __init__(self, flow: Flow, store: Callable[[Rebound], None]) -> None:
        super().__init__(flow)
        self._store = store

    def entries(self) -> list[Entry]:
        entries = []
        for heading, group in actions.GROUPS.items():
            entries += [Entry(heading), *map(self._entry, group), Entry("")]
        return [
            *entries,
            Entry("Back to the usual keys", partial(self._use, {}), about="Forget every change."),
        ]

    def _entry(self, action: Action) -> Entry:
        keys = " ".join(map(key_name, self.app.keymap.free_keys(action)))
        about = f"{action.purpose}. Usually {' or '.join(map(key_name, action.usual))}."
        listener = _Listener(self.app, action, partial(self._rebind, action))
        return Entry(
            action.name.replace("_", " ").capitalize(), partial(self.app.open, listener), keys, about=about
        )

    def _rebind(self, action: Action, key: str) -> None:
        if key in action.fixed:
            raise Refused(f"{key_name(key)} always does that.")
        # The one that changes comes first, so that a refusal speaks of it.
        rebound: Rebound = {action.name: (key,)}
        rebound |= {name: keys for name, keys in self.app.settings.keys.items() if name != action.name}
        if action.usual == (key,):
            del rebound[action.name]
        self._use(rebound)

    def _use(self, rebound: Rebound) -> None:
        self.app.keymap = KeyMap(actions.ALL, rebound)
        self._store(rebound)


class _Listener(Screen):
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
        self.app.close()

    def draw(self, canvas: Canvas) -> None:
        y = canvas.box.height - 2
        canvas.fill(Box(0, y, canvas.box.width, 1), canvas.theme.bar)
        canvas.write(1, y, f"{self._action.purpose}: press the new key.", canvas.theme.accent, BOLD)
