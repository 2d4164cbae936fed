"""The illustrated legend for Tomb Robber's help."""

from collections.abc import Iterator, Sequence

from tombrobber.ai.tomb.search import trials
from tombrobber.core.tomb.items import FUSE
from tombrobber.core.tomb.names import CREATURES, DUEL_ONLY, ITEMS
from tombrobber.core.tomb.table import EXIT_KIND, TIED_ROPE, Thing
from tombrobber.core.tomb.tileset import PALETTES, Kind
from tombrobber.screens.tomb.pictures.art import SIZE, picture
from tombrobber.screens.tomb.pictures.layers import Card, Layers, of_cell, of_kind
from tombrobber.toolkit.drawing.canvas import Picture
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.words.tomb.features import WORDING, LegendLine
from tombrobber.words.tomb.legend import ENTRIES, Topic, fine_print, legend_line

_TILES: dict[Topic, Kind] = {
    "exit": EXIT_KIND,
    "floor": Kind(""),
    "ladder": Kind("", ladder=True),
    "open": Kind("", "open"),
    "hatch": Kind("", "trapdoor"),
    "stone": Kind("", "stone"),
    "wall": Kind("", walls=("left",)),
    **{thing: Kind("", holds=thing) for thing in (*ITEMS, *CREATURES)},
    **{feature: Kind("", feature=feature) for feature in WORDING},
}


def _face_down_lines() -> Iterator[tuple[Layers, LegendLine]]:
    yield (
        Layers(card=Card(2, "2")),
        LegendLine("face down", "Only the player named in its corner knows it. A step flips it."),
    )
    own = of_kind(_TILES["treasure"])._replace(card=Card(1, "1"))
    yield own, LegendLine("your own tile", "Face down, but you laid it and remember.")


def _lines(in_a_heist: bool) -> Iterator[tuple[Layers, LegendLine]]:
    explorer = of_kind(_TILES["floor"])._replace(explorer=(0, 0))
    who = "You." if in_a_heist else "Played by one of you at a time. The other is the DM."
    yield explorer, LegendLine("the explorer", who)
    yield (
        explorer._replace(load="key"),
        LegendLine("carrying", "His load is at his side. A number such as +2 counts what lies at his feet."),
    )
    if not in_a_heist:
        yield from _face_down_lines()
    yield (
        of_kind(_TILES["floor"])._replace(threat="ends the run"),
        LegendLine("deadly", "Red, with a !: a trap, a monster's reach, or a fall onto one of those."),
    )
    for topic in ENTRIES:
        if topic in _TILES and not (in_a_heist and topic in DUEL_ONLY):
            yield of_kind(_TILES[topic]), legend_line(topic, in_a_heist)
    if in_a_heist:
        yield of_kind(_TILES["open"], lying=(TIED_ROPE,)), ENTRIES["tied-rope"]
    coil = of_kind(Kind("", ladder=True, holds="rope"))
    yield coil, LegendLine("coil of rope", "A spare rope, where a ladder or another rope does the work.")
    lit = of_kind(_TILES["floor"], lying=(Thing("lit-bomb", fuse=FUSE),))
    yield (
        lit,
        LegendLine(
            "lit bomb", f"Each cell that it will blast counts down the turns. {ENTRIES['lit-bomb'].meaning}"
        ),
    )
    for feature, wording in WORDING.items():
        for condition, (table, cell) in trials.conditions(feature).items():
            yield of_cell(table, cell), wording.conditions[condition]


def entries(display: Display, size: int = SIZE, in_a_heist: bool = False) -> list[tuple[Picture, str, str]]:
    """Return the legend, as a picture, a name and a meaning for each entry."""
    return [
        (picture(layers, PALETTES[0], display, size), name.capitalize(), meaning)
        for layers, (name, meaning) in _lines(in_a_heist)
    ]


def in_full(topics: Sequence[Topic], display: Display) -> list[tuple[Picture, str, str]]:
    """Return entries for these pieces of a heist, with all that a puzzle can turn on."""
    lines = [(of_kind(_TILES[topic]), fine_print(topic)) for topic in topics]
    return [
        (picture(layers, PALETTES[0], display), name.capitalize(), text) for layers, (name, text) in lines
    ]
