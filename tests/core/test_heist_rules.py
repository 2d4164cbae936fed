"""Each way in which a heist differs from the duel."""

import pytest

from tests.core.tomb import Robbery, Tomb
from tombrobber.core.tomb.foresight import coming_blasts


def test_the_first_run_starts_on_the_exit_with_only_what_the_file_gives():
    tomb = Robbery("floor+hat exit floor+treasure", runs=2)
    assert (tomb.at, tomb.phase, tomb.turn, tomb.lying(0, 0), tomb.runs_left) == ((0, 0), "explore", 1, "", 2)
    assert tomb.legal == ["give-up", "left", "pass", "right"]


def test_no_step_rope_or_fall_goes_into_bedrock():
    tomb = Robbery("exit+rope air+treasure").play("take rope")
    assert ("bedrock" in tomb.refusal("up"), "bedrock" in tomb.refusal("throw down")) == (True, True)
    assert (tomb.play("right; pass").at, tomb.lying(1, 0)) == ((1, 0), "treasure")


def test_things_first_fall_at_the_end_of_the_first_turn():
    tomb = Robbery("air+treasure / exit")
    assert tomb.lying(0, -1) == "treasure"
    assert (tomb.play("pass; take treasure").status, tomb.turn) == ("won", 2)


def test_a_blast_leaves_open_air_even_in_stone_and_spares_the_exit_the_bedrock_and_the_treasure():
    tomb = Robbery("stone ladder+treasure / exit+bomb+key spikes+rope / floor stone")
    tomb.play("take bomb; drop bomb; pass; pass; pass")
    names = {cell: tile.kind.name for cell, tile in tomb.tiles.items()}
    assert names == {
        (0, -1): "air",
        (1, -1): "ladder",
        (0, 0): "exit",
        (1, 0): "air",
        (0, 1): "air",
        (1, 1): "stone",
    }
    assert (tomb.lying(0, 0), tomb.lying(1, 0), tomb.bag) == ("key", "", 0)


def test_a_blasted_treasure_falls_on_the_next_turn():
    tomb = Robbery("floor+treasure / exit+bomb").play("take bomb; drop bomb; pass; pass; pass")
    assert tomb.lying(0, -1) == "treasure"
    assert tomb.play("pass").lying(0, 0) == "treasure"


def test_gas_blasts_its_neighbours_into_air_and_the_treasure_falls_as_the_run_ends():
    tomb = Robbery("stone floor+treasure / exit gas", runs=2).play("right")
    assert (tomb.death, tomb.lying(1, 0), tomb.runs_left) == ("gas", "treasure", 1)


def test_a_blasted_switch_closes_the_gates():
    tomb = Robbery("exit+bomb switch gate+treasure").play(
        "take bomb; right; switch; left; drop bomb; pass; pass"
    )
    assert (tomb.gates_open, tomb.play("pass").gates_open) == (True, False)


def test_a_thrown_rope_is_tied_but_a_dropped_one_is_not():
    tomb = Robbery("exit+rope+rope spikes floor+treasure").play("take rope; throw right; take rope; right")
    assert (tomb.death, tomb.lying(1, 0)) == (None, "tied-rope")
    assert tomb.play("drop rope").legal == ["give-up", "left", "pass", "right", "take rope"]
    assert "tied fast" in tomb.refusal("take tied-rope")


def test_a_tied_rope_stops_a_fall_and_lets_him_down_through_a_floor():
    tomb = Robbery("floor+treasure exit+rope / air ladder / floor floor")
    assert tomb.play("take rope; down; throw left; up; left; down; pass").at == (-1, 1)


def test_a_snake_takes_his_load_and_pushes_him_back():
    tomb = Robbery("exit+key floor floor+snake floor+treasure").play("take key; right; right")
    assert (tomb.at, tomb.lying(2, 0), tomb.phase, tomb.turn) == ((1, 0), "key snake", "explore", 3)


@pytest.mark.parametrize(
    ("rows", "moves", "at"),
    [
        ("exit air / floor+treasure floor+snake", "right", (1, 1)),
        ("exit air / floor+treasure ladder+snake", "right", (1, 1)),
        ("exit one-way+snake floor+treasure", "right", (1, 0)),
        ("exit floor+snake+hat floor+treasure", "give-up; start 1,0", (1, 0)),
        ("exit conveyor-right floor+snake floor+treasure", "right", (1, 0)),
    ],
    ids=["no way up", "falls back", "sealed", "hat", "conveyor"],
)
def test_where_a_snake_leaves_him(rows, moves, at):
    tomb = Robbery(rows, runs=2).play(moves)
    assert (tomb.at, tomb.phase) == (at, "explore")


def test_each_new_run_brings_a_kit_and_the_end_of_the_last_loses():
    tomb = Robbery("exit spikes floor+treasure", runs=3).play("right; give-up")
    assert (tomb.lying(0, 0), tomb.runs_left, tomb.explorer, tomb.turn) == ("bomb bomb rope rope", 1, 1, 3)
    tomb.play("right")
    assert (tomb.status, tomb.runs_left, tomb.turn, tomb.legal) == ("lost", 0, 3, [])
    assert tomb.lying(0, 0) == "bomb bomb rope rope"


def test_nobody_stalls_and_there_is_no_last_turn():
    tomb = Robbery("exit floor+treasure").play("; ".join(["pass"] * 510))
    assert (tomb.play("right; take treasure; left").status, tomb.turn) == ("won", 512)


def test_the_coming_blast_is_where_the_bomb_will_have_fallen():
    tomb = Robbery("exit+bomb shaft / stone air / floor+treasure floor").play("take bomb; right; down")
    assert coming_blasts(tomb.play("drop bomb").view("all")) == {(1, 2): 3, (1, 1): 3, (0, 2): 3}
    tomb = Robbery("exit+bomb air+rope / stone air / floor+treasure floor").play(
        "take bomb; right; drop bomb; take rope"
    )
    assert coming_blasts(tomb.view("all")) == {(1, 2): 3, (1, 1): 3, (0, 2): 3}


def test_the_duel_ties_no_rope():
    tomb = Tomb("exit floor", carrying="rope").play("throw right; right")
    assert (tomb.lying(1, 0), tomb.refusal("take tied-rope")) == ("rope", "There is no tied-rope here.")
