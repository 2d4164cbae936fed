"""The work of the commands that solve, check, share and shelve files."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from glob import glob

import click

from tombrobber.ai.search import MEMORY_LIMIT, WORK_LIMIT, Budget, Search, Solution, finish
from tombrobber.ai.slider.solver import solve
from tombrobber.core.errors import BadFile
from tombrobber.core.puzzle import Puzzle
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import write_board
from tombrobber.core.text import harmless
from tombrobber.play.authoring import ShelfAdder, check
from tombrobber.play.content.library import format_of, load_puzzle
from tombrobber.play.files import shown
from tombrobber.play.games import begin, puzzle_kind
from tombrobber.play.setup import Setup
from tombrobber.play.slider.kind import generated


def print_solution(source: str, tether: bool, as_json: bool) -> None:
    """Solve a board or a heist, print the result, and exit with 1 if no win was found."""
    puzzle = load_puzzle(source)
    budget = Budget(WORK_LIMIT, MEMORY_LIMIT)
    if tether:
        search = puzzle_kind(puzzle.folder).solve(puzzle, budget)
    elif isinstance(puzzle, Board):
        search = solve(engine.start(puzzle), budget, tether=False)
    else:
        raise click.UsageError(f"--no-tether is for boards, and this is a {puzzle.noun}.")
    solution = _finish_with_progress(search, budget)
    click.echo(_solution_text(puzzle, solution, as_json))
    sys.exit(0 if solution.moves else 1)


def _finish_with_progress(search: Search[Solution[object]], budget: Budget) -> Solution[object]:
    """Run a search, and show how much of its budget it has used on standard error, if that is a terminal."""
    percent_shown = 1
    while True:
        try:
            next(search)
        except StopIteration as done:
            if percent_shown > 1:
                click.echo("\r" + " " * 50 + "\r", err=True, nl=False)
            solution: Solution[object] = done.value
            return solution
        percent = int(100 * budget.spent / budget.work)
        if percent > percent_shown and sys.stderr.isatty():
            percent_shown = percent
            click.echo(f"\rSearching: {percent}% of the work limit used", err=True, nl=False)


def _solution_text(puzzle: Puzzle, solution: Solution[object], as_json: bool) -> str:
    moves = [str(move) for move in solution.moves]
    if as_json:
        return json.dumps({"result": solution.result, "par": solution.par, "moves": moves or None})
    line = puzzle_kind(puzzle.folder).between_moves.join(moves)
    return {
        "shortest": f"Par {solution.par}: {line}",
        "found": f"A win in {solution.turns} turns; the {puzzle.noun} is too large to find its par: {line}",
        "unwinnable": f"This {puzzle.noun} cannot be won.",
        "unknown": "Unknown: no win was found within the work limit, and there may still be one.",
    }[solution.result]


def print_generated(seed: str, difficulty: str, riddle: bool) -> None:
    click.echo(write_board(finish(generated(seed, difficulty, riddle))), nl=False)


def print_daily(setup: Setup) -> None:
    click.echo(finish(begin(setup)).contents()[0], nl=False)


def print_code(source: str) -> None:
    puzzle = load_puzzle(source)
    click.echo(format_of(puzzle.folder).write_code(puzzle))


def check_files(patterns: Sequence[str]) -> None:
    """Validate each file, print its result and warnings, and exit, with 1 if any was bad."""

    def check_one(file: str) -> None:
        described, warnings = check(file)
        click.echo(f"{shown(file)}: ok, {described}")
        for warning in warnings:
            click.echo(f"{shown(file)}: warning: {warning}")

    _for_each_file(patterns, check_one)


def add_files(patterns: Sequence[str]) -> None:
    """Put each file or code on the player's shelf, print the results, and exit, with 1 if any was bad."""
    adder = ShelfAdder()

    def add_one(source: str) -> None:
        shelved, warnings = adder.add(source)
        name = harmless(shelved.name)
        click.echo(f"{'Added to' if shelved.is_new else 'Already on'} your shelf as {name}.")
        for warning in warnings:
            click.echo(f"{name}: warning: {warning}")

    _for_each_file(patterns, add_one)


def _for_each_file(patterns: Sequence[str], act: Callable[[str], None]) -> None:
    """Act on each file, and exit. A bad file stops none of the others, but makes the exit status 1."""
    all_good = True
    for pattern in patterns:
        # Windows shells leave wildcards to the program.
        matches = sorted(glob(pattern.replace("[", "[[]"))) if os.name == "nt" else []
        for name in matches or [pattern]:
            try:
                act(name)
            except BadFile as error:
                click.ClickException(str(error)).show()
                all_good = False
    sys.exit(0 if all_good else 1)
