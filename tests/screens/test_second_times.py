"""Games and replays in which something happens for the second time, and must be as good as the first."""

import re

import pytest

from tests.core.tomb import Tomb
from tests.helpers import SAMPLES, slider_game, tomb_game
from tests.screens.player import Player
from tests.screens.test_screens import in_tomb
from tombrobber.core.slider.moves import Move
from tombrobber.play.games import sit
from tombrobber.play.line_up import SECOND, TWO_SCREENS
from tombrobber.play.sessions.session import Presence
from tombrobber.play.stored import saves
from tombrobber.words.tomb.events import standing

FIRST_STEPS = "a5", "b3", "a2", "g4"


def played(session, *moves):
    for move in moves:
        session.play(move)
    return session


def picture(player):
    """The board or the tomb, with its colours, but without the panel and the messages."""
    return [row[:56] for row in player.canvas.rows[1:20]]


def pictures(player):
    """Each different picture that the last keys brought, in order."""
    seen = []
    for frame in player.frames:
        if (shown := [row[:56] for row in frame[1:20]]) not in seen[-1:]:
            seen.append(shown)
    return seen


def messages(player):
    return " ".join(" ".join(player.text.split("\n")[20:-1]).split())


def replay_of(session):
    player = Player(slider_game("first-steps"))
    player.navigator.replay(session)
    return player.settle()


def move_shown(player):
    return int(re.search(r"move (\d+) of", player.text)[1])


class FriendIsHere:
    """Stands in for the ssh server, when the test itself plays the friend's moves."""

    joined, overdue = True, False

    def offer(self, session):
        self.session = session


def with_a_friend(session):
    session.change_line_up(TWO_SCREENS)
    return Player(session, start_hosting=FriendIsHere, animation="off"), sit(session, SECOND)


def test_a_second_question_is_dropped_by_another_key_as_the_first_was():
    player = Player(slider_game("high-water"), animation="off").press(". . . left left")
    for _ in range(2):
        assert "Enter plays it anyway" in player.press("enter").text
        assert "Enter plays it anyway" not in player.press("x").text


def test_every_move_of_the_friend_rings_the_bell_but_his_restart_on_our_turn_does_not():
    player, friend = with_a_friend(slider_game("high-water", 2))
    for _ in range(2):
        player.press(".").app.ringing = False
        friend.play("wait")
        assert player.settle().app.ringing
    player.app.ringing = False
    friend.restart()
    assert ("turn 1" in player.settle().text, player.app.ringing) == (True, False)


def test_every_move_of_the_friend_ends_a_refusal_or_a_question_and_is_drawn():
    player, friend = with_a_friend(slider_game("high-water", 2))
    assert "It is Player 2's move" in player.press(". .").text
    friend.play("wait")
    assert ("turn 3" in player.settle().text, "It is Player 2's move" in player.text) == (True, False)
    player.press(".").screen.ask("a question", "Are you sure?", player.seat.restart)
    assert "Are you sure?" in player.app.render().text
    friend.play("wait")
    assert ("turn 5" in player.settle().text, "Are you sure?" in player.text) == (True, False)


def test_the_friend_is_seen_to_go_and_come_back_twice_and_each_of_his_undos_is_told():
    player, friend = with_a_friend(played(slider_game("high-water", 2), "wait", "wait", "wait"))
    for away in (True, False, True, False):
        player.session.presence[SECOND] = Presence(None, away=away)
        assert ("is not connected" in player.settle().text) == away
    for _ in range(2):
        friend.undo()
        assert "Player 2 took a move back" in player.settle().text


def test_a_waiting_player_can_point_at_one_cell_then_another_and_then_stop():
    player, _ = with_a_friend(played(slider_game("high-water", 2), "wait"))
    cells = [re.search(r"You point at (\w+)", player.press("right p").text)[1] for _ in range(2)]
    assert cells[0] != cells[1]
    pointing = picture(player)
    assert ("You point at" in player.press("p").text, picture(player) == pointing) == (False, False)


def test_the_friends_aim_is_forgotten_after_each_of_his_moves():
    player, friend = with_a_friend(slider_game("high-water", 2))
    for _ in range(2):
        player.press(".")
        friend.show_partner(Move((7, 0)), None)
        assert "is aiming at h1" in player.settle().text
        friend.play("wait")
        assert "is aiming" not in player.settle().text


def test_a_second_number_of_two_digits_is_typed_afresh_and_another_key_abandons_half_of_one():
    player = Player(slider_game(), dead_end_notice=False, warnings=False, landing_numbers=True)
    aims = [messages(player.press(keys)) for keys in ("1 1", "1 2", "1 1")]
    assert aims[0] == aims[2] != aims[1] != messages(player.press("1 3"))
    assert "►" in aims[1]
    assert "No landing has the number 9." in player.press("1 x x 9").text


@pytest.mark.parametrize("key", ["x", "w"])
def test_the_reach_and_the_crosses_go_back_to_what_they_were_at_a_second_press(key):
    player = Player(played(slider_game("high-water"), "wait", "wait", "wait"))
    before, once, twice = picture(player), picture(player.press(key)), picture(player.press(key))
    assert before == twice != once


def test_the_tether_can_be_switched_on_off_and_on_again():
    player = Player(played(slider_game("rendezvous"), "wait", "a4"))
    seen = [("Tethered" in player.press("t").text, picture(player)) for _ in range(3)]
    assert [tethered for tethered, _ in seen] == [True, False, True]
    assert seen[0][1] == seen[2][1] != seen[1][1]


def test_tab_goes_on_to_another_landing_each_time_and_leaves_no_trace_of_the_last():
    player = Player(slider_game())
    aims = [(messages(player.press("tab")), player.canvas.cursor) for _ in range(3)]
    assert len({words for words, _ in aims}) == len({cursor for _, cursor in aims}) == 3
    assert picture(player.press("a 1")) == picture(Player(slider_game()).press("a 1"))


def test_after_moves_undos_and_a_wave_the_screen_is_that_of_the_same_game_opened_afresh():
    player = Player(slider_game("high-water"))
    for keys in (".", "tab enter", "u", "u", ". . . . .", ". . . . ."):
        player.press(keys)
        afresh = Player(played(slider_game("high-water"), *player.session.moves))
        assert picture(player) == picture(afresh), keys
        assert messages(player).endswith(messages(afresh)) or keys == "u"


def test_each_undo_says_which_turn_it_has_come_back_to():
    player = Player(played(slider_game("crossing"), "wait", "wait"))
    assert "Now at turn 2" in player.press("u").text
    assert "Now at turn 1" in player.press("u").text


@pytest.mark.parametrize(
    ("board", "moves"),
    [("first-steps", FIRST_STEPS[:1]), ("first-steps", FIRST_STEPS), ("high-water", ("wait",) * 5)],
    ids=["a slide", "a win", "a wave"],
)
def test_a_move_that_is_undone_and_redone_is_animated_in_the_same_way_each_time(board, moves):
    player = Player(played(slider_game(board), *moves))
    first, second = (pictures(player.press("u").press("y")) for _ in range(2))
    assert first == second
    assert len(first) > 2


def test_each_copy_of_a_share_code_reaches_the_clipboard():
    player = Player(played(slider_game("first-steps"), *FIRST_STEPS))
    code, player.app.to_copy = player.press("c esc").app.to_copy, None
    assert (player.press("c").app.to_copy, bool(code)) == (code, True)


def test_a_review_steps_through_a_better_line_and_shows_each_slip_from_its_beginning():
    player = Player(played(slider_game("first-steps"), "wait", "wait", *FIRST_STEPS)).press("x")
    first = player.canvas.rows
    steps = [picture(player), picture(player.press("right")), picture(player.press("right"))]
    assert steps[0] != steps[1] != steps[2]
    assert "retry from turn 2" in player.press("down").text
    assert player.press("right up").canvas.rows == first


def test_a_replay_can_be_paused_twice_and_any_step_stops_it():
    player = replay_of(played(slider_game(), *["wait"] * 9))
    for stop in ("space", "space", "left", "left"):
        before = move_shown(player)
        stopped_at = move_shown(player.tap("space").pass_time(1).tap(stop))
        assert before < stopped_at == move_shown(player.settle()) < 9
    assert "Space play" in player.press("space").words


def test_each_step_forward_in_a_replay_is_animated_and_ends_as_a_jump_there_would():
    player = replay_of(played(slider_game("first-steps"), *FIRST_STEPS[:3]))
    for move in (1, 2, 3):
        assert len(pictures(player.press("right"))) > 1
        stepped = picture(player)
        assert picture(player.press(f"home g {move} enter")) == stepped


def test_a_replay_switches_between_the_par_line_and_the_game_more_than_once():
    player = replay_of(played(slider_game("first-steps"), "wait", "wait", *FIRST_STEPS))
    lengths = [re.search(r"move 0 of (\d)", player.press("right p").text)[1] for _ in range(4)]
    assert lengths == ["4", "6", "4", "6"]


def test_the_map_opens_and_closes_twice_and_leaves_the_tomb_as_it_was():
    player = in_tomb("exit floor")
    before = player.canvas.rows
    for _ in range(2):
        assert "close map" in player.press("m").text
        assert player.press("m").canvas.rows == before


def test_looking_round_leaves_no_cursor_behind_however_often_it_is_done():
    player = in_tomb("exit floor spikes")
    before = picture(player)
    for _ in range(2):
        assert "Spikes" in messages(player.press("x right right"))
        assert picture(player) != picture(player.press("left"))
        assert picture(player.press("left esc")) == before


def test_the_explorer_turns_to_face_each_new_way():
    player = in_tomb("exit floor floor@ floor floor")
    facing_right = picture(player.press("left right"))
    facing_left = picture(player.press("right left"))
    assert facing_left != facing_right == picture(player.press("left right"))


def test_the_view_follows_a_long_walk_and_holds_still_for_a_step_back():
    player = in_tomb("exit" + " floor" * 25, settings={"animation": "off", "size": (160, 24)})
    x, y = player.press("right " * 20).canvas.cursor
    back, _ = player.press("left").canvas.cursor
    assert (back < x < 128, player.press("right").canvas.cursor) == (True, (x, y))


def test_a_second_trap_gets_its_own_explanation_which_the_next_move_or_an_undo_takes_away():
    player = in_tomb("exit ?key ?whip floor", settings={"animation": "off"})
    assert "Key:" in messages(player.press("right"))
    assert ("Whip:" in messages(player.press("right")), "Key:" in player.text) == (True, False)
    assert "Whip:" not in messages(player.press("right"))
    for _ in range(2):
        assert messages(player.press("u")).startswith("Undone.")
        assert "Undone" not in player.press("right").text


def test_a_second_walk_goes_all_the_way_and_a_key_stops_a_third():
    player = in_tomb("exit floor floor floor floor@", settings={"animation": "off"})
    assert player.press("w").session.table.at == (0, 0)
    assert player.press("x right right right right enter").session.table.at == (4, 0)
    player.tap("w").app.step(player.now)
    assert player.press("esc").session.table.at == (3, 0)


def test_the_computers_run_can_be_paused_and_let_go_twice():
    session = tomb_game(players=1)
    session._state = Tomb("exit" + " floor" * 6 + " treasure").play("give-up").state
    player = Player(tomb_game())
    player.begin(session)
    for _ in range(2):
        before = len(session.moves)
        player.pass_time(1.5).tap("space")
        made = len(session.moves)
        assert "go on" in player.settle().text
        assert before < made == len(session.moves)
        player.tap("space")
    assert session.status == "playing"


def test_a_skip_ends_at_the_players_next_decision_and_the_run_after_it_is_watched_again():
    player = Player(tomb_game(players=1, first=2, level="easy"), animation="off")
    for _ in range(3):
        player.press("a").tap("enter").pass_time(0.5)
        assert "Enter skip" in player.text
        assert "Enter fill" in player.press("space enter").text


def test_each_run_that_ends_is_told_once_and_forgotten_at_the_next_move():
    player = in_tomb("exit floor", settings={"animation": "off", "warnings": False})
    for quitter in ("Player 1", "Player 2"):
        assert re.findall(r"Player \d(?= gives up)", messages(player.press("g"))) == [quitter]
        assert "gives up" not in player.press("right").text


def test_after_two_flips_the_tomb_looks_as_it_would_if_opened_afresh():
    player = in_tomb("exit ?floor ?floor spikes").press("right right left")
    player.press("right")
    assert picture(player) == picture(Player(player.session))


@pytest.mark.parametrize(
    "tomb",
    ["exit ?floor ?floor", "exit floor floor floor", "exit spikes"],
    ids=["a flip", "a step", "a death"],
)
def test_in_a_tomb_the_second_time_is_animated_as_on_a_screen_just_opened(tomb):
    player, twin = (in_tomb(tomb, settings={"warnings": False}) for _ in range(2))
    twin.session.play("right")
    afresh = Player(twin.session, warnings=False).press("right")
    assert len(pictures(player.press("right").press("right"))) == len(pictures(afresh)) > 3


def test_each_of_the_computers_moves_is_added_to_the_story_until_the_player_moves():
    session = tomb_game(players=1)
    session._state = Tomb("exit treasure").state
    player = Player(session, (160, 48), warnings=False, animation="off").press("g")
    assert re.search("gives up.*Computer.*takes.*Computer", player.words)


def test_the_cells_to_fill_are_marked_in_turn():
    player = Player(tomb_game()).press("space")
    cursors = [player.canvas.cursor] + [player.press(card).canvas.cursor for card in "123"]
    assert "lay them" in player.press("4").text
    assert len(set(cursors)) == 4


def test_a_tombs_replay_stops_at_each_moment_in_turn_both_ways():
    player = replay_of(saves.load(SAMPLES / "tomb-1.save")[0])
    timeline = player.text.split("\n")[-2]
    assert [timeline.count(sign) for sign in "×?$★"] == [3, 3, 2, 2]
    stops = [move_shown(player.press("n")) for _ in range(4)]
    assert stops == sorted(set(stops))
    assert [move_shown(player.press("b")) for _ in range(3)] == stops[2::-1]


def test_each_time_that_a_save_moves_aside_the_screen_says_so():
    player = Player(slider_game("first-steps"), animation="off")
    for _ in range(2):
        player.app.autosaver.path.write_text("another game")
        assert "Another game has changed" in player.press(".").words
        assert "Another game has changed" not in player.press("tab").words


def test_picks_can_be_taken_back_one_by_one_and_a_suggestion_replaces_them_each_time():
    player = Player(tomb_game()).press("space 1 backspace")
    empty, one = picture(player), picture(player.press("1"))
    assert picture(player.press("2 3 backspace backspace")) == one
    assert picture(player.press("backspace")) == empty
    suggested = picture(player.press("5 a up"))
    assert picture(player.press("backspace backspace a up")) == suggested


def test_a_key_explains_one_card_after_another_and_comes_back():
    player = Player(tomb_game(seed="42")).press("space")
    seen = [player.press("e").canvas.rows for _ in range(6)]
    assert seen[0] == seen[5] != seen[1]


def test_the_choice_of_a_start_goes_round_the_exit_and_the_hat_more_than_once():
    player = in_tomb("exit floor hat").press("g enter")
    asked = [player.press("right").canvas.cursor for _ in range(3)]
    assert asked[0] == asked[2] != asked[1]


def test_the_aim_of_a_cave_in_moves_at_every_arrow_and_returns_to_each_suggestion():
    player = in_tomb("exit floor floor floor treasure@", limits={"cave_in": True}).press("t")
    player.press("a")
    suggested = player.canvas.cursor
    for _ in range(2):
        assert len({suggested, player.press("up").canvas.cursor, player.press("left").canvas.cursor}) == 3
        assert player.press("a").canvas.cursor == suggested


def test_a_tombs_replay_goes_round_the_views_and_opens_its_facts_more_than_once():
    player = replay_of(saves.load(SAMPLES / "tomb-1.save")[0])
    with_facts = player.text
    assert [player.press("f").text == with_facts for _ in range(4)] == [False, True, False, True]
    views = [re.findall(r"Showing what (Player 1|Computer)", player.press("v").words) for _ in range(4)]
    assert views == [["Player 1"], ["Computer"], [], ["Player 1"]]
    assert player.press("v v f").text == with_facts
    assert "treasure laid" not in player.press("right").text
    assert "treasure laid" not in player.press("f right").text
    assert "treasure laid" not in player.press("f v").text


def test_a_tombs_replay_shows_each_move_that_it_is_sent_to():
    player = replay_of(saves.load(SAMPLES / "tomb-1.save")[0])
    stories = [messages(player.press(f"g {move} enter")).split(".")[0] for move in (5, 9, 5)]
    assert stories[0] == stories[2] != stories[1]


def test_each_page_of_the_help_opens_at_its_top_and_is_laid_out_again_for_each_size():
    player = Player(slider_game()).press("?")
    legend, rules = player.press("right").text, player.press("right").text
    assert len({rules, player.press("down").text, player.press("down").text}) == 3
    assert (player.press("left").text, player.press("down right").text) == (legend, rules)
    for _ in range(2):
        bottom = player.press("end").text
        assert player.press("up").text != bottom
    player.app.size = 100, 24
    assert player.press("home").text == Player(slider_game(), (100, 24)).press("? left").text


def test_a_second_flip_shows_the_tile_turning_over():
    step = pictures(in_tomb("exit floor").press("right"))
    assert len(pictures(in_tomb("exit ?floor ?floor").press("right").press("right"))) >= len(step) + 4


def test_a_second_bomb_marks_its_blast_as_the_first_did_and_the_marks_go_with_it():
    walls = "stone " * 8
    corridor = f"{walls} / stone exit floor floor floor+bomb floor floor floor@ / {walls}"
    player = in_tomb(corridor, carrying="bomb", settings={"animation": "off"})

    def marked(keys):
        return len(player.press(keys).screen.scene.dangers.blasts) > 2

    assert [marked(keys) for keys in ("d", "left left left", "t d", "left left left")] == [True, False] * 2


def test_two_quick_presses_both_count_once_a_new_question_has_been_seen():
    player = Player(tomb_game()).press("space 1 backspace")
    empty = picture(player)
    assert picture(player.press("1 2").tap("backspace").tap("backspace").settle()) == empty


def test_the_story_names_the_friend_anew_each_time_that_he_joins_under_another_name():
    player, _ = with_a_friend(tomb_game())
    for name in ("Bo", "Cy"):
        player.session.presence[SECOND] = Presence(name)
        assert f"{name}, the dungeon master" in player.settle().words


def test_each_game_that_the_friend_begins_opens_with_the_score():
    player, friend = with_a_friend(tomb_game("first-dig", "first-dig", "first-dig"))
    for game in (2, 3):
        player.session._state = Tomb("exit floor@", carrying="treasure").state
        player.session.play("left")
        friend.next_game()
        assert f"game {game}/3" in player.settle().text
        assert standing(player.session.match, player.screen.names) in player.words


def test_the_dms_own_picks_are_still_there_when_he_shows_his_hand_again():
    player = Player(tomb_game("first-dig"), animation="off").press("space 5 4 3")
    picked = player.text
    assert player.press("space").text != picked
    assert player.press("space").text == picked
