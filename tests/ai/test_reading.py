"""What hard makes of its rival, and how it keeps from being read itself."""

import pytest

from tests.ai.test_computer import LONELY, move
from tests.core.tomb import Tomb
from tests.helpers import play_to_the_end, tomb_game
from tombrobber.ai.tomb.advice import access
from tombrobber.ai.tomb.computer.beliefs import Beliefs
from tombrobber.ai.tomb.computer.habits import HABITS, from_earlier_games, infer_habits
from tombrobber.ai.tomb.computer.hiding import ExplorerModel, HidingPlace
from tombrobber.ai.tomb.computer.style import LEVELS
from tombrobber.core.tomb.sketch import KINDS
from tombrobber.core.tomb.table import Back, Flip

HARD = LEVELS["hard"]
BAG = "treasure treasure spikes spikes spikes spikes " + "floor " * 24
OVERHEAD, IN_PATH = Back(2, "up", "no", turn=5), Back(2, "right", "now", turn=5)


def with_backs(**changes):
    tomb = Tomb("stone stone ?floor . / stone exit floor@ ?floor / stone stone stone .", bag=BAG)
    view = tomb.view(1)
    return view._replace(table=view.table._replace(backs={(1, -1): OVERHEAD, (2, 0): IN_PATH}, **changes))


def odds(view, habits=()):
    beliefs = Beliefs(view, HARD, habits)
    return beliefs.odds((1, -1), "up", ()), beliefs.odds((2, 0), "right", ())


def bluffs(count):
    """Hands in which the trap went overhead, and a plain floor in his path."""
    flips = []
    for turn in range(1, count + 1):
        flips.append(Flip((9, -1), OVERHEAD._replace(turn=turn), KINDS["spikes"]))
        flips.append(Flip((10, 0), IN_PATH._replace(turn=turn), KINDS["floor"]))
    return tuple(flips)


def test_at_first_he_expects_treasure_overhead_and_traps_in_his_path():
    overhead, in_path = odds(with_backs())
    assert overhead.finds > 2 * in_path.finds
    assert in_path.loses > 1.5 * overhead.loses


def test_a_few_bluffs_turn_that_round():
    overhead, in_path = odds(with_backs(flips=bluffs(3)))
    assert in_path.finds > 2 * overhead.finds
    assert overhead.loses > in_path.loses


def test_a_tile_that_its_layer_had_a_run_to_fetch_is_unlikely_to_be_treasure():
    assert odds(with_backs(roles_since=5))[0].finds < odds(with_backs(roles_since=4))[0].finds / 5


def test_what_he_learnt_in_one_game_is_kept_for_the_next_but_never_as_certain():
    habits = from_earlier_games([with_backs(flips=bluffs(4))] * 5, rival=2)
    assert 0.85 < dict(zip(HABITS, habits, strict=True))["bluffer"] < 0.95
    assert odds(with_backs(), habits)[1].finds > odds(with_backs(), habits)[0].finds


def test_a_second_game_adds_to_what_he_learnt_in_the_first():
    once, twice = (from_earlier_games([with_backs(flips=bluffs(1))] * games, rival=2) for games in (1, 2))
    bluffer = list(HABITS).index("bluffer")
    assert twice[bluffer] > once[bluffer]


def test_his_own_tiles_tell_him_nothing_of_the_rival():
    view = with_backs(flips=bluffs(3))
    assert infer_habits(view.table, {}, dm=1) == tuple(habit.share for habit in HABITS.values())


def test_a_seat_keeps_the_finished_games_of_its_match_laid_open():
    session = tomb_game("first-dig", "first-dig", seed="3")
    assert session.earlier_games == ()
    play_to_the_end(session)
    (first,) = session.earlier_games
    assert first.table.phase == "over"
    assert first.known.keys() == first.table.backs.keys()


def test_he_does_not_always_open_the_same_way():
    def opening(seed):
        tomb = Tomb("stone stone stone / ?floor exit ?floor / stone stone stone", bag=BAG)
        return move(tomb, seed=seed)

    assert {opening(str(seed)) for seed in range(12)} == {"left", "right"}


def test_he_keeps_a_treasure_from_an_explorer_with_a_rope():
    tomb = Tomb(LONELY, bag="treasure floor floor", carrying="rope")
    assert {move(tomb, seed=str(seed)) for seed in range(6)} == {"place up=floor right=floor"}


def test_a_treasure_in_plain_reach_is_safer_beside_bait_and_against_a_keen_climber():
    def merit(above, flips=()):
        table = Tomb(LONELY, bag="floor floor floor", carrying="rope").state.table._replace(flips=flips)
        layout = {"up": KINDS[above], "right": KINDS["treasure"]}
        place = HidingPlace(0.9, stealable=True, lit_by_flare=False)
        return ExplorerModel(table, HARD).merit(layout, "right", place)

    climbs = (Flip((5, 5), Back(2, "up", "with-load"), KINDS["floor"]),) * 3
    assert merit("floor") < -1 < 0 < merit("spikes") < merit("spikes", climbs)


@pytest.mark.parametrize(("flare", "choice"), [(False, "give-up"), (True, "right")])
def test_cut_off_he_hands_over_unless_that_gives_a_flare_away(flare, choice):
    picture = "exit stone stone stone / stone stone floor@ ?floor / . . stone ."
    assert move(Tomb(picture, bag="floor floor", limits={"quitters_flare": flare})) == choice


@pytest.mark.parametrize(
    ("picture", "choice"),
    [
        ("stone exit floor floor treasure@", "cave-in 2,0"),
        ("exit floor . . / . ladder floor treasure@", "cave-in 1,1"),
        ("exit ladder treasure@ / ladder ladder ladder / stone . .", "cave-in 1,0"),
    ],
)
def test_he_brings_down_the_tile_that_is_hardest_to_do_without(picture, choice):
    assert move(Tomb(picture, limits={"cave_in": True}).play("take treasure")) == choice


@pytest.mark.parametrize(
    ("picture", "carrying", "found"),
    [
        (LONELY, "", {"up": "no", "right": "now"}),
        (LONELY, "rope", {"up": "with-load", "right": "now"}),
        (LONELY.replace("exit", "exit+rope"), "", {"up": "detour", "right": "now"}),
        (". ladder . / . exit floor@ stone / . . stone .", "", {"up": "detour"}),
        (". stone / exit floor@ stone / stone . .", "trapdoor", {"down": "with-load"}),
        (". stone / exit floor@ stone / stone . .", "rope", {"down": "no"}),
    ],
)
def test_the_dm_is_told_truly_how_a_cell_can_be_entered(picture, carrying, found):
    assert access(Tomb(picture, bag="floor floor floor", carrying=carrying).view(2)) == found
