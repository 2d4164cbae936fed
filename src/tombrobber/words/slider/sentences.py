"""Describe Treasure Slider's moves, positions and results in sentences."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from tombrobber.core.grid import Cell, side_toward
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE, COLOURS, HOMES, ITEMS, RED, TOKENS, Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, Happening, State
from tombrobber.core.text import listed, plural
from tombrobber.play.slider.seat import SliderSeat

TOKEN = tuple(colour.title() for colour in COLOURS)
AXIS = ("up and down", "left and right")
_FORESEEN: dict[Happening, str] = {
    "picked-up": "Picks up an item.",
    "left-lying": "Leaves the item: a pair holds one.",
    "delivered": "Delivers.",
    "won": "Wins!",
}
_FORESEEN_BRIEFLY: dict[Happening, str] = {**_FORESEEN, "left-lying": "A pair holds one item."}
_GROUND = {"+": "a safe zone", "R": "Red's start zone", "B": "Blue's start zone", "#": "a wall"}


def sentence(event: Event) -> str:
    token = event.token or 0
    name, partner = TOKEN[token], TOKEN[1 - token]
    first, last = (cell_name(event.path[end]) if event.path else "" for end in (0, -1))
    towing = f", towing {partner}" if event.tethered else ""
    sentences: dict[Happening, str] = {
        "slid": f"{name} slides {first} to {last}{towing}.",
        "stepped": f"{name} steps to {last}{towing}.",
        "waited": f"{name} waits.",
        "picked-up": f"{name} picks up the item.",
        "left-lying": f"{name} leaves the item until they let go: {partner} carries, and a pair holds one.",
        "delivered": f"{name} brings an item home.",
        "wave": "The wave strikes." if event.state.status == "lost" else "The wave passes; both are safe.",
        "caught": f"{name} is swept away at {last}.",
        "won": f"Every item is home, in {plural(event.state.played, 'turn')}.",
    }
    return sentences[event.kind]


def preview(state: State, move: Move) -> str:
    """Return sentences that say what a legal move would do."""
    name, path = TOKEN[state.mover], engine.path_of(state, move)
    if move.to is None:
        text = f"{name} would wait."
    elif engine.is_step(state.board, path[0], move.to):
        text = f"{name} would step to {cell_name(move.to)}."
    else:
        verb = f"tow {TOKEN[1 - state.mover]}" if move.tethered else "slide"
        legs = ", then ".join(_legs(path))
        text = f"{name} would {verb} {cell_name(path[0])} to {cell_name(move.to)}: {legs}."
    return " ".join([text, *_results(state, move, _FORESEEN)])


def brief_preview(state: State, move: Move, stranded: Sequence[int]) -> str:
    """Return a slide's or a step's cell, with its path and results, or with the tokens that it strands."""
    path = engine.path_of(state, move)
    if stranded:
        return f"{cell_name(path[-1])}. {wave_warning(stranded)}"
    way = "one step" if engine.is_step(state.board, path[0], path[-1]) else ", ".join(_legs(path))
    return " ".join([f"{cell_name(path[-1])}: {way}.", *_results(state, move, _FORESEEN_BRIEFLY)])


def _legs(path: Sequence[Cell]) -> list[str]:
    """Return each straight part of a slide's path, as in "up 3"."""
    return [f"{side} {len(list(run))}" for side, run in groupby(side_toward(a, b) for a, b in pairwise(path))]


def _results(state: State, move: Move, wording: dict[Happening, str]) -> list[str]:
    after, events = engine.apply(state, move)
    results = [wording[event.kind] for event in events if event.kind in wording]
    if after.at[RED] == after.at[BLUE] and state.at[RED] != state.at[BLUE]:
        results.append("They meet.")
    return results


def wave_warning(tokens: Sequence[int]) -> str:
    return f"The wave would catch {listed(TOKEN[token] for token in tokens)}."


def describe_cell(state: State, cell: Cell) -> str:
    board = state.board
    if not board.holds(cell):
        return f"{cell_name(cell)} is not on this board."
    symbol = board.rows[cell[1]][cell[0]]
    parts = [_GROUND.get(symbol, "open")]
    parts += [f"a {COLOURS[ITEMS.index(symbol)]} item"] if cell in state.items else []
    parts += [f"{TOKEN[token]} is here" for token in TOKENS if state.at[token] == cell]
    parts += [f"pacing forbids it to {TOKEN[token]}" for token in TOKENS if state.banned[token] == cell]
    return f"{cell_name(cell)}: {', '.join(parts)}."


def _cell_list(cells: Iterable[Cell]) -> str:
    return ", ".join(map(cell_name, cells)) or "none"


def describe_board(board: Board) -> list[str]:
    last = cell_name((board.width - 1, board.height - 1))
    lines = [f"The board runs from a1 at the top left to {last}. The wave comes every {board.wave} turns."]
    lines += [f"{TOKEN[token]}'s start zone: {_cell_list(board.marked(HOMES[token]))}." for token in TOKENS]
    zones = dict.fromkeys(board.zones[cell] for cell in board.marked("+"))
    lines += [f"A safe zone: {_cell_list(sorted(zone))}." for zone in zones]
    if walls := board.marked("#"):
        lines.append(f"Walls: {_cell_list(walls)}.")
    return lines


def describe_tokens(state: State) -> list[str]:
    """Return two lines for each token: how it stands, and where its items are."""
    lines = []
    for token in TOKENS:
        safety = "safe" if state.safe(token) else "in the open"
        hands = "carrying an item" if state.carrying[token] else "hands free"
        ban = f" It may not slide to {cell_name(banned)}." if (banned := state.banned[token]) else ""
        lines.append(f"{TOKEN[token]} is on {cell_name(state.at[token])}, {safety}, {hands}.{ban}")
        lying = _cell_list(state.lying(token))
        lines.append(f"{TOKEN[token]} items lying: {lying}. Home: {state.delivered(token)}.")
    return lines


def movers_name(seat: SliderSeat, names: tuple[str, str]) -> str | None:
    """Return the name of the player who must move, or None if one person moves both tokens."""
    return None if seat.place.rival == "nobody" else names[seat.state.mover]
