"""One test for each sentence of Tomb Robber's rules: effects and things."""

from tests.core.tomb import Tomb


def test_a_forced_step_starts_the_effects_again_on_the_new_tile():
    assert Tomb("exit conveyor-right stalactite").play("right").death == "stalactite"


def test_each_conveyor_acts_at_most_once_a_turn():
    tomb = Tomb("exit conveyor-right conveyor-left").play("right")
    assert (tomb.at, tomb.turn) == ((1, 0), 2)


def test_each_shiny_and_snake_acts_at_most_once_a_turn():
    assert (
        Tomb("exit belt conveyor-left", belt={"feature": "shiny", "holds": "snake"})
        .play("right; right")
        .explorer
        == 2
    )


def test_a_shiny_notes_the_turn_on_which_the_roles_changed():
    assert Tomb("exit floor shiny").play("right; right").roles_since == 2


def test_gas_blasts_its_cell_and_kills_him():
    tomb = Tomb("exit gas floor floor").play("right")
    assert (tomb.death, set(tomb.tiles)) == ("gas", {(0, 0), (3, 0)})


def test_a_stalactite_kills_once():
    tomb = Tomb("exit stalactite").play("right")
    assert (tomb.death, tomb.play("right").at) == ("stalactite", (1, 0))


def test_a_one_way_walls_the_side_that_he_came_in_by_both_ways():
    tomb = Tomb("exit one-way").play("right")
    assert "left" not in tomb.legal
    assert "right" not in tomb.play("give-up").legal


def test_a_one_way_walls_a_top_or_a_bottom_too_and_is_then_spent():
    tomb = Tomb("door floor / exit .", door={"feature": "one-way", "ground": "open"}).play("up")
    assert (tomb.at, tomb.play("right; left").tiles[0, -1].walls) == ((0, -1), ("down",))


def test_a_one_way_entered_from_no_side_stays_armed():
    assert Tomb("exit one-way+hat").play("give-up; start 1,0").tiles[1, 0].feature == "one-way"


def test_spikes_kill_unless_the_tile_is_climbable_or_he_has_a_whip():
    assert Tomb("exit spikes").play("right").death == "spikes"
    assert Tomb("exit spikes+rope").play("right").death is None
    assert Tomb("exit spikes", carrying="whip").play("right").death is None


def test_a_monster_on_his_tile_eats_him_and_stays():
    tomb = Tomb("exit ?monster").play("right")
    assert (tomb.death, tomb.lying(1, 0)) == ("monster", "monster")


def test_the_first_adjacent_monster_moves_in_and_eats_him():
    tomb = Tomb(". hatch+monster . / exit floor monster").play("right")
    assert (tomb.lying(1, -1), tomb.lying(1, 0), tomb.lying(2, 0)) == ("", "monster", "monster")


def test_a_monster_must_be_able_to_leave_its_tile_and_enter_his_without_a_key():
    assert Tomb("exit floor wall-left+monster").play("right").death is None
    assert Tomb("exit floor / . monster").play("right").death is None
    assert Tomb("exit locked-door@ monster", carrying="key").play("pass").death is None


def test_slippers_hide_him_from_monsters_and_snakes():
    tomb = Tomb("exit monster+snake", carrying="slippers").play("right")
    assert (tomb.death, tomb.phase, tomb.load) == (None, "explore", "slippers")


def test_a_damsel_makes_him_let_go_and_carry_her():
    tomb = Tomb("exit damsel", carrying="bomb").play("right")
    assert (tomb.load, tomb.lying(1, 0)) == ("damsel", "bomb")


def test_with_a_wagon_he_keeps_his_load():
    assert Tomb("exit damsel", carrying="wagon key").play("right").load == "damsel key wagon"


def test_a_second_damsel_does_nothing():
    assert Tomb("exit damsel", carrying="damsel").play("right").lying(1, 0) == "damsel"


def test_a_shiny_swaps_the_roles_and_nothing_else():
    tomb = Tomb("exit shiny", carrying="key").play("right")
    assert (tomb.explorer, tomb.at, tomb.load, tomb.lying(0, 0)) == (2, (1, 0), "key", "")


def test_a_snake_makes_him_let_go_of_all_but_one_damsel():
    tomb = Tomb("exit snake", carrying="damsel damsel wagon").play("right")
    assert (tomb.load, tomb.lying(1, 0)) == ("damsel", "damsel snake wagon")


def test_the_dm_then_chooses_a_step_or_passes():
    tomb = Tomb("exit snake spikes").play("right")
    assert (tomb.phase, tomb.decider, tomb.legal) == ("snake", 2, ["left", "pass", "right"])
    assert tomb.play("right").death == "spikes"


def test_the_dm_is_asked_even_if_he_can_only_pass():
    assert Tomb("exit one-way+snake").play("right").legal == ["pass"]


def test_the_effects_go_on_if_the_snake_does_not_move_him():
    assert Tomb("exit conveyor-right+snake floor").play("right; pass").at == (2, 0)


def test_a_conveyor_also_acts_when_he_passes():
    assert Tomb("exit conveyor-right@ floor").play("pass").at == (2, 0)


def test_he_falls_through_open_ground_that_is_not_climbable():
    assert Tomb("exit air / . ?air / . floor").play("right").at == (1, 2)
    assert Tomb("exit shaft / . floor").play("right").at == (1, 0)


def test_crumbling_ground_opens_once_he_steps_off():
    tomb = Tomb("exit crumbling floor").play("right; pass")
    assert (tomb.tiles[1, 0].ground, tomb.play("right").tiles[1, 0].ground) == ("floor", "open")


def test_the_end_of_a_run_does_not_crumble_it():
    assert Tomb("exit crumbling@").play("give-up").tiles[1, 0].ground == "floor"


def test_a_key_unlocks_a_door_for_good_and_he_keeps_it():
    tomb = Tomb("exit locked-door", carrying="key").play("right")
    assert tomb.load == "key"
    assert "right" in tomb.play("give-up").legal


def test_a_switch_starts_on_and_any_that_is_off_opens_the_gates():
    tomb = Tomb("exit switch switch@ gate")
    assert [
        "right" in tomb.legal,
        "right" in tomb.play("switch").legal,
        "right" in tomb.play("switch").legal,
    ] == [False, True, False]


def test_a_gate_only_blocks_entering():
    assert "left" in Tomb("exit gate@").legal


def test_the_switch_works_only_where_it_is():
    assert Tomb("exit switch").refusal("switch") == "There is no switch here."


def test_a_blast_returns_tiles_to_the_bag_as_new_face_up_or_not():
    tomb = Tomb(". . ?key . / exit switch@ gas floor").play("switch; right")
    assert sorted(kind.name for kind in tomb.state.secrets.bag + tomb.state.secrets.hand) == [
        "floor",
        "gas",
        "key",
        "switch",
    ]
    assert (tomb.bag, tomb.switches_off, tomb.backs) == (4, frozenset(), {})


def test_a_blast_destroys_things_and_other_bombs_but_not_treasure():
    tomb = Tomb("exit gas floor+treasure+lit-bomb+monster floor", carrying="key").play("right")
    assert (tomb.lying(1, 0), tomb.lying(2, 0), (3, 0) in tomb.tiles) == ("", "treasure", True)


def test_blasted_treasure_stays_for_the_next_tile():
    tomb = Tomb(". floor . / floor exit gas+treasure / . floor .").play("right; place right=gas")
    assert tomb.lying(1, 0) == "treasure"


def test_he_carries_one_item_unless_one_is_a_wagon():
    tomb = Tomb("exit+key+wagon+hat", carrying="rope")
    assert "hands are full" in tomb.refusal("take key")
    assert tomb.play("take wagon; take key; take hat").load == "hat key rope wagon"


def test_a_drop_may_not_leave_several_items_and_no_wagon():
    tomb = Tomb("exit", carrying="wagon key hat")
    assert "Drop the others first" in tomb.refusal("drop wagon")
    assert tomb.play("drop key; drop wagon").load == "hat"


def test_he_takes_the_dearest_treasure_and_drops_the_cheapest():
    tomb = Tomb("exit ruby+treasure@", carrying="wagon", ruby={"holds": "treasure", "value": 900})
    assert tomb.play("take treasure").here[0].value == 100
    assert tomb.play("take treasure; drop treasure").here[0].value == 100


def test_he_takes_and_drops_the_shortest_fuse():
    tomb = Tomb("exit+lit-bomb", carrying="wagon bomb").play("pass; drop bomb; take lit-bomb")
    assert tomb.here[0].fuse == 3
    assert tomb.play("take lit-bomb; drop lit-bomb").here[0].fuse == 2


def test_letting_go_lights_no_bomb_and_frees_no_damsel():
    assert (
        Tomb("exit", carrying="wagon bomb damsel").play("give-up").lying(0, 0)
        == "bomb bomb damsel rope wagon"
    )


def test_a_gun_destroys_every_creature_near_him_through_walls():
    tomb = Tomb(". snake . . / exit gun@ wall-left+monster monster").play("take gun")
    assert (tomb.lying(1, -1), tomb.lying(2, 0), tomb.lying(3, 0)) == ("", "", "monster")


def test_a_gun_kills_a_flipped_creature_before_he_steps_onto_it():
    tomb = Tomb("exit ?monster", carrying="gun").play("right")
    assert (tomb.death, tomb.at) == (None, (1, 0))


def test_a_gun_acts_after_each_cell_of_a_fall():
    tomb = Tomb(". air+monster / exit air / . floor", carrying="gun").play("pass")
    assert tomb.things == {}


def test_a_flare_flips_adjacent_tiles_carried_or_lying_and_flares_chain():
    assert Tomb("exit floor ?floor", carrying="flare").play("right").backs == {}
    assert set(Tomb("exit ?flare ?flare ?floor ?floor").play("right").backs) == {(4, 0)}


def test_a_flare_acts_after_a_placement_and_before_the_gun():
    tomb = Tomb("exit+flare", bag="monster", carrying="gun").play("place left=monster")
    assert (tomb.backs, tomb.lying(-1, 0)) == ({}, "")


def test_a_falling_flare_lights_its_own_way_down():
    assert Tomb("exit air+flare / . air / . ?floor").play("pass").lying(1, 2) == "flare"


def test_a_rope_is_thrown_onto_an_adjacent_face_up_tile():
    tomb = Tomb("exit spikes", carrying="rope").play("throw right; right")
    assert (tomb.death, tomb.load, tomb.lying(1, 0)) == (None, "", "rope")


def test_a_throw_needs_a_way_that_he_could_take_without_a_key():
    assert "face-up" in Tomb("exit ?floor", carrying="rope").refusal("throw right")
    assert "locked door" in Tomb("exit locked-door", carrying="wagon key rope").refusal("throw right")
    assert "no ladder" in Tomb(". floor / exit floor@", carrying="rope").refusal("throw up")


def test_a_dropped_bomb_goes_off_at_the_end_of_his_third_move():
    tomb = Tomb("exit floor@", carrying="bomb").play("drop bomb; pass; pass")
    assert (tomb.death, tomb.play("pass").death) == (None, "bomb")


def test_a_lit_bomb_can_be_taken_and_keeps_burning():
    tomb = Tomb("exit floor floor floor", carrying="bomb").play(
        "drop bomb; take lit-bomb; right; right; right"
    )
    assert (tomb.death, set(tomb.tiles)) == ("bomb", {(0, 0), (1, 0)})


def test_a_damsel_is_dropped_only_on_the_exit_where_she_leaves_the_game():
    tomb = Tomb("exit floor@", carrying="damsel")
    assert "only at the exit" in tomb.refusal("drop damsel")
    assert (tomb.play("left; drop damsel").load, tomb.things) == ("", {})


def test_taking_a_hat_lets_go_of_one_damsel_wagon_or_not():
    assert Tomb("exit hat@", carrying="damsel").play("take hat").lying(1, 0) == "damsel"
    assert Tomb("exit hat@", carrying="damsel damsel wagon").play("take hat").load == "damsel hat wagon"


def test_he_may_take_a_damsel_like_any_item():
    assert Tomb("exit damsel@").play("take damsel").load == "damsel"


def test_creatures_cannot_be_taken():
    assert Tomb("exit snake@").refusal("take snake") == "A snake cannot be taken."
