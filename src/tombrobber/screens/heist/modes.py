"""The modes that a heist adds to the duel's: moving, aiming the rope, and the end."""

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell, Side, around, beside, side_toward
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import GIVE_UP, Move
from tombrobber.core.tomb.names import Verb
from tombrobber.core.tomb.state import first_of
from tombrobber.play.heist.kind import HeistSeat
from tombrobber.screens.common import actions
from tombrobber.screens.heist.panel import without_explorer
from tombrobber.screens.puzzles.scores import draw_result
from tombrobber.screens.tomb.explorer.exploring import Exploring
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.screens.tomb.panel import ARROWS
from tombrobber.screens.tomb.pictures.layers import of_cell
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import ESCAPE, Key, arrows
from tombrobber.toolkit.interface.widgets import Column, Span
from tombrobber.words.heist.play import HEIST_WORDING


class Robbing(Exploring):
    """The explorer moves. Every move can be undone, so none is questioned."""

    about_stepping = "Step"

    def keys(self) -> list[Key]:
        """The key that walks home is left out of the footer, which is full."""
        return [key._replace(short="") if key.action == actions.WALK_HOME else key for key in super().keys()]

    def _verb_keys(self) -> dict[Verb, Key]:
        """Giving up has its own wording, since in a heist no roles are swapped."""
        keys = super()._verb_keys()
        return keys | {"give-up": Key(actions.GIVE_UP, self._give_up, long="Give up this run")}

    def _give_up(self) -> None:
        if self.view.table.runs_left == 1:
            raise Refused(self.keymap.fill("This is the last run. {restart} starts the heist again."))
        self._try(GIVE_UP)

    def _offer(self, verb: Verb) -> str | None:
        return None if verb == "give-up" and self.view.table.runs_left == 1 else super()._offer(verb)

    def _throw(self) -> None:
        if self._options("throw"):
            self.screen.set_mode(Throwing(self.screen))
        else:
            raise Refused(self._why_no_throw())


class Throwing(Mode):
    """An arrow or a click throws the rope.

    The direction is asked for even if only one is open, so that the same two keys always throw and never
    step.
    """

    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen)
        self._before = screen.mode

    def keys(self) -> list[Key]:
        return [
            *arrows(self.keymap, self._throw, "throw", "Throw the rope that way"),
            Key(ESCAPE, self._cancel, "cancel", "Keep the rope", also=(actions.THROW,)),
        ]

    def question(self) -> object:
        """Return None, since the arrow that throws is often pressed again at once, to step after the rope."""
        return None

    def _throw(self, side: Side) -> None:
        self.screen.play(str(Move("throw", side)))

    def _cancel(self) -> None:
        self.screen.set_mode(self._before)

    def click(self, cell: Cell) -> None:
        if cell in around(self.view.table.at):
            self._throw(side_toward(self.view.table.at, cell))
        else:
            self._cancel()

    def mark_cells(self, canvas: Canvas) -> None:
        sides = [move.side for move in engine.options(self.view) if move.verb == "throw"]
        self.scene.badges |= {
            beside(self.view.table.at, side): (f" {ARROWS[side]} ", canvas.theme.accent) for side in sides
        }

    def remarks(self, canvas: Canvas) -> list[Span]:
        return [("Throw the rope which way? It will stay tied there.", canvas.theme.accent)]


class Over(Mode):
    """Shows how the heist ended."""

    seat: HeistSeat

    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen)
        self._death = first_of(self.seat.last_events(), "died")
        if self._death:  # The rules put him back on the exit, where he would look unharmed.
            self.view = without_explorer(self.view)

    def mark_cells(self, canvas: Canvas) -> None:
        if self._death:
            cell = self._death.cell
            self.scene.overrides = {cell: of_cell(self.view.table, cell)._replace(effect="dead")}

    def draw_panel(self, column: Column) -> None:
        seat = self.seat
        if self.scene.moving:
            super().draw_panel(column)
            return
        draw_result(column, seat, HEIST_WORDING, self.screen.app.progress)
