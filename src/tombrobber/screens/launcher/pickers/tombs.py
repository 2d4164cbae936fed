"""This module holds the menu in which a tile set is chosen, with the options for the match."""

from functools import partial

from tombrobber.core.tomb.tileset import Kind, TileSet
from tombrobber.play.content import library
from tombrobber.play.line_up import TWO_PEOPLE, LineUp, against_computer
from tombrobber.play.setup import LEVELS
from tombrobber.play.tomb.setup import TombSetup
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.pickers.picker import Picker
from tombrobber.screens.tomb.pictures.art import SIZE, SIZES, picture
from tombrobber.screens.tomb.pictures.layers import of_kind
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas
from tombrobber.toolkit.interface.menu import Entry, turned
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.tomb.events import tally

_LENGTHS = ("one game", "two games", "every tomb")
_ABOUT_LENGTH = (
    "The first explorer has no rope and nothing hidden, so two games, one start each, are fairest. "
    "The larger sum of treasure wins a match."
)
_ABOUT_HOUSE = (
    "Two extra rules for any tomb. When a treasure is first lifted, the DM may bring down a tile on the way "
    "home. And whoever gives up leaves a flare for the rival. Some tombs always have them."
)
_ABOUT_LEVEL = {
    "easy": "rushes in, and hides its treasure carelessly.",
    "normal": "plans its routes, and hides treasure for its own run.",
    "hard": "also guesses where you have hidden yours.",
}


class TombPicker(Picker):
    title = "Tomb Robber"
    list_width = 28

    def __init__(self, navigator: Navigator, line_up: LineUp, seed: str | None) -> None:
        super().__init__(navigator, line_up, seed)
        self._tilesets = {name: library.load_tileset(name) for name in library.tileset_names()}
        self._length = _LENGTHS[1 if line_up in TWO_PEOPLE else 0]
        self.uncovered()
        self._house_rules = False
        newcomer = not any(any(self.app.progress.against(level)) for level in LEVELS)
        self.level = "easy" if newcomer and seed is None else "normal"

    def uncovered(self) -> None:
        """Read the tile sets on the player's shelf again."""
        self._shelf = self.shelf_entries("tilesets", library.load_tileset, self._with_preview)

    def _with_preview(self, entry: Entry, tileset: TileSet) -> Entry:
        """Return `entry` with a preview of the tile set."""
        return entry._replace(preview=partial(self._draw_preview, tileset))

    @property
    def _first_explorer(self) -> int:
        """This is the number of the player who explores first. It can be 2 only against the computer."""
        return self.app.progress.first_explorer(self.seed) if self.line_up.computers_level else 1

    def start(self, source: str) -> None:
        """Begin a game or match that opens with the tile set `source`, with the options that are chosen."""
        others = [name for name in self._tilesets if name != source]
        sources = dict(zip(_LENGTHS, ([source], [source] * 2, [source, *others]), strict=True))[self._length]
        line_up = against_computer(self.level) if self.line_up.computers_level else self.line_up
        first = self._first_explorer
        setup = TombSetup(line_up, self.seed, tuple(sources), first=first, house_rules=self._house_rules)
        self.navigator.new_game(setup)

    def _turn_length(self, by: int) -> None:
        """Move `by` places through the lengths of a match, going round at either end."""
        self._length = turned(_LENGTHS, self._length, by)

    def _turn_house_rules(self, by: int) -> None:
        """Turn the house rules on or off, whichever way `by` points."""
        self._house_rules = not self._house_rules

    def entries(self) -> list[Entry]:
        record = tally(self.app.progress.against(self.level))
        about = f"At {self.level} the computer {_ABOUT_LEVEL[self.level]} Your record against it: {record}."
        level = Entry("Computer", None, self.level, self.turn_level, about)
        house_rules = "on" if self._house_rules else "off"
        return [
            Entry("Choose a tomb"),
            *(
                self._with_preview(self.playable_entry(tileset.title, name), tileset)
                for name, tileset in self._tilesets.items()
            ),
            *self._shelf,
            Entry("Open a file…", self.ask_file, about="Type the path of a tile set. Tab completes it."),
            Entry(""),
            Entry("Options"),
            *([level] if self.line_up.computers_level else []),
            Entry("Match", None, self._length, self._turn_length, _ABOUT_LENGTH),
            Entry("House rules", None, house_rules, self._turn_house_rules, _ABOUT_HOUSE),
            self.seed_entry("Any text. The same seed and the same moves give the same draws."),
        ]

    def _draw_preview(self, tileset: TileSet, canvas: Canvas, box: Box) -> None:
        """Draw the tile set's title, danger, prizes and description, who explores first, and its tiles."""
        column, theme, danger = Column(canvas, box), canvas.theme, tileset.danger or 0
        values = sorted({kind.value for kind, _ in tileset.counts if kind.holds == "treasure"})
        prizes = f"${values[0]} to ${values[-1]}" if len(values) > 1 else f"${values[0]}"
        author = f"  by {tileset.author}" if tileset.author else ""
        column.line((tileset.title, theme.accent), (author, theme.dim), flags=BOLD)
        column.line(
            ("Danger " if danger else "", theme.dim),
            ("◆" * danger + "◇" * (5 - danger) + "  " if danger else "", theme.bad),
            (f"{tileset.size} tiles  {prizes}", theme.dim),
        )
        column.paragraph(tileset.description)
        first = "The computer" if self._first_explorer == 2 else self.app.settings.player_1
        has_house_rules = self._house_rules or tileset.has_house_rules
        column.line(
            (f"{first} explores first.", theme.dim),
            (" House rules." if has_house_rules else "", theme.accent),
        )
        top = max(column.y, box.y + 6)
        _draw_tiles(canvas, box._replace(y=top, height=canvas.box.height - 1 - top), tileset)


def _draw_tiles(canvas: Canvas, box: Box, tileset: TileSet) -> None:
    """Draw each kind of tile with its count, at the largest size that lets all be shown.

    If they fit at no size, the last place says how many more there are.
    """

    def room(size: int) -> int:
        """Return how many tiles of this size fit in the box."""
        return box.width // (size + 1) * (box.height // (size // 2 + 1))

    kinds = sorted(tileset.counts, key=_display_order)
    size = max((size for size in SIZES if canvas.display.pixels and room(size) >= len(kinds)), default=SIZE)
    across = box.width // (size + 1)
    for index, (kind, count) in enumerate(kinds[: room(size)]):
        place = Box(
            box.x + index % across * (size + 1), box.y + index // across * (size // 2 + 1), size, size // 2
        )
        if index + 1 == room(size) < len(kinds):
            canvas.centre(place, place.y + 1, f"+{len(kinds) - index} more", canvas.theme.dim)
        else:
            canvas.paste(place.x, place.y, picture(of_kind(kind), tileset.palette, canvas.display, size))
            canvas.centre(place, place.bottom, f"×{count}", canvas.theme.dim)


def _display_order(entry: tuple[Kind, int]) -> tuple[bool, int]:
    """Return the sort key for a kind of tile and its count.

    Tiles with a feature or contents give a set its character, so they come first. Then the commoner tile
    comes first.
    """
    kind, count = entry
    return not (kind.feature or kind.holds), -count
