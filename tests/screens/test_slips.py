"""No move that the player did not mean, no game lost, and nothing that he needs left unsaid."""

import errno
import os
import re
import shutil

import pytest

from tests.helpers import SAMPLES, slider_game, tomb_game
from tests.screens.player import Player
from tests.screens.test_screens import in_tomb
from tombrobber.core.slider import engine
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import saves_folder
from tombrobber.play.stored.listing import latest_unfinished, saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings, clean_name
from tombrobber.screens.common.app import PlayerApp
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.terminal.abilities import abilities
from tombrobber.toolkit.terminal.painter import Painter


def almost_won():
    return Player(slider_game("first-steps")).type("a5").type("b3").type("a2").press("right right right down")


# Each gives a player one press short of something that the same press would answer, and that press.
BRINKS = {
    "a doomed landing": lambda: (Player(slider_game("high-water")).press(". . . left left"), "enter"),
    "the end of a board": lambda: (almost_won(), "enter"),
    "the hand": lambda: (Player(tomb_game()), "space"),
    "the lay": lambda: (Player(tomb_game()).press("space enter enter enter"), "enter"),
    "the computer's run": lambda: (Player(tomb_game(players=1, first=2)).press("a"), "enter"),
    "a hat": lambda: (in_tomb("exit floor hat").press("g"), "enter"),
    "the snake": lambda: (in_tomb("exit snake spikes"), "right"),
    "the end of a tomb": lambda: (in_tomb("exit floor@", carrying="treasure").press("x left"), "enter"),
    "the peek": lambda: (in_tomb("exit ?floor").press("p"), "space"),
}


@pytest.mark.parametrize("gap", [0.02, 0.2, 0.35])
@pytest.mark.parametrize("brink", BRINKS)
def test_a_doubled_key_does_what_one_would(brink, gap, monkeypatch, tmp_path):
    outcomes = []
    for presses in (1, 2):
        monkeypatch.setenv("TOMBROBBER_HOME", str(tmp_path / str(presses)))
        player, key = BRINKS[brink]()
        began = player.now
        for _ in range(presses):
            player.tap(key).pass_time(gap)
        player.pass_time(began + 0.9 - player.now)
        outcomes.append((player.session.moves, type(player.screen), player.text.split("\n")[-1]))
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize("gap", [0.02, 0.2, 0.35])
def test_a_double_click_neither_lays_the_tiles_nor_moves_the_partner(gap):
    player = Player(tomb_game()).press("space 1 2 3")
    x, y = player.find(" 5 ─")
    player.tap("click", x=x, y=y).pass_time(gap).tap("click", x=x + 1, y=y).settle()
    assert (player.session.moves, "lay them" in player.text) == ([], True)
    assert len(player.click("lay them").session.moves) == 1
    player = Player(slider_game("rendezvous")).press(".").type("a4")
    x, y = player.canvas.cursor
    assert len(player.tap("click", x=x, y=y).pass_time(gap).tap("click", x=x, y=y).session.moves) == 3


def test_keys_that_ask_nothing_can_be_tapped_as_fast_as_a_player_likes():
    assert "First Steps" in Player().tap("down").tap("enter").tap("enter").tap("enter").text
    assert len(Player(slider_game()).tap(".").tap(".").tap(".").tap("u").tap("u").session.moves) == 1


def test_with_caps_lock_on_keys_act_as_ever_and_no_one_key_wipes_a_game():
    assert len(Player(slider_game("two-trips")).press(". . . . U Y U").session.moves) == 3
    for key in "abcdefghijklmnopstvwxy0123456789":
        assert len(Player(slider_game("first-steps")).press(f". . . {key.upper()}").session.moves) >= 3, key
    player = Player(slider_game()).press(". . R")
    assert "You restarted. u undoes that." in player.text
    assert (player.session.turn, player.press("u").session.turn) == (1, 3)


@pytest.mark.parametrize("undo", "гГθוㅕعｕ")
def test_other_layouts_work_by_position(undo):
    assert Player(slider_game()).press(f"ю . {undo}").session.moves == ["wait"]


def test_a_key_that_does_nothing_says_so_and_a_prompt_takes_what_is_typed():
    assert "s does nothing here. ? shows the help." in Player(slider_game()).press("s").text
    assert "ґ does nothing" in Player().press("ґ").text
    assert ": Йq" in Player(slider_game()).press(": Й q").text
    assert Player(slider_game()).press("й").app.screens == []


def test_one_undo_takes_back_one_key():
    assert in_tomb("exit treasure@", carrying="rope").press("t u").session.moves == []
    player = in_tomb("exit floor floor floor@").press(". w u")
    assert player.session.moves == ["pass"]
    assert player.press("left left u").session.moves == ["pass", "left"]


def test_a_hinted_wait_leaves_the_tether_on():
    player = Player(slider_game("rendezvous")).press(".").type("a4").press("t")
    player.screen.hinted_move = engine.parse("wait")
    player.screen.show_move(engine.parse("wait"))
    player.app.stale = True
    assert "Tethered" in player.settle().press("enter").text
    assert player.session.moves[-1] == "wait"


def test_a_hint_keeps_to_what_has_been_taught():
    player = Player(slider_game("two-islands")).type("wait").type("a3").type("wait")
    while player.session.status == "playing":
        player.press("! ! enter")
    assert (player.session.status, "+" in "".join(player.session.moves)) == ("won", False)


def test_the_panel_gives_the_true_reason_for_no_tether():
    assert "No tether: both carry" in Player(slider_game("first-steps")).type("a5").type("b3").text


@pytest.mark.parametrize("size", [(76, 20), (80, 24)])
@pytest.mark.parametrize("players", [1, 2])
def test_a_death_shows_whatever_follows_it(size, players):
    player = in_tomb(". stone . / stone exit ?gas / . stone .", players, {"size": size})
    assert "dies in the blast" in player.tap("right").pass_time(1.2).words


def test_a_push_toward_an_empty_cell_is_told():
    player = in_tomb(". floor . / floor exit snake / . floor .", bag="key").press("right right")
    assert ("heads for an empty cell" in player.words, "explores first" in player.words) == (True, False)


def test_the_help_lists_the_keys_that_work_now():
    snake = in_tomb("exit snake floor").press("right ?").words
    assert ("leave him where he is" in snake, "Take an item" in snake) == (True, False)
    player = in_tomb("exit floor floor floor treasure", players=1).press("g").tap("enter").pass_time(0.5)
    watching = player.tap("?").words
    assert ("Skip to your next decision" in watching, "Take an item" in watching) == (True, False)


def test_a_puzzle_that_is_under_way_just_goes_on_but_a_seeds_board_is_offered():
    player = Player().boards().press("enter . . q")
    assert player.boards().press("enter").seat.state.turn == 3
    for _ in range(2):
        player.press("q").boards().press("s 7 enter left enter")
        if "is under way" not in player.text:
            player.press(".")
    assert "Go on from turn 2" in player.text
    assert (player.press("down enter").seat.state.turn, latest_unfinished().turn) == (1, 2)


def test_the_warning_stays_while_it_is_true_and_the_game_outlives_a_visit_to_the_menu(monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left")

    player = Player().boards().press("enter .")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert "Cannot save: no space left" in player.press(". . up up q down").text
        assert player.click("Continue").seat.state.turn == 4
    assert "Cannot save" not in player.press("up").text
    assert len(saves.load(latest_unfinished().path)[0].moves) == 3


def test_every_save_can_be_reached_and_old_ones_deleted():
    Player(slider_game()).press(".")
    os.utime(latest_unfinished().path, (1, 1))
    for number in range(510):
        shutil.copy(SAMPLES / "slider-1.save", saves_folder() / f"{number}.save")
    player = Player().click("Saved games")
    assert re.search("UNFINISHED.*Crossing.*FINISHED", player.words)
    player.press("down d enter")
    assert len(list(saved_games())) == 511
    player.press("d down enter")
    assert len(list(saved_games())) == 510
    assert "Delete 509 saved games?" in player.press("end enter").text
    player.press("down enter")
    assert [saved.title for saved in saved_games()] == ["Crossing"]


def test_a_name_in_any_script_is_kept_and_drawn_whole():
    for name in ("👨‍🎨", "हिंदी", "می‌خواهم"):
        assert clean_name(name) == name
        assert f"{name} explores" in in_tomb("exit", settings={"player_1": name}).text
    assert clean_name("👨‍🎨" * 20) == "👨‍🎨" * 12


def test_an_east_asian_locale_is_told_the_cure_for_slipping_rows_until_it_chooses():
    japanese = abilities({"TERM": "xterm", "LANG": "ja_JP.UTF-8"})
    notices = [
        PlayerApp(Settings(**how), Progress(), japanese).notice()
        for how in ({}, {"ascii": True}, {"unicode": True})
    ]
    assert ["ascii = true" in notice for notice in notices] == [True, False, False]


def test_with_256_colours_like_tiles_look_alike_near_and_far():
    rows = in_tomb(
        "?floor exit ?floor ?floor ?floor", settings={"display": Display(colours=256), "size": (100, 24)}
    ).canvas.rows
    marks = [
        (x, y) for y, row in enumerate(rows[1:-4], 1) for x, glyph in enumerate(row[:76]) if glyph[0] == "?"
    ]
    assert len(marks) == 4
    assert len({rows[y][x] for x, y in marks}) == 1


@pytest.mark.parametrize("colours", [8, 16])
def test_black_ink_is_never_bold(colours):
    frame = Painter(lambda y, x: "").frame(Player(slider_game(), display=Display(colours=colours)).canvas)
    bold, black, texts = False, False, 0
    for codes, text in re.findall(r"\x1b\[([\d;]*)m([^\x1b]*)", frame):
        for code in map(int, codes.split(";")):
            bold = {1: True, 22: False, 0: False}.get(code, bold)
            black = code == 30 if code // 10 in (3, 9) else black
        if black and text.strip(" ▄"):
            texts += 1
            assert not bold, text
    assert texts
