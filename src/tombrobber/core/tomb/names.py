"""The game's vocabulary as types, so that a misspelt name fails the type check.

Tile sets and the JSON mode spell these names too, so none may change.
"""

from typing import Literal, get_args

Ground = Literal["floor", "open", "trapdoor", "stone"]
Feature = Literal[
    "gas", "stalactite", "one-way", "spikes", "shiny", "conveyor-left", "conveyor-right", "crumbling",
    "locked-door", "gate", "switch",
]  # fmt: skip
# A condition says how a feature differs from when it was laid.
Condition = Literal["spent", "open", "off"]

Item = Literal[
    "treasure", "gun", "flare", "rope", "bomb", "slippers", "trapdoor", "hat", "whip", "wagon", "key",
    "damsel",
]  # fmt: skip
Creature = Literal["monster", "snake"]
ThingName = Item | Creature | Literal["lit-bomb", "tied-rope"]

# The explorer can step into an adjacent cell at once, after putting down what he carries, or not at all.
Reachability = Literal["now", "with-load", "no"]

FreeVerb = Literal["take", "drop", "throw", "switch"]
Verb = FreeVerb | Literal["go", "pass", "give-up", "start", "place", "cave-in"]
Phase = Literal["start", "place", "explore", "snake", "cave-in", "over"]
Stage = Literal[
    "start", "place", "explore", "fall", "strike", "fuses", "stall", "new run", "quitter's new run",
    "next-turn",
]  # fmt: skip

Happening = Literal[
    "placed", "flipped", "blocked", "moved", "passed", "started", "took", "dropped", "threw", "switched",
    "freed", "let-go", "met-damsel", "unlocked", "sealed", "crumbled", "shot", "monster-moved", "scared",
    "spared", "things-fell", "fuse", "blast", "died", "gave-up", "stalled", "swapped", "new-run",
    "won", "drawn", "lost", "rumbled", "caved-in", "roof-held", "flare-left",
]  # fmt: skip
StepCause = Literal["chosen", "snake", "conveyor", "fall"]
Killer = Feature | Literal["bomb", "monster"]
Obstacle = Literal[
    "a wall", "no ladder or rope", "solid floor", "solid stone", "a locked door", "a closed gate",
    "the bag is empty", "bedrock",
]  # fmt: skip
Cause = StepCause | Killer | Obstacle | Literal["flare"]

GROUNDS: tuple[Ground, ...] = get_args(Ground)
FEATURES: tuple[Feature, ...] = get_args(Feature)
ITEMS: tuple[Item, ...] = get_args(Item)
CREATURES: tuple[Creature, ...] = get_args(Creature)
THINGS: tuple[ThingName, ...] = (*ITEMS, "lit-bomb", "tied-rope", *CREATURES)
FREE_VERBS: tuple[FreeVerb, ...] = get_args(FreeVerb)
DUEL_ONLY: tuple[Feature | Item, ...] = ("shiny", "flare")  # These mean nothing in a heist.
