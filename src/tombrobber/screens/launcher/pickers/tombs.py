"""The menu in which a tile set is chosen, with the options for the match."""

from dataclasses import replace
from functools import partial

from tombrobber.core.errors import Refused
from tombrobber.core.tomb.tileset import Kind, TileSet
from tombrobber.play.content import library
from tombrobber.play.content.library import DEFAULT_TILESET
from tombrobber.play.line_up import TWO_PEOPLE, LineUp, against_computer
from tombrobber.play.rivalry import second_tomb
from tombrobber.play.setup import LEVELS, LONGEST_MATCH
from tombrobber.play.stored.ladder import Ladder
from tombrobber.play.tomb.setup import TombSetup
from tombrobber.screens.common import actions
from tombrobber.screens.common.games import screens_of
from tombrobber.screens.common.help import game_help
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.pickers.picker import Picker
from tombrobber.screens.tomb.pictures.art import SIZE, SIZES, picture
from tombrobber.screens.tomb.pictures.layers import of_kind
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.menu import Entry, turned
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.tomb.events import tally
from tombrobber.words.tomb.ladder import beaten_on, marks
from tombrobber.words.tomb.legend import label, topics_of

_LENGTHS = ("one game", "two tombs", "two games", "every tomb")
_ABOUT_LENGTH = (
    "The first explorer has no rope and nothing hidden, so two games, one start each, are fairest. "
    "With two tombs, the second is one that you have not played, first of all those with cave-ins. "
    "The larger sum of treasure wins a match. For a match of different tombs, press {add_to_match} on each "
    "but the last, and Enter on that."
)
_ABOUT_HOUSE = (
    "Two extra rules. When a treasure is first lifted, the DM may bring down a tile on the way "
    "home. And whoever gives up leaves a flare for the rival. Some tombs always have them, and say so. "
    "This can add them to the others."
)
_ABOUT_HANDS = "With open hands nothing is hidden. Use them to teach a friend, or to play both sides."
_NEXT_LEVEL = "next up"
_ABOUT_LADDER = (
    "On each tomb you meet the level above the hardest that you have beaten there. "
    "The three stars stand for easy, normal and hard."
)
_CAPTION_WIDTH = 12
_ABOUT_LEVEL = {
    "easy": "rushes in, and hides its treasure carelessly.",
    "normal": "plans its routes, and hides treasure for its own run.",
    "hard": "also guesses where you have hidden yours.",
}


class TombPicker(Picker):
    """`_match` has the source and title of each tile set that has been put in a match."""

    title = "Tomb Robber"
    list_width = 28

    def __init__(self, navigator: Navigator, line_up: LineUp, seed: str | None) -> None:
        super().__init__(navigator, line_up, seed)
        self._tilesets = {name: library.load_tileset(name) for name in library.tileset_names()}
        self._length = _LENGTHS[1 if line_up in TWO_PEOPLE else 0]
        self._house_rules = self._open_hands = False
        self._match: list[tuple[str, str]] = []
        self.level = _NEXT_LEVEL
        self.uncovered()
        self.choose(
            next(
                (one for name, one in self._tilesets.items() if name not in self._played),
                self._tilesets[DEFAULT_TILESET],
            ).title
        )

    def uncovered(self) -> None:
        self._ladder = Ladder(self.app.progress)
        rivalry = self.app.progress.rivalry(self.app.settings.names)
        self._played = rivalry.tombs if self.line_up in TWO_PEOPLE and self.seed is None else frozenset()
        self._shelf = self.shelf_entries("tilesets", library.load_tileset, self._completed)

    def _completed(self, entry: Entry, tileset: TileSet, source: str) -> Entry:
        """Return a tile set's entry with its preview, a mark for each level, and the key for a match."""
        note = "played" if source in self._played else ""
        add = Key(actions.ADD_TO_MATCH, partial(self._add_to_match, source, tileset.title), "add to match")
        return entry._replace(
            note="".join(marks(self._ladder, source, "☆")) if self.line_up.computers_level else note,
            preview=partial(self._draw_preview, tileset, source),
            keys=(*entry.keys, add),
        )

    def _add_to_match(self, source: str, title: str) -> None:
        """Add a game to the match, leaving room for the last, which Enter adds."""
        if len(self._match) + 1 >= LONGEST_MATCH:
            raise Refused(f"A match has at most {LONGEST_MATCH} games.")
        self._match.append((source, title))

    def _shorten_match(self) -> None:
        del self._match[-1:]

    def help(self) -> None:
        self.app.open(game_help(self.app, "tomb", screens_of("tomb").legend, self.keys()))

    def own_keys(self) -> list[Key]:
        take_back = Key(fixed("backspace"), self._shorten_match, "take back")
        return [*([take_back] if self._match else []), *super().own_keys()]

    @property
    def _first_explorer(self) -> int:
        """1 or 2. It can be 2 only against the computer."""
        return self.app.progress.first_explorer(self.seed) if self.line_up.computers_level else 1

    def _sources_with(self, source: str) -> list[str]:
        """Return the tile sets of the game or match that would begin if this one were chosen."""
        if self._match:
            return [*(earlier for earlier, _ in self._match), source]
        others = [name for name in self._tilesets if name != source]
        matches = (
            [source],
            [source, second_tomb(source, others, self._played)],
            [source] * 2,
            [source, *others],
        )
        return matches[_LENGTHS.index(self._length)]

    def _level_on(self, sources: list[str]) -> str:
        """Return the level that would play on these sets, which is the hardest that any of them calls for.

        A game with a seed does not depend on earlier ones.
        """
        if self.level != _NEXT_LEVEL:
            return self.level
        levels = [self._ladder.next_level(library.tileset_source(source)) for source in sources]
        return max(levels, key=LEVELS.index) if self.seed is None else "normal"

    def start(self, source: str) -> None:
        """Begin a game or a match on the tile set `source`, after any that have been put in the match."""
        sources, line_up = self._sources_with(source), self.line_up
        if line_up.computers_level:
            line_up = against_computer(self._level_on(sources))
        setup = TombSetup(line_up, self.seed, tuple(sources), first=self._first_explorer)
        self.navigator.new_game(replace(setup, house_rules=self._house_rules, open_hands=self._open_hands))
        self._match = []

    def turn_level(self, by: int) -> None:
        self.level = turned((_NEXT_LEVEL, *LEVELS), self.level, by)

    def _turn_length(self, by: int) -> None:
        if self._match:
            raise Refused("You have begun a match of your own. Backspace takes its games back.")
        self._length = turned(_LENGTHS, self._length, by)

    def _turn_house_rules(self, by: int) -> None:
        self._house_rules = not self._house_rules

    def _turn_hands(self, by: int) -> None:
        self._open_hands = not self._open_hands

    def _level_entry(self) -> Entry:
        about = _ABOUT_LADDER
        if self.level != _NEXT_LEVEL:
            record = tally(self.app.progress.against(self.level))
            about = (
                f"At {self.level} the computer {_ABOUT_LEVEL[self.level]} Your record against it: {record}."
            )
        return Entry("Computer", None, self.level, self.turn_level, about)

    def entries(self) -> list[Entry]:
        hands = Entry("Hands", None, "open" if self._open_hands else "secret", self._turn_hands, _ABOUT_HANDS)
        house_rules = "always" if self._house_rules else "by tomb"
        length = f"{len(self._match) + 1} games" if self._match else self._length
        return [
            Entry(f"Choose game {len(self._match) + 1}" if self._match else "Choose a tomb"),
            *(
                self._completed(self.playable_entry(tileset.title, name), tileset, name)
                for name, tileset in self._tilesets.items()
            ),
            *self._shelf,
            Entry("Open a file…", self.ask_file, about="Type the path of a tile set. Tab completes it."),
            Entry(""),
            Entry("Options"),
            self._level_entry() if self.line_up.computers_level else hands,
            Entry("Match", None, length, self._turn_length, self.app.keymap.fill(_ABOUT_LENGTH)),
            Entry("House rules", None, house_rules, self._turn_house_rules, _ABOUT_HOUSE),
            self.seed_entry("Any text. The same seed and the same moves give the same draws."),
        ]

    def _draw_preview(self, tileset: TileSet, source: str, canvas: Canvas, box: Box) -> None:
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
        if self._match:
            earlier = ", ".join(title for _, title in self._match)
            column.paragraph(f"Enter plays a match: {earlier}, then this.", theme.good)
        elif self._length == "two tombs":
            second = self._tilesets[self._sources_with(source)[1]].title
            column.paragraph(f"Enter plays a match: this, then {second}.", theme.good)
        if self.line_up.computers_level:
            beaten = "" if self._match else beaten_on(self._ladder, source)
            level = self._level_on(self._sources_with(source))
            column.paragraph(f"{beaten} You play against {level}.".strip(), theme.good)
        top = max(column.y, box.y + 6)
        _draw_tiles(canvas, box._replace(y=top, height=canvas.box.height - 1 - top), tileset)


def _draw_tiles(canvas: Canvas, box: Box, tileset: TileSet) -> None:
    """Draw each kind of tile with its name, at the largest size that lets all be shown.

    If they fit at no size, the last place says how many more there are.
    """

    def room(size: int) -> int:
        return box.width // max(size + 1, _CAPTION_WIDTH) * (box.height // (size // 2 + 1))

    kinds = sorted(tileset.counts, key=_display_order)
    size = max((size for size in SIZES if canvas.display.pixels and room(size) >= len(kinds)), default=SIZE)
    width = max(size + 1, _CAPTION_WIDTH)
    across = box.width // width
    for index, (kind, _) in enumerate(kinds[: room(size)]):
        place = Box(
            box.x + index % across * width, box.y + index // across * (size // 2 + 1), size, size // 2
        )
        if index + 1 == room(size) < len(kinds):
            canvas.centre(place, place.y + 1, f"+{len(kinds) - index} more", canvas.theme.dim)
        else:
            canvas.paste(place.x, place.y, picture(of_kind(kind), tileset.palette, canvas.display, size))
            name = label("treasure" if kind.holds == "treasure" else topics_of(kind)[0])
            name = "shaft" if name == "ladder" and kind.ground == "open" else name
            caption = name if len(name) < width else max(reversed(name.split()), key=len)
            canvas.write(place.x, place.bottom, caption, canvas.theme.dim, room=width - 1)


def _display_order(entry: tuple[Kind, int]) -> tuple[bool, int]:
    """Tiles with a feature or contents give a set its character, so they come before commoner ones."""
    kind, count = entry
    return not (kind.feature or kind.holds), -count
