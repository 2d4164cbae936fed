"""Tricks and riddles are checked against plain search on the engine, with the bans written out afresh."""

import os
from dataclasses import replace
from hashlib import sha256

import pytest

from tests.helpers import ROOT, board, how_many, run, small_board
from tombrobber.ai.riddles.maker import DIFFICULTIES, make_riddle
from tombrobber.ai.riddles.needs import tricks_needed
from tombrobber.ai.search import finish
from tombrobber.ai.slider.solver import solve
from tombrobber.core.slider import engine
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.core.slider.tricks import TRICKS
from tombrobber.play.content.library import load_board

PINNED = [line.split() for line in (ROOT / "tests/release/riddles.txt").read_text().splitlines()]


def letter(state, move):
    """Return T for a tow, A for a move alone or W for a wait, in lower case if it starts in the open."""
    how = "T" if move.tethered else "A" if move.to else "W"
    return how if state.safe(state.mover) else how.lower()


def is_forbidden(trick, story, now, on_wave):
    """Return whether the move whose letter is `now` is the trick.

    `story` has the letters of the moves so far.
    """
    travels = story.upper().replace("W", "")
    begins_in_open = now == "t" and not travels.endswith("T")
    return {
        "stuck": now == "w",
        "let-go": now in "Aa" and "T" in travels,
        "reunion": now in "Tt" and "TA" in travels,
        "ambush": begins_in_open,
        "rescue": begins_in_open and on_wave,
        "tempo": now in "Tt" and story.endswith(("TW", "tW")),
    }[trick]


def wins_without(trick, puzzle, limit):
    """Return whether the board can be won within `limit` turns without playing the trick."""
    layer = {None: (engine.start(puzzle), "")}
    for _ in range(limit):
        onward = {}
        for state, story in layer.values():
            for move in engine.legal(state):
                now = letter(state, move)
                if not is_forbidden(trick, story, now, state.wave_in == 1):
                    after, longer = engine.advance(state, move), story + now
                    if after.status == "won":
                        return True
                    # Two stories are alike if the same moves would be forbidden from here on.
                    futures = tuple(is_forbidden(trick, longer + more, "t", True) for more in ("", "W", "A"))
                    onward[after[1:], futures, is_forbidden(trick, longer, "A", True)] = after, longer
        layer = onward
    return False


def needs(puzzle):
    """Return the tricks that the board needs, as the program finds them."""
    return finish(tricks_needed(puzzle, finish(solve(engine.start(puzzle))).moves))


@pytest.mark.parametrize(
    ("rows", "par", "trick"),
    [
        (".+b..+. #...... #..#r.. .....B. R......", 15, "stuck"),
        (".#r..R+. .......+ ...+r..# ........ .....B.. .#..b...", 14, "let-go"),
    ],
)
def test_two_known_riddles(rows, par, trick):
    assert finish(solve(engine.start(board(rows)))).par == par
    assert trick in needs(board(rows))


def test_the_tricks_that_a_board_needs_are_those_that_plain_search_cannot_do_without():
    names = "low-tide", "the-alcove", "the-lintel", "the-cove"
    seeds = range(600) if os.environ.get("EVERY_SEED") else ()
    verdicts = set()
    for puzzle in [
        *map(load_board, names),
        board(".rB... ...... ...... .....R +#...."),
        *map(small_board, seeds),
    ]:
        par = finish(solve(engine.start(puzzle))).par
        if par and par <= 16:
            needed = needs(puzzle)
            assert needed == [trick for trick in TRICKS if not wins_without(trick, puzzle, par + 2)], puzzle
            verdicts |= {(trick, trick in needed) for trick in TRICKS}
    assert len(verdicts) == 2 * len(TRICKS)


@pytest.mark.parametrize(
    ("level", "seed", "digest"),
    PINNED if os.environ.get("EVERY_SEED") else PINNED[1 : how_many(100, 300) : 100],
)
def test_a_seed_gives_the_riddle_that_it_always_has_and_that_riddle_is_fair(level, seed, digest):
    text = run("generate", "--riddle", "--seed", seed, "--difficulty", level).stdout
    assert sha256(text.encode()).hexdigest()[:16] == digest
    riddle = read_board(text)
    assert (riddle.width <= 9, riddle.height <= 7) == (True, True)
    assert len(riddle.marked("r") + riddle.marked("b")) <= 3
    assert finish(solve(engine.start(riddle))).par == riddle.par
    assert riddle.par in DIFFICULTIES[level].pars
    assert not wins_without(riddle.trick, riddle, riddle.par + 2)
    for x, y in riddle.marked("#") + riddle.marked("+"):
        rows = list(riddle.rows)
        rows[y] = f"{rows[y][:x]}.{rows[y][x + 1 :]}"
        plainer = replace(riddle, rows=tuple(rows))
        assert finish(solve(engine.start(plainer))).par != riddle.par or riddle.trick not in needs(plainer)


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_an_unlucky_seed_gets_a_riddle_all_the_same(level):
    assert finish(make_riddle("unlucky", level, effort=0)).par in DIFFICULTIES[level].pars


def test_a_trick_is_written_and_read_but_a_title_that_begins_so_stays_a_title():
    assert read_board(write_board(load_board("low-tide"))) == load_board("low-tide")
    assert read_board("trick,Stuck\nR,r,B").trick == "stuck"
    assert read_board("Trick, or treat\nRrB").title == "Trick, or treat"


@pytest.mark.parametrize(
    ("trick", "warning"), [("stuk", "no trick called 'stuk'"), ("tempo", "does not need it")]
)
def test_check_warns_of_a_trick_that_is_unknown_or_not_needed(tmp_path, trick, warning):
    (tmp_path / "a.txt").write_text(write_board(replace(load_board("first-steps"), trick=trick)))
    assert warning in run("check", tmp_path / "a.txt").output
    assert "warning" not in run("check", "low-tide").output
