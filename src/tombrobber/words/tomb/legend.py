"""One line for each tile, trap, item and creature of Tomb Robber."""

from typing import Literal

from tombrobber.core.tomb.names import Feature, Ground, ThingName
from tombrobber.core.tomb.table import EXIT_KIND
from tombrobber.core.tomb.tileset import Kind
from tombrobber.words.tomb.features import WORDING, Entry

Terrain = Literal["exit", "floor", "ladder", "open", "hatch", "stone", "wall"]
Topic = Terrain | Feature | ThingName

_TERRAIN: dict[Terrain, Entry] = {
    "exit": Entry("exit", "Bring a treasure here to win. Nothing can harm you on it."),
    "floor": Entry("floor", "Holds you up. The only way down is onto a ladder or rope below."),
    "ladder": Entry("ladder", "Lets you climb up, and stops a fall. It reaches through the floor above."),
    "open": Entry("open air", "You fall through it, unless a ladder or rope is here. Falling does no harm."),
    "hatch": Entry("trapdoor", "A floor with a trapdoor: you may go down through it."),
    "stone": Entry("stone", "Solid. Only a blast clears it."),
    "wall": Entry("wall", "Blocks one side, both ways."),
}
THINGS: dict[ThingName, Entry] = {
    "treasure": Entry("treasure", "Carry it to the exit to win."),
    "rope": Entry("rope", "Lying, it works as a ladder. Drop it, or throw it over spikes or a gap."),
    "bomb": Entry("bomb", "Dropping lights it. After three moves it clears its tile and the four around."),
    "flare": Entry("flare", "Turns up the face-down tiles next to it, carried or lying."),
    "gun": Entry("gun", "Carried, it kills every creature on your tile or next to it."),
    "slippers": Entry("slippers", "Carried, they keep monsters and snakes from noticing you."),
    "whip": Entry("whip", "Carried, it swings you over spikes."),
    "key": Entry("key", "Carried, it opens locked doors."),
    "wagon": Entry("wagon", "Carried, it lets you carry any number of items."),
    "trapdoor": Entry("portable trapdoor", "Lying, it lets you go down through the floor."),
    "hat": Entry("hat", "A new run may start where it lies, for either player."),
    "damsel": Entry("damsel", "You drop everything to carry her, until the exit or a hat."),
    "monster": Entry("monster", "Eats you on its tile, or from the next if it can get at you."),
    "snake": Entry("snake", "You drop your load, and the DM may move you one step."),
    "lit-bomb": Entry("lit bomb", "Get two steps away, or onto the exit."),
}
ENTRIES: dict[Topic, Entry] = dict(
    [*_TERRAIN.items(), *THINGS.items(), *((feature, wording.entry) for feature, wording in WORDING.items())]
)
_GROUNDS: dict[Ground, Terrain] = {"floor": "floor", "open": "open", "trapdoor": "hatch", "stone": "stone"}


def label(topic: Topic) -> str:
    return ENTRIES[topic].name


def meaning(topic: Topic) -> str:
    name, text = ENTRIES[topic]
    return f"{name.capitalize()}: {text[0].lower()}{text[1:]}"


def topics_of(kind: Kind) -> list[Topic]:
    """The legend's entries for a kind of tile, the most telling first."""
    if kind == EXIT_KIND:
        return ["exit"]
    topics: list[Topic] = []
    if kind.feature:
        topics.append(kind.feature)
    if kind.holds:
        topics.append(kind.holds)
    if kind.ladder:
        topics.append("ladder")
    if kind.walls:
        topics.append("wall")
    return [*topics, _GROUNDS[kind.ground]]
