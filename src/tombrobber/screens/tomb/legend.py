"""Tomb Robber's illustrated legend."""

from tombrobber.core.tomb.table import EXIT_KIND
from tombrobber.core.tomb.tileset import PALETTES, Kind
from tombrobber.screens.tomb.art import picture
from tombrobber.screens.tomb.layers import Layers, of_kind
from tombrobber.toolkit.canvas import Picture
from tombrobber.toolkit.theme import Display
from tombrobber.words.tomb_legend import FEATURES, MEANINGS, THINGS, label

_ROOM = ("wall", "floor")
_TILES = {
    "exit": EXIT_KIND,
    "floor": Kind(""),
    "ladder": Kind("", ladder=True),
    "open": Kind("", "open"),
    "hatch": Kind("", "trapdoor"),
    "stone": Kind("", "stone"),
    "wall": Kind("", walls=("left",)),
    **{thing: Kind("", holds=thing) for thing in THINGS},
    **{feature: Kind("", feature=feature) for feature in FEATURES},
}
_STATES = (
    (Layers(_ROOM, ("lit-bomb",), "3!"), "Lit bomb", f"The number is its fuse. {MEANINGS['lit-bomb']}"),
    (Layers((*_ROOM, "fallen")), "Fallen stalactite", "Spent, and harmless."),
    (Layers((*_ROOM, "one-way-shut", "left")), "Shut one-way door", "Spent; the wall that it made stays."),
    (Layers(("wall", "crumbled")), "Crumbled floor", "Now open air."),
    (Layers((*_ROOM, "unlocked")), "Unlocked door", "Open to all, for good."),
    (Layers((*_ROOM, "gate-open")), "Open gate", "Some switch is off."),
    (Layers((*_ROOM, "switch-off")), "Switch, off", "Every gate is open."),
)
_FIRST = (
    (Layers(_ROOM, explorer=(0, 0)), "The explorer", "Played by one of you at a time. The other is the DM."),
    (Layers(("back",)), "Face down", "Only the player who laid it knows it. Step on it to flip it."),
    (
        of_kind(_TILES["treasure"])._replace(veiled=True),
        "Your own tile",
        "Face down, but you laid it and remember.",
    ),
)


def entries(display: Display) -> list[tuple[Picture, str, str]]:
    tiles = [(of_kind(kind), label(word).capitalize(), MEANINGS[word]) for word, kind in _TILES.items()]
    return [
        (picture(layers, PALETTES[0], display), name, text)
        for layers, name, text in (*_FIRST, *tiles, *_STATES)
    ]
