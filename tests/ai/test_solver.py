"""The solver and the marks on landings are checked against plain search on the engine."""

import pytest

from tests.helpers import board, how_many, slid, small_board
from tombrobber.ai.riddles.tables import Geometry
from tombrobber.ai.search import Budget, finish
from tombrobber.ai.slider.adviser import BoardAdviser
from tombrobber.ai.slider.one_item import can_fetch
from tombrobber.ai.slider.plain_search import shortest_win
from tombrobber.ai.slider.solver import solve
from tombrobber.ai.slider.survival import Survival
from tombrobber.core.slider import engine
from tombrobber.play.content.library import load_board


def breadth_first(start, tether=True):
    """Return the fewest turns in which `start` can be won, or None, by trying every move."""
    level, seen = [start], set()
    while level:
        following = []
        for state in level:
            for move in engine.legal(state):
                after = engine.advance(state, move)
                key = after[1:5], after.played % (2 * after.board.wave)
                if tether or not move.tethered:
                    if after.status == "won":
                        return after.played - start.played
                    if after.status == "playing" and key not in seen:
                        seen.add(key)
                        following.append(after)
        level = following
    return None


def wander(state, moves):
    """Return the position after some arbitrary moves that do not end the game."""
    for number in range(moves):
        options = [
            after
            for move in engine.legal(state)
            if (after := engine.advance(state, move)).status == "playing"
        ]
        state = options[number * 7 % len(options)] if options else state
    return state


@pytest.mark.parametrize("batch", range(how_many(2, 8)))
def test_the_solver_agrees_with_plain_search_from_any_position(batch):
    results = set()
    for seed in range(batch * 25, batch * 25 + 25):
        state, tether = wander(engine.start(small_board(seed)), seed % 4), seed % 5 > 0
        solution, par = finish(solve(state, tether=tether)), breadth_first(state, tether)
        assert (solution.par, solution.result) == (par, "shortest" if par else "unwinnable"), seed
        if par:
            assert len(finish(shortest_win(state, Budget(1e9, 10**9), tether))) == par
        results.add(solution.result)
    assert len(results) == 2


def test_the_search_for_one_item_agrees_with_plain_search_even_where_only_pacing_forbids_a_win():
    answers = []
    for puzzle in [board("RR#..BB RR++#BB .+++b.. ..#r..."), *map(small_board, range(how_many(100, 150)))]:
        for item in puzzle.items:
            alone = engine.start(puzzle)._replace(items=frozenset({item}))
            answers.append(finish(can_fetch(puzzle, Geometry(puzzle), item)))
            assert answers[-1] == bool(breadth_first(alone)), (puzzle, item)
    assert 20 < sum(answers) < len(answers) - 20


def test_pacing_alone_can_force_a_wait_or_forbid_a_win():
    assert finish(solve(slid("RR.#... RR..+.# .#b.... .r#.#BB ..#..BB"))).par == 5
    assert finish(solve(slid("RR#..BB RR++#BB .+++b.. ..#r..."))).result == "unwinnable"


BIG = (
    "RR.r.b.r.b.BB RR.........BB ..r..++..b... b....++....r. "
    "..r.......b.. .b...++...r.. .....++...... r...b...r...b"
)


def test_a_board_past_the_limit_still_gets_some_win():
    solution = finish(solve(slid(BIG)))
    assert (solution.result, solution.par) == ("found", None)
    assert slid(BIG, " ".join(map(str, solution.moves))).status == "won"


def test_running_out_of_work_is_unknown_and_never_unwinnable():
    assert finish(solve(engine.start(load_board("crossing")), Budget(2000, 10**9))).result == "unknown"
    assert finish(BoardAdviser(board(BIG)).watch(slid(BIG))).result in ("found", "unknown")


def test_a_large_board_with_a_walled_in_item_is_proved_unwinnable():
    assert finish(solve(slid(BIG.replace(".....++...... r.", "#....++...... r#")))).result == "unwinnable"


def survives(state, turns):
    """Return whether some play from `state` avoids losing for this many turns."""
    if state.status != "playing" or not turns:
        return state.status != "lost"
    return any(survives(engine.advance(state, move), turns - 1) for move in engine.legal(state))


def test_a_landing_is_marked_exactly_when_no_play_survives_the_next_wave():
    marks = []
    for seed in range(150):
        state = wander(engine.start(small_board(seed)), seed % 7)
        survival = Survival(state.board)
        for move in engine.legal(state) if state.wave_in <= 5 else ():
            marks.append(bool(finish(survival.stranded(state, move))))
            assert marks[-1] != survives(engine.advance(state, move), state.wave_in - 1), (seed, move)
    assert 50 < sum(marks) < len(marks) - 50


def test_the_stranded_token_is_named():
    state = slid("RR....BB RR....BB ........ r.......", "wait wait wait c1")
    assert finish(Survival(state.board).stranded(state, engine.parse("wait"))) == (1,)


def test_following_hints_wins_in_par():
    state = engine.start(load_board("ferry"))
    adviser = BoardAdviser(state.board)
    while state.status == "playing":
        state = engine.advance(state, finish(adviser.hint(state)).moves[0])
    assert (state.status, state.played) == ("won", state.board.par)
