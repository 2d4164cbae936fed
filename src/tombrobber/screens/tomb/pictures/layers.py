"""What makes up a cell. The painters, pixel and typed, and the map all work from this."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tombrobber.ai.tomb.search.trials import outcome
from tombrobber.core.grid import Cell
from tombrobber.core.tomb.names import CREATURES, Condition, Ground, ThingName
from tombrobber.core.tomb.table import EXIT, EXIT_KIND, ROPE, Back, Pile, Table, Tile, held_by, without, worth
from tombrobber.core.tomb.tileset import Kind
from tombrobber.screens.tomb.pictures.features import BY_NAME, picture_name
from tombrobber.words.tomb.tiles import reach_note

Threat = Literal["", "ends the run", "blocks"]

_GROUNDS: dict[Ground, str] = {"floor": "floor", "trapdoor": "hatch"}
_URGENT: tuple[ThingName, ...] = ("monster", "snake", "lit-bomb", "treasure", "damsel")  # are drawn first
_COIL = "rope-coil"  # the picture called rope is of one that hangs
_ROOM = 8  # for a caption


class Card(NamedTuple):
    """The back of a face-down tile."""

    player: int  # who laid it
    mark: str  # his number or initial
    note: str = ""  # if it was not then in reach


class Label(NamedTuple):
    text: str
    purpose: str
    underfoot: bool = False  # it goes at the explorer's feet


class Layers(NamedTuple):
    scenery: tuple[str, ...] = ()  # back to front. A card has some only if the viewer knows it
    card: Card | None = None
    tag: str = ""  # names the feature
    threat: Threat = ""  # of that feature, to empty hands
    things: tuple[str, ...] = ()  # the most urgent first
    caption: str = ""  # what a picture cannot say of them: a value, a fuse, a number
    counted: bool = False  # the caption is their number
    underfoot: str = ""  # all of them in a word, for when the explorer is in the way
    urgent: bool = False  # one is a creature, or about to go off
    explorer: tuple[int, int] | None = None  # how far he is from the middle, in eighths of a cell
    load: str = ""  # the picture of what he carries
    player: int = 1  # whose colour he wears
    facing_left: bool = False
    effect: str = ""
    squeeze: int = 8  # its width in eighths, while it turns over
    light: tuple[int, int] | None = None  # where the torch is, in cells

    @property
    def climbable(self) -> bool:
        return "ladder" in self.scenery or "rope" in self.scenery

    @property
    def is_exit(self) -> bool:
        return "exit" in self.scenery

    @property
    def first_label_row(self) -> int:
        """A card's own mark takes the top one, where a tag would not fit beside it."""
        return 1 if self.card and self.tag else 0

    @property
    def card_mark(self) -> str:
        """With a question mark if the viewer knows what it is."""
        assert self.card is not None
        return f"{self.card.mark}?" if self.scenery else self.card.mark

    def labels(self) -> list[Label]:
        """The words on the cell, each with its purpose. What can kill or block is named if it is covered."""
        if self.effect or self.squeeze < 8:
            return []
        stood_on = self.explorer == (0, 0)
        if self.is_exit and stood_on:  # one label, so that every run starts with him in full view
            return [Label(self.underfoot, "ends the run" if self.urgent else "tag", underfoot=True)]
        if self.is_exit and self.counted:
            return [Label(f"{self.tag} {self.caption}", "tag")]
        found = []
        if self.tag and (self.things or stood_on or self.is_exit):
            found.append(Label(self.tag, self.threat or "tag"))
        if caption := self.underfoot if stood_on else self.caption:
            found.append(Label(caption, "ends the run" if self.urgent else "caption", stood_on))
        return found


def pictures_of(pile: Pile) -> tuple[str, ...]:
    return tuple(_COIL if name == "rope" else name for name in _by_urgency(pile))


def name_of(picture: str) -> str:
    return "rope" if picture == _COIL else picture


def _by_urgency(pile: Pile) -> list[ThingName]:
    return sorted({thing.name for thing in pile}, key=lambda name: ((*_URGENT, name).index(name), name))


@lru_cache(maxsize=256)
def _threat(tile: Tile, roped: bool) -> Threat:
    odds = outcome(Kind("", ladder=tile.kind.ladder or roped, feature=tile.feature), "right", ())
    if odds.blocked:
        return "blocks"
    return "ends the run" if odds.loses == 1 else ""


def _bare(tile: Tile, condition: Condition | None, roped: bool) -> Layers:
    if tile.ground == "stone":
        return Layers(("stone",))
    if tile.kind == EXIT_KIND:
        return Layers(("wall", "exit", "hatch", "ladder"), tag="EXIT", underfoot="EXIT")
    names, layers = ["wall"], Layers()
    if tile.ground in _GROUNDS:
        names.append(_GROUNDS[tile.ground])
    if tile.kind.feature:
        names.append(picture_name(tile.kind.feature, condition))
        layers = Layers(tag=BY_NAME[names[-1]].tag, threat="" if condition else _threat(tile, roped))
    if tile.kind.ladder or roped:
        names.append("ladder" if tile.kind.ladder else "rope")
    return layers._replace(scenery=(*names, *tile.walls))


def _furnished(layers: Layers, pile: Pile) -> Layers:
    if "rope" in layers.scenery:  # it hangs, doing a ladder's work; any other lies in a coil
        pile = without(pile, ROPE)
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
    counted = not caption and len(pile) > len(things[:2])
    if counted:
        caption = f"×{len(pile)}"
    underfoot = word + more if len(word + more) <= _ROOM else word
    if layers.is_exit and not fuses:
        underfoot = f"{layers.tag} +{len(pile)}"
    return layers._replace(
        things=things[:2],
        caption=caption,
        counted=counted,
        underfoot=underfoot,
        urgent=bool(fuses) or creature,
    )


def card_of(back: Back, marks: tuple[str, str] = ("1", "2")) -> Card:
    return Card(back.laid_by, marks[back.laid_by - 1], reach_note(back))


def of_kind(kind: Kind, table: Table | None = None, lying: Pile = ()) -> Layers:
    """As it would be if it were turned up on this table."""
    tile, pile = Tile.new(kind), lying + held_by(kind)
    return _furnished(_bare(tile, table.condition(EXIT, tile) if table else None, ROPE in pile), pile)


def of_cell(
    table: Table, cell: Cell, known: Kind | None = None, marks: tuple[str, str] = ("1", "2")
) -> Layers:
    pile = table.pile(cell)
    if tile := table.tiles.get(cell):
        return _furnished(_bare(tile, table.condition(cell, tile), ROPE in pile), pile)
    layers = of_kind(known, table, pile) if known else _furnished(Layers(), pile)
    return layers._replace(card=card_of(table.backs[cell], marks)) if cell in table.backs else layers
