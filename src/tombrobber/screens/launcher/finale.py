"""The screen that marks the end of a campaign."""

from collections.abc import Callable

from tombrobber.screens.common.app import PlayerApp
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas, wrapped
from tombrobber.toolkit.drawing.lettering import lettering
from tombrobber.toolkit.drawing.pixels import glyphs, stamp
from tombrobber.toolkit.interface.app import Motion, Screen
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, QUIT, Key


class Finale(Screen):
    """Celebrates a finished campaign. Leaving it calls `onward`."""

    def __init__(self, app: PlayerApp, sentences: list[str], onward: Callable[[], None]) -> None:
        super().__init__(app)
        self._sentences, self._onward, self._beat = sentences, onward, 0
        self.motion = self._twinkle()

    def _twinkle(self) -> Motion:
        for _ in range(12):
            self._beat += 1
            yield 0.12

    def question(self) -> object:
        return self

    def keys(self) -> list[Key]:
        return [Key(ENTER, self._onward, "your progress", also=(ESCAPE, QUIT))]

    def draw(self, canvas: Canvas) -> None:
        theme, (_, _, width, height) = canvas.theme, canvas.box
        for star in range(width * height // 30):
            x, y = (
                (star * 37 + self._beat * star * 11) % width,
                (star * star + star * 7 + self._beat * 5) % (height - 1),
            )
            canvas.write(x, y, "★·◆"[star % 3], (theme.accent, *theme.players)[star % 5 % 3])
        lines = [line for sentence in self._sentences for line in ("", *wrapped(sentence, 58))]
        box = Box(0, 0, width, height - 1).centred(64, len(lines) + 7)
        canvas.frame(box, theme.accent, theme.paper)
        if canvas.display.pixels and (letters := lettering("WELL DONE")):
            pixels = [[theme.paper] * len(letters[0]) for _ in range(6)]
            stamp(pixels, letters, {"X": theme.accent}, 0, 1)
            canvas.paste(box.x + (box.width - len(letters[0])) // 2, box.y + 2, glyphs(pixels))
        else:
            canvas.centre(box, box.y + 3, "* * *  WELL DONE  * * *", theme.accent, BOLD)
        for y, line in enumerate(lines, box.y + 5):
            canvas.centre(box, y, line)
