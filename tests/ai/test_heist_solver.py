"""The heists' solver, against plain search on the engine."""

import random
from heapq import heappop, heappush
from itertools import count, pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.helpers import heist, how_many, small_heist
from tombrobber.ai.heist.adviser import HeistAdviser
from tombrobber.ai.heist.parts import idle_parts
from tombrobber.ai.heist.positions import Positions
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import Budget, finish
from tombrobber.core.heist.heist import start
from tombrobber.core.tomb import engine

TOO_LARGE = "too large"


def plain_search(state, most):
    """The winning turn and the number of moves, or None. Nothing is remembered or estimated."""
    order, seen = count(), set()
    queue = [(state.table.turn, 0, next(order), state)]
    while queue and len(seen) < most:
        turn, moves, _, state = heappop(queue)
        if state.table.status == "won":
            return turn, moves
        key = repr(
            (
                state.table._replace(turn=0, free_actions=0, things=sorted(state.table.things.items())),
                state.agenda,
            )
        )
        if key not in seen:
            seen.add(key)
            for move in engine.legal(state):
                after, _ = engine.apply(state, move)
                heappush(queue, (after.table.turn, moves + 1, next(order), after))
    return TOO_LARGE if queue else None


def wander(state, dice, moves):
    """Random moves that do not end the heist."""
    for _ in range(moves):
        after, _ = engine.apply(state, dice.choice(engine.legal(state)))
        state = after if after.table.status == "playing" else state
    return state


@settings(max_examples=how_many(12, 200))
@given(st.integers(), st.integers(0, 6))
def test_the_solver_agrees_with_plain_search(seed, moves):
    state = wander(start(small_heist(seed)), random.Random(seed), moves)
    expected = plain_search(state, 400)
    assume(expected != TOO_LARGE)
    solution = finish(solve(state))
    if expected is None:
        assert solution.result == "unwinnable"
        return
    assert (solution.result, state.table.turn + solution.turns - 1, len(solution.moves)) == (
        "shortest",
        *expected,
    )
    for move in solution.moves:
        state, _ = engine.apply(state, move)
    assert (state.table.status, state.table.turn) == ("won", expected[0])


@pytest.mark.parametrize("seed", range(how_many(5, 120)))
def test_a_remembered_move_does_what_the_engine_does_wherever_it_is_reused(seed):
    dice, first = random.Random(seed), start(small_heist(seed, runs=3))
    positions, budget = Positions(first), Budget(10**9, 10**9)
    bound = positions.bound_for(first)
    for _ in range(12):
        state = first
        for _ in range(20):
            position = positions.pack(state)
            results = positions.results(position, budget)
            assert [result.move for result in results] == list(engine.legal(state))
            for move, change, turns, status in results:
                after, _ = engine.apply(state, move)
                assert (turns, status) == (after.table.turn - state.table.turn, after.table.status)
                if status == "playing":
                    assert position ^ change == positions.pack(after)
                    assert bound(position) <= turns + bound(position ^ change)
                assert status != "won" or bound(position) == 0
            state = wander(state, dice, 1)


@pytest.mark.parametrize(
    ("rows", "runs", "par"),
    [
        ("exit+treasure", 1, 1),
        (
            "exit conveyor-right conveyor-right floor+treasure / ladder conveyor-left conveyor-left hatch",
            1,
            None,
        ),
        (
            "exit conveyor-right conveyor-right hatch+treasure / ladder" + " conveyor-left" * 3,
            1,
            3,
        ),
        ("exit floor floor floor floor+hat floor+treasure", 2, 7),
        ("exit stone floor+treasure", 1, None),
        ("exit stone floor+treasure", 2, 8),
    ],
)
def test_par_allows_for_belts_hats_and_the_next_runs_bomb(rows, runs, par):
    solution = finish(solve(start(heist(rows, runs))))
    assert (solution.result, solution.par) == ("shortest" if par else "unwinnable", par)


@pytest.mark.parametrize("budget", [(2_000, 10**9), (10**9, 20_000)], ids=["work", "memory"])
def test_a_search_that_runs_out_claims_nothing(budget):
    solution = finish(solve(start(heist("exit stone stone floor+treasure", 3)), Budget(*budget)))
    assert (solution.result, solution.par, solution.moves) == ("unknown", None, ())


def test_the_search_pauses_often():
    budget, spent = Budget(10**9, 10**9), [0]
    spent += [budget.spent for _ in solve(start(heist("exit stone stone floor+treasure", 3)), budget)]
    assert len(spent) > 20
    assert max(later - earlier for earlier, later in pairwise(spent)) < 4_000


def test_idle_parts_are_those_that_change_nothing():
    tomb = heist("crumbling+gun exit+rope spikes+treasure")
    idle = finish(idle_parts(tomb, finish(solve(start(tomb)))))
    assert [(part.name, part.cell) for part in idle] == [("crumbling", (0, 0)), ("gun", (0, 0))]


def test_the_adviser_knows_the_rest_of_a_line_with_its_turns():
    state = start(heist("floor+rope exit spikes+treasure"))
    adviser = HeistAdviser(state)
    for move in finish(adviser.hint(state)).moves:
        assert state.table.turn + adviser.known(state).turns - 1 == 4
        state, _ = engine.apply(state, move)
