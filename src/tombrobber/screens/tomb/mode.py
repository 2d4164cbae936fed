"""The Tomb screen is always in one mode, which has its own keys, panel and view of the secrets."""

from collections.abc import Callable

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.state import Event, View
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.game import GameScreen, Layout
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas
from tombrobber.toolkit.interface.keys import Key, Press
from tombrobber.toolkit.interface.widgets import Column, Span


class ModalScreen(GameScreen[TombSeat, Event]):
    """What a mode may ask of its screen."""

    scene: TombScene
    mode: "Mode"
    headlines: list[str]  # the sentences of the story that must not scroll away
    paused = False  # the rival's run
    hurrying = False  # through it

    def become(self, mode: "Mode") -> None:
        self.mode, self.app.stale = mode, True

    def vital_news(self) -> list[str]:
        """Once a key has brought up a warning, the news has been seen. A coach tells it in his own way."""
        return [] if self.warning or self.coaching() else self.headlines

    def walk(self, goal: Cell) -> None:
        raise NotImplementedError

    def coaching(self) -> str:
        """A lesson's advice."""
        return ""


class Mode:
    """A mode lasts for one position at most, so what it shows can never outlive a change of roles."""

    def __init__(self, screen: ModalScreen) -> None:
        self.screen, self.seat, self.scene = screen, screen.seat, screen.scene
        self.keymap = screen.app.keymap
        self.view: View = screen.seat.view()

    def keys(self) -> list[Key]:
        return []

    def unseen_key(self) -> Key:
        def show() -> None:
            from tombrobber.screens.tomb.unseen import unseen_tiles

            self.screen.app.open(unseen_tiles(self.screen.app, self.view))

        return Key(actions.UNSEEN, show, "bag")

    def question(self) -> object:
        """As for a screen. Most modes are one, from the moment that they begin."""
        return self

    def other_press(self, press: Press) -> bool:
        """Whether it had a use for a press that is not in the table."""
        return False

    def click(self, cell: Cell) -> None:
        """On a cell of the tomb."""

    def mark_cells(self, canvas: Canvas) -> None:
        """Set the scene's cursor, tags and overrides."""

    def remarks(self, canvas: Canvas) -> list[Span]:
        return []

    def draw_panel(self, column: Column) -> None:
        table = self.scene.table(self.view)
        panel.roles(
            column, table._replace(phase="explore") if self.scene.moving else table, self.screen.names
        )
        panel.load(column, table)

    def draw_above(self, canvas: Canvas, scene: Box) -> Box:
        """Returns the room that is left for the tomb."""
        return scene

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """Last of all."""

    def draw_look_away(
        self, canvas: Canvas, layout: Layout, player: int, doing: str, secret: str, show: Callable[[], None]
    ) -> None:
        colour, scene, names = canvas.theme.players[player - 1], layout.scene, self.screen.names
        advice = f"{names[2 - player]}, look away. {self.keymap.name(actions.SHOW)} shows {secret}."
        box = scene._replace(y=scene.bottom - 4, height=4).centred(54, 4)
        canvas.frame(box, colour, canvas.theme.paper)
        canvas.centre(box.inset(1), box.y + 1, f"{names[player - 1]} {doing}.", colour, BOLD)
        canvas.centre(box.inset(1), box.y + 2, advice)
        canvas.on_click(box, show)
