"""`tombrobber solve`."""

import json
import sys

import click

from tombrobber.ai.search import Budget
from tombrobber.ai.slider.solver import MEMORY_LIMIT, WORK_LIMIT, Solution, solve
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board


def solve_with_progress(board: Board, tether: bool) -> Solution:
    budget = Budget(WORK_LIMIT, MEMORY_LIMIT)
    search, shown = solve(engine.start(board), budget, tether), 1
    while True:
        try:
            next(search)
        except StopIteration as done:
            if shown > 1:
                click.echo("\r" + " " * 50 + "\r", err=True, nl=False)
            solution: Solution = done.value
            return solution
        percent = int(100 * budget.spent / budget.work)
        if percent > shown and sys.stderr.isatty():
            shown = percent
            click.echo(f"\rSearching: {percent}% of the work limit used", err=True, nl=False)


def report(solution: Solution, as_json: bool) -> str:
    moves = [str(move) for move in solution.moves]
    if as_json:
        return json.dumps({"result": solution.result, "par": solution.par, "moves": moves or None})
    return {
        "shortest": f"Par {solution.par}: {' '.join(moves)}",
        "found": f"A win in {len(moves)} turns; the board is too large to find its par: {' '.join(moves)}",
        "unwinnable": "This board cannot be won.",
        "unknown": "Unknown: no win was found within the work limit, and there may still be one.",
    }[solution.result]
