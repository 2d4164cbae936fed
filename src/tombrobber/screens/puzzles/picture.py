"""How a kind of puzzle shows any position of itself, for the screens that only look."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from tombrobber.ai.adviser import MoveT, StateT
from tombrobber.core.grid import Cell
from tombrobber.play.puzzles.recording import EventT
from tombrobber.screens.common.game_screen import Layout, game_layout
from tombrobber.screens.common.help import Legend
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.puzzles import SomeWording


class PuzzlePicture(ABC, Generic[StateT, MoveT, EventT]):
    def __init__(self, start: StateT) -> None:
        self.start = start

    def layout(self, canvas: Canvas) -> Layout:
        return game_layout(canvas)

    @abstractmethod
    def draw(
        self, canvas: Canvas, box: Box, state: StateT, coming: MoveT | None, marked: Cell | None
    ) -> None:
        """Draw a position, with any move that is `coming` next and any cell that an aim has `marked`."""

    def draw_panel(self, column: Column, state: StateT, par: int | None) -> None:
        """Write how a position stands, beside its picture."""

    def animate(self, events: Sequence[EventT]) -> Motion:
        return iter(())


class Looks(NamedTuple):
    """All that the shared screens need in order to show one kind of puzzle."""

    picture: type[PuzzlePicture[Any, Any, Any]]
    wording: SomeWording
    legend: Legend
