"""Introduce a heist, and turn what its solver finds into hints."""

from collections.abc import Sequence

from tombrobber.ai.search import Cause
from tombrobber.core.grid import Cell
from tombrobber.core.text import capitalised, listed, plural
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import ITEMS, Happening, Verb
from tombrobber.core.tomb.stages import FRESH_KIT
from tombrobber.core.tomb.state import Event, State
from tombrobber.core.tomb.table import EXIT, Table
from tombrobber.words.puzzles import Aim, Wording
from tombrobber.words.tomb.events import sentences
from tombrobber.words.tomb.legend import Topic, label, meaning, topics_of
from tombrobber.words.tomb.tiles import cell_name

# The campaign brings the pieces in in about this order.
_PIECES: tuple[Topic, ...] = (
    "spikes", "rope", "crumbling", "whip", "trapdoor", "locked-door", "key", "one-way", "conveyor-left",
    "conveyor-right", "bomb", "monster", "slippers", "gun", "snake", "gate", "switch", "wagon", "damsel",
    "stalactite", "gas", "hat",
)  # fmt: skip
_TERRAIN: tuple[Topic, ...] = ("exit", "floor", "stone", "wall", "hatch", "ladder", "open")
# An aim is an event of the winning line. Each of these is followed by the place where it happens.
_AIMS: dict[Happening, str] = {
    "took": "take the {things}",
    "dropped": "put the {things} down",
    "threw": "tie the rope",
    "switched": "work the switch",
    "unlocked": "open the door",
    "sealed": "go through the one-way door",
    "shot": "shoot the {things}",
    "scared": "walk into the snake",
    "met-damsel": "meet the damsel",
    "freed": "free the damsel",
    "gave-up": "give up this run",
    "died": "let this run end",
    "started": "start this run",
    "won": "finish with the treasure",
}


_LOST_TILES: dict[object, str] = {
    "crumbling": "A floor crumbled that you still needed.",
    "one-way": "A one-way door shut off a way that you needed.",
    "stalactite": "A stalactite fell that you still needed.",
}


def opening(table: Table) -> str:
    if table.runs_left == 1:
        return "Bring the treasure to the exit."
    return f"Get the treasure out. You have {table.runs_left} runs; each new one brings a bomb and a rope."


def pieces_of(table: Table) -> list[Topic]:
    """Return the legend's topics for a heist, with those that are least likely to be known first."""
    present = {topic for tile in table.tiles.values() for topic in topics_of(tile.kind)}
    present |= {thing.name for pile in table.things.values() for thing in pile}
    if table.runs_left != 1:
        present |= {thing.name for thing in FRESH_KIT}
    return [topic for topic in reversed((*_TERRAIN, *_PIECES)) if topic in present]


def newest_piece(table: Table) -> str:
    """Return the legend's line for the piece of this tomb that a player is least likely to know, or ""."""
    first = pieces_of(table._replace(runs_left=1))[0]
    return meaning(first, in_a_heist=True) if first in _PIECES else ""


def blast_warning(turns: int, cells: str) -> str:
    """`cells` describes in words the cells that a lit bomb will blast."""
    when = "After this turn" if turns == 1 else f"In {plural(turns, 'turn')}"
    return f"{when} the blast leaves open air in {cells}."


def run_number(table: Table, runs: int) -> int:
    """Return which of the heist's `runs` is under way, or the last once they are all over."""
    return runs + 1 - (table.runs_left or 1)


def next_aim(state: State, moves: Sequence[Move]) -> tuple[str, Cell]:
    """Return the next thing that a winning line achieves, in words, and the cell where it does.

    Some events are passed over because they would tell the player little: taking what lies at his feet,
    putting one item down to take another, and starting on the exit.
    """
    events: list[Event] = []
    for move in moves:
        state, told = engine.apply(state, move)
        events += told
    for index, event in enumerate(events[:-1]):
        lights_bomb = event.kind == "dropped" and event.things[0].name == "bomb"
        is_swap = event.kind == "dropped" and events[index + 1].kind == "took"
        is_obvious = (event.kind == "took" and not index) or (event.kind == "started" and event.cell == EXIT)
        if lights_bomb:
            return "light the bomb", event.cell
        if event.kind in _AIMS and not (is_swap or is_obvious):
            return _AIMS[event.kind].format(things=listed(label(t.name) for t in event.things)), event.cell
    return _AIMS["won"], EXIT


class HeistWording(Wording[State, Move, Event]):
    def sentences(self, events: Sequence[Event], names: tuple[str, str]) -> list[str]:
        return sentences(events, names)

    def aim(self, state: State, played: Sequence[str], ahead: Sequence[Move], by_ear: bool) -> Aim:
        aim, cell = next_aim(state, ahead)
        where = "on the exit" if cell == EXIT else f"at {cell_name(state.table, cell)}"
        return Aim(f"{capitalised(aim)} {where}.", cell)

    def instruction(self, move: Move, by_ear: bool) -> str:
        if by_ear:
            return f"go {move}" if move.verb == "go" else str(move)
        return move_in_words(move)

    def how_lost(self, turn: int) -> str:
        return f"The heist is lost: the last run ended on turn {turn}."

    def why_lost(self, state: State, cause: Cause) -> str:
        item = next((label(name) for name in ITEMS if name == cause.piece), "")
        return {
            "run": "You could not spare that run.",
            "spent": f"You used up a {item} that you needed later.",
            "tile": _LOST_TILES.get(cause.piece, "The blast took a tile that you needed."),
            "left": f"You needed the {item} with you.",
            "stranded": "Even with the treasure, you would have no way home.",
        }[cause.kind]


HEIST_WORDING = HeistWording()


def move_in_words(move: Move) -> str:
    """Return a move as an instruction to someone who plays by keys, and does not type moves."""
    if move == Move("drop", item="bomb"):
        return "light the bomb"
    if move.item:
        return f"{move.verb} the {label(move.item)}"
    words: dict[Verb, str] = {
        "go": f"go {move.side}",
        "throw": f"throw the rope {move.side}",
        "switch": "work the switch",
        "give-up": "give up this run",
        "start": "start at the cursor",
    }
    return words.get(move.verb, str(move))
