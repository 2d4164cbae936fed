"""What the first release did, the program still does."""

import json
import os
from hashlib import sha256
from pathlib import Path

import pytest

from tests.helpers import SAMPLES, how_many, run
from tests.release.transcript import FOLDER, play_again, read
from tombrobber.ai.search import Budget, finish
from tombrobber.ai.slider.frozen_costs import ATTEMPT_WORK
from tombrobber.ai.slider.solver import solve
from tombrobber.core.slider import engine
from tombrobber.play.content.library import load_board

BOARDS = [line.split() for line in (Path(__file__).parent / "boards.txt").read_text().splitlines()]


def transcripts(ending):
    return pytest.mark.parametrize("path", sorted(FOLDER.glob(f"*{ending}")), ids=lambda path: path.name)


def without_new_keys(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_new_keys(*pair) for pair in zip(now, then, strict=True)]
    return now


@transcripts(".json.gz")
def test_json_may_gain_keys_but_none_changes(path):
    released = read(path)
    for number, (now, then) in enumerate(zip(play_again(released), released, strict=True), 1):
        if then.startswith("{"):
            # The set `starter` keeps its name and its tiles, but has been given a new title.
            now, then = (
                json.loads(now),
                json.loads(then.replace('"title": "Starter"', '"title": "Old Sampler"')),
            )
            assert ("error" in now) == ("error" in then), f"line {number}"
            # As text, because Python takes 1 for True.
            assert json.dumps(without_new_keys(now, then)) == json.dumps(then), f"line {number}"


@transcripts(".plain.txt")
def test_plain_says_what_it_did(path):
    assert play_again(read(path)) == read(path)


@pytest.mark.parametrize(
    ("level", "seed", "digest"), BOARDS if os.environ.get("EVERY_SEED") else BOARDS[:: how_many(100, 50)]
)
def test_a_seed_gives_the_released_board(level, seed, digest):
    board = run("generate", "--seed", seed, "--difficulty", level).stdout
    assert sha256(board.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    ("name", "work"), {"crossing": 102716.82, "the-long-way": 19290.62, "the-nook": 29420.35}.items()
)
def test_the_solver_counts_its_work_as_it_did_because_seeds_hang_on_that(name, work):
    budget = Budget(1e9, 10**9)
    finish(solve(engine.start(load_board(name)), budget))
    assert (round(budget.spent, 2), ATTEMPT_WORK) == (work, 500_000)


@transcripts(".replay.txt")
def test_a_released_save_is_retold_as_it_was(path):
    """Facts may come before it, and discards after each placement."""
    then, now = read(path), run("replay", SAMPLES / path.name.replace(".replay.txt", ".save")).stdout
    assert [line.partition(" Discarded: ")[0] for line in now.splitlines()[1 - len(then) :]] == then[1:]
