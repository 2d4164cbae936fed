import pytest

from tests.core.tomb import Tomb

CAVE_IN, FLARE = {"cave_in": True}, {"quitters_flare": True}


def test_both_are_off_unless_asked_for():
    tomb = Tomb("?floor exit floor treasure@").play("take treasure")
    assert tomb.phase == "explore"
    assert tomb.play("give-up").lying(0, 0) == "bomb rope"


def test_the_dm_may_name_any_face_up_tile_but_the_exit_and_the_explorers():
    tomb = Tomb("stone exit floor treasure@ ?floor", limits=CAVE_IN).play("take treasure")
    assert (tomb.phase, tomb.decider) == ("cave-in", 2)
    assert tomb.legal == ["cave-in -1,0", "cave-in 1,0", "pass"]
    assert "exit" in tomb.refusal("cave-in 0,0")
    assert "own tile" in tomb.refusal("cave-in 2,0")
    assert "face-up" in tomb.refusal("cave-in 3,0") == tomb.refusal("cave-in 9,9")
    assert "cave-in 3,-2" in tomb.refusal("left")


def test_the_tile_returns_to_the_bag_and_only_treasure_outlasts_it():
    tomb = Tomb("exit floor+rope+lit-bomb+treasure+snake floor treasure@", limits=CAVE_IN)
    tomb.play("take treasure; cave-in 1,0")
    assert (tomb.is_empty((1, 0)), tomb.bag, tomb.lying(1, 0)) == (True, 1, "treasure")
    assert (tomb.phase, tomb.decider, tomb.turn, tomb.load) == ("explore", 1, 1, "treasure")


def test_a_fallen_switch_closes_the_gates():
    tomb = Tomb("exit switch@ treasure", limits=CAVE_IN).play("switch; right; take treasure")
    assert tomb.gates_open
    assert not tomb.play("cave-in 1,0").gates_open


def test_the_gap_is_filled_when_he_steps_into_it():
    tomb = Tomb("exit floor treasure@", bag="spikes", limits=CAVE_IN)
    tomb.play("place up=spikes; take treasure; cave-in 1,0; left")
    assert (tomb.phase, tomb.legal) == ("place", ["place left=floor"])
    assert tomb.play("place left=floor; left").winner == 1


@pytest.mark.parametrize("answer", ["pass", "cave-in -1,0"])
def test_he_is_asked_once_in_a_run_and_again_in_the_next(answer):
    tomb = Tomb("stone exit treasure+treasure@ / . stone stone", limits=CAVE_IN)
    tomb.play(f"take treasure; {answer}")
    assert (tomb.turn, tomb.phase) == (1, "explore")
    assert tomb.play("drop treasure; take treasure").phase == "explore"
    tomb.play("give-up")
    if tomb.phase == "place":
        tomb.play("place left=stone")
    assert (tomb.play("right; take treasure").phase, tomb.decider) == ("cave-in", 1)


def test_a_shiny_starts_no_new_run():
    tomb = Tomb("exit shiny treasure@", limits=CAVE_IN).play("take treasure; pass; left")
    assert tomb.explorer == 2
    assert tomb.play("drop treasure; take treasure").phase == "explore"


def test_he_is_not_asked_after_a_win_or_for_another_item():
    assert Tomb("exit+treasure floor", limits=CAVE_IN).play("take treasure").phase == "over"
    assert Tomb("exit floor key@", limits=CAVE_IN).play("take key").phase == "explore"


def test_with_no_tile_to_name_he_is_not_asked_and_his_chance_is_gone():
    tomb = Tomb("exit treasure@ ?floor", limits=CAVE_IN).play("take treasure")
    assert tomb.phase == "explore"
    assert tomb.play("right; drop treasure; take treasure").phase == "explore"


@pytest.mark.parametrize(
    ("moves", "kit"),
    [("give-up", "bomb flare rope"), ("pass; pass", "bomb flare rope"), ("right", "bomb rope")],
)
def test_a_flare_follows_giving_up_and_stalling_but_not_dying(moves, kit):
    tomb = Tomb("?floor exit spikes", limits=FLARE | {"stall_limit": 2}).play(moves)
    assert (tomb.explorer, tomb.lying(0, 0)) == (2, kit)
    assert ((-1, 0) in tomb.tiles) == ("flare" in kit)


def test_the_flare_acts_before_the_new_run_starts():
    tomb = Tomb("?hat ?flare exit", limits=FLARE).play("give-up")
    assert tomb.legal == ["start -2,0", "start exit"]
    assert tomb.quiet_turns == 0 and not tomb.eventful


def test_the_flare_is_left_even_on_the_last_turn():
    tomb = Tomb("?floor exit", limits=FLARE | {"turn_limit": 1}).play("give-up")
    assert (tomb.status, tomb.lying(0, 0), tomb.backs) == ("drawn", "bomb flare rope", {})
