"""All that is said of each feature."""

from collections.abc import Mapping
from typing import NamedTuple

from tombrobber.core.tomb.names import Condition, Feature, Happening


class LegendLine(NamedTuple):
    """A line of the legend."""

    name: str
    meaning: str


class Wording(NamedTuple):
    entry: LegendLine
    death: str = ""  # if it kills
    events: Mapping[Happening, str] = {}  # those that it alone tells; `events.sentence` fills in the braces
    conditions: Mapping[Condition, LegendLine] = {}
    when_fresh: str = ""  # its name on a tile, if that must tell it from its other conditions


WORDING: dict[Feature, Wording] = {
    "spikes": Wording(
        LegendLine("spikes", "Kill you, unless the tile has a ladder or rope, or you carry a whip."),
        death="{who} dies on the spikes.",
    ),
    "stalactite": Wording(
        LegendLine("stalactite", "Falls on the first to enter, and is then harmless."),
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
    wording = WORDING[feature]
    if condition:
        return wording.conditions[condition].name
    return wording.when_fresh or wording.entry.name
