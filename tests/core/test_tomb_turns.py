"""One test for each sentence of Tomb Robber's rules: the tomb, the turn and the secrets."""

from tests.core.tomb import Tomb
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import entering_has_no_effect
from tombrobber.play.content.library import load_tileset


def test_player_1_explores_first_from_the_exit_and_all_other_tiles_are_in_the_bag():
    tileset = load_tileset("starter")
    table = engine.start(tileset, "1").table
    assert (table.explorer, table.at, list(table.tiles), table.bag, table.things) == (
        1,
        (0, 0),
        [(0, 0)],
        tileset.size,
        {},
    )


def test_a_held_thing_appears_when_its_tile_is_flipped_and_a_treasure_is_worth_its_value():
    tomb = Tomb("exit ?ruby", ruby={"holds": "treasure", "value": 7})
    assert tomb.things == {}
    assert [thing.value for thing in tomb.play("right").here] == [7]


def test_the_exit_has_a_ladder_and_a_trapdoor():
    assert {"up", "down"} <= set(Tomb("floor / exit / floor").legal)


def test_the_exit_is_never_removed_and_nothing_on_it_is_harmed():
    tomb = Tomb("exit+key+lit-bomb floor").play("pass; pass; pass")
    assert (list(tomb.tiles), tomb.death, tomb.lying(0, 0)) == ([(0, 0)], None, "key")


def test_no_creature_enters_the_exit():
    assert Tomb("exit monster").play("pass").death is None
    tomb = Tomb("air+snake+key / exit").play("pass")
    assert (tomb.lying(0, -1), tomb.lying(0, 0)) == ("snake", "key")


def test_a_wall_stops_leaving_and_entering():
    assert Tomb("exit wall-right@ floor").refusal("right") == "There is no way right: a wall."
    assert Tomb("exit wall-left").refusal("right") == "There is no way right: a wall."


def test_going_up_needs_a_ladder_or_a_rope_here():
    assert "no ladder or rope" in Tomb(". ladder / exit floor@").refusal("up")
    assert "up" in Tomb(". floor / exit floor+rope@").legal
    assert "up" not in Tomb(". floor / exit floor@", carrying="rope").legal


def test_a_ladder_reaches_through_the_floor_above_it():
    assert Tomb(". floor / exit ladder@").play("up").at == (1, -1)


def test_going_down_needs_a_way_through_the_floor():
    assert "solid floor" in Tomb("exit floor@ / . floor").refusal("down")
    assert "down" not in Tomb("exit floor@ / . ?ladder").legal
    for above, below in (
        ("shaft", "floor"),
        ("hatch", "floor"),
        ("floor+trapdoor", "floor"),
        ("floor", "rope"),
    ):
        assert "down" in Tomb(f"exit {above}@ / . {below}").legal


def test_stone_a_locked_door_and_a_closed_gate_block_entering():
    reasons = [Tomb(f"exit {tile}").refusal("right") for tile in ("stone", "locked-door", "gate")]
    assert [reason.split(": ")[1] for reason in reasons] == [
        "solid stone.",
        "a locked door.",
        "a closed gate.",
    ]


def test_an_empty_cell_is_available_only_while_the_bag_is_not():
    assert "the bag is empty" in Tomb("exit").refusal("left")


def test_a_forced_step_into_an_empty_cell_has_the_dm_fill_it_from_two():
    tomb = Tomb(". floor . / floor exit air / . floor .", bag="floor stone key").play("right")
    assert (tomb.phase, tomb.turn, tomb.to_fill, len(tomb.view(2).hand)) == ("place", 1, ("down",), 2)
    name = next(kind.name for kind in tomb.view(2).hand if kind.name != "stone")
    assert tomb.play(f"place down={name}").at == (1, 1)


def test_a_forced_step_that_is_not_available_does_nothing():
    assert Tomb("exit air").play("right").at == (1, 0)


def test_a_new_run_may_start_at_a_hat():
    tomb = Tomb("exit floor hat").play("give-up")
    assert (tomb.phase, tomb.decider, tomb.legal) == ("start", 2, ["start 2,0", "start exit"])
    assert tomb.refusal("start 1,0") == "No hat lies in that cell."
    assert (tomb.play("start 2,0").at, tomb.phase, tomb.turn) == ((2, 0), "explore", 2)


def test_there_is_no_choice_in_the_middle_of_a_run_or_for_a_hat_on_the_exit():
    assert Tomb("exit hat").play("pass").phase == "explore"
    assert Tomb("exit+hat").play("give-up").phase == "explore"


def test_starting_at_a_hat_enters_its_tile_past_any_lock_or_gate():
    assert Tomb("exit gate+hat").play("give-up; start 1,0").at == (1, 0)
    assert Tomb("exit stalactite+hat").play("give-up; start 1,0").death == "stalactite"


def test_the_dm_draws_one_tile_more_than_he_places_and_returns_it():
    tomb = Tomb("floor exit floor", bag="floor floor floor floor floor")
    assert (tomb.decider, len(tomb.view(2).hand), tomb.legal) == (2, 3, ["place up=floor down=floor"])
    assert (tomb.play("place up=floor down=floor").bag, len(tomb.state.secrets.bag)) == (3, 3)
    assert set(tomb.backs) == {(0, -1), (0, 1)}


def test_a_placement_must_fill_every_cell_from_the_hand():
    tomb = Tomb("floor exit floor", bag="floor stone key")
    assert len(tomb.legal) == 6
    assert "exactly 2 tiles" in tomb.refusal("place up=key")
    assert "only 1 'key'" in tomb.refusal("place up=key down=key")
    assert "no 'gas'" in tomb.refusal("place up=gas down=key")
    assert "No tile goes left" in tomb.refusal("place left=stone down=key")


def test_with_a_short_bag_he_places_all_of_it_where_he_likes():
    assert Tomb("floor exit floor", bag="key").legal == ["place down=key", "place up=key"]


def test_an_empty_bag_skips_placing():
    assert Tomb("exit").phase == "explore"


def test_free_actions_do_not_end_the_turn():
    assert Tomb("exit+key").play("take key; drop key; take key").turn == 1


def test_a_flipped_tile_that_blocks_him_leaves_him_exploring_in_the_same_turn():
    tomb = Tomb("exit ?stone").play("right")
    assert (tomb.at, tomb.turn, tomb.phase, (1, 0) in tomb.tiles) == ((0, 0), 1, "explore", True)


def test_a_pass_resolves_effects_as_not_having_entered():
    assert Tomb("exit stalactite@").play("pass").death is None
    assert Tomb("exit spikes@").play("pass").death == "spikes"


def test_he_may_give_up_without_being_stuck():
    assert Tomb("exit floor@ floor").play("give-up").explorer == 2


def test_things_fall_until_none_can():
    assert Tomb("exit air+key / . air / . floor").play("pass").lying(1, 2) == "key"


def test_things_do_not_fall_past_a_rope_or_a_ladder_or_through_a_trapdoor():
    for tile in ("air+rope", "shaft", "hatch", "floor+trapdoor"):
        assert "key" in Tomb(f"exit {tile}+key / . floor").play("pass").lying(1, 0)


def test_things_fall_only_into_face_up_tiles_that_need_no_key():
    for below in ("?floor", "locked-door", "stone", "gate"):
        assert Tomb(f"exit air+key / . {below}").play("pass").lying(1, 0) == "key"


def test_monsters_strike_after_things_fall():
    assert Tomb(". . air+monster / exit floor@ floor").play("pass").death == "monster"


def test_fuses_burn_carried_or_lying():
    tomb = Tomb("exit floor+lit-bomb", carrying="lit-bomb").play("pass")
    assert [thing.fuse for thing in tomb.carrying + tomb.pile((1, 0))] == [2, 2]


def test_bombs_that_reach_zero_all_blast_at_once():
    tomb = Tomb("exit floor+lit-bomb floor+lit-bomb floor floor").play("pass; pass; pass")
    assert set(tomb.tiles) == {(0, 0), (4, 0)}


def test_a_run_ends_after_the_stall_limit():
    tomb = Tomb("exit floor", limits={"stall_limit": 3}).play("pass; right")
    assert (tomb.explorer, tomb.stall_in, tomb.play("pass").explorer, tomb.stall_in) == (1, 1, 2, 3)


def test_a_flip_or_a_change_of_roles_restarts_the_stall_count():
    for tile in ("?floor", "shiny"):
        tomb = Tomb(f"exit {tile}", limits={"stall_limit": 2}).play("pass; right; pass")
        assert (tomb.at, tomb.play("pass").at) == ((1, 0), (0, 0))


def test_the_game_is_drawn_after_the_turn_limit():
    tomb = Tomb("exit", limits={"turn_limit": 2}).play("pass")
    assert (tomb.status, tomb.play("pass").status, tomb.legal, tomb.decider) == ("playing", "drawn", [], None)


def test_when_a_run_ends_he_lets_go_and_the_roles_swap_with_a_new_bomb_and_rope():
    tomb = Tomb("exit floor@", carrying="key").play("give-up")
    assert (tomb.at, tomb.load, tomb.lying(1, 0), tomb.lying(0, 0)) == ((0, 0), "", "key", "bomb rope")
    assert (tomb.explorer, tomb.turn) == (2, 2)


def test_things_fall_and_fuses_burn_after_a_run_ends_early():
    tomb = Tomb("exit air@ / . floor", carrying="lit-bomb").play("give-up")
    assert [thing.fuse for thing in tomb.pile((1, 1))] == [2]


def test_what_he_lets_go_of_falls_when_he_dies():
    tomb = Tomb("exit pit / . floor", carrying="key", pit={"ground": "open", "feature": "spikes"}).play(
        "right"
    )
    assert (tomb.death, tomb.lying(1, 1)) == ("spikes", "key")


def test_a_death_by_a_bomb_burns_no_fuse_twice():
    tomb = Tomb("exit floor floor+lit-bomb bomb@ floor").play("take bomb; right; drop bomb; left; pass")
    assert tomb.death == "bomb"
    assert tomb.lying(4, 0) == "lit-bomb"
    assert tomb.pile((4, 0))[0].fuse == 1


def test_the_roles_swap_even_on_the_last_turn():
    tomb = Tomb("exit", limits={"turn_limit": 1}).play("give-up")
    assert (tomb.status, tomb.explorer, tomb.lying(0, 0)) == ("drawn", 2, "bomb rope")


def test_he_wins_the_moment_he_is_on_the_exit_with_a_treasure():
    assert Tomb("exit floor@", carrying="treasure").play("left").winner == 1
    assert Tomb("exit+treasure").play("take treasure").winner == 1


def test_his_prize_is_all_the_treasure_that_he_carries():
    assert Tomb("exit floor@", carrying="treasure treasure wagon").play("left").prize == 200


def test_the_dm_alone_sees_his_hand():
    tomb = Tomb("exit", bag="key")
    assert [len(tomb.view(viewer).hand) for viewer in (1, 2, "shared")] == [0, 1, 0]


def test_a_face_down_tile_is_known_to_its_layer_alone_even_after_a_swap():
    tomb = Tomb("exit ?treasure").play("give-up")
    assert [len(tomb.view(viewer).known) for viewer in (1, 2, "shared")] == [0, 1, 0]


def test_free_actions_are_counted_until_the_turn_ends():
    tomb = Tomb("exit+key").play("take key; drop key; take key")
    assert (tomb.free_actions, tomb.play("pass").free_actions) == (3, 0)


def test_a_carried_fuse_burns_beside_a_lying_one_and_the_last_turn_counts_itself():
    tomb = Tomb("exit floor+lit-bomb", carrying="lit-bomb", limits={"turn_limit": 3}).play("right")
    assert ([thing.fuse for thing in tomb.carrying + tomb.here], tomb.turns_left) == ([2, 2], 2)


def test_a_tile_is_calm_only_if_entering_it_does_nothing():
    calm = [
        entering_has_no_effect(Tomb(f"exit {tile}@ / . floor").view(1), "left")
        for tile in ("floor", "shaft", "air", "damsel")
    ]
    assert calm == [True, True, False, False]


def test_a_second_treasure_adds_to_the_prize_and_each_can_be_left_behind():
    def tomb():
        return Tomb("exit treasure gem", carrying="wagon", gem={"holds": "treasure", "value": 250})

    both = "right; take treasure; right; take treasure"
    assert tomb().play(f"{both}; left; left").prize == 350
    one = tomb().play(f"{both}; drop treasure")
    assert one.lying(2, 0) == "treasure"
    assert one.pile((2, 0))[0].value + one.play("left; left").prize == 350


def test_each_new_run_brings_its_own_bomb_and_rope_and_a_fresh_stall_count():
    tomb = Tomb("exit floor")
    for run in (1, 2, 3):
        tomb.play("right; pass; give-up")
        assert (tomb.explorer, tomb.at, tomb.stall_in) == (1 + run % 2, (0, 0), tomb.tileset.stall_limit)
        assert tomb.lying(0, 0).split() == ["bomb"] * run + ["rope"] * run
