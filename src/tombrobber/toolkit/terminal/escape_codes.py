"""A terminal's keys and escape codes, from blessed. No other module imports blessed."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager

import blessed
import blessed.keyboard
from blessed.dec_modes import DecModeResponse, DecPrivateMode

RESET = "\x1b[0m"
_PASTE_ON, _PASTE_OFF = "\x1b[?2004h", "\x1b[?2004l"
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1006;1000;1002h", "\x1b[?1006;1000;1002l"  # 1002 reports drags.
_NAMES = {"escape": "esc", "pgup": "page-up", "pgdown": "page-down", "btab": "back-tab"}


class QuerylessTerminal(blessed.Terminal):
    """Never asks the terminal about itself. blessed's own would, and would wait seconds for an answer."""

    def __init__(self, family: str, stream: io.StringIO | None = None) -> None:
        with _without_no_color():
            try:
                from blessed._capabilities import TermcapResponse

                super().__init__(family, stream, True, _xtgettcap_data=TermcapResponse(supported=False))
            except (ImportError, TypeError):  # Those names are private, and a later blessed may lack them.
                super().__init__(family, stream, True)

    def get_software_version(self, *args: object, **kwargs: object) -> None:
        return

    def get_dec_mode(self, mode: int | DecPrivateMode, *args: object, **kwargs: object) -> DecModeResponse:
        """Answer that no mode is known. On Windows, blessed then takes the console's own mouse events."""
        return DecModeResponse(mode, DecModeResponse.NOT_RECOGNIZED)


@contextmanager
def _without_no_color() -> Iterator[None]:
    """Hide NO_COLOR during the block, because it makes blessed drop cursor moves as well as colours."""
    hidden = os.environ.pop("NO_COLOR", None)
    try:
        yield
    finally:
        if hidden is not None:
            os.environ["NO_COLOR"] = hidden


class EscapeCodes:
    def __init__(self, term: blessed.Terminal, reports_mouse: bool = True) -> None:
        """Pass `reports_mouse=False` for a Windows console, whose mouse is switched on by other means."""
        self._term, self._reports_mouse = term, reports_mouse

    @staticmethod
    def of(family: str) -> "EscapeCodes":
        """Return the codes for a guest's terminal of this family."""
        return EscapeCodes(QuerylessTerminal(family, io.StringIO()))

    def keys(self) -> dict[bytes, str]:
        """Return the name of each key by the bytes that the terminal sends for it."""
        codes, keys = blessed.keyboard.get_keyboard_codes(), {}
        for sequence, code in blessed.keyboard.get_keyboard_sequences(self._term).items():
            name = codes.get(code, "").removeprefix("KEY_").lower()
            keys[sequence.encode("latin-1")] = _NAMES.get(name, name)
        return keys

    def move(self, y: int, x: int) -> str:
        """Every full-screen terminal takes this form, and terminfo is slow."""
        return f"\x1b[{y + 1};{x + 1}H"

    def cursor(self, shown: bool) -> str:
        return str(self._term.normal_cursor if shown else self._term.hide_cursor)

    def mouse(self, before: bool, after: bool) -> str:
        """Return the codes that switch mouse reports from `before` to `after`.

        What the wheel sends while they are off (mode 1007) is left alone, since only asking the terminal
        would tell how to restore it.
        """
        if before == after or not self._reports_mouse:
            return ""
        return _MOUSE_ON if after else _MOUSE_OFF

    def opening(self) -> str:
        """Return the codes that enter the alternate screen, hide the cursor, and have pastes marked."""
        return f"{self._term.enter_fullscreen}{self.cursor(False)}{_PASTE_ON}"

    def closing(self) -> str:
        """Undo `opening`, but clear first, since the last frame may stay and hold a secret."""
        term = self._term
        return f"{RESET}{term.home}{term.clear}{_PASTE_OFF}{self.cursor(True)}{term.exit_fullscreen}"
