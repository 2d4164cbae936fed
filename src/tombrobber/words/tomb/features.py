"""All the text about each feature of a tile, such as spikes or a gate."""

from collections.abc import Mapping
from typing import NamedTuple

from tombrobber.core.tomb.names import Condition, Feature, Happening


class LegendLine(NamedTuple):
    """The name that players see for something, and a short explanation of it."""

    name: str
    meaning: str


class Wording(NamedTuple):
    """All the text about one feature.

    - `entry` is its line in the legend, and `conditions` gives a line for each other state it can be in.
    - `death` tells how it kills, if it does, and `events` tells the events that only it causes.
      `events.sentence` fills in their braces.
    - `when_fresh` is its name as it was laid, if that needs telling apart from its other conditions.
    """

    entry: LegendLine
    death: str = ""
    events: Mapping[Happening, str] = {}
    conditions: Mapping[Condition, LegendLine] = {}
    when_fresh: str = ""


WORDING: dict[Feature, Wording] = {
    "spikes": Wording(
        LegendLine("spikes", "Kill you, unless the tile has a ladder or rope, or you carry a whip."),
        death="{who} dies on the spikes.",
    ),
    "stalactite": Wording(
        LegendLine("stalactite", "Kills the first to enter, and is then harmless."),
        death="The stalactite falls on {who}.",
        conditions={"spent": LegendLine("fallen stalactite", "Spent, and harmless.")},
    ),
    "gas": Wording(
        LegendLine("gas", "Explodes when entered, and takes the four tiles around it too."),
        death="{who} dies in the blast.",
    ),
    "one-way": Wording(
        LegendLine("one-way door", "The side that you come in by becomes a wall for good."),
        events={"sealed": "A wall slams shut {toward}."},
        conditions={"spent": LegendLine("shut one-way door", "Spent; the wall that it made stays.")},
    ),
    "shiny": Wording(
        LegendLine("shiny", "The players swap roles on the spot; the explorer keeps his load."),
        events={"swapped": "Ooh, shiny! {who} takes over the explorer."},
    ),
    "conveyor-left": Wording(LegendLine("conveyor left", "Carries you one step to the left.")),
    "conveyor-right": Wording(LegendLine("conveyor right", "Carries you one step to the right.")),
    "crumbling": Wording(
        LegendLine("crumbling", "Its floor drops away once you step off."),
        events={"crumbled": "The floor behind crumbles away."},
        conditions={"spent": LegendLine("crumbled floor", "Now open air.")},
    ),
    "locked-door": Wording(
        LegendLine("locked door", "Opens for good when you enter with a key."),
        events={"unlocked": "The key opens the door."},
        conditions={"spent": LegendLine("unlocked door", "Open to all, for good.")},
    ),
    "gate": Wording(
        LegendLine("gate", "Stays shut unless some switch in the tomb is off."),
        conditions={"open": LegendLine("open gate", "Some switch is off.")},
        when_fresh="closed gate",
    ),
    "switch": Wording(
        LegendLine("switch", "Turn it off to open every gate."),
        conditions={"off": LegendLine("switch, off", "Every gate is open.")},
        when_fresh="switch, on",
    ),
}


def feature_name(feature: Feature, condition: Condition | None) -> str:
    """A `condition` of None means as it was laid."""
    wording = WORDING[feature]
    if condition:
        return wording.conditions[condition].name
    return wording.when_fresh or wording.entry.name
