"""Draw and animate the tomb, with a camera that follows the explorer."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from tombrobber.core.errors import Refused
from tombrobber.core.grid import OFFSET, Cell
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.state import Event, View
from tombrobber.core.tomb.table import Table
from tombrobber.screens.common.actions import MAP, ZOOM_IN, ZOOM_OUT
from tombrobber.screens.tomb.camera import best_size, kept_within, showing_vital_cells
from tombrobber.screens.tomb.dangers import Dangers, dangers_on, possible_blast
from tombrobber.screens.tomb.pictures import minimap
from tombrobber.screens.tomb.pictures.art import SIZE, SIZES, picture
from tombrobber.screens.tomb.pictures.layers import Card, Layers, of_cell, pictures_of
from tombrobber.screens.tomb.pictures.palettes import VOID
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas
from tombrobber.toolkit.drawing.colour import Colour
from tombrobber.toolkit.drawing.theme import Display, Theme
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.keys import ESCAPE, Key
from tombrobber.words.tomb.tiles import axis_names

_MARGIN = 2  # Cells kept in sight around whatever the camera follows.
_PLAIN_BACK = Layers(card=Card(1, ""))
_PAUSES: tuple[Happening, ...] = ("things-fell", "monster-moved", "crumbled", "sealed", "threw")
_FLASHES: dict[Happening, tuple[str, ...]] = {
    "died": ("dead",) * 5,
    "swapped": ("sparkle", "", "sparkle"),
    "flare-left": ("sparkle", "", "sparkle"),
    "shot": ("blast", "smoke"),
}


def scene_theme(canvas: Canvas) -> Theme:
    """Return the theme for text on the tomb. A painted tomb is always dark, so it needs a dark theme."""
    return Theme() if canvas.display.pixels and not canvas.theme.is_dark else canvas.theme


def _subject(table: Table) -> Cell:
    """Return the cell that the camera follows: the explorer's, or the middle one if he is out of sight."""
    if not table.is_empty(table.at):
        return table.at
    x, y = minimap.centre(table)
    return round(x), round(y)


def _inside_axes(box: Box, table: Table) -> Box:
    """Return the room that the axes leave. They take none that a heist needs in order to be whole."""
    x, y, width, height = box
    if not table.rules.is_given:
        return Box(x + 2, y, width - 2, height - 1)
    choices = (
        Box(x + 1, y + 1, width - 1, height - 1),
        Box(x, y + 1, width, height - 1),
        Box(x + 1, y, width - 1, height),
    )
    return next((choice for choice in (*choices, box) if minimap.fits(choice, table, SIZE)), choices[0])


def _draw_axes(canvas: Canvas, whole: Box, inside: Box, place: Callable[[Cell], Box], table: Table) -> None:
    """Name the columns above a heist or below a duel, and the rows at the left, as near as there is room."""
    left, top, right, bottom = minimap.bounds(table)
    first, last = place((left, top)), place((right, bottom))
    row = max(whole.y, first.y - 1) if table.rules.is_given else min(whole.bottom - 1, last.bottom)
    back = VOID if canvas.display.pixels else canvas.theme.paper

    def write(x: int, y: int, name: str) -> None:
        canvas.paste(x, y, [[(char, scene_theme(canvas).dim, back, 0) for char in name]], whole)

    for x in range(left, right + 1):
        cell = place((x, top))
        column = cell.x + (cell.width // 2 - 1 if row < inside.y or row != first.y else 0)
        if inside.x <= column < inside.right - 1:
            write(column, row, axis_names(table, (x, top))[0])
    for y in range(top, bottom + 1):
        name, middle = axis_names(table, (left, y))[1], place((left, y)).y + first.height // 2 - 1
        if inside.y <= middle < inside.bottom:
            write(max(whole.x, max(inside.x, first.x - 1) - len(name)), middle, name)


class TombScene:
    """Draws the tomb, close up or as a map, with the marks that a mode has put on it.

    During an animation it draws each event's own table instead of the view's, and is `moving`.
    """

    def __init__(self, initials: tuple[str, str] = ("1", "2")) -> None:
        """`initials` stand for the players on the backs of their tiles."""
        self.initials = initials
        self.zoomed_out = False
        self._chosen_size: int | None = None
        self._best_size = SIZE
        self._can_enlarge = False
        self._camera: tuple[float, float] | None = None
        self._facing_left = False
        self._exit_box = Box(0, 0, SIZE, SIZE // 2)  # The cell 0,0 was last drawn here.
        self._warned_of: Table | None = None
        self.dangers, self._in_reach_of_a_bomb = Dangers(), list[Cell]()
        self.clear_marks()
        self._clear_animation()

    def clear_marks(self) -> None:
        """Reset the marks, which a mode sets afresh each time that the scene is drawn.

        `cursor` is a highlighted cell, which the camera follows. `slots` are the empty cells to be filled,
        each with lines of text and their colour, and `marked` is the slot that is next. `overrides` are drawn
        instead of what their cells hold. `badges` put a few coloured characters in a cell's corner. `pointed`
        is framed like the cursor, but the camera does not follow it. The mode will draw over the last
        `covered_rows` of the scene.
        """
        self.cursor: Cell | None = None
        self.slots: dict[Cell, tuple[Sequence[str], Colour]] = {}
        self.marked: Cell | None = None
        self.overrides: dict[Cell, Layers] = {}
        self.badges: dict[Cell, tuple[str, Colour]] = {}
        self.pointed: Cell | None = None
        self.covered_rows = 0

    def recentre(self) -> None:
        self._camera = None

    def map_key(self) -> Key:
        def toggle() -> None:
            self.zoomed_out = not self.zoomed_out

        if self.zoomed_out:
            return Key(MAP, toggle, "close map", also=(ESCAPE,))
        return Key(MAP, toggle, "map")

    def zoom_keys(self) -> list[Key]:
        return [Key(ZOOM_IN, partial(self._zoom, 1)), Key(ZOOM_OUT, partial(self._zoom, -1))]

    def _zoom(self, by: int) -> None:
        """Go one size up or down, where the map is the smallest. At the best size, go back to choosing it."""
        sizes = SIZES if self._can_enlarge else (SIZE,)
        now = (self._chosen_size or self._best_size) if self._can_enlarge else SIZE
        index = (-1 if self.zoomed_out else sizes.index(now)) + by
        if not -1 <= index < len(sizes):
            raise Refused(f"The tiles can be no {'larger' if by > 0 else 'smaller'}.")
        self.zoomed_out = index < 0
        if not self.zoomed_out:
            self._chosen_size = None if sizes[index] == self._best_size else sizes[index]

    def _clear_animation(self) -> None:
        """Reset everything that an animation changes.

        `_still_to_walk` is the explorer's offset from the cell that he is entering, in eighths of a cell.
        `_turning` gives the width in eighths of each tile that is being flipped, negative while its back
        shows.
        """
        self._animated_table: Table | None = None
        self._still_to_walk = (0, 0)
        self._shake_columns = 0
        self._effects: dict[Cell, str] = {}
        self._turning: dict[Cell, int] = {}

    @property
    def moving(self) -> bool:
        return self._animated_table is not None

    def table(self, view: View) -> Table:
        return self._animated_table or view.table

    def draw(self, canvas: Canvas, box: Box, view: View, click: Callable[[Cell], None] | None = None) -> None:
        """If `click` is given, it is called with any cell that is clicked."""
        table, display = self.table(view), canvas.display
        self._can_enlarge = display.pixels
        self._find_dangers(table)
        canvas.fill(box, VOID if display.pixels else canvas.theme.paper)
        whole = box
        box = (
            box._replace(height=box.height - self.covered_rows)
            if self.zoomed_out
            else _inside_axes(box, table)
        )
        width = self._cell_width(box, table, display)
        height = width // 2
        left, top = self._origin(box, table, width, height)
        left += self._shake_columns
        for y in range((box.y - top) // height, (box.bottom - 1 - top) // height + 1):
            for x in range((box.x - left) // width, (box.right - 1 - left) // width + 1):
                if layers := self._layers(view, table, (x, y)):
                    palette = table.tileset.palette
                    drawn = (minimap.picture if self.zoomed_out else picture)(layers, palette, display, width)
                    canvas.paste(left + x * width, top + y * height, drawn, box)

        def place(cell: Cell) -> Box:
            return Box(left + cell[0] * width, top + cell[1] * height, width, height)

        self._exit_box = place((0, 0))
        focus = place(self.cursor or self.marked or _subject(table))
        is_filling = self.slots or any(map(table.is_empty, self.overrides))  # Axes would cover those cells.
        if not (self.zoomed_out or is_filling):
            _draw_axes(canvas, whole, box, place, table)
        self._annotate(canvas, box, place)
        if not display.pixels:
            canvas.paste(
                box.right - 1, box.y, [[("│", canvas.theme.faint, canvas.theme.paper, 0)]] * box.height
            )
        if click:
            canvas.cursor = focus.x + width // 2, max(box.y, min(focus.y + height // 2, box.bottom - 1))
            canvas.on_click_at(box, lambda x, y: click(self.cell_at(x, y)))

    def _find_dangers(self, table: Table) -> None:
        """During an animation the earlier warnings stay, so that they do not flicker."""
        self._in_reach_of_a_bomb = [] if self.moving else possible_blast(table, self.cursor)
        if not self.moving and table is not self._warned_of:
            self.dangers, self._warned_of = dangers_on(table), table

    def cell_at(self, x: int, y: int) -> Cell:
        """Return the cell that was last drawn at this column and row of the screen."""
        left, top, width, height = self._exit_box
        return (x - left) // width, (y - top) // height

    def _cell_width(self, box: Box, table: Table, display: Display) -> int:
        if self.zoomed_out:
            return minimap.cell_width(box, table)
        if not display.pixels:
            return SIZE
        self._best_size = best_size(
            box, table, table.rules.is_given or (table.phase == "over" and not self.moving)
        )
        return self._chosen_size or self._best_size

    def _annotate(self, canvas: Canvas, clip: Box, place: Callable[[Cell], Box]) -> None:
        """Draw the slots, badges and cursor over the tomb. `place` gives a cell's box on the screen."""
        theme = scene_theme(canvas)

        def tag(x: int, y: int, text: str, colour: Colour) -> None:
            canvas.paste(x, y, [[(char, theme.paper, colour, BOLD | MARKED) for char in text]], clip)

        for cell, (lines, colour) in self.slots.items():
            box = place(cell)
            if box.height > 2:
                back = VOID if canvas.display.pixels else theme.paper
                canvas.frame(box, theme.accent if cell == self.marked else theme.faint, back, clip)
                for y, word in enumerate(lines, box.y + box.height // 2 - 1):
                    canvas.centre(box, y, word, colour)
        blasts = dict.fromkeys(self._in_reach_of_a_bomb, ("*", theme.accent))
        if not self.moving:
            blasts |= {cell: (f" {turns}", theme.bad) for cell, turns in self.dangers.blasts.items()}
        for cell, (text, colour) in (blasts | self.badges).items():
            box = place(cell)
            inset = int(cell in (self.cursor, self.pointed))  # The frame takes the corners.
            tag(box.right - len(text) - inset, box.y, text, colour)
        for framed, colour in ((self.pointed, theme.good), (self.cursor, theme.accent)):
            if framed:
                box = place(framed)
                for y, corners in {box.y: "┌┐", box.bottom - 1: "└┘" if box.height > 1 else "[]"}.items():
                    tag(box.x, y, corners[0], colour)
                    tag(box.right - 1, y, corners[1], colour)

    def _origin(self, box: Box, table: Table, width: int, height: int) -> tuple[int, int]:
        """Move the camera only as far as it must go, and return the screen column and row of the exit's cell.

        `width` and `height` are those of one cell.
        """
        x, y = self.cursor or _subject(table)
        focus = x + self._still_to_walk[0] / SIZE, y + self._still_to_walk[1] / SIZE
        finished = table.phase == "over" and not self.cursor and not self.moving
        # A tomb that can grow no more, and fits, is best left still.
        overview = self.zoomed_out or finished or (not table.bag and minimap.fits(box, table, width))
        camera = minimap.centre(table) if overview or not self._camera else self._camera
        margin = 0.5 if self.cursor and self._camera else _MARGIN
        if overview:
            margin = 0
        slack = (max(0, (box.width / width - 1) / 2 - margin), max(0, (box.height / height - 1) / 2 - margin))
        across, down = (
            min(max(at, aim - give), aim + give) for at, aim, give in zip(camera, focus, slack, strict=True)
        )
        if table.rules.is_given:  # Its tomb never grows, so the camera need not look past its edges.
            left, top, right, bottom = minimap.bounds(table)
            across = kept_within(across, left, right, box.width / width)
            down = kept_within(down, top, bottom, box.height / height)
        elif not overview:
            marked = [cell for cell in (self.cursor, self.pointed) if cell]
            across, down = showing_vital_cells((across, down), box, self.covered_rows, table, width, marked)
        if not self.zoomed_out:
            self._camera = across, down
        return (
            box.x + (box.width - width) // 2 - round(across * width),
            box.y + (box.height - height) // 2 - round(down * height),
        )

    def _layers(self, view: View, table: Table, cell: Cell) -> Layers | None:
        """Return what to draw in `cell`, with the explorer and effects, or None to leave it blank."""
        if cell in self.overrides and not self.moving:
            return self.overrides[cell]
        if table.is_empty(cell) and cell not in table.things and cell not in self._effects:
            return Layers(("earth",)) if not self.zoomed_out and (cell[0] + 2 * cell[1]) % 3 else None
        away = table.at[0] - cell[0], table.at[1] - cell[1]
        offset = away[0] * SIZE + self._still_to_walk[0], away[1] * SIZE + self._still_to_walk[1]
        turning, effect = self._turning.get(cell, SIZE), self._effects.get(cell, "")
        here = max(map(abs, offset)) < SIZE and effect not in ("dead", "blast", "smoke")
        layers = of_cell(table, cell, view.known.get(cell), self.initials) if turning > 0 else _PLAIN_BACK
        if self.dangers.deadly is not None and cell in table.tiles and layers.threat != "blocks":
            layers = layers._replace(threat="ends the run" if cell in self.dangers.deadly else "")
        return layers._replace(
            explorer=offset if here else None,
            load=pictures_of(table.carrying)[0] if here and table.carrying else "",
            player=table.explorer if here else 1,
            facing_left=self._facing_left and here,
            effect=effect,
            squeeze=abs(turning),
            blasted=cell in self.dangers.blasts,
        )

    def animate(self, events: Sequence[Event]) -> Motion:
        """Step the scene through `events`, yielding how many seconds each frame should stay."""
        for event in events:
            self._clear_animation()
            self._animated_table = event.table
            if event.kind == "moved" and event.side:
                yield from self._walk(event, *OFFSET[event.side])
            elif event.kind == "flipped":
                for width in (-6, -2, 2, 6):
                    self._turning = {event.cell: width}
                    yield 0.035
            elif event.kind == "blast":
                yield from self._flash(event.cells, ("blast", "blast", "smoke", "smoke"))
            elif event.kind == "won":
                yield from self._fireworks(event.cell)
            elif event.kind == "rumbled":
                yield from self._quake()
            elif event.kind == "caved-in":
                self._effects = {event.cell: "rubble"}
                yield from self._quake()
                yield from self._flash(event.cells, ("rubble", "smoke", "smoke"))
            elif event.kind in _FLASHES:
                yield from self._flash((event.cell,), _FLASHES[event.kind])
            elif event.kind == "placed":
                self._turning = dict.fromkeys(event.cells, -4)
                yield 0.05
            elif event.kind in _PAUSES:
                yield 0.1
        self._clear_animation()

    def _walk(self, event: Event, dx: int, dy: int) -> Motion:
        self._facing_left = dx < 0 if dx else self._facing_left
        for eighths in (4,) if event.cause == "fall" else (6, 4, 2):
            self._still_to_walk = -dx * eighths, -dy * eighths
            yield 0.04 if event.cause == "fall" else 0.03

    def _fireworks(self, centre: Cell) -> Motion:
        for radius in (0, 1, 2, 3, 1, 2, 3, 4):
            square = product(range(-radius, radius + 1), repeat=2)
            ring = [(centre[0] + x, centre[1] + y) for x, y in square if abs(x) + abs(y) == radius]
            yield from self._flash(ring, ("sparkle",))

    def _quake(self) -> Motion:
        for columns in (-1, 1, -1, 1, 0):
            self._shake_columns = columns
            yield 0.06

    def _flash(self, cells: Sequence[Cell], frames: Sequence[str]) -> Motion:
        """Show each effect named in `frames` in turn, on all of `cells`. An empty name shows none."""
        for frame in frames:
            self._effects = dict.fromkeys(cells, frame) if frame else {}
            yield 0.09
