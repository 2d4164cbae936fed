"""Draw and animate the tomb, with a camera that follows the explorer."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import product

from tombrobber.core.errors import Refused
from tombrobber.core.grid import OFFSET, Cell
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.state import Event, View
from tombrobber.core.tomb.table import Table
from tombrobber.screens.common.actions import MAP, ZOOM_IN, ZOOM_OUT
from tombrobber.screens.tomb.camera import best_size, kept_within, showing_vital_cells
from tombrobber.screens.tomb.pictures import minimap
from tombrobber.screens.tomb.pictures.art import SIZE, SIZES, TORCH_REACH, picture
from tombrobber.screens.tomb.pictures.layers import Card, Layers, of_cell, pictures_of
from tombrobber.screens.tomb.pictures.palettes import VOID
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas
from tombrobber.toolkit.drawing.colour import Colour
from tombrobber.toolkit.drawing.theme import Display, Theme
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.keys import ESCAPE, Key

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


def _fits_in_top_corner(width: int, layers: Layers | None, box: Box) -> bool:
    """Return whether a badge of this width leaves clear any label in the middle of a cell's top row."""
    labels = layers.labels()[:1] if layers else []
    return all(underfoot or len(text) + 2 * width <= box.width + 1 for text, _, underfoot in labels)


class TombScene:
    """Draws the tomb, close up or as a map, with the marks that a mode has put on it.

    During an animation it draws each event's own table instead of the view's, and is `moving`.
    """

    def __init__(self, initials: tuple[str, str] = ("1", "2")) -> None:
        """`initials` stand for the players on the backs of their tiles."""
        self._initials = initials
        self.zoomed_out = False
        self._chosen_size: int | None = None
        self._best_size = SIZE
        self._can_enlarge = False
        self._camera: tuple[float, float] | None = None
        self._facing_left = False
        self._exit_box = Box(0, 0, SIZE, SIZE // 2)  # The cell 0,0 was last drawn here.
        self.clear_marks()
        self._clear_animation()

    def clear_marks(self) -> None:
        """Reset the marks, which a mode sets afresh each time that the scene is drawn.

        `cursor` is a highlighted cell, which the camera follows. `slots` are the empty cells to be filled,
        each with lines of text and their colour, and `marked` is the slot that is next. `overrides` are drawn
        instead of what their cells hold. `badges` put a few coloured characters in a cell's corner, and
        `doomed` cells are tinted red. `pointed` is framed like the cursor, but the camera does not follow it.
        The mode will draw over the last `covered_rows` of the scene.
        """
        self.cursor: Cell | None = None
        self.slots: dict[Cell, tuple[Sequence[str], Colour]] = {}
        self.marked: Cell | None = None
        self.overrides: dict[Cell, Layers] = {}
        self.badges: dict[Cell, tuple[str, Colour]] = {}
        self.pointed: Cell | None = None
        self.doomed: Collection[Cell] = ()
        self.covered_rows = 0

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
        if self.zoomed_out:
            box = box._replace(height=box.height - self.covered_rows)
        width = self._cell_width(box, table, display)
        height = width // 2
        left, top = self._origin(box, table, width, height)
        left += self._shake_columns
        canvas.fill(box, VOID if display.pixels else canvas.theme.paper)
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
        self._annotate(canvas, box, place, view)
        if not display.pixels:
            canvas.paste(
                box.right - 1, box.y, [[("│", canvas.theme.faint, canvas.theme.paper, 0)]] * box.height
            )
        if click:
            canvas.cursor = focus.x + width // 2, focus.y + height // 2
            canvas.on_click_at(box, lambda x, y: click(self.cell_at(x, y)))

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

    def _annotate(self, canvas: Canvas, clip: Box, place: Callable[[Cell], Box], view: View) -> None:
        """Draw the slots, badges and cursor over the tomb. `place` gives a cell's box on the screen."""
        theme, table = scene_theme(canvas), self.table(view)

        def tag(x: int, y: int, text: str, colour: Colour) -> None:
            canvas.paste(x, y, [[(char, theme.paper, colour, BOLD | MARKED) for char in text]], clip)

        for cell, (lines, colour) in self.slots.items():
            box = place(cell)
            if box.height > 2:
                back = VOID if canvas.display.pixels else theme.paper
                canvas.frame(box, theme.accent if cell == self.marked else theme.faint, back, clip)
                for y, word in enumerate(lines, box.y + box.height // 2 - 1):
                    canvas.centre(box, y, word, colour)
        for cell, (text, colour) in self.badges.items():
            box = place(cell)
            inset = int(cell in (self.cursor, self.pointed))  # The frame takes the corners.
            if _fits_in_top_corner(len(text) + inset, self._layers(view, table, cell), box):
                tag(box.right - len(text) - inset, box.y, text, colour)
            else:
                tag(box.x + inset, box.bottom - 1, text, colour)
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
        """Return what to draw in `cell`, with the explorer, light and effects, or None to leave it blank."""
        if cell in self.overrides and not self.moving:
            return self.overrides[cell]
        if table.is_empty(cell) and cell not in table.things and cell not in self._effects:
            return Layers(("earth",)) if not self.zoomed_out and (cell[0] + 2 * cell[1]) % 3 else None
        torch = table.at[0] - cell[0], table.at[1] - cell[1]
        offset = torch[0] * SIZE + self._still_to_walk[0], torch[1] * SIZE + self._still_to_walk[1]
        turning, effect = self._turning.get(cell, SIZE), self._effects.get(cell, "")
        here = max(map(abs, offset)) < SIZE and effect not in ("dead", "blast", "smoke")
        layers = of_cell(table, cell, view.known.get(cell), self._initials) if turning > 0 else _PLAIN_BACK
        if max(map(abs, torch)) >= TORCH_REACH:
            torch = TORCH_REACH, TORCH_REACH  # Far cells all look alike, and so share their pictures.
        return layers._replace(
            explorer=offset if here else None,
            load=pictures_of(table.carrying)[0] if here and table.carrying else "",
            player=table.explorer if here else 1,
            facing_left=self._facing_left and here,
            effect=effect,
            squeeze=abs(turning),
            light=None if table.phase == "over" or table.rules.is_given else torch,
            doomed=cell in self.doomed,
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
