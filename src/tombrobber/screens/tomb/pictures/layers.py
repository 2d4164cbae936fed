"""What is in a cell, from which the pixel, typed and map pictures are all drawn."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tombrobber.ai.tomb.search.trials import outcome
from tombrobber.core.grid import Cell
from tombrobber.core.tomb.names import CREATURES, Condition, Ground, ThingName
from tombrobber.core.tomb.table import (
    EXIT,
    EXIT_KIND,
    ROPE,
    TIED_ROPE,
    Back,
    Pile,
    Table,
    Tile,
    held_by,
    without,
    worth,
)
from tombrobber.core.tomb.tileset import Kind
from tombrobber.screens.tomb.pictures.features import BY_NAME, picture_name

Threat = Literal["", "ends the run", "blocks"]

_GROUNDS: dict[Ground, str] = {"floor": "floor", "trapdoor": "hatch"}
_URGENT: tuple[ThingName, ...] = ("monster", "snake", "lit-bomb", "treasure", "damsel")
_COIL = "rope-coil"  # The picture called "rope" is of one that hangs.
_CAPTION_WIDTH = 8


class Card(NamedTuple):
    """The back of a face-down tile.

    `player` laid it, and `mark` is his number or initial. `note` is a word or two for a tile that the
    explorer could not simply step to when it was laid.
    """

    player: int
    mark: str
    note: str = ""


class Label(NamedTuple):
    """A word written on a cell. Its `purpose` decides its colours, and `underfoot` puts it at the foot."""

    text: str
    purpose: str
    underfoot: bool = False


class Layers(NamedTuple):
    """Everything that decides how one cell looks. Pictures are given by their names.

    `scenery` is the tile's pictures from back to front; a face-down `card` has some only if the viewer knows
    it. `tag` names the tile's feature, and `threat` is what that does to an explorer with empty hands.

    `things` are the pictures of up to two things that lie here, the most urgent first. `caption` says what a
    picture cannot: their value, a fuse or their number. `underfoot` sums them up in a word, for when the
    explorer covers them. `urgent` means that one is a creature or a lit bomb.

    `explorer` is his offset from the middle in eighths of a cell, or None if he is not here. `load` is the
    picture of what he carries, and he wears the colour of `player`.

    `effect` is an animation's picture, drawn on top. `squeeze` is the tile's width in eighths while it turns
    over. `light` is the torch's offset in cells, or None for even lighting. `doomed` tints a cell that a
    blast is about to take.
    """

    scenery: tuple[str, ...] = ()
    card: Card | None = None
    tag: str = ""
    threat: Threat = ""
    things: tuple[str, ...] = ()
    caption: str = ""
    underfoot: str = ""
    urgent: bool = False
    explorer: tuple[int, int] | None = None
    load: str = ""
    player: int = 1
    facing_left: bool = False
    effect: str = ""
    squeeze: int = 8
    light: tuple[int, int] | None = None
    doomed: bool = False

    @property
    def climbable(self) -> bool:
        return any(name in self.scenery for name in ("ladder", "rope", "tied-rope"))

    @property
    def is_exit(self) -> bool:
        return "exit" in self.scenery

    @property
    def first_label_row(self) -> int:
        """Labels start a row lower if a card's mark leaves no room for a tag."""
        return 1 if self.card and self.tag else 0

    @property
    def card_mark(self) -> str:
        """The mark of the player who laid this face-down tile, with a "?" if the viewer knows the tile."""
        assert self.card is not None
        return f"{self.card.mark}?" if self.scenery else self.card.mark

    def labels(self) -> list[Label]:
        """Return the words to write on the cell. A feature is named when something covers its picture."""
        if self.effect or self.squeeze < 8:
            return []
        stood_on = self.explorer == (0, 0)
        if self.is_exit and stood_on:  # He gets one label only, so that each run starts with him in view.
            return [Label(self.underfoot, "ends the run" if self.urgent else "tag", underfoot=True)]
        found = []
        if self.tag and (self.things or stood_on or self.is_exit):
            found.append(Label(self.tag, self.threat or "tag"))
        if caption := self.underfoot if stood_on else self.caption:
            found.append(Label(caption, "ends the run" if self.urgent else "caption", stood_on))
        return found


def pictures_of(pile: Pile) -> tuple[str, ...]:
    """Return the name of a picture for each kind of thing in `pile`, the most urgent first."""
    return tuple(_COIL if name == "rope" else name for name in _by_urgency(pile))


def name_of(picture: str) -> str:
    return "rope" if picture == _COIL else picture


def _by_urgency(pile: Pile) -> list[ThingName]:
    """Return the distinct names in `pile`: the urgent ones first, and the rest in alphabetical order."""
    return sorted({thing.name for thing in pile}, key=lambda name: ((*_URGENT, name).index(name), name))


@lru_cache(maxsize=256)
def _threat(tile: Tile, roped: bool) -> Threat:
    """Return what the tile's feature does to an explorer with empty hands, or "" if it is no sure threat."""
    odds = outcome(Kind("", ladder=tile.kind.ladder or roped, feature=tile.feature), "right", ())
    if odds.blocked:
        return "blocks"
    return "ends the run" if odds.loses == 1 else ""


def _tile_layers(tile: Tile, condition: Condition | None, pile: Pile) -> Layers:
    """Return the layers of a face-up tile, without the things in `pile` except for a rope that hangs."""
    rope = next((thing.name for thing in (TIED_ROPE, ROPE) if thing in pile), None)
    if tile.ground == "stone":
        return Layers(("stone",))
    if tile.kind == EXIT_KIND:
        return Layers(("wall", "exit", "hatch", "ladder"), tag="EXIT", underfoot="EXIT")
    names, layers = ["wall"], Layers()
    if tile.ground in _GROUNDS:
        names.append(_GROUNDS[tile.ground])
    if tile.kind.feature:
        names.append(picture_name(tile.kind.feature, condition))
        layers = Layers(tag=BY_NAME[names[-1]].tag, threat="" if condition else _threat(tile, bool(rope)))
    if tile.kind.ladder:
        names.append("ladder")
    elif rope:
        names.append(rope)
    return layers._replace(scenery=(*names, *tile.walls))


def _with_things(layers: Layers, pile: Pile) -> Layers:
    if "rope" in layers.scenery:  # One rope hangs as a ladder, and any other lies in a coil.
        pile = without(pile, ROPE)
    if TIED_ROPE in pile:  # It is scenery, or else it adds nothing to a ladder.
        pile = tuple(thing for thing in pile if thing != TIED_ROPE)
    if not pile:
        return layers
    things, fuses = pictures_of(pile), [thing.fuse for thing in pile if thing.fuse]
    caption = ""
    if fuses:
        caption = f"bomb {min(fuses)}!"
    elif worth(pile):
        caption = f"${worth(pile)}"
    first = name_of(things[0])
    creature = first in CREATURES
    word = first if creature or not caption else caption
    more = f"+{len(pile) - 1}" if len(pile) > 1 else ""
    if not caption and len(pile) > len(things[:2]):
        caption = f"{len(pile)} items"
    underfoot = word + more if len(word + more) <= _CAPTION_WIDTH else word
    if layers.is_exit and not fuses:
        underfoot = f"{len(pile)} items" if more else word
    return layers._replace(
        things=things[:2],
        caption=caption,
        underfoot=underfoot,
        urgent=bool(fuses) or creature,
    )


def _reach_note(back: Back) -> str:
    """Say in up to eight characters how a face-down tile could be reached when it was laid.

    The note is empty if the explorer could simply step there.
    """
    if back.reach == "with-load":
        return "by rope" if back.side == "up" else "by hatch"
    return "" if back.in_reach else "hidden"


def card_of(back: Back, marks: tuple[str, str] = ("1", "2")) -> Card:
    """`marks` are the two players' numbers or initials."""
    return Card(back.laid_by, marks[back.laid_by - 1], _reach_note(back))


def of_kind(kind: Kind, table: Table | None = None, lying: Pile = ()) -> Layers:
    """Return the layers of a tile of this kind as if just turned up on `table`, with `lying` on it too."""
    tile, pile = Tile.new(kind), lying + held_by(kind)
    return _with_things(_tile_layers(tile, table.condition(EXIT, tile) if table else None, pile), pile)


def of_cell(
    table: Table, cell: Cell, known: Kind | None = None, marks: tuple[str, str] = ("1", "2")
) -> Layers:
    """Return the layers of a cell of the table, without the explorer.

    `known` is the kind of its face-down tile, if the viewer knows that. `marks` are the players' initials.
    """
    pile = table.pile(cell)
    if tile := table.tiles.get(cell):
        return _with_things(_tile_layers(tile, table.condition(cell, tile), pile), pile)
    layers = of_kind(known, table, pile) if known else _with_things(Layers(), pile)
    return layers._replace(card=card_of(table.backs[cell], marks)) if cell in table.backs else layers
