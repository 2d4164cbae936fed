"""Play by the rules of Treasure Slider, a game by Basil Vendryes."""

from tombrobber.core.errors import Refused
from tombrobber.core.game import Status
from tombrobber.core.grid import Cell
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider.board import BLUE, COLOURS, HOMES, ITEMS, RED, TOKENS, Board
from tombrobber.core.slider.moves import WAIT, Move
from tombrobber.core.slider.moves import parse as parse
from tombrobber.core.slider.paths import Path, slide_ends, slide_objection, slide_path, step_ends
from tombrobber.core.slider.state import Event, Happening, State


def start(board: Board) -> State:
    items = frozenset(board.items)
    return State(board, (board.marked(HOMES[RED])[0], board.marked(HOMES[BLUE])[0]), items)


def status(state: State) -> Status:
    return state.status


def decider(state: State) -> int | None:
    """Return the number of the player to move (1 is Red and 2 is Blue), or None if the game is over."""
    return state.mover + 1 if state.status == "playing" else None


def own_moves(board: Board, token: int, at: Cell, banned: Cell | None) -> list[Move]:
    """Return the untethered moves of a token on `at` whose slides may not end on `banned`."""
    slides = [Move(end) for end in slide_ends(board, token, at) if end != banned]
    if at in board.zones:
        return [WAIT, *map(Move, step_ends(board, at)), *slides]
    return slides or [WAIT]


def legal(state: State) -> list[Move]:
    if state.status != "playing":
        return []
    token = state.mover
    moves = own_moves(state.board, token, state.at[token], state.banned[token])
    if can_tether(state):
        moves += [Move(move.to, True) for move in moves if move != WAIT]
    return moves


def can_tether(state: State) -> bool:
    return tether_objection(state) is None


def tether_objection(state: State) -> str | None:
    if state.at[RED] != state.at[BLUE]:
        return "The tokens can tether only when both are on one cell."
    if all(state.carrying):
        return "A pair holds one item at most: two tokens that both carry cannot tether."
    return None


def objection(state: State, move: Move) -> str | None:
    """Return a sentence that says why `move` is illegal, or None if it is legal."""
    board, token = state.board, state.mover
    colour, at = COLOURS[token].title(), state.at[token]
    if state.status != "playing":
        return "The game is over."
    if move.to is None:
        if move in legal(state):
            return None
        return f"{colour} may wait only in a zone, or with no slide to make."
    name = cell_name(move.to)
    if move.to not in board.cells:
        return f"{name} is a wall." if board.holds(move.to) else f"{name} is not on this board."
    if move.to == at:
        return f"{colour} is already on {name}. To stay put, wait."
    if not is_step(board, at, move.to):
        if reason := slide_objection(board, token, at, move.to):
            return reason
        if move.to == state.banned[token]:
            return f"No pacing: {colour}'s last slide started on {name}, so this one may not end there."
    return tether_objection(state) if move.tethered else None


def is_step(board: Board, at: Cell, to: Cell) -> bool:
    return to in board.zones.get(at, ())


def ban_after(board: Board, at: Cell, move: Move) -> Cell | None:
    """Return the cell on which pacing forbids this token's next slide to end, if there is one."""
    return None if move.to is None or is_step(board, at, move.to) else at


def path_of(state: State, move: Move) -> Path:
    """Return the cells that a legal move covers, from its start to its end."""
    at = state.at[state.mover]
    if move.to is None:
        return (at,)
    if is_step(state.board, at, move.to):
        return at, move.to
    return slide_path(state.board, state.mover, at, move.to)


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    """Play `move`, and return the new state and what happened. Raise `Refused` if it is illegal."""
    if reason := objection(state, move):
        raise Refused(reason)
    events: list[Event] = []
    return advance(state, move, events), events


def advance(state: State, move: Move, events: list[Event] | None = None) -> State:
    """Return the state after a move that is known to be legal, and append what happens to `events`.

    Searches leave out `events`, and so go faster.
    """
    if not move.tethered:
        state = settle(state, False, events)
    state = settle(_move_tokens(state, move, events), move.tethered, events)
    return _apply_wave_and_win(state, events)


def places_after(state: State, move: Move) -> tuple[Cell, Cell]:
    if move.to is None:
        return state.at
    if move.tethered:
        return move.to, move.to
    return (move.to, state.at[BLUE]) if state.mover == RED else (state.at[RED], move.to)


def _move_tokens(state: State, move: Move, events: list[Event] | None) -> State:
    """Return the state with the tokens moved and the turn counted, before items and the wave."""
    board, _, items, carrying, (red_ban, blue_ban), played, _ = state
    token = state.mover
    ban = ban_after(board, state.at[token], move)
    banned = (ban, blue_ban) if token == RED else (red_ban, ban)
    after = State(board, places_after(state, move), items, carrying, banned, played + 1)
    if events is not None:
        kind: Happening = "waited"
        if move.to is not None:
            kind = "slid" if ban else "stepped"
        events.append(Event(kind, after, token, path_of(state, move), move.tethered))
    return after


def settle(state: State, tethered: bool, events: list[Event] | None) -> State:
    """Return the state after each token has picked up or delivered what it can where it stands.

    After a `tethered` move, a token leaves its item lying if its partner carries one. What happens is
    appended to `events`.
    """
    for token in TOKENS:
        at, carries = state.at[token], state.carrying[token]
        symbol = state.board.cells[at]
        kind: Happening
        if carries and symbol == HOMES[token]:
            kind = "delivered"
        elif not carries and symbol == ITEMS[token] and at in state.items:
            kind = "left-lying" if tethered and any(state.carrying) else "picked-up"
        else:
            continue
        if kind != "left-lying":
            red, blue = state.carrying
            carrying = (not red, blue) if token == RED else (red, not blue)
            state = state._replace(carrying=carrying, items=state.items - {at})
        if events is not None:
            events.append(Event(kind, state, token, (at,)))
    return state


def _apply_wave_and_win(state: State, events: list[Event] | None) -> State:
    wave = state.played % state.board.wave == 0
    caught = [token for token in TOKENS if not state.safe(token)] if wave else []
    if caught:
        state = state._replace(status="lost")
    elif not state.items and not any(state.carrying):
        state = state._replace(status="won")
    if events is not None:
        events += [Event("wave", state)] if wave else []
        events += [Event("caught", state, token, (state.at[token],)) for token in caught]
        events += [Event("won", state)] if state.status == "won" else []
    return state
