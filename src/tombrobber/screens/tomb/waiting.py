"""The modes for the rival's move, in which only what is public shows.

`Watching` is for the computer's move, and `Waiting` for that of a player at another screen.
"""

from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.text import plural
from tombrobber.core.tomb.placing import tiles_to_lay
from tombrobber.screens.common import actions
from tombrobber.screens.tomb.looking import Looking
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.app import Rest
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ENTER, Key, bare_arrows
from tombrobber.toolkit.interface.widgets import Span

_READING_SECONDS = 0.55


class Watching(Mode):
    """Has the computer make its next move. Its runs can be paused, stepped or skipped."""

    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen)
        self._running = self.view.table.decider == self.view.table.explorer
        screen.job = None if screen.paused and self._running else self._play_rivals_move()

    def question(self) -> object:
        """Return the same value throughout a run, so that quick presses to step through it all count."""
        return "watching"

    def _play_rivals_move(self) -> Search[None]:
        """Have the computer move, as a background job. In a run, first leave time to read the story."""
        if self._running and not self.screen.skipping:
            self.screen.motion = iter([Rest(_READING_SECONDS)])
            yield
        self.seat.advance()

    def keys(self) -> list[Key]:
        if not self._running:
            return []
        toggle = "go on" if self.screen.paused else "pause"
        return [
            Key(ENTER, self._skip, "skip", "Skip to your next decision"),
            Key(actions.PAUSE, self._toggle_pause, toggle, "Pause your rival's run, or go on"),
            Key(fixed("right"), self._step, "step", "One of its moves", also=(actions.PASS,)),
            self.scene.map_key(),
        ]

    def _toggle_pause(self) -> None:
        self.screen.paused, self.screen.skipping = not self.screen.paused, False
        self.screen.set_mode(Watching(self.screen))

    def _step(self) -> None:
        self.screen.paused, self.screen.skipping, self.screen.job = True, False, None
        self.seat.advance()

    def _skip(self) -> None:
        self.screen.paused, self.screen.skipping = False, True
        self.screen.set_mode(Watching(self.screen))


class Waiting(Mode):
    """A player at another screen is to move, and the viewer may only look round or undo."""

    def question(self) -> object:
        return None

    def keys(self) -> list[Key]:
        return [
            Key(actions.LOOK, lambda: self.screen.set_mode(Looking(self.screen, self)), "look"),
            self.scene.map_key(),
            self.unseen_key(),
            Key(actions.UNDO, self.seat.undo, "", "Undo your last move, if nothing has followed it"),
            *bare_arrows(self._not_yet, "", ""),
        ]

    def _not_yet(self, side: Side) -> None:
        raise Refused(self.keymap.fill("It is not your move. {look} lets you look round the tomb."))

    def click(self, cell: Cell) -> None:
        self.screen.set_mode(Looking(self.screen, self, cell))

    def mark_cells(self, canvas: Canvas) -> None:
        table = self.view.table
        self.scene.slots = {beside(table.at, side): ((), canvas.theme.dim) for side in table.to_fill}

    def remarks(self, canvas: Canvas) -> list[Span]:
        table = self.view.table
        if table.phase == "place":
            doing = f"lay {plural(tiles_to_lay(table), 'tile')}"
        elif table.phase == "snake":
            doing = "move you, or leave you be"
        elif table.phase == "cave-in":
            doing = "bring down a tile, or spare you"
        else:
            doing = "explore"
        return [(f"Waiting for {self.screen.others_name} to {doing}.", canvas.theme.accent)]
