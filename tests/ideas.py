"""For each chapter, a proof that a board needs its idea: change that rule, and par changes."""

from dataclasses import replace

from tombrobber.ai.riddles.needs import tricks_needed
from tombrobber.ai.search import Budget, finish
from tombrobber.ai.slider.solver import lower_bound, solve
from tombrobber.ai.slider.sweep import Sweep
from tombrobber.ai.slider.tables import MoveTable
from tombrobber.core.slider import engine


def table(board):
    return finish(MoveTable(board).fill())


def sweep(board, tether="free", moves=None):
    return Sweep(moves or table(board), engine.start(board), Budget(1e9, 10**9), tether)


def fewest(*args):
    """The fewest turns if pacing is ignored, which is never more than par."""
    return finish(lower_bound(sweep(*args))) or float("inf")


def opened(board, symbol):
    return replace(board, rows=tuple(row.replace(symbol, ".") for row in board.rows))


def shift(board):
    straight = table(board)
    for token, ends in enumerate(straight.slides_from):
        for end, starts in enumerate(ends):
            starts[:] = [
                start for start in starts if straight.cells[start][token] == straight.cells[end][token]
            ]
    return fewest(board, "free", straight) > board.par


def wave(board):
    return fewest(replace(board, wave=99)) < fewest(board)


def zones(board):
    slippery = table(board)
    slippery.slides_from = table(opened(board, "+")).slides_from
    return fewest(board, "free", slippery) < fewest(board)


def tether(board):
    return fewest(board, "never") == float("inf")


def one_load(board):
    greedy = sweep(board)
    greedy.item_table.can_tether, greedy.item_table.towed = -1, greedy.item_table.let_go
    return tether(board) and finish(lower_bound(greedy)) < fewest(board)


def letting_go(board):
    return fewest(board, "for-good") > board.par and tether(board)


def walls(board):
    return fewest(opened(board, "#")) < fewest(board)


def pacing(board):
    return fewest(board) < board.par


def full_game(board):
    standard = (board.width, board.height, len(board.marked("r")), len(board.marked("b"))) == (13, 9, 3, 3)
    return standard and board.wave == 5 and tether(board)


def own_trick(board):
    return board.trick in finish(tricks_needed(board, finish(solve(engine.start(board))).moves))


IDEAS = {
    "Small riddles": own_trick,
    "Deep riddles": own_trick,
    "Slide and shift": shift,
    "The wave": wave,
    "Zones stop you": zones,
    "The tether": tether,
    "One load for a pair": one_load,
    "Letting go": letting_go,
    "Walls": walls,
    "Pacing": pacing,
    "The full game": full_game,
}
