"""The toolkit's `App`, as one player has set it up."""

from tombrobber.core.errors import Refused
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.screens.common import actions
from tombrobber.toolkit.app import App
from tombrobber.toolkit.keymap import KeyMap
from tombrobber.toolkit.theme import THEMES, Display

_PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}


class PlayerApp(App):
    def __init__(
        self, settings: Settings, progress: Progress, terminal: Display, size: tuple[int, int] = (80, 24)
    ) -> None:
        super().__init__(terminal, KeyMap(actions.ALL), size)
        self.progress = progress
        self.keeper: Keeper | None = None  # of the game last played
        self.settings_warned = False
        self._terminal = terminal
        try:
            self.keymap = KeyMap(actions.ALL, settings.keys)
        except Refused as refusal:
            self.notices.append(f"The usual keys apply, because of [keys] in settings.toml. {refusal}")
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        """All but the keys."""
        self.settings = settings
        self.pace, self.mouse = _PACES[settings.animation], settings.mouse
        unicode = self._terminal.unicode and not settings.ascii
        self.display = Display(THEMES[settings.palette], self._terminal.colours, unicode)

    def notice(self) -> str:
        self.notices += (self.keeper or self.progress).notices()
        return super().notice()
