"""Lists to choose from, with room beside them for a preview."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tombrobber.core.grid import Side
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas, text_width, wrapped
from tombrobber.toolkit.interface.app import App, Screen
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ESCAPE, QUIT, SELECT, Key, arrows
from tombrobber.toolkit.interface.widgets import header

Options = Sequence[tuple[str, Callable[[], None]]]
BoxFinder = Callable[[Canvas], Box]


class Entry(NamedTuple):
    """One row of a menu. With neither `act` nor `turn`, it is a heading.

    Enter calls `act`. Left and right call `turn` with -1 or 1, to change the value shown as `note`. While the
    entry is chosen, its `preview` or `about` is shown beside the list, and its `keys` work.
    """

    label: str
    act: Callable[[], None] | None = None
    note: str = ""
    turn: Callable[[int], None] | None = None
    about: str = ""
    preview: Callable[[Canvas, Box], None] | None = None
    keys: tuple[Key, ...] = ()
    note_is_dim: bool = False


def turned(options: tuple[str, ...], value: str, by: int) -> str:
    """Return the option that is `by` places after `value`, going round at the ends."""
    return options[(options.index(value) + by) % len(options)]


class Menu(Screen):
    title = ""
    list_width = 32
    takes_double_clicks = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chosen = 0
        self._top = 0

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def choose(self, label: str) -> None:
        """Move the bar to the entry with this label."""
        entries = self.entries()
        self.chosen = next(at for at, entry in enumerate(entries) if entry.label == label and entry.act)

    def scroll_to(self, index: int) -> None:
        """Put this entry at the top, if enough follow it, and the bar on it or the next that can have it."""
        self._top = self.chosen = index

    def _settle_choice(self, entries: list[Entry]) -> list[int]:
        """Move the bar off a heading, and return the indexes of the entries that it can rest on."""
        choices = [index for index, entry in enumerate(entries) if entry.act or entry.turn]
        if self.chosen not in choices:
            self.chosen = next((index for index in choices if index > self.chosen), choices[-1])
        return choices

    def chosen_entry(self) -> Entry:
        entries = self.entries()
        self._settle_choice(entries)
        return entries[self.chosen]

    def keys(self) -> list[Key]:
        return [
            *arrows(self.app.keymap, self._arrow, "choose"),
            Key(SELECT, self._enter, "select"),
            *(Key(fixed(name), partial(self._go, by)) for name, by in _JUMPS.items()),
            *self.chosen_entry().keys,
            *self.own_keys(),
        ]

    def own_keys(self) -> list[Key]:
        """Return the keys that this menu has besides those for choosing."""
        return [Key(ESCAPE, self.app.close, "back", also=(QUIT,))]

    def _arrow(self, side: Side) -> None:
        if side in ("up", "down"):
            choices = self._settle_choice(self.entries())
            self.chosen = choices[(choices.index(self.chosen) + (1 if side == "down" else -1)) % len(choices)]
        elif turn := self.chosen_entry().turn:
            turn(1 if side == "right" else -1)

    def _go(self, by: int) -> None:
        choices = self._settle_choice(self.entries())
        self.chosen = choices[max(0, min(len(choices) - 1, choices.index(self.chosen) + by))]

    def _enter(self) -> None:
        entry = self.chosen_entry()
        if entry.act:
            entry.act()
        elif entry.turn:
            entry.turn(1)

    def _click(self, index: int) -> None:
        """Choose the clicked entry and act on it. One with a preview is only chosen by its first click."""
        seen = self.chosen == index or not self.entries()[index].preview
        self.chosen = index
        if seen:
            self._enter()

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self.title)
        body = Box(1, 2, canvas.box.width - 2, canvas.box.height - 4).centred(150, 50)
        entry = self.draw_list(canvas, body._replace(width=self.list_width))
        beside = Box(body.x + self.list_width + 2, body.y, body.width - self.list_width - 2, body.height)
        if entry.preview:
            entry.preview(canvas, beside)
        else:
            canvas.paragraph(beside._replace(width=min(60, beside.width)), entry.about, canvas.theme.dim)

    def draw_list(self, canvas: Canvas, box: Box) -> Entry:
        """Draw the entries in the box, scrolled to show the chosen one, and return that one."""
        entries = self.entries()
        self._settle_choice(entries)
        self._top = max(self.chosen + 2 - box.height, min(self._top, self.chosen - 1))
        self._top = max(0, min(self._top, len(entries) - box.height))
        for y, index in enumerate(range(self._top, min(len(entries), self._top + box.height)), box.y):
            self._draw_entry(canvas, box._replace(y=y, height=1), index, entries[index])
        if self._top:
            canvas.write(box.x + 2, box.y - 1, "↑ more", canvas.theme.dim)
        if self._top + box.height < len(entries):
            canvas.write(box.x + 2, box.bottom, "↓ more", canvas.theme.dim)
        return entries[self.chosen]

    def _draw_entry(self, canvas: Canvas, row: Box, index: int, entry: Entry) -> None:
        theme, chosen = canvas.theme, index == self.chosen
        if not (entry.act or entry.turn):
            canvas.write(row.x, row.y, entry.label.upper(), theme.dim, room=row.width)
            return
        if chosen:
            canvas.fill(row, theme.accent, MARKED)
            canvas.cursor = row.x, row.y
        note = f"◄ {entry.note} ►" if entry.turn else entry.note
        size = min(text_width(note), row.width - 9)
        label = f"{'►' if chosen else ' '} {entry.label}"
        colour, flags = (theme.paper, BOLD) if chosen else (theme.text, 0)
        canvas.write(row.x, row.y, label, colour, flags, row.width - size - 2)
        colour = theme.dim if entry.note_is_dim else theme.accent
        canvas.write(row.right - size - 1, row.y, note, theme.paper if chosen else colour, room=size)
        canvas.on_click(row, partial(self._click, index))


_JUMPS = {"wheel-up": -1, "wheel-down": 1, "page-up": -10, "page-down": 10, "home": -9999, "end": 9999}


class Choice(Menu):
    """A short question, in a box over the screen beneath."""

    floats = True

    def __init__(
        self, app: App, title: str, options: Options, foot_of: BoxFinder | None = None, text: str = ""
    ) -> None:
        """`text` goes above the options.

        The question stands in the middle of the screen, or at the foot of the box that `foot_of` returns.
        """
        super().__init__(app)
        self.title, self._options, self._foot_of, self._text = title, options, foot_of, text

    def question(self) -> object:
        return self

    def entries(self) -> list[Entry]:
        return [Entry(label, partial(self._pick, act)) for label, act in self._options]

    def own_keys(self) -> list[Key]:
        return [Key(ESCAPE, self.app.close, "cancel", also=(QUIT,))]

    def _pick(self, act: Callable[[], None]) -> None:
        self.app.close()
        act()

    def draw(self, canvas: Canvas) -> None:
        room = self._foot_of(canvas) if self._foot_of else canvas.box
        option_widths = [text_width(label) + 9 for label, _ in self._options]
        width = max(56 if self._text else min(40, room.width), text_width(self.title) + 6, *option_widths)
        above = len(wrapped(self._text, width - 4)) + 1 if self._text else 0
        box = room.centred(width, above + len(self._options) + 2)
        if self._foot_of:
            box = Box(min(box.x, canvas.box.right - width), room.bottom - box.height, width, box.height)
        canvas.frame(box, canvas.theme.accent, canvas.theme.paper)
        canvas.write(box.x + 2, box.y, f" {self.title} ", canvas.theme.accent, BOLD)
        inside = box.inset(2, 1)
        canvas.paragraph(inside, self._text)
        self.draw_list(canvas, inside._replace(y=inside.y + above, height=inside.height - above))
