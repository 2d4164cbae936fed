"""This module introduces a heist, and turns what its solver finds into hints."""

from collections.abc import Callable, Sequence

from tombrobber.ai.search import Solution
from tombrobber.core.grid import Cell
from tombrobber.core.text import listed, plural
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Happening, Verb
from tombrobber.core.tomb.state import Event, State
from tombrobber.core.tomb.table import EXIT, Table
from tombrobber.play.heist.game import HeistSeat
from tombrobber.play.puzzles.seat import HintLadder
from tombrobber.words.puzzles import TOO_LARGE_FOR_A_HINT, Hint, no_win
from tombrobber.words.tomb.legend import Topic, label, meaning

# The campaign brings the pieces in in about this order.
_PIECES: tuple[Topic, ...] = (
    "spikes", "rope", "crumbling", "whip", "trapdoor", "key", "one-way", "conveyor-left", "conveyor-right",
    "bomb", "monster", "slippers", "gun", "snake", "switch", "wagon", "damsel", "stalactite", "gas", "hat",
)  # fmt: skip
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


def opening(table: Table) -> str:
    """Return the sentences that give a heist's goal, and its runs if it has several."""
    if table.runs_left == 1:
        return "Bring the treasure to the exit."
    return f"Get the treasure out. You have {table.runs_left} runs; each new one brings a bomb and a rope."


def newest_piece(table: Table) -> str:
    """Return the legend's line for the piece of this tomb that a player is least likely to know, or ""."""
    present = {tile.feature for tile in table.tiles.values()}
    present_things = {thing.name for pile in table.things.values() for thing in pile}
    pieces = [piece for piece in _PIECES if piece in present or piece in present_things]
    return meaning(pieces[-1], in_a_heist=True) if pieces else ""


def blast_warning(turns: int, cells: str) -> str:
    """Return the sentence that says when a lit bomb will blast the cells that `cells` describes."""
    when = "After this turn" if turns == 1 else f"In {plural(turns, 'turn')}"
    return f"{when} the blast leaves open air in {cells}."


def run_number(table: Table, runs: int) -> int:
    """Return which of the heist's `runs` is under way, or the last once they are all over."""
    return runs + 1 - (table.runs_left or 1)


def after_a_win(seat: HeistSeat) -> str:
    """Return the heist's idea after a win at par, or else how many turns could be saved."""
    score = seat.score
    if score.par and score.is_over_par:
        return f"It can be done in {plural(score.turns - score.par, 'turn')} fewer."
    return f"The idea: {seat.puzzle.hint}" if seat.puzzle.hint else ""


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


def move_in_words(move: Move) -> str:
    """Return a move as an instruction to someone who plays by keys, and does not type moves."""
    if move.item:
        return (
            "light the bomb" if move == Move("drop", item="bomb") else f"{move.verb} the {label(move.item)}"
        )
    words: dict[Verb, str] = {
        "go": f"go {move.side}",
        "throw": f"throw the rope {move.side}",
        "switch": "work the switch",
        "give-up": "give up this run",
        "start": "start at the cursor",
    }
    return words.get(move.verb, str(move))


class Hints:
    """`Hints` gives a little more away each time: the heist's idea, the next aim, and then the move."""

    def __init__(
        self, seat: HeistSeat, name_cell: Callable[[Cell], str], name_move: Callable[[Move], str]
    ) -> None:
        """`name_cell` and `name_move` give a hint's words for a cell other than the exit, and for a move."""
        self._seat, self._name_cell, self._name_move = seat, name_cell, name_move
        self._ladder = HintLadder()

    def next(self, solution: Solution[Move]) -> Hint[Move]:
        """Return the next hint, given the solver's result for this position. One that helps is counted."""
        seat, moves = self._seat, solution.moves
        if solution.result == "unwinnable":
            return Hint(no_win(seat))
        if not moves:
            return Hint(TOO_LARGE_FOR_A_HINT)
        seat.count_hint()
        step = self._ladder.next_step(seat.state, idea_would_help=bool(seat.puzzle.hint))
        if step == "idea":
            return Hint(f"Hint: {seat.puzzle.hint}", "the next aim")
        if step == "aim":
            aim, cell = next_aim(seat.state, moves)
            where = "on the exit" if cell == EXIT else f"at {self._name_cell(cell)}"
            return Hint(f"Hint: {aim} {where}.", "the move", cell=cell)
        move, last_turn = moves[0], seat.table.turn + solution.turns - 1
        return Hint(f"Hint: {self._name_move(move)}. That wins on turn {last_turn}.", move=move)
