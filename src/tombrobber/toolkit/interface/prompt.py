"""Prompts that take one line of typing, over the screen beneath."""

from collections.abc import Callable

from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.text import harmless
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas, cells_of, wrapped
from tombrobber.toolkit.interface.app import App, Screen
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, Key, Press


class Prompt(Screen):
    floats = takes_text = True
    longest = 10_000

    def __init__(self, app: App, label: str, accept: Callable[[str], None], text: str = "") -> None:
        super().__init__(app)
        self._label, self._accept = label, accept
        self._before, self._after = text, ""  # The cursor stands between these two.

    @property
    def text(self) -> str:
        return self._before + self._after

    def keys(self) -> list[Key]:
        return [
            Key(ENTER, self.enter, "done"),
            Key(ESCAPE, self.app.close, "cancel"),
            Key(fixed("ctrl-u"), lambda: self.set(""), "clear" if self.text else "", shown_as="Ctrl-U"),
            Key(fixed("backspace"), lambda: self.set(self._before[:-1], self._after)),
            Key(fixed("delete"), self._delete),
            Key(fixed("left"), lambda: self._go(len(self._before) - 1)),
            Key(fixed("right"), lambda: self._go(len(self._before) + 1)),
            Key(fixed("home", "ctrl-a"), lambda: self._go(0)),
            Key(fixed("end", "ctrl-e"), lambda: self._go(self.longest)),
        ]

    def other_press(self, press: Press) -> None:
        typed = harmless(press.text.strip(), self.longest) if press.key == "paste" else press.text
        self.set(self._before + typed, self._after)

    def set(self, before: str, after: str = "") -> None:
        """Replace the line with `before` and `after`, and put the cursor between them."""
        self._before, self._after = before[: self.longest - len(after)], after

    def _go(self, place: int) -> None:
        self.set(self.text[: max(0, place)], self.text[max(0, place) :])

    def _delete(self) -> None:
        """At the end of the line, act as Backspace, which some terminals send as Delete."""
        self.set(self._before if self._after else self._before[:-1], self._after[1:])

    def enter(self) -> None:
        self.app.close()
        self._accept(self.text)

    def draw(self, canvas: Canvas) -> None:
        width, y = canvas.box.width, canvas.box.height - 2
        canvas.fill(Box(0, y, width, 1), canvas.theme.bar)
        x = canvas.write(1, y, self._label, canvas.theme.accent, BOLD) + 1
        room = width - x - 2 - min(10, len(self._after))
        x = canvas.write(x, y, "".join(cells_of(self._before[-width:])[-room:]))
        canvas.write(x, y, self._after[:width])
        canvas.cursor, canvas.typing = (min(width - 1, x), y), True


class RetryingPrompt(Prompt):
    """When its answer is refused, it says why and stays open with what was typed."""

    remark = ""  # Shown above the line, until the next key.
    _refused = False

    def before_press(self) -> None:
        self.remark, self._refused = "", False

    def refuse(self, reason: str) -> None:
        self.remark, self._refused = reason, True

    def enter(self) -> None:
        beneath = self.app.screens[:-1]
        try:
            super().enter()
        except (Refused, BadFile):
            if self.app.screens == beneath:
                self.app.open(self)
            raise

    def draw(self, canvas: Canvas) -> None:
        width, theme = canvas.box.width, canvas.theme
        height = min(4, len(wrapped(self.remark, width - 2)))
        box = Box(0, canvas.box.height - 2 - height, width, height)
        canvas.fill(box, theme.bar)
        canvas.paragraph(box.inset(1), self.remark, theme.bad if self._refused else theme.dim)
        super().draw(canvas)
