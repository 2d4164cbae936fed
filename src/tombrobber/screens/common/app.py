"""The toolkit's `App`, with one player's settings, progress and saved games added."""

from collections.abc import Callable

from tombrobber.core.text import listed
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.screens.common import actions
from tombrobber.toolkit.drawing.colour import TRUE_COLOUR
from tombrobber.toolkit.drawing.theme import THEMES, Display
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.interface.keymap import salvaged
from tombrobber.toolkit.interface.keys import Press
from tombrobber.toolkit.terminal.abilities import Abilities

_PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}
_COLOURS = {"true": TRUE_COLOUR, "256": 256, "16": 16, "8": 8, "none": 0}
_DOUBLE_WIDTH_NOTICE = (
    "If rows slip, symbols are drawn double width: set Symbols to ASCII in Settings (ascii = true). "
    "If all is well, choosing Unicode there ends this note."
)


class PlayerApp(App):
    """The stack of screens of one player, at his own terminal or as a guest.

    `autosaver` belongs to the game that was last played. Each of `farewells` returns a line about a draft,
    to be printed on quitting. `settings_warned` is true once the player has been told that the settings
    cannot be written.
    """

    def __init__(
        self,
        settings: Settings,
        progress: Progress,
        terminal: Abilities,
        size: tuple[int, int] = (80, 24),
        ascii_only: bool = False,
    ) -> None:
        keymap, faults = salvaged(actions.ALL, settings.keys)
        super().__init__(Display(), keymap, size)
        self.progress = progress
        self.autosaver: Autosaver | None = None
        self._lines_to_print: dict[str, None] = {}
        self.farewells: list[Callable[[], str]] = []
        self.settings_warned = False
        self._terminal, self._ascii_only = terminal, ascii_only
        self._left_unsaved: list[Autosaver] = []
        if faults:
            self.notices.append(f"Part of [keys] in settings.toml is passed over. {' '.join(faults[:3])}")
        if keyless := [f"'{action.name}'" for action in keymap.keyless]:
            self.notices.append(
                f"Your own keys leave no key for {listed(keyless)}. Choose in Settings, Keys."
            )
        self.apply(settings)
        if terminal.may_draw_wide and self.display.unicode and not settings.unicode:
            self.notices.append(_DOUBLE_WIDTH_NOTICE)

    def apply(self, settings: Settings) -> None:
        """Put these settings into effect, except for their key bindings."""
        self.settings = settings
        self.pace, self.mouse = _PACES[settings.animation], settings.mouse
        unicode = (self._terminal.unicode or settings.unicode) and not (settings.ascii or self._ascii_only)
        colours = _COLOURS.get(settings.colours, self._terminal.colours)
        self.display = Display(THEMES[settings.palette], colours, unicode)

    def keep(self, autosaver: Autosaver) -> None:
        """Make `autosaver` the current one, as another game begins.

        An earlier game that could not be saved is held on to, so that saving it can be tried again.
        """
        self._left_unsaved = [other for other in self.unsaved() if other is not autosaver]
        self.autosaver = autosaver

    def unsaved(self) -> list[Autosaver]:
        """Return the autosavers of the games, current or earlier, whose last save failed."""
        held = *self._left_unsaved, self.autosaver
        return [autosaver for autosaver in held if autosaver and autosaver.trouble]

    def save_again(self) -> None:
        for autosaver in self.unsaved():
            autosaver.keep()

    def print_on_quitting(self, line: str) -> None:
        """Have a line left in the shell, where it can be selected."""
        self._lines_to_print[line] = None

    def parting_lines(self) -> list[str]:
        lines = *self._lines_to_print, *(farewell() for farewell in self.farewells)
        return list(dict.fromkeys(filter(None, lines)))

    def press(self, press: Press, now: float) -> None:
        self.save_again()
        super().press(press, now)

    def notice(self) -> str:
        self.notices += (self.autosaver or self.progress).notices()
        return super().notice()

    def standing_warning(self) -> str:
        return next((f"Cannot save: {autosaver.trouble}" for autosaver in self.unsaved()), "")
