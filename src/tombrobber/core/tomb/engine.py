"""The way in to the rules of Tomb Robber: start a game, and check and apply moves.

Legality is decided from a view, so a refusal cannot leak a secret.
"""

from tombrobber.core.errors import Refused
from tombrobber.core.game import Status
from tombrobber.core.grid import SIDES
from tombrobber.core.tomb import cave_in, items, placing, stages
from tombrobber.core.tomb.endings import check_win, end_run
from tombrobber.core.tomb.moves import GIVE_UP, GO, PASS, SWITCH, Move
from tombrobber.core.tomb.moves import parse as parse
from tombrobber.core.tomb.names import FREE_VERBS, Phase, Verb
from tombrobber.core.tomb.state import Agenda, Arrival, Event, Secrets, State, View
from tombrobber.core.tomb.state import view as view
from tombrobber.core.tomb.steps import begin_step, enter
from tombrobber.core.tomb.table import EXIT, EXIT_KIND, ROPE, Table, Tile
from tombrobber.core.tomb.terrain import explorer_obstacle
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.core.tomb.turn import Turn

_PHASES: dict[Phase, tuple[tuple[Verb, ...], str]] = {
    "start": (("start",), "First choose where the run starts: 'start exit', or a hat's cell."),
    "place": (("place",), "The DM must place tiles first."),
    "snake": (("go", "pass"), "The snake lets the DM move the explorer: a direction, or pass."),
    "cave-in": (("cave-in", "pass"), "The DM may bring down a tile first: 'cave-in 3,-2', or pass."),
    "explore": (("go", "pass", "give-up", *FREE_VERBS), "It is time for the explorer to move."),
    "over": ((), "The game is over."),
}


def start(tileset: TileSet, seed: str, first: int = 1, game: int = 1) -> State:
    """Return a new game at its first decision, with player `first` as the explorer.

    `game` is the game's number in its match. Each number gets different draws from the same seed.
    """
    bag = tuple(kind for kind, count in tileset.counts for _ in range(count))
    table = Table(tileset, {EXIT: Tile.new(EXIT_KIND)}, {}, {}, len(bag), explorer=first)
    turn = Turn(State(table, Secrets(seed, f"bag {game}", bag, {}), Agenda(stages.WHOLE_TURN)))
    stages.run(turn)
    return turn.state


def status(state: State) -> Status:
    return state.table.status


def decider(state: State) -> int | None:
    return state.table.decider


def _deciders_view(state: State) -> View:
    """Return a view with the DM's hand but no face-down tiles, which is all that legality depends on."""
    return View(state.table, state.agenda, {}, state.secrets.hand)


def legal(state: State) -> list[Move]:
    return options(_deciders_view(state))


def options(view: View) -> list[Move]:
    """Return the legal moves, given the view of the player who must decide."""
    table = view.table
    if table.phase == "place":
        return placing.placements(view)
    if table.phase == "start":
        return [Move("start", cell=cell) for cell in (EXIT, *stages.hat_cells(table))]
    if table.phase == "cave-in":
        return [*(Move("cave-in", cell=cell) for cell in cave_in.cells(table)), PASS]
    return [move for move in candidates(table) if not objection(view, move)]


def candidates(table: Table) -> list[Move]:
    """Return the explorer's moves that might be legal, judging by his load and what lies at his feet."""
    moves = [*GO.values(), PASS, GIVE_UP, SWITCH]
    moves += [Move("throw", side) for side in SIDES if ROPE in table.carrying]
    moves += [Move("take", item=name) for name in sorted({thing.name for thing in table.here})]
    return moves + [Move("drop", item=name) for name in sorted({thing.name for thing in table.carrying})]


def objection(view: View, move: Move) -> str | None:
    """Return a sentence that tells the player why the move is illegal, or None if it is legal."""
    table = view.table
    verbs, otherwise = _PHASES[table.phase]
    if move.verb not in verbs:
        return otherwise
    if move.verb == "place":
        return placing.objection(view, move)
    if move.verb == "start":
        return None if move.cell in (EXIT, *stages.hat_cells(table)) else "No hat lies in that cell."
    if move.verb == "cave-in":
        return cave_in.objection(table, move.cell)
    if move.verb == "go":
        reason = explorer_obstacle(table, move.side)
        return f"There is no way {move.side}: {reason}." if reason else None
    return items.objection(table, move) if move.verb in FREE_VERBS else None


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    """Return the state at the next decision, and the events on the way. Raise `Refused` if illegal."""
    if reason := objection(_deciders_view(state), move):
        raise Refused(reason)
    turn = Turn(state)
    resolve(turn, move)
    return turn.state, turn.events


def resolve(turn: Turn, move: Move) -> None:
    """Make a legal move on `turn`, and run the game on to the next decision."""
    by_snake = turn.table.phase == "snake"
    if move.verb in FREE_VERBS:
        items.act(turn, move)
        turn.wait_for("explore")
        check_win(turn)
        if move.verb == "take" and move.item == "treasure":
            cave_in.offer(turn)
    elif turn.table.phase == "cave-in":
        cave_in.answer(turn, move)
    elif move.verb == "place":
        placing.lay(turn, move)
    elif move.verb == "start":
        turn.set(at=move.cell)
        turn.emit("started")
        if move.cell != EXIT:
            enter(turn, None)
    elif move.verb == "go":
        begin_step(turn, move.side, "snake" if by_snake else "chosen")
    elif move == GIVE_UP:
        end_run(turn, "gave-up")
    elif by_snake:
        turn.emit("spared")
    else:
        turn.emit("passed")
        turn.update_agenda(arrival=Arrival(entered=False), effects_done=0)
    stages.run(turn)
