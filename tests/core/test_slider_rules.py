"""One test for each sentence of Treasure Slider's rules."""

import pytest

from tests.helpers import board, slid
from tombrobber.core.errors import Refused
from tombrobber.core.slider import engine

OPEN = "RR....BB RR....BB ........ ........ r......b ........"
FAR = 99  # a wave that never matters


def legal(state):
    return sorted(map(str, engine.legal(state)))


def refusal(state, move):
    with pytest.raises(Refused) as refused:
        engine.apply(state, engine.parse(move))
    return str(refused.value)


def test_cells_are_named_by_column_letter_and_row_number():
    assert engine.parse("e5").to == (4, 4)


def test_a_zone_is_one_symbol_joined_edge_to_edge():
    zones = board("R++.B r..+.").zones
    assert zones[1, 0] == ((1, 0), (2, 0))
    assert zones[3, 1] == ((3, 1),)
    assert zones[0, 0] == ((0, 0),)


def test_a_wall_is_never_entered_or_crossed():
    state = slid("R.B #.. ... ... r#.")
    assert refusal(state, "a4") == "The wall at a2 is in the way."
    assert refusal(state, "b5") == "b5 is a wall."


def test_each_token_starts_on_the_first_cell_of_its_zone():
    assert slid(".R..B RR.BB r....").at == ((1, 0), (4, 0))


def test_tokens_and_items_block_nothing_and_tokens_may_share_a_cell():
    state = slid("R... .... .... b... ...B r...", "a5 a5", FAR)
    assert state.at == ((0, 4), (0, 4))
    assert "a6" in legal(slid("R... .... .... b... ...B r...", "wait a5", FAR))


def test_red_moves_first_and_the_tokens_alternate():
    assert [slid(OPEN, "wait " * turns).mover for turns in range(3)] == [0, 1, 0]


def test_red_slides_vertically_and_blue_horizontally():
    assert "up and down" in refusal(slid(OPEN), "e1")
    assert "left and right" in refusal(slid(OPEN, "wait"), "g5")


def test_a_slide_is_three_cells_or_more():
    assert refusal(slid(OPEN), "a3") == "Red must slide at least 3 cells; that is 2."
    assert {"a4", "a5", "a6"} <= set(legal(slid(OPEN)))


def test_the_shift_may_come_before_or_after_the_line():
    assert "b4" in legal(slid("R.B #.. ... ..r"))
    assert "b4" in legal(slid("R#B ... ... ..r"))


def test_the_shift_may_not_come_in_the_middle_of_the_line():
    assert "b4" not in legal(slid("R#B ... #.. ..r"))


def test_there_is_one_shift_and_it_does_not_count():
    assert "only 1 cell" in refusal(slid(OPEN), "c5")
    assert "the shift does not count" in refusal(slid(OPEN), "b3")


def test_a_slide_never_passes_through_a_zone():
    state = slid("R.B ... ... +#. +#. ..r")
    assert legal(state) == ["a4", "a5", "wait"]
    assert "The zone at a5 stops the slide" in refusal(state, "a6")


def test_the_shift_is_part_of_the_path():
    assert "b4" not in legal(slid("R+B ... ... +.r"))


def test_touching_zones_of_different_symbols_are_different_zones():
    assert legal(slid("R#B +#. .#. .#r")) == ["wait"]


def test_a_slide_may_not_end_where_the_last_slide_started():
    assert "No pacing" in refusal(slid(OPEN, "a4 wait"), "a1")


def test_a_step_or_a_wait_lifts_the_ban():
    islands = "R.B ... ... ++. r.."
    assert "a1" not in legal(slid(islands, "a4 wait", FAR))
    assert "a1" in legal(slid(islands, "a4 wait wait wait", FAR))
    assert "a1" in legal(slid(islands, "a4 wait b4 wait", FAR))


def test_being_towed_changes_no_ban():
    state = slid("R..B .... .... ...r", "wait a1 a4+ d4+", FAR)
    assert state.banned == ((0, 0), (0, 3))


def test_a_move_within_a_zone_is_a_step_however_long():
    state = slid("R.B R.. R.. R.r", "a4 wait", FAR)
    assert state.banned[0] is None
    assert "a1" in legal(state)


def test_a_step_ignores_the_axis_and_the_minimum():
    assert {"b1", "a2", "b2"} <= set(legal(slid(OPEN)))


def test_a_step_ignores_pacing():
    state = slid(OPEN)._replace(banned=((1, 1), None))
    assert "b2" in legal(state)


def test_a_wait_is_allowed_in_a_zone_but_not_outside_with_a_slide_to_make():
    assert "wait" in legal(slid(OPEN))
    assert "may wait only in a zone" in refusal(slid(OPEN, "a4 wait"), "wait")


def test_a_token_with_no_legal_slide_waits():
    assert legal(slid("R#B .#. .#. .#r", "a4 wait")) == ["wait"]


def test_two_paths_to_one_cell_are_one_move():
    assert legal(slid(OPEN)).count("b4") == 1


MET = "wait b1 b2 wait wait b2"  # both on b2, with red to move


def test_only_tokens_on_one_cell_can_tether():
    assert "both are on one cell" in refusal(slid(OPEN), "a4+")


def test_a_tethered_move_brings_the_partner_and_turns_still_alternate():
    state = slid(OPEN, f"{MET} b6+ g6+", FAR)
    assert (state.at, state.mover, state.played) == (((6, 5), (6, 5)), 0, 8)


def test_a_step_can_be_tethered():
    assert slid(OPEN, f"{MET} a1+").at == ((0, 0), (0, 0))


def test_two_tokens_that_both_carry_cannot_tether():
    assert "one item at most" in refusal(slid(OPEN, MET)._replace(carrying=(True, True)), "b6+")


def test_a_wait_is_never_tethered():
    assert refusal(slid(OPEN, MET), "wait+") == "A wait is never tethered."


def test_a_token_picks_up_its_own_colour_only():
    assert slid(OPEN, "a5").carrying == (True, False)
    assert slid("R.B ... ... b..", "a4").carrying == (False, False)


def test_passing_over_an_item_does_nothing():
    assert slid(OPEN, "a6").carrying == (False, False)


def test_a_token_carries_one_item_at_most():
    state = slid("R.B ... ... r.. ... ... r..", "a4 wait a7", FAR)
    assert (state.carrying[0], state.items) == (True, {(0, 6)})


def test_a_token_delivers_on_its_own_start_zone_only():
    assert slid(OPEN, "a5 wait a2").delivered(0) == 1
    assert slid("RB. ... ... r..", "a4 wait b1").carrying[0]


def test_a_towed_token_picks_up_and_delivers():
    assert slid(OPEN, f"{MET} b5+ h5+", FAR).carrying == (False, True)
    assert slid(OPEN, f"{MET} b5+ h5+ h2+", FAR).delivered(1) == 1


def test_after_a_tethered_move_an_item_lies_until_the_pair_lets_go():
    moves = f"{MET} a5+ h5+"
    assert slid(OPEN, moves, FAR).carrying == (True, False)
    assert slid(OPEN, f"{moves} h2+", FAR).carrying == (True, False)
    assert slid(OPEN, f"{moves} h2", FAR).carrying == (True, True)


def test_the_wave_takes_either_token_outside_a_zone_after_every_fifth_turn():
    assert slid(OPEN, "wait wait wait c1").status == "playing"
    assert slid(OPEN, "wait wait wait c1 wait").status == "lost"
    assert slid(OPEN, "wait " * 9 + "c1").status == "lost"


def test_a_board_may_set_another_period():
    assert slid(OPEN, "a4 wait", wave=2).status == "lost"


def test_either_start_zone_is_safe_for_both():
    assert slid(OPEN, "wait b1 wait wait wait").status == "playing"


def test_the_game_is_won_as_soon_as_every_item_is_delivered():
    state = slid("RR..B RR... ..... r....", "a4 wait b1")
    assert (state.status, state.turn, legal(state)) == ("won", 3, [])
    assert refusal(state, "wait") == "The game is over."


def test_the_wave_comes_before_the_win():
    assert slid("RR...B RR.... ...... r.....", "wait wait a4 c1 b1").status == "lost"


def test_a_cell_past_any_edge_is_not_on_the_board():
    state = slid("R.B... #.r...")
    assert [refusal(state, cell)[3:] for cell in ("a3", "g1", "a2")] == ["is not on this board."] * 2 + [
        "is a wall."
    ]


def test_only_a_slide_or_a_step_is_travel():
    moves = [engine.apply(slid(OPEN), engine.parse(move))[1] for move in ("a5", "b1", "wait")]
    assert [[event.is_travel for event in events] for events in moves] == [[True, False], [True], [False]]


def test_a_pair_settles_before_a_move_only_if_it_is_not_tethered():
    both_on_blues_item = f"{MET} a5+ h5+"
    assert slid(OPEN, f"{both_on_blues_item} g2+", FAR).items == {(7, 4)}
    state = slid("R..B .... .... b..r", "wait a1 a4+ d4+", FAR)
    assert (state.carrying, slid("R..B .... .... b..r", "wait a1 a4+ d4+ d1", FAR).items) == (
        (False, True),
        set(),
    )


def test_blue_leaves_a_red_item_and_nobody_decides_once_the_game_is_lost():
    assert slid("r..B R...", "wait a1").carrying == (False, False)
    assert engine.decider(slid(OPEN, "a4 wait", wave=2)) is None


@pytest.mark.parametrize("wave", [2, 3, 5])
def test_every_later_wave_comes_on_time_and_catches_as_the_first_does(wave):
    rows = "R...B ..... ..... ..... r...b"
    state = slid(rows, wave=wave)
    for turn in range(1, 4 * wave + 1):
        assert state.wave_in == wave - (turn - 1) % wave
        out = slid(rows, "wait " * (turn - 1) + ("a5" if turn % 2 else "b1"), wave)
        assert (out.status == "lost") == (turn % wave == 0)
        state, events = engine.apply(state, engine.parse("wait"))
        assert any(event.kind == "wave" for event in events) == (turn % wave == 0)
