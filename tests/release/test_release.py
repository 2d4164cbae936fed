"""What the first release did, the program still does."""

import json
import os
from hashlib import sha256
from pathlib import Path

import pytest

from tests.helpers import SAMPLES, how_many, run
from tests.release.transcript import FOLDER, play_again, read

BOARDS = [line.split() for line in (Path(__file__).parent / "boards.txt").read_text().splitlines()]


def transcripts(ending):
    return pytest.mark.parametrize("path", sorted(FOLDER.glob(f"*{ending}")), ids=lambda path: path.name)


def facts(now, then):
    """Return `now` without the keys that `then` lacks, and with any prose in place of its sentences."""
    if isinstance(now, dict) and isinstance(then, dict):
        found = {key: facts(now[key], then[key]) for key in then if key in now}
        return found | {
            key: "prose" for key in ("text", "error") if isinstance(found.get(key), str) and found[key]
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [facts(*pair) for pair in zip(now, then, strict=True)]
    return now


@transcripts(".json.gz")
def test_json_may_gain_keys_and_be_reworded_but_no_fact_changes(path):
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
            assert json.dumps(facts(now, then)) == json.dumps(facts(then, then)), f"line {number}"


@transcripts(".plain.txt")
def test_plain_says_what_it_did(path):
    assert play_again(read(path)) == read(path)


@pytest.mark.parametrize(
    ("level", "seed", "digest"), BOARDS if os.environ.get("EVERY_SEED") else BOARDS[:: how_many(100, 50)]
)
def test_a_seed_gives_the_released_board(level, seed, digest):
    board = run("generate", "--seed", seed, "--difficulty", level).stdout
    assert sha256(board.encode()).hexdigest()[:16] == digest


@transcripts(".replay.txt")
def test_a_released_save_is_retold_as_it_was(path):
    """Facts may come before it, and discards after each placement."""
    then, now = read(path), run("replay", SAMPLES / path.name.replace(".replay.txt", ".save")).stdout
    assert [line.partition(" Discarded: ")[0] for line in now.splitlines()[1 - len(then) :]] == then[1:]
