"""Draw a position of Treasure Slider, with its marks and its animations."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from tombrobber.core.grid import SIDES, Cell, Side, around, side_toward
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import HOMES, ITEMS, TOKENS
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.screens.puzzles.picture import PuzzlePicture
from tombrobber.screens.slider.panel import draw_position
from tombrobber.screens.slider.pictures.grid import Grid, grounds
from tombrobber.screens.slider.pictures.square import Effect, Mark, Square
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.widgets import Column


def _sides_crossed(path: Sequence[Cell]) -> dict[Cell, str]:
    """Return, for each cell of `path`, the initials of the sides that the path crosses, such as "ud".

    A step between cells that are not adjacent, as across a zone, crosses none.
    """
    crossed: dict[Cell, set[Side]] = {}
    for one, other in pairwise(path):
        if other in around(one):
            crossed.setdefault(one, set()).add(side_toward(one, other))
            crossed.setdefault(other, set()).add(side_toward(other, one))
    return {cell: "".join(side[0] for side in SIDES if side in sides) for cell, sides in crossed.items()}


class BoardScene:
    """Draws a position, with the marks that its screen sets as attributes.

    During an animation it draws the animation's own state instead of `state`, and leaves the marks out. A
    won board shows the way that its `journeys` took, and the haul in the start zones.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.tethered = False
        self.marks: Mapping[Cell, Mark] = {}
        self.numbers: Mapping[Cell, str] = {}
        self.partners_reach: Sequence[Cell] = ()
        self.path: Sequence[Cell] = ()
        self.journeys: Sequence[Event] = ()
        self.cursor: Cell | None = None
        self.pointed: Cell | None = None
        self._grounds = grounds(state.board)
        self._animated_state: State | None = None
        self._towing = False
        self._effects: dict[Cell, Effect] = {}
        self._grid = Grid(state.board)

    @property
    def moving(self) -> bool:
        return self._animated_state is not None

    def draw(self, canvas: Canvas, box: Box, click: Callable[[Cell], None] | None = None) -> None:
        """If `click` is given, it is called with any cell that is clicked."""
        state = self._animated_state or self.state
        focus = self.cursor if self.cursor and not self.moving else state.at[state.mover]
        self._grid.draw(canvas, box, self._squares(state), focus, click)

    def _squares(self, state: State) -> dict[Cell, Square]:
        squares = dict(self._grounds)
        if self.journeys and not self.moving:
            self._mark_win(state, squares)
        for cell in state.items:
            squares[cell] = squares[cell]._replace(item=ITEMS.index(state.board.cells[cell]))
        for cell in set(state.at):
            tokens = tuple(token for token in TOKENS if state.at[token] == cell)
            tethered = len(tokens) == 2 and (self._towing if self.moving else self.tethered)
            squares[cell] = squares[cell]._replace(tokens=tokens, carrying=state.carrying, tethered=tethered)
        for cell, effect in self._effects.items():
            squares[cell] = squares[cell]._replace(effect=effect)
        if not self.moving:
            self._mark(state, squares)
            self._mark_aim(state, squares)
        return squares

    def _mark(self, state: State, squares: dict[Cell, Square]) -> None:
        """Add to `squares` the landings, any cell pointed at, and the water over a caught token."""
        mover = state.mover
        if state.status == "lost":
            for token, cell in enumerate(state.at):
                squares[cell] = squares[cell]._replace(effect=None if state.safe(token) else "water")
        for cell, mark in self.marks.items():
            squares[cell] = squares[cell]._replace(mark=mark, number=self.numbers.get(cell, ""), mover=mover)
        for cell in self.partners_reach:
            squares[cell] = squares[cell]._replace(in_partners_reach=True, mover=mover)
        if self.pointed:
            squares[self.pointed] = squares[self.pointed]._replace(effect="spark")

    def _mark_win(self, state: State, squares: dict[Cell, Square]) -> None:
        for token in TOKENS:
            home = [cell for cell in state.board.marked(HOMES[token]) if cell not in state.at]
            for cell in home[: state.delivered(token)]:
                squares[cell] = squares[cell]._replace(item=token)
        for journey in self.journeys:
            for cell, sides in _sides_crossed(journey.path).items():
                both = "".join(side[0] for side in SIDES if side[0] in sides + squares[cell].path)
                squares[cell] = squares[cell]._replace(path=both, mover=journey.token or 0)

    def _mark_aim(self, state: State, squares: dict[Cell, Square]) -> None:
        for cell, sides in _sides_crossed(self.path).items():
            squares[cell] = squares[cell]._replace(path=sides, mover=state.mover)
        if self.cursor:
            squares[self.cursor] = squares[self.cursor]._replace(cursor=True)

    def animate(self, events: Sequence[Event]) -> Motion:
        """Step the scene through `events`, yielding how many seconds each frame should stay."""
        for event in events:
            self._animated_state = event.state
            if event.is_travel:
                yield from self._slide(event)
            elif event.kind == "wave":
                yield from self._wave()
            elif event.kind == "picked-up" or event.kind == "delivered":
                self._effects = {event.path[0]: "spark"}
                yield 0.09
            elif event.kind == "caught":
                self._effects = {event.path[0]: "swept"}
                yield 0.14
            elif event.kind == "won":
                yield from self._sparkle()
            self._effects = {}
        self._animated_state, self._towing = None, False

    def _slide(self, event: Event) -> Motion:
        self._towing = event.tethered
        for cell in event.path[1:-1]:
            red, blue = (
                cell if event.tethered or token == event.token else event.state.at[token] for token in TOKENS
            )
            self._animated_state = event.state._replace(at=(red, blue))
            yield min(0.035, 0.2 / len(event.path))

    def _wave(self) -> Motion:
        board = self.state.board
        for front in range(board.width + 3):
            self._effects = {
                (x, y): "crest" if x == front else "water"
                for x, y in board.cells
                if 0 <= front - x < 4 and (x, y) not in board.zones
            }
            yield 0.4 / (board.width + 3)

    def _sparkle(self) -> Motion:
        cells = self.state.board.cells
        for beat in range(5):
            self._effects = {(x, y): "spark" for x, y in cells if (x * 3 + y * 5 + beat * 2) % 11 == 0}
            yield 0.09


class BoardPicture(PuzzlePicture[State, Move, Event]):
    def __init__(self, start: State) -> None:
        super().__init__(start)
        self._scene = BoardScene(start)

    def draw(self, canvas: Canvas, box: Box, state: State, coming: Move | None, marked: Cell | None) -> None:
        scene = self._scene
        scene.state, scene.tethered = state, bool(coming and coming.tethered)
        scene.path = engine.path_of(state, coming) if coming else ()
        scene.marks = {scene.path[-1]: "hint"} if coming else {}
        scene.draw(canvas, box)

    def draw_panel(self, column: Column, state: State, par: int | None) -> None:
        draw_position(column, state)

    def animate(self, events: Sequence[Event]) -> Motion:
        return self._scene.animate(events)
