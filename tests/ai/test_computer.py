import pytest

from tests.core.tomb import Tomb
from tests.helpers import how_many, objects, odd_tileset, play_on, tomb_game
from tombrobber.ai.tomb.advice import danger, walk_to
from tombrobber.ai.tomb.computer.player import choose
from tombrobber.ai.tomb.search import trials
from tombrobber.ai.tomb.search.routes import RouteFinder
from tombrobber.ai.tomb.search.trials import Odds
from tombrobber.core.errors import Refused
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.names import FEATURES
from tombrobber.core.tomb.sketch import KINDS, pile_of
from tombrobber.core.tomb.table import Back
from tombrobber.play.content.library import load_tileset
from tombrobber.programs.contest import play_game


def move(tomb, level="hard", seed=""):
    return str(choose(tomb.view(tomb.decider), level, Stream(seed, "test")))


def played_out(tomb, level="normal"):
    for _ in range(40):
        if tomb.phase != "over" and tomb.explorer == 1:
            tomb.play(move(tomb, level))
    return tomb


@pytest.mark.parametrize(
    "picture",
    [
        "exit+rope spikes treasure",
        ". treasure / exit+rope floor",
        "exit+rope floor air treasure / . . floor .",
        "exit+rope hatch / . treasure",
        "key exit locked-door treasure",
        "switch exit gate treasure",
        "gun exit floor monster treasure",
        "exit+wagon+whip spikes treasure",
        "exit+wagon+slippers snake treasure",
        "exit+rope+rope spikes spikes treasure",
    ],
)
def test_the_explorer_uses_each_item_for_its_purpose(picture):
    assert played_out(Tomb(picture)).winner == 1


def test_he_bombs_a_wall_between_him_and_a_treasure():
    tomb = Tomb("exit+bomb floor floor floor stone treasure")
    assert [move(tomb), move(tomb.play("take bomb"))] == ["take bomb", "right"]


def test_he_gives_up_when_he_is_trapped():
    assert move(Tomb("exit stone floor@ stone")) == "give-up"


def test_he_starts_at_a_hat_that_is_by_a_treasure():
    assert move(Tomb("exit conveyor-left hat treasure").play("give-up")) == "start 2,0"


LONELY = "stone stone . / stone exit floor@ / stone stone stone"


def test_the_dm_hides_a_treasure_overhead_and_lays_a_trap_in_the_way():
    assert move(Tomb(LONELY, bag="treasure spikes floor")) == "place up=treasure right=spikes"


def test_the_dm_never_hands_over_a_treasure_that_he_could_discard():
    tomb = Tomb("stone stone . / stone exit ladder@ / stone stone stone", bag="treasure floor floor")
    assert move(tomb) == "place up=floor right=floor"


def test_the_dm_bluffs_with_a_spare_trap_in_the_hiding_place():
    assert move(Tomb(LONELY, bag="spikes spikes floor")) == "place up=spikes right=spikes"


def test_the_snake_sends_him_to_his_death():
    assert move(Tomb("exit snake spikes").play("right")) == "right"


@pytest.mark.parametrize("seed", range(how_many(4, 12)))
def test_every_level_plays_any_tile_set_to_the_end(seed):
    tileset = odd_tileset(seed)
    assert play_game(tileset, "odd", ("hard", ("easy", "normal")[seed % 2]), seed).turns <= tileset.turn_limit


def test_normal_beats_a_random_mover():
    winners = [
        play_game(load_tileset("first-dig"), "1", ("normal", "random"), game).winner for game in range(20)
    ]
    assert winners.count(1) >= 19


def test_a_simulation_is_the_same_on_any_number_of_cores():
    one, two = (
        objects("simulate", "--games", 6, "--seed", 5, "--bots", "easy,random", "--jobs", jobs)
        for jobs in (1, 2)
    )
    assert one == two
    assert sum(one[0]["wins"]) + one[0]["draws"] == one[0]["games"] == 6


def test_warnings_are_of_certain_things_only():
    def warning(picture, text):
        risk = danger(Tomb(picture).view("shared"), engine.parse(text))
        return risk and risk.kind

    assert warning("exit spikes", "right") == warning("exit air / . gas", "right") == "death"
    assert warning("exit air / . floor", "right") == "no-way-back"
    assert warning("exit ?spikes", "right") is warning("exit air / ladder floor", "right") is None


def test_a_route_goes_round_known_dangers_and_never_through_the_unknown():
    assert list(map(str, walk_to(Tomb("exit spikes ladder@ / ladder floor ladder").view(1), (0, 0)))) == [
        "down",
        "left",
        "left",
        "up",
    ]
    with pytest.raises(Refused, match="no known safe way home"):
        walk_to(Tomb("exit ?floor floor@").view(1), (0, 0))
    with pytest.raises(Refused, match="would stall"):
        walk_to(Tomb("exit floor floor@", limits={"stall_limit": 2}).view(1), (0, 0))


@pytest.mark.parametrize(
    ("tile", "heading", "load", "odds"),
    [
        *((tile, "right", "", Odds(loses=1)) for tile in ("gas", "stalactite", "spikes", "shiny", "monster")),
        *((tile, "right", "", Odds(blocked=1)) for tile in ("stone", "wall-left", "gate", "locked-door")),
        *(
            (tile, "right", "", Odds())
            for tile in ("floor", "wall-right", "switch", "shaft", "conveyor-left")
        ),
        ("spikes", "left", "whip", Odds()),
        ("locked-door", "left", "key", Odds()),
        ("monster", "left", "gun", Odds()),
        ("snake", "left", "slippers", Odds()),
        ("snake", "left", "", Odds(loses=0.35, stranded=0.3)),
        ("treasure", "up", "", Odds(finds=1)),
        ("treasure", "down", "", Odds(stranded=1)),
        ("treasure", "down", "rope", Odds(finds=1)),
        ("one-way", "left", "", Odds(stranded=1)),
        ("air", "left", "", Odds(loses=0.3, stranded=0.65)),
        ("air", "up", "", Odds()),
        ("conveyor-left", "left", "", Odds(loses=0.15, stranded=0.6)),
        ("crumbling", "left", "lit-bomb", Odds(stranded=0.3)),
    ],
)
def test_what_the_computer_makes_of_a_tile(tile, heading, load, odds):
    assert trials.outcome(KINDS[tile], heading, pile_of(load.split())) == odds


def test_what_the_computer_knows_of_cures():
    cures = {feature: set(trials.protective_items(feature, None)) for feature in FEATURES}
    assert (cures["spikes"], cures["locked-door"], cures["gas"], cures["switch"]) == (
        {"whip"},
        {"key"},
        set(),
        set(),
    )
    assert (
        trials.protective_items(None, "monster")
        == trials.protective_items(None, "snake")
        == {"gun", "slippers"}
    )
    assert [trials.rope_helps(feature) for feature in ("spikes", "crumbling", "gas")] == [True, True, False]
    assert [trials.kills_every_time(f) for f in ("spikes", "gas", "stalactite", "shiny")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("trap", ["gas", "stalactite", "spikes", "monster"])
def test_the_dm_lays_whatever_kills_in_his_way(trap):
    assert move(Tomb(LONELY, bag=f"{trap} floor floor")) == f"place up=floor right={trap}"


def test_only_hard_goes_for_the_tile_that_was_laid_out_of_reach():
    def first_step(level):
        tomb = Tomb(". ?treasure . / ?floor exit ?floor / . ?floor .", bag="spikes spikes floor floor floor")
        backs = {**tomb.backs, (1, 0): Back(2, "up", "no")}
        tomb.state = tomb.state._replace(table=tomb.state.table._replace(backs=backs))
        return move(tomb, level)

    assert (first_step("hard"), first_step("normal")) == ("right", "up")


def test_each_level_plays_a_game_of_its_own():
    def moves(level):
        return tuple(play_on(tomb_game("starter", seed="2", players=1, level=level, first=2), 40).moves)

    assert len({moves(level) for level in ("easy", "normal", "hard")}) == 3


def test_no_route_passes_a_monster_that_can_reach_it():
    picture = "exit floor floor@ / . ladder+monster ."
    tomb, finder = Tomb(picture), RouteFinder()
    assert finder.steps(finder.start(tomb.view(1))) == []
    with pytest.raises(Refused, match="no known safe way"):
        walk_to(tomb.view(1), (0, 0))
    assert len(walk_to(Tomb(picture, carrying="slippers").view(1), (0, 0))) == 2


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_with_the_bag_empty_he_carries_the_bomb_to_where_it_puts_a_treasure_back(level):
    tomb = Tomb("exit+bomb floor floor floor floor floor floor / . . . . . . treasure")
    moves = []
    while "drop bomb" not in moves and len(moves) < 12:
        moves.append(move(tomb, level))
        tomb.play(moves[-1])
    assert moves[0] == "take bomb" and moves[-1] == "drop bomb"
    assert tomb.at[0] >= 5


def test_with_a_treasure_he_gambles_on_the_tile_that_could_lead_home():
    # The tile to his left is nearer to him and to the exit, but only stone lies beyond it.
    tomb = Tomb(
        "exit stone ?floor ladder@ / ladder stone stone ladder / ladder ?floor floor ladder",
        carrying="treasure",
    )
    assert played_out(tomb, "hard").winner == 1
    assert (2, 0) in tomb.backs


def test_he_does_not_put_down_his_treasure_to_look_for_another():
    tomb = Tomb(
        ". . . . . . ?treasure / exit stone stone stone stone ?spikes floor+rope@", carrying="treasure"
    )
    assert move(tomb) == "up"
    tomb = Tomb(
        ". . . . . . ?treasure / exit stone stone stone ?spikes floor+rope@ floor", carrying="treasure"
    )
    assert move(tomb) == "left"


def test_he_does_not_take_back_a_step_that_showed_him_nothing():
    tomb = Tomb("?floor exit@ floor floor floor ?floor").play("right")
    view, dice = tomb.view(1), Stream("", "test")
    assert str(choose(view, "normal", dice)) == "left"
    assert str(choose(view, "normal", dice, (), tomb.events)) == "right"


def test_he_does_turn_back_from_a_dead_end():
    tomb = Tomb("?floor exit@ floor stone").play("right")
    assert str(choose(tomb.view(1), "normal", Stream("", "test"), (), tomb.events)) == "left"
