"""An automaton's moves, at a pace that can be followed."""

from tombrobber.ai.search import Search
from tombrobber.screens.common import actions
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.toolkit.app import Rest
from tombrobber.toolkit.keymap import fixed
from tombrobber.toolkit.keys import ENTER, Key

_READING_TIME = 0.55


class Watching(Mode):
    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen)
        self._running = self.view.table.decider == self.view.table.explorer
        screen.job = None if screen.paused and self._running else self._get_ready()

    def question(self) -> object:
        return "watching"  # one question for a whole run, so that its steps can be tapped through

    def _get_ready(self) -> Search[None]:
        if self._running and not self.screen.hurrying:
            self.screen.motion = iter([Rest(_READING_TIME)])
            yield
        self.seat.ready()

    def keys(self) -> list[Key]:
        if not self._running:
            return []
        toggle = "go on" if self.screen.paused else "pause"
        return [
            Key(ENTER, self._skip, "skip", "Skip to your next decision"),
            Key(actions.PAUSE, self._toggle, toggle, "Pause your rival's run, or go on"),
            Key(fixed("right"), self._step, "step", "One of its moves", also=(actions.PASS,)),
            self.scene.map_key(),
        ]

    def _toggle(self) -> None:
        self.screen.paused, self.screen.hurrying = not self.screen.paused, False
        self.screen.become(Watching(self.screen))

    def _step(self) -> None:
        self.screen.paused, self.screen.hurrying, self.screen.job = True, False, None
        self.seat.ready()

    def _skip(self) -> None:
        self.screen.paused, self.screen.hurrying = False, True
        self.screen.become(Watching(self.screen))
