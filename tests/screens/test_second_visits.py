"""Menus and the editor, come back to for a second time."""

import re
from types import SimpleNamespace

from tests.helpers import slider_game, tomb_game
from tests.screens.player import Player
from tests.screens.test_editor import POND, Author
from tombrobber.ai.search import finish
from tombrobber.ai.slider.solver import solve
from tombrobber.play import files
from tombrobber.play.content.library import load_board
from tombrobber.play.line_up import TWO_SCREENS
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.play.stored.listing import saved_games
from tombrobber.toolkit.drawing.theme import Display


def chosen(player):
    x, y = player.canvas.cursor
    return player.text.split("\n")[y][x + 2 :].split("  ")[0]


def go_down_to(player, label):
    assert any(label in chosen(player) or label in chosen(player.press("down")) for _ in range(30)), (
        player.text
    )


def win(player):
    for move in finish(solve(player.seat.state)).moves:
        player.type(str(move))


def test_every_change_of_a_setting_takes_effect_at_once():
    player = Player().click("Settings")
    for label, effect in (("Animation", "pace"), ("Symbols", "settings"), ("Mouse", "mouse")):
        go_down_to(player, label)
        before = getattr(player.app, effect)
        assert getattr(player.press("right").app, effect) != before
        assert getattr(player.press("left home").app, effect) == before
    assert player.app.display == Display()


def test_continue_offers_the_latest_game_each_time_the_title_comes_back():
    player = Player(animation="off").boards().press("enter")
    for turn in (2, 3):
        assert f"First Steps, turn {turn}" in player.press(". q").text
        assert chosen(player) == "Continue"
        player.press("enter")


def test_the_list_shows_the_stars_of_a_second_board_as_it_did_those_of_the_first():
    player = Player(animation="off").boards()
    for title in ("First Steps", "Side Step"):
        player.press("enter")
        win(player)
        assert re.search(rf"{title} +[★☆]", player.press("esc").text)


def test_learning_a_game_goes_on_after_each_lesson_that_is_done():
    player = Player(animation="off").click("Learn to play").press("down")
    for number in (1, 2):
        assert f"LESSON {number} OF" in player.press("enter").text
        win(player)
        assert f"{number} of 6" in player.press("q").text


def test_saved_games_can_be_deleted_one_after_another():
    for name in ("first-steps", "high-water"):
        Player(slider_game(name), animation="off").press(".")
    player = Player().click("Saved games")
    for left in (1, 0):
        player.press("d down enter")
        assert len(list(saved_games())) == len(re.findall(r"turn 2", player.text)) == left


def test_a_tombs_level_length_house_rules_and_seed_can_each_be_changed_twice():
    player = Player().click("Tomb Robber").press("enter")
    for label in ("Computer", "Match", "House rules"):
        go_down_to(player, label)
        before, turned = player.text, player.press("right").text
        assert before == player.press("left").text != turned
    for seed in ("one", "two"):
        assert re.search(
            rf"Seed +{seed}", player.press("s ctrl-u").tap("paste", text=seed).press("enter").text
        )


class Door:
    """Stands in for the ssh server, and notes whether it has been closed."""

    joined = overdue = closed = False
    invitation = SimpleNamespace(command="ssh", code="CODE", fingerprint="KEY", remarks=(), addresses=())

    def offer(self, session):
        assert session.setup.line_up == TWO_SCREENS

    def close(self):
        self.closed = True


def hosting_player():
    doors = []
    player = Player(start_hosting=lambda: doors.append(Door()) or doors[-1], animation="off")
    return player, doors


def test_each_game_on_two_screens_is_hosted_afresh_and_leaving_it_stops_the_hosting():
    player, doors = hosting_player()
    for games in (1, 2):
        player.click("Treasure Slider").click("two screens").press("enter").press("down " * games + "enter")
        assert ("waiting for your friend" in player.text, [door.closed for door in doors]) == (
            True,
            [True] * (games - 1) + [False],
        )
        assert ("Learn to play" in player.press("q").text, doors[-1].closed) == (True, True)


def test_an_invitation_that_is_open_while_the_friend_goes_and_comes_back_closes_and_rings():
    player, doors = hosting_player()
    player.click("Treasure Slider").click("two screens").press("enter").press("enter")
    doors[0].joined = True
    assert "Code: CODE" not in player.settle().text
    player.press("@").app.ringing = doors[0].joined = False
    assert "Code: CODE" in player.settle().text
    doors[0].joined = True
    assert ("Code: CODE" in player.settle().text, player.app.ringing) == (False, True)


def pond(tmp_path):
    (tmp_path / "pond.txt").write_text(POND)
    return Author(str(tmp_path / "pond.txt"))


def test_each_new_board_in_the_editor_is_blank_and_the_drafts_before_it_are_kept(tmp_path):
    author = pond(tmp_path)
    for title in ("One", "Two"):
        assert "The other draft is kept" in author.write("t", title).press("n").words
        assert title not in author.text
        assert "The other draft is kept" not in author.press("up").words
    author.write("t", "Three")
    assert sorted(kept.puzzle.title for kept in BoardDraft.kept()) == ["One", "Three", "Two"]
    assert len(author.app.farewells) == 3


def test_each_brush_stays_in_hand_until_the_next_is_taken(tmp_path):
    author = pond(tmp_path)
    for brush in "23":
        left, right, _ = author.press(f"{brush} left space right").board.rows[2]
        assert left == right != "."


def test_a_second_resizing_is_cancelled_back_to_the_first_and_the_cursor_stays_on_the_board(tmp_path):
    author = pond(tmp_path).press("x right enter")
    assert "size: 6 × 4" in author.press("x right right").text
    assert "size: 4 × 4" in author.press("esc").text
    assert "d3" in author.press("right right right right").text.split("\n")[0]
    assert "c3" in author.press("x left enter").text.split("\n")[0]


def test_a_second_save_is_told_and_holds_the_second_change(tmp_path):
    author = Author(None).press("up 4")
    assert "Saved" in author.write("t", "Mine").press("s").text
    for _ in range(2):
        assert "Saved" not in author.press("left 4").text
        assert "Saved" in author.press("s").text
        assert (load_board("mine").rows, "saved" in author.text.split("\n")[0]) == (author.board.rows, True)
    assert (BoardDraft.kept(), len(list((files.data_folder() / "boards").glob("*.txt")))) == ([], 1)


def test_the_menu_of_drafts_lists_each_new_draft_and_each_newly_shelved_board():
    player = Player().boards().choose("Make a board")
    for title, then in (("Aaa", "s"), ("Bbb", "s"), ("Ccc", "")):
        player.press("home")
        go_down_to(player, "A blank board")
        player.press("enter up 4 t").tap("paste", text=title).press(f"enter {then} esc")
        assert title in player.text
    assert ("Aaa" in player.press("esc end").text, "Bbb" in player.text) == (True, True)


def test_a_drag_paints_at_each_step_and_never_after_a_key():
    author = Author().click("wall").press("up left left")
    cells = [author.canvas.cursor] + [author.press("right").canvas.cursor for _ in range(3)]
    for kind, (x, y) in zip(("click", "drag", "drag"), cells, strict=False):
        assert author.tap(kind, x=x, y=y).canvas.cursor == (x, y)
    author.settle().press("down").tap("drag", x=cells[3][0], y=cells[3][1])
    assert "".join(author.board.rows).count("#") == 3


def test_a_prompt_that_refuses_twice_takes_each_reason_away_at_the_next_key():
    author = Author().press("w")
    asking = author.text
    for _ in range(2):
        refused = author.press("z enter").text.split("\n")[-3]
        assert refused != asking.split("\n")[-3]
        assert author.press("backspace").text == asking


def test_a_long_list_scrolls_down_and_back_and_holds_still_for_one_step_up():
    player = Player().boards().press("home")
    top = player.text
    for _ in range(2):
        x, y = player.press("end").canvas.cursor
        assert player.press("up").canvas.cursor == (x, y - 1)
        assert player.press("home").text == top


def test_a_guest_never_plays_a_tombs_seed_twice_whichever_seed_it_is():
    player, _ = hosting_player()
    seeds = []
    for seed in ("one", "two", "two", "one"):
        session = tomb_game("first-dig", seed=seed)
        session.change_line_up(TWO_SCREENS)
        player.navigator.start(session)
        seeds.append(player.app.autosaver.session.setup.seed)
    assert (seeds[:2], len(set(seeds))) == (["one", "two"], 4)


def test_a_game_alone_ends_the_hosting_each_time():
    player, doors = hosting_player()
    for _ in range(2):
        session = slider_game("first-steps", players=2)
        session.change_line_up(TWO_SCREENS)
        player.begin(session)
        assert not doors[-1].closed
        player.begin(slider_game("first-steps"))
        assert doors[-1].closed


def test_a_settings_file_that_cannot_be_written_is_mentioned_once(home):
    player = Player().click("Settings")
    (home / "settings.toml").mkdir(parents=True)
    assert ["cannot be written" in player.press("right").words for _ in range(2)] == [True, False]
