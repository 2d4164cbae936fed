"""The panel beside the board, lists of moves, and the preview of a board for menus."""

from collections.abc import Sequence

from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import HOMES, TOKENS, Board
from tombrobber.core.slider.state import State
from tombrobber.core.text import plural
from tombrobber.play.scoring import Score
from tombrobber.screens.puzzles.scores import draw_heading
from tombrobber.screens.slider.pictures.grid import draw_preview
from tombrobber.screens.slider.pictures.square import board_inks
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas
from tombrobber.toolkit.drawing.theme import Theme
from tombrobber.toolkit.interface.widgets import Column, Span
from tombrobber.words.slider.sentences import AXIS, TOKEN


def preview(board: Board, best: Score | None, canvas: Canvas, box: Box) -> None:
    column = Column(canvas, box._replace(height=4 if board.author else 3))
    draw_heading(column, board, best)
    column.paragraph(" ".join(board.hint_sentences[:1]))
    draw_preview(canvas, Box(box.x, column.box.bottom, box.width, box.bottom + 1 - column.box.bottom), board)


_TURNS_SHOWN = 7
_FAR_OFF = 20  # For a wave more turns away than this, the order of the moves before it is not shown.


def draw_position(column: Column, state: State, player: str | None = None) -> None:
    """`player` is the name of the person who is to move, or None if one person moves both tokens."""
    theme, mover = column.canvas.theme, state.mover
    if state.status == "playing":
        column.banner(
            f"{player}: {TOKEN[mover]}" if player else f"{TOKEN[mover].upper()} to move", theme.players[mover]
        )
        column.line((f" slides {AXIS[mover]}", theme.dim))
        column.line()
        _draw_wave(column, state)
        column.line()
    for token in TOKENS:
        column.line(
            (f"{TOKEN[token]:<6}", theme.players[token]),
            ("safe", theme.good) if state.safe(token) else ("exposed", theme.text),
            (", carries" if state.carrying[token] else "", theme.text),
        )
        home, away = state.delivered(token), len(state.lying(token)) + state.carrying[token]
        if not home + away:
            continue
        gap = " " if home + away < 8 else ""
        column.line(
            (" items ", theme.dim), (f"◆{gap}" * home, theme.players[token]), (f"◇{gap}" * away, theme.dim)
        )
    column.line()


def _draw_wave(column: Column, state: State) -> None:
    theme, turns = column.canvas.theme, state.wave_in
    if turns > _FAR_OFF:
        column.line((f"No wave for {turns} turns", theme.dim))
        return
    text = "Wave after this move" if turns == 1 else f"Wave in {plural(turns, 'turn')}"
    column.line((text, theme.bad if turns <= 2 else theme.text), flags=BOLD)
    movers = [(state.mover + ahead) % 2 for ahead in range(min(turns, _TURNS_SHOWN))]
    order = [(f"{HOMES[token]} ", theme.players[token]) for token in movers]
    more = "… " if turns > _TURNS_SHOWN else ""
    column.line((" ", theme.dim), *order, (more, theme.dim), ("≈≈≈", board_inks(theme).water), flags=BOLD)


def draw_advice(
    column: Column, state: State, tethered: bool, doomed: bool, tether_key: str, example: str
) -> None:
    """Write whether the tokens can tether, and what the marks on the board mean.

    `doomed` says whether any landing is marked with a cross. `example` is what to type in order to aim at
    some landing, and is empty if there is none.
    """
    theme = column.canvas.theme
    if tethered:
        column.line(("Tethered: ", theme.accent), (f"{tether_key} lets go", theme.text))
    elif engine.can_tether(state):
        column.line(("Together: ", theme.accent), (f"{tether_key} tethers", theme.text))
    else:
        column.line(("No tether: both carry" if all(state.carrying) else "Meet to tether", theme.dim))
    column.line()
    if example:
        column.line(("Type ", theme.dim), (example, theme.players[state.mover]), (" to aim there", theme.dim))
    if doomed:
        column.line(("× ", theme.bad), ("caught by the wave", theme.dim))
    if banned := state.banned[state.mover]:
        column.line(("== ", theme.text), (f"no pacing to {cell_name(banned)}", theme.dim))


def draw_moves_so_far(canvas: Canvas, row: Box, moves: Sequence[str], wave: int) -> None:
    """Write as many of the latest moves as fit in `row`, in their tokens' colours, with the waves between.

    A wave comes every `wave` turns.
    """
    theme = canvas.theme
    spans = _coloured(theme, moves[-row.width :], wave, max(0, len(moves) - row.width))
    whole = True
    while sum(len(text) for text, _ in spans) > row.width - 2:
        spans, whole = spans[1:], False
    Column(canvas, row).line(("" if whole else "… ", theme.dim), *spans)


def draw_line_of_play(column: Column, moves: Sequence[str], wave: int) -> None:
    """Write `moves` from the game's start, with a wave after every `wave` of them, on as many rows as fit."""
    theme, rows, used = column.canvas.theme, [list[Span]()], 0
    for span in _coloured(theme, moves, wave, 0):
        used += len(span[0])
        if used >= column.box.width:
            rows.append([])
            used = len(span[0])
        rows[-1].append(span)
    for row in rows:
        cut = column.rest.height == 1 and row is not rows[-1]
        column.line(*row, ("…" if cut else "", theme.dim))


def _coloured(theme: Theme, moves: Sequence[str], wave: int, first: int) -> list[Span]:
    """Return each move in its token's colour, with a sign for the wave after every `wave` turns.

    `first` is the number of moves that were played before these.
    """
    spans = []
    for played, move in enumerate(moves, first):
        spans.append((f"{move} ", theme.players[played % 2]))
        if (played + 1) % wave == 0:
            spans.append(("≈ ", board_inks(theme).water))
    return spans
