"""The board on the screen: its size, its scrolling and its animations."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from tombrobber.core.grid import SIDES, Cell, Side, around, side_toward
from tombrobber.core.slider.board import ITEMS, TOKENS, Board
from tombrobber.core.slider.state import Event, State
from tombrobber.screens.slider.art import picture
from tombrobber.screens.slider.square import Effect, Mark, Square
from tombrobber.screens.slider.thumbnail import thumbnail
from tombrobber.toolkit.app import Motion
from tombrobber.toolkit.canvas import BOLD, Box, Canvas

_SIZES = ((12, 6), (10, 5), (8, 4), (6, 3), (4, 2), (3, 1), (2, 1))
_GUTTER = 3  # for the row numbers


def _grounds(board: Board) -> dict[Cell, Square]:
    symbols = {
        (x, y): "." if s in ITEMS else s for y, row in enumerate(board.rows) for x, s in enumerate(row)
    }
    grounds = {}
    for cell, symbol in symbols.items():
        ends = [side for side, near in zip(SIDES, around(cell), strict=True) if symbols.get(near) != symbol]
        edges = "" if symbol == "." else "".join(side[0] for side in ends)
        grounds[cell] = Square(symbol, edges, odd=sum(cell) % 2 == 1)
    return grounds


def _sides_crossed(path: Sequence[Cell]) -> dict[Cell, str]:
    """A step across a zone crosses none."""
    crossed: dict[Cell, set[Side]] = {}
    for one, other in pairwise(path):
        if other in around(one):
            crossed.setdefault(one, set()).add(side_toward(one, other))
            crossed.setdefault(other, set()).add(side_toward(other, one))
    return {cell: "".join(side[0] for side in SIDES if side in sides) for cell, sides in crossed.items()}


class BoardScene:
    def __init__(self, state: State) -> None:
        self.state = state
        self.tethered = False
        self.marks: Mapping[Cell, Mark] = {}
        self.numbers: Mapping[Cell, str] = {}
        self.partners_reach: Sequence[Cell] = ()
        self.path: Sequence[Cell] = ()
        self.cursor: Cell | None = None
        self.pointed: Cell | None = None
        self._grounds = _grounds(state.board)
        self._passing: State | None = None  # shown instead of `state` during an animation
        self._towing = False
        self._effects: dict[Cell, Effect] = {}
        self._corner = (0, 0)

    @property
    def moving(self) -> bool:
        return self._passing is not None

    def draw(
        self, canvas: Canvas, box: Box, click: Callable[[Cell], None] | None = None, labels: bool = True
    ) -> None:
        board, state = self.state.board, self._passing or self.state
        gutter, top, arrows = (_GUTTER, 1, 1) if labels else (0, 0, 0)
        room = Box(box.x + gutter, box.y + top, box.width - gutter - arrows, box.height - top)
        fitting = (
            s for s in _SIZES if s[0] * board.width <= room.width and s[1] * board.height <= room.height
        )
        width, height = next(fitting, _SIZES[-1])
        if (
            not labels
            and height < 2
            and canvas.display.pixels
            and (small := thumbnail(state, room, canvas.theme))
        ):
            area = room.centred(len(small[0]), len(small))
            canvas.paste(area.x, area.y, small)
            return
        columns, rows = min(board.width, room.width // width), min(board.height, room.height // height)
        area = room.centred(columns * width, rows * height)
        focus = self.cursor if self.cursor and not self.moving else state.at[state.mover]
        left, first = self._scroll(focus, columns, rows)
        for (x, y), square in self._squares(state).items():
            if 0 <= x - left < columns and 0 <= y - first < rows:
                drawn = picture(square, width, height, canvas.display)
                canvas.paste(area.x + (x - left) * width, area.y + (y - first) * height, drawn)
        if labels:
            self._label(canvas, area, (width, height), focus)
        if click:
            canvas.on_click_at(
                area, lambda x, y: click((left + (x - area.x) // width, first + (y - area.y) // height))
            )
            canvas.cursor = (
                area.x + (focus[0] - left) * width + (width - 1) // 2,
                area.y + (focus[1] - first) * height,
            )

    def _scroll(self, focus: Cell, columns: int, rows: int) -> Cell:
        board = self.state.board
        x, y = (
            max(0, min(whole - shown, max(at + 3 - shown, min(corner, at - 2))))
            for at, corner, shown, whole in zip(
                focus, self._corner, (columns, rows), (board.width, board.height), strict=True
            )
        )
        self._corner = x, y
        return x, y

    def _label(self, canvas: Canvas, area: Box, size: tuple[int, int], focus: Cell) -> None:
        theme, (left, first), (width, height) = canvas.theme, self._corner, size

        def write(x: int, y: int, text: str, in_focus: bool) -> None:
            colour, flags = (theme.accent, BOLD) if in_focus else (theme.dim, 0)
            canvas.write(x, y, text, colour, flags)

        for x in range(area.width // width):
            write(
                area.x + x * width + (width - 1) // 2,
                area.y - 1,
                chr(ord("a") + left + x),
                left + x == focus[0],
            )
        for y in range(area.height // height):
            write(
                area.x - _GUTTER,
                area.y + y * height + (height - 1) // 2,
                f"{first + y + 1:>2}",
                first + y == focus[1],
            )
        if first:
            canvas.write(area.right, area.y, "↑", theme.accent)
        if first + area.height // height < self.state.board.height:
            canvas.write(area.right, area.bottom - 1, "↓", theme.accent)

    def _squares(self, state: State) -> dict[Cell, Square]:
        squares = dict(self._grounds)

        def change(cell: Cell, **how: Any) -> None:
            squares[cell] = squares[cell]._replace(**how)

        for cell in state.items:
            change(cell, item=ITEMS.index(state.board.cells[cell]))
        for cell in set(state.at):
            tokens = tuple(token for token in TOKENS if state.at[token] == cell)
            tethered = len(tokens) == 2 and (self._towing if self.moving else self.tethered)
            change(cell, tokens=tokens, carrying=state.carrying, tethered=tethered)
        for cell, effect in self._effects.items():
            change(cell, effect=effect)
        if not self.moving:
            self._mark(state, change)
        return squares

    def _mark(self, state: State, change: Callable[..., None]) -> None:
        if state.status == "lost":
            for token in TOKENS:
                change(state.at[token], effect=None if state.safe(token) else "water")
        for cell, mark in self.marks.items():
            change(cell, mark=mark, number=self.numbers.get(cell, ""), mover=state.mover)
        for cell in self.partners_reach:
            change(cell, partners=True, mover=state.mover)
        for cell, sides in _sides_crossed(self.path).items():
            change(cell, path=sides, mover=state.mover)
        if self.pointed:
            change(self.pointed, effect="spark")
        if self.cursor:
            change(self.cursor, cursor=True)

    def animate(self, events: Sequence[Event]) -> Motion:
        for event in events:
            self._passing = event.state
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
                yield from self._cheer()
            self._effects = {}
        self._passing, self._towing = None, False

    def _slide(self, event: Event) -> Motion:
        self._towing = event.tethered
        for cell in event.path[1:-1]:
            red, blue = (
                cell if event.tethered or token == event.token else event.state.at[token] for token in TOKENS
            )
            self._passing = event.state._replace(at=(red, blue))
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

    def _cheer(self) -> Motion:
        cells = self.state.board.cells
        for beat in range(5):
            self._effects = {(x, y): "spark" for x, y in cells if (x * 3 + y * 5 + beat * 2) % 11 == 0}
            yield 0.09
