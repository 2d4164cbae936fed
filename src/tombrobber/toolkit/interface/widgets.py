"""Draw the parts that most screens have."""

from collections.abc import Callable, Collection, Sequence

from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas, text_width, wrapped
from tombrobber.toolkit.drawing.colour import Colour
from tombrobber.toolkit.interface.keymap import KeyMap
from tombrobber.toolkit.interface.keys import Key

Span = tuple[str, Colour]

_MOST_SENTENCES = 12


def header(canvas: Canvas, title: str, subject: str = "", status: str = "") -> None:
    """Draw the top row, with the title and its subject at the left and the status at the right."""
    theme, width = canvas.theme, canvas.box.width
    canvas.fill(Box(0, 0, width, 1), theme.bar, MARKED)
    x = canvas.write(1, 0, title.upper(), theme.accent, BOLD)
    if subject:
        canvas.write(x, 0, f" · {subject}", room=width - x - text_width(status) - 3)
    canvas.write(width - text_width(status) - 1, 0, status, theme.dim)


def standing_warning(canvas: Canvas, text: str) -> None:
    """Draw a warning over the left of the top row, unless it is empty."""
    if text:
        width = min(text_width(text) + 2, canvas.box.width * 2 // 3)
        canvas.fill(Box(0, 0, width, 1), canvas.theme.bad, MARKED)
        canvas.write(1, 0, text, canvas.theme.paper, BOLD, width - 2)


def footer(canvas: Canvas, keys: Sequence[Key], keymap: KeyMap, notice: str) -> None:
    """Draw any notice, and under it the keys that work now. If they do not all fit, the last two stay."""
    theme, width, y = canvas.theme, canvas.box.width, canvas.box.height - 1
    if notice:
        height = min(4, len(wrapped(notice, width - 2)))
        canvas.fill(Box(0, y - height, width, height), theme.bad, MARKED)
        canvas.paragraph(Box(1, y - height, width - 2, height), notice, theme.paper, BOLD)
    canvas.fill(Box(0, y, width, 1), theme.bar)
    shown = [(key.name(keymap), key) for key in keys if key.short and (key.shown_as or key.presses(keymap))]
    while len(shown) > 2 and sum(text_width(name) + len(key.short) + 3 for name, key in shown) > width:
        spare = [index for index, (_, key) in enumerate(shown[:-2]) if not key.vital]
        del shown[spare[-1] if spare else -3]
    x = 1
    for name, key in shown:
        end = canvas.write(x, y, name, theme.accent, BOLD)
        end = canvas.write(end + 1, y, key.short, theme.dim)
        canvas.on_click(Box(x, y, end - x, 1), key.act)
        x = end + 2


class Column:
    """Writes one line under another in a box, and drops what does not fit."""

    def __init__(self, canvas: Canvas, box: Box) -> None:
        self.canvas, self.box, self.y = canvas, box, box.y

    @property
    def rest(self) -> Box:
        """The part of the box that is still free."""
        return Box(self.box.x, self.y, self.box.width, max(0, self.box.bottom - self.y))

    def line(self, *spans: Span, flags: int = 0) -> None:
        """With no spans, leave a blank line."""
        if self.y < self.box.bottom:
            x = self.box.x
            for text, colour in spans:
                x = self.canvas.write(x, self.y, text, colour, flags, self.box.right - x)
        self.y += 1

    def paragraph(self, text: str, colour: Colour | None = None, flags: int = 0) -> None:
        self.y = self.canvas.paragraph(self.rest, text, colour, flags)

    def banner(self, text: str, colour: Colour) -> None:
        if self.y < self.box.bottom:
            self.canvas.fill(Box(self.box.x, self.y, self.box.width, 1), colour, MARKED)
        self.line((f" {text}", self.canvas.theme.paper), flags=BOLD)

    def key(self, name: str, text: str, act: Callable[[], None]) -> None:
        """Write a line with a key's name and its purpose, and have a click on it call `act`."""
        theme = self.canvas.theme
        if self.y < self.box.bottom:
            self.canvas.on_click(Box(self.box.x, self.y, self.box.width, 1), act)
        self.line((name + " " * max(1, 3 - text_width(name)), theme.accent), (text, theme.text))


def messages(
    canvas: Canvas, box: Box, story: Sequence[str], remarks: Sequence[Span], vital: Collection[str] = ()
) -> int:
    """Draw the story of the latest moves, and the remarks under it. Return the first row that is left free.

    Room goes first to the story's `vital` sentences, then to the remarks, and then to the rest of the story,
    the latest first.
    """

    def lines(texts: Sequence[str]) -> int:
        return len(wrapped(" ".join(texts), box.width))

    remarks = [remark for remark in remarks if remark[0]]
    recent = len(story) - _MOST_SENTENCES
    sentences = [text for index, text in enumerate(story) if index >= recent or text in vital]
    room = box.height - sum(lines([text]) for text, _ in remarks)
    room = max(room, lines([text for text in sentences if text in vital][-1:]))
    while len(sentences) > 1 and lines(sentences) > room:
        del sentences[next((index for index, text in enumerate(sentences) if text not in vital), 0)]
    column = Column(canvas, box)
    if room > 0:
        colour = canvas.theme.dim if remarks and not vital else None
        column.y = canvas.paragraph(box._replace(height=room), " ".join(sentences), colour)
    for text, colour in remarks:
        column.paragraph(text, colour)
    return column.y
