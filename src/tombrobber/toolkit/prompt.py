"""A line of typing over the screen beneath."""

from collections.abc import Callable

from tombrobber.core.text import harmless
from tombrobber.toolkit.app import App, Screen
from tombrobber.toolkit.canvas import BOLD, Box, Canvas, cells_of
from tombrobber.toolkit.keymap import fixed
from tombrobber.toolkit.keys import ENTER, ESCAPE, Key, Press

_LONGEST = 10_000


class Prompt(Screen):
    floats = True

    def __init__(self, app: App, label: str, accept: Callable[[str], None], text: str = "") -> None:
        super().__init__(app)
        self._label, self._accept, self._text = label, accept, text

    def keys(self) -> list[Key]:
        return [
            Key(ENTER, self._enter, "done"),
            Key(ESCAPE, self.app.close, "cancel"),
            Key(fixed("backspace", "delete"), lambda: self._set(self._text[:-1])),
            Key(fixed("ctrl-u"), lambda: self._set("")),
        ]

    def other_press(self, press: Press) -> None:
        if press.key == "paste":
            self._set(self._text + harmless(press.text.strip(), _LONGEST))
        elif press.text:
            self._set(self._text + press.text)

    def _set(self, text: str) -> None:
        self._text = text[:_LONGEST]

    def _enter(self) -> None:
        self.app.close()
        self._accept(self._text)

    def draw(self, canvas: Canvas) -> None:
        width, y = canvas.box.width, canvas.box.height - 2
        canvas.fill(Box(0, y, width, 1), canvas.theme.bar)
        x = canvas.write(1, y, self._label, canvas.theme.accent, BOLD) + 1
        tail = "".join(cells_of(self._text[-width:])[x + 2 - width :])
        canvas.cursor, canvas.typing = (min(width - 1, canvas.write(x, y, tail)), y), True
