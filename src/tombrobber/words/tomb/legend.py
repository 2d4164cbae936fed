"""The legend, with one line for each tile, trap, item and creature of Tomb Robber."""

from typing import Literal

from tombrobber.core.tomb.names import Feature, Ground, ThingName
from tombrobber.core.tomb.table import EXIT_KIND
from tombrobber.core.tomb.tileset import Kind
from tombrobber.words.tomb.features import WORDING, LegendLine

Terrain = Literal["exit", "floor", "ladder", "open", "hatch", "stone", "wall"]
Topic = Terrain | Feature | ThingName

_TERRAIN: dict[Terrain, LegendLine] = {
    "exit": LegendLine("exit", "Bring a treasure here to win. It is safe, with a ladder and a trapdoor."),
    "floor": LegendLine("floor", "Holds you up. The only way down is onto a ladder or rope below."),
    "ladder": LegendLine("ladder", "Lets you climb, and stops a fall. It reaches through the floor above."),
    "open": LegendLine("open air", "You fall, unless a ladder or rope is here. Falling does no harm."),
    "hatch": LegendLine("trapdoor", "A hatch in the floor, through which you may go down."),
    "stone": LegendLine("stone", "Solid. Only a blast clears it."),
    "wall": LegendLine("wall", "Blocks one side, both ways."),
}
THINGS: dict[ThingName, LegendLine] = {
    "treasure": LegendLine("treasure", "Carry it to the exit to win."),
    "rope": LegendLine("rope", "Put down, it is a ladder. You can also throw it over spikes or a gap."),
    "bomb": LegendLine("bomb", "Dropping lights it. In three moves it clears its tile and four around."),
    "flare": LegendLine("flare", "Turns up the face-down tiles next to it, carried or lying."),
    "gun": LegendLine("gun", "Carried, it kills every creature on your tile or next to it."),
    "slippers": LegendLine("slippers", "Carried, they keep monsters and snakes from noticing you."),
    "whip": LegendLine("whip", "Carried, it swings you over spikes."),
    "key": LegendLine("key", "Carried, it opens locked doors."),
    "wagon": LegendLine("wagon", "Carried, it lets you carry any number of items."),
    "trapdoor": LegendLine("portable trapdoor", "Lying, it lets you go down through the floor."),
    "hat": LegendLine("hat", "A new run may start where it lies, for either player."),
    "damsel": LegendLine("damsel", "You drop everything to carry her, until the exit or a hat."),
    "monster": LegendLine("monster", "Eats you on its tile, or from the next if it can get at you."),
    "snake": LegendLine("snake", "You drop your load, and the DM may move you one step."),
    "lit-bomb": LegendLine("lit bomb", "Get two steps away, or onto the exit."),
    "tied-rope": LegendLine("tied rope", "Works as a ladder, and cannot be taken again."),
}
_IN_A_HEIST: dict[Topic, str] = {
    "exit": "Bring the treasure here. It is safe, with a ladder and a trapdoor.",
    "stone": "Solid. A blast turns it into open air.",
    "rope": "Put down, it is a ladder. Thrown onto spikes or a gap, it stays tied.",
    "bomb": "Dropping lights it. It blasts in three turns, and can be carried lit.",
    "lit-bomb": "It can be carried. Get two steps away from it, or onto the exit.",
    "gas": "Kills you, and turns its tile and the four around into air.",
    "one-way": "The side that you come in by, even the top, becomes a wall.",
    "conveyor-left": "Carries you one step to the left, at most once a turn.",
    "conveyor-right": "Carries you one step to the right, at most once a turn.",
    "switch": "Opens every gate, or shuts them again. If it is blasted, they shut.",
    "hat": "A new run may start where it lies. Taking it sets a damsel down.",
    "wagon": "Lets you carry any number of items. Full hands can still take it.",
    "snake": "Once a turn, it takes your load and backs you off the way you came.",
}
# All that a heist can turn on, for the help on the pieces of the one that is being played.
_FINE_PRINT: dict[Topic, str] = {
    "exit": (
        "Bring the treasure here. No blast or monster harms you on it. You can climb up from it, or go down "
        "through its trapdoor."
    ),
    "open": (
        "You and loose things fall through it, unless a ladder or rope is there. A fall does no harm, but "
        "what you fall into does."
    ),
    "rope": (
        "Lying on a tile, it is a ladder, makes spikes safe, and can be taken again. Thrown onto the next "
        "tile, which takes no turn, it does the same but stays tied."
    ),
    "bomb": (
        "Dropping lights it, and it can be carried lit. After three turns its tile and the four beside it, "
        "in the shape of a +, become air. Stone, creatures and items go too, but not the treasure or the "
        "exit."
    ),
    "gas": "Entering it kills you, and turns its tile and the four beside it, in the shape of a +, into air.",
    "monster": (
        "Eats you on its tile, or on any to which it could step: the red cells. A shut gate keeps it out, "
        "but does not hold it in. It falls as things do, and can fall on you."
    ),
    "snake": (
        "Once a turn, it makes you let go of your load on its tile, and pushes you back the way that you "
        "came. A bomb that you let go of in this way is not lit. You keep a damsel."
    ),
    "damsel": (
        "On meeting her you let go of everything else, unless you have the wagon. She can be put down only "
        "at the exit, or in exchange for a hat."
    ),
    "gun": "Carried, it kills every creature on your tile, or next to it, even through a wall.",
    "slippers": "Carried, they keep monsters and snakes from noticing you, even on the same tile.",
    "crumbling": "Its floor drops away once you step off, and whatever lay on it falls.",
    "gate": (
        "While it is shut, nothing can enter it, not even by falling. Whatever is in it can still leave. "
        "Turning any switch off opens every gate."
    ),
    "locked-door": (
        "Opens for good when you enter with a key. Until then nothing else enters, not even by falling."
    ),
    "conveyor-left": "Carries you, but no loose thing, one step to the left, at most once a turn.",
    "conveyor-right": "Carries you, but no loose thing, one step to the right, at most once a turn.",
}
ENTRIES: dict[Topic, LegendLine] = dict(
    [*_TERRAIN.items(), *THINGS.items(), *((feature, wording.entry) for feature, wording in WORDING.items())]
)
_GROUNDS: dict[Ground, Terrain] = {"floor": "floor", "open": "open", "trapdoor": "hatch", "stone": "stone"}


def label(topic: Topic) -> str:
    """Return the name that players see for a topic, such as "portable trapdoor"."""
    return ENTRIES[topic].name


def legend_line(topic: Topic, in_a_heist: bool = False) -> LegendLine:
    line = ENTRIES[topic]
    return line._replace(meaning=_IN_A_HEIST.get(topic, line.meaning)) if in_a_heist else line


def fine_print(topic: Topic) -> LegendLine:
    line = legend_line(topic, in_a_heist=True)
    return line._replace(meaning=_FINE_PRINT.get(topic, line.meaning))


def meaning(topic: Topic, in_a_heist: bool = False) -> str:
    name, text = legend_line(topic, in_a_heist)
    return f"{name.capitalize()}: {text[0].lower()}{text[1:]}"


def topics_of(kind: Kind) -> list[Topic]:
    """Return the topics of the legend that apply to a kind of tile, the most important first."""
    if kind == EXIT_KIND:
        return ["exit"]
    topics: list[Topic] = [topic for topic in (kind.feature, kind.holds) if topic]
    if kind.ladder:
        topics.append("ladder")
    if kind.walls:
        topics.append("wall")
    return [*topics, _GROUNDS[kind.ground]]
