"""The base class of the Tomb screen's modes, and what they need of that screen.

The screen is always in one mode, which has its own keys, panel and view of the secrets.
"""

from collections.abc import Callable

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.state import Event, View
from tombrobber.core.tomb.table import Table
from tombrobber.play.tomb.table_seat import SomeTableSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.game_screen import GameScreen, Layout
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas
from tombrobber.toolkit.interface.keys import Key, Press
from tombrobber.toolkit.interface.widgets import Column, Span


class ModalScreen(GameScreen[SomeTableSeat, Event]):
    """The part of the Tomb screen that its modes may use.

    `headlines` are the sentences of the story that must not scroll away. While the computer explores,
    `paused` holds up its run, and `skipping` plays the run through without animation.
    """

    scene: TombScene
    mode: "Mode"
    headlines: list[str]
    paused = False
    skipping = False

    def set_mode(self, mode: "Mode") -> None:
        self.mode, self.app.stale = mode, True

    def vital_news(self) -> list[str]:
        """Return the sentences of the story that must stay on the screen.

        There are none once a key has brought up a warning, since the news has been seen by then. There are
        none in a lesson either, where the coach tells the news.
        """
        return [] if self.warning or self.coach_advice() else self.headlines

    def draw_standing(self, column: Column, table: Table) -> None:
        """Write the top of the panel, which says how the game stands on this table."""
        raise NotImplementedError

    def walk(self, goal: Cell) -> None:
        """Start the explorer walking to `goal` by a known safe way."""
        raise NotImplementedError

    def coach_advice(self) -> str:
        """Return the coach's advice in a lesson, or "" in an ordinary game."""
        return ""


class Mode:
    """The Tomb screen's keys, marks and panel for one kind of decision.

    It lasts for one position at most, so what it shows can never outlive a change of roles.
    """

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
        """Return a value that stands for the decision being asked for, or None if there is none.

        When the value changes, the app ignores an accidental double of the key that changed it. By default
        each mode is one decision.
        """
        return self

    def other_press(self, press: Press) -> bool:
        """Handle a press that is not among the mode's keys. Return whether the mode used it."""
        return False

    def click(self, cell: Cell) -> None:
        """Handle a click on a cell of the tomb."""

    def mark_cells(self, canvas: Canvas) -> None:
        """Put this mode's cursor, slots, badges and overrides on the scene, which has just been cleared."""

    def remarks(self, canvas: Canvas) -> list[Span]:
        """Return the coloured messages to show under the story."""
        return []

    def draw_panel(self, column: Column) -> None:
        """By default, show how the game stands, and what is carried and underfoot."""
        table = self.scene.table(self.view)
        self.screen.draw_standing(column, table._replace(phase="explore") if self.scene.moving else table)
        panel.draw_load_and_ground(column, table)

    def draw_above(self, canvas: Canvas, scene: Box) -> Box:
        """Draw any banner at the top of `scene`, and return the room that is left for the tomb."""
        return scene

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """Draw whatever goes on top of the finished screen."""

    def draw_look_away(
        self, canvas: Canvas, layout: Layout, player: int, doing: str, secret: str, show: Callable[[], None]
    ) -> None:
        """Draw the banner that tells the other person to look away before `player` is shown a secret.

        `doing` follows that player's name, and `secret` names what is hidden. A click on the banner calls
        `show`.
        """
        colour, scene, names = canvas.theme.players[player - 1], layout.scene, self.screen.names
        advice = f"{names[2 - player]}, look away. {self.keymap.name(actions.SHOW)} shows {secret}."
        box = scene._replace(y=scene.bottom - 4, height=4).centred(54, 4)
        canvas.frame(box, colour, canvas.theme.paper)
        canvas.centre(box.inset(1), box.y + 1, f"{names[player - 1]} {doing}.", colour, BOLD)
        canvas.centre(box.inset(1), box.y + 2, advice)
        canvas.on_click(box, show)
