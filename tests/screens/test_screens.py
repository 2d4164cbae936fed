import re
import shutil
from pathlib import Path

import pytest

import tombrobber
from tests.core.tomb import Tomb
from tests.helpers import SAMPLES, board, play_on, slider_game, tomb_game
from tests.screens.player import Player
from tombrobber.ai.search import finish
from tombrobber.ai.slider.solver import solve
from tombrobber.core.slider import engine
from tombrobber.play.games import sit
from tombrobber.play.scoring import Score
from tombrobber.play.slider import lessons as slider_lessons
from tombrobber.play.slider.kind import BOARDS
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored.autosaver import saves_folder
from tombrobber.play.stored.progress import Progress
from tombrobber.screens.slider.aim import next_landing
from tombrobber.screens.slider.pictures import legend as slider_legend
from tombrobber.screens.tomb.pictures import legend as tomb_legend
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.terminal.painter import Painter

DISPLAYS = [
    Display(),
    Display(colours=256),
    Display(colours=16),
    Display(colours=8),
    Display(colours=0),
    Display(colours=0, unicode=False),
]


def in_tomb(picture, players=2, settings=None, **how):
    session = tomb_game(players=players)
    session._state = Tomb(picture, **how).state
    return Player(session, **settings or {})


def test_enter_on_each_default_starts_the_first_board_and_finishing_leads_to_the_next():
    player = Player().boards().press("enter")
    assert "First Steps" in player.text
    for move in ("a5", "b3", "a2", "g4"):
        player.type(move)
    assert [part in player.text for part in ("SOLVED", "★ ★ ★", "tombrobber")] == [True, True, False]
    assert "Side Step" in player.press("enter").text
    assert re.search(r"First Steps +★★★", player.press("q enter enter").text)


def test_the_arrows_reach_every_landing():
    session = slider_game("pillars")
    for seed in range(40):
        state = play_on(session, 1, seed).state if session.status == "playing" else None
        if not state or state.status != "playing":
            sit(session).restart()
            continue
        landings = {state.at[state.mover], *(move.to for move in engine.legal(state) if move.to)}
        reached = [state.at[state.mover]]
        for cell in reached:
            reached += {next_landing(cell, side, landings) for side in ("up", "left", "right", "down")} - set(
                reached
            )
        assert set(reached) == landings


def test_a_doomed_landing_asks_once_and_then_the_way_back_is_offered():
    player = Player(slider_game("high-water")).press(". . . left left enter")
    assert "The wave would catch Blue" in player.words
    assert player.session.turn == 4
    notice = (
        "can no longer be won. Whatever is played, the wave of turn 5 catches Blue. < goes back to turn 4"
    )
    assert notice in player.press("enter").words
    assert player.press("<").session.turn == 4


def test_settings_hide_the_warnings_and_the_notice():
    player = Player(slider_game("high-water"), warnings=False, dead_end_notice=False).press(
        ". . . left left enter"
    )
    assert (player.session.turn, "no longer" in player.text) == (5, False)


def test_a_hint_is_an_aim_and_then_the_move_and_marks_the_win():
    player = Player(slider_game("rendezvous"))
    assert "then fetch b3." in player.press("!").text
    assert "Hint: play" in player.press("!").text
    while player.session.status == "playing":
        player.press("! ! enter")
    assert Progress().best(player.session.puzzle) == Score(9, 9, True)


def test_each_new_position_gets_its_aim_before_its_move():
    player = Player(slider_game("rendezvous")).press("! ! enter")
    assert "Hint: play" not in player.press("!").text
    assert "Hint: play" in player.press("!").text


@pytest.mark.parametrize("key", ["u", "."])
def test_a_hint_that_is_overtaken_never_shows(key):
    player = Player(slider_game()).press(".").tap("tab").tap("enter").tap("!")
    player.app.step(player.now)
    assert "Hint" not in player.press(key).text
    assert player.session.hints == 0


def test_esc_drops_the_making_of_a_board():
    player = Player().boards().go_to("New board").tap("enter")
    assert "Making a board" in player.text
    assert "New board" in player.press("esc").text
    assert not saves_folder().exists()


def test_the_tether_stays_on_until_it_is_switched_off():
    player = Player(slider_game("rendezvous")).press(".").type("a4").press("t up up enter left left")
    assert "Tethered" in player.text
    assert "t tethers" in player.press("t").text


def test_undo_sets_the_tether_as_it_was_for_the_move_that_is_undone():
    player = Player(slider_game("rendezvous")).press(".").type("a4").press("t up up enter u")
    assert "Tethered" in player.text
    assert "Tethered" not in player.press("u").text


def test_a_large_board_scrolls():
    rows = " ".join(["R" + "." * 24 + "B", *["." * 26] * 24, "r" + "." * 25])
    player = Player(BOARDS.session(SliderSetup(), board(rows, 99)))
    assert not re.search(r"^ *26", player.text, re.MULTILINE)
    assert re.search(r"^ *26", player.press("down " * 25).text, re.MULTILINE)


@pytest.mark.parametrize("size", [(500, 200), (20, 5), (76, 20)])
def test_any_size_lays_out_or_says_what_is_needed(size):
    for session in (None, slider_game(), tomb_game()):
        assert ("76x20 needed" in Player(session, size).words) == (size == (20, 5))


def test_the_real_cursor_rests_on_the_selected_cell():
    player = Player(slider_game(), display=Display(colours=0)).press("up up")
    x, y = player.canvas.cursor
    assert player.text.split("\n")[y][x - 1 : x + 3] == "[● ]"


def test_the_hand_shows_only_between_space_and_enter():
    player = Player(tomb_game(seed="42"))
    assert ("look away" in player.text, "lay them" in player.text) == (True, False)
    assert "which tile" in player.press("space 1 2 3 backspace").text
    assert "face down" in player.press("3 4 enter").text
    assert len(player.session.moves) == 1


def test_a_placement_can_be_made_with_the_mouse_or_suggested():
    player = Player(tomb_game()).click("Space shows")
    for card in "2345":
        player.click(f" {card} ─")
    player.click("lay them")
    assert player.session.table.phase == "explore"
    assert Player(tomb_game()).press("space a enter").session.table.phase == "explore"


def test_a_short_bag_lets_the_dm_leave_cells_empty():
    assert in_tomb("exit", bag="key").press("space right 1 enter").session.moves == ["place right=key"]


def test_the_roles_share_no_letter_keys():
    def letters(player):
        return {
            press
            for key in player.screen.mode.keys()
            for press in key.presses(player.app.keymap)
            if len(press) == 1 and press.isalpha()
        }

    explorer = letters(in_tomb("exit")) - {*"mxb", *"hjkl"}  # These change nothing for the DM.
    assert explorer.isdisjoint(
        letters(in_tomb("exit", bag="key").press("space")) | letters(in_tomb("exit snake").press("right"))
    )


def test_a_held_key_neither_walks_on_after_a_flip_nor_places_tiles():
    for picture, bag, key in (
        ("exit ?floor ?spikes", "", "right"),
        (". floor . / floor exit ?floor / . floor .", "key", " "),
    ):
        player = in_tomb(picture, bag=bag).tap("right")
        for _ in range(40):
            player.app.step(player.now)
            player.now += 0.03
            player.tap(key)
        assert (player.session.moves, "lay them" in player.text) == (["right"], False)


def test_a_held_key_that_is_slow_to_repeat_is_ignored_but_a_second_tap_counts():
    for repeats, moves in ((20, 1), (1, 2)):
        player = in_tomb("exit ?floor ?floor", settings={"animation": "off"}).tap("right")
        player.app.step(player.now)
        player.now += 0.5
        for _ in range(repeats):
            player.tap("right").app.step(player.now)
            player.now += 0.08
        assert len(player.settle().session.moves) == moves


def test_a_question_that_has_gone_cannot_be_answered():
    assert in_tomb("exit").press("g p space enter enter").session.moves == []


def test_take_with_full_hands_swaps_but_never_lights_a_bomb():
    assert in_tomb("exit treasure@", carrying="rope").press("t").session.moves == [
        "drop rope",
        "take treasure",
    ]
    assert "hands are full" in in_tomb("exit treasure@", carrying="bomb").press("t").words


def test_a_key_stops_a_walk():
    player = in_tomb("exit floor floor floor floor@").tap("w")
    player.app.step(player.now)
    assert player.press("esc").session.moves == ["left"]


def test_a_placement_is_typed_only_once_the_hand_is_on_show():
    player = Player(tomb_game()).press(":")
    assert ("look away" in player.text, "lay them" in player.text, player.canvas.typing) == (
        True,
        False,
        False,
    )
    assert "Your hand has no 'a'" in player.press("space").type("place up=a left=a right=a down=a").text


def test_again_needs_no_file(tmp_path):
    (tmp_path / "mine.txt").write_text("RR..B\n.....\n.....\nr....")
    player = Player(slider_game(str(tmp_path / "mine.txt"))).type("a4").type("wait").type("b1")
    (tmp_path / "mine.txt").unlink()
    assert "RED to move" in player.press("a").text


def test_a_key_ends_an_animation_and_still_counts():
    assert in_tomb("exit floor floor").tap("right").tap("right").session.table.at == (2, 0)


@pytest.mark.parametrize(
    ("picture", "key", "warning"),
    [
        ("exit spikes", "right", "certain death"),
        ("exit air / . floor", "l", "no known way back"),
        ("exit", "g", "Giving up"),
    ],
)
def test_what_cannot_be_taken_back_asks_once(picture, key, warning):
    player = in_tomb(picture).press(f"{key} {key}")
    assert (warning in player.words, player.session.moves) == (True, [])
    assert len(player.press("enter").session.moves) == 1
    assert len(in_tomb(picture, settings={"warnings": False}).press(key).session.moves) == 1


def test_walking_to_a_cell_and_home():
    player = in_tomb("exit floor ladder / . . treasure+rope").press("x right right down enter")
    assert player.press("t enter w").session.match.winner == 1


def test_the_stall_is_counted_down_and_a_pile_reads_with_its_number():
    player = in_tomb("exit+rope+rope+rope", limits={"stall_limit": 11})
    assert ("rope ×3" in player.text, "Flip within" in player.text) == (True, False)
    assert "Flip within 10 turns" in player.press(".").text


def test_a_trap_is_explained_the_first_time_only():
    assert ["Spikes: kill you" in in_tomb("exit ?spikes").press("right").words for _ in range(2)] == [
        True,
        False,
    ]


def test_no_frame_shows_the_other_players_tiles_across_a_swap_with_the_map_or_the_peek_open():
    for keys in ("m", "p space"):
        shown = []
        for secrets in ("?monster ?treasure", "?treasure ?monster"):
            player = in_tomb(f"{secrets} exit shiny").press(keys)
            shown.append(player.frames + player.type("right").frames)
        assert shown[0] == shown[1]
    assert "monster" in player.press("p space left left").words


def test_the_computers_run_can_be_stepped_or_skipped():
    player = in_tomb("exit floor floor floor treasure", players=1).tap("g").settle().tap("enter")
    player.now += 1
    player.app.step(player.now)
    player.now += 1
    assert len(player.press("space right right").session.moves) == 3
    assert "Computer wins" in player.press("enter").text


def test_the_launcher_alternates_who_starts_against_the_computer_and_offers_two_people_a_match():
    player, setups = Player(), []
    for players in ("enter", "enter", "down enter enter"):
        player.click("Tomb Robber").press(f"{players} enter")
        setups.append(player.seat.setup)
        player.press("q")
    assert [(setup.first, len(setup.sources)) for setup in setups] == [(1, 1), (2, 1), (1, 2)]


def test_saved_games_are_listed_and_replayed():
    saves_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "tomb-1.save", saves_folder())
    Player(slider_game())
    player = Player().click("Saved games")
    assert re.search(r"UNFINISHED.*Crossing.*FINISHED.*Starter", player.words)
    assert "move 65 of 65" in player.press("down w space").text
    assert "move 54 of 65" in player.press("left up v").text
    assert "Showing what Player 1" in player.text
    assert "move 7 of 65" in player.press("g 7 enter").text


def test_a_replay_that_has_ended_plays_again_from_the_start():
    player = Player(slider_game()).press(". . .")
    player.navigator.replay(player.session)
    assert "move 3 of 3" in player.press("end").text
    assert "move 0 of 3" in player.tap("space").text
    assert "move 3 of 3" in player.settle().text


def test_stepping_back_through_a_long_replay_plays_nothing_again(monkeypatch):
    session = slider_game()
    for _ in range(500):
        session.play("wait")
    player = Player(slider_game())
    player.navigator.replay(session)
    monkeypatch.delattr(engine, "apply")
    assert "move 450 of 500" in player.press("end" + " left" * 50).text


def test_hostile_titles_and_names_are_shown_as_harmless_text_that_fits(tmp_path):
    title = "漢字\\u001b[2J\\u202e" + "x" * 10_000
    path = tmp_path / "odd.toml"
    path.write_text(
        f'title = "{title}"\n[[tile]]\nname = "{"漢" * 10_000}"\ncount = 9\nholds = "treasure"', "utf-8"
    )
    player = Player(tomb_game(str(path))).press("space 1")
    assert "漢字?[2J?xxx" in player.text
    assert all(
        len(row) == 80 and "".join(glyph[0] for glyph in row).isprintable() for row in player.canvas.rows
    )


def test_a_solved_board_shows_its_par_line():
    player = Player(slider_game("first-steps"))
    for move in ("wait", "wait", "a5", "b3", "a2", "g4"):
        player.type(move)
    assert "move 4 of 4" in player.press("w p end").text


@pytest.mark.parametrize("index", range(len(slider_lessons.LESSONS)))
def test_each_slider_lesson_can_be_won(index):
    player = Player().click("Learn to play").choose(slider_lessons.LESSONS[index].title)
    for move in finish(solve(player.seat.state)).moves:
        player.type(str(move))
    assert slider_lessons.LESSONS[index].moral in player.words
    assert "done" in player.press("q").text


TOMB_LESSONS = [
    "right right t w",
    "right t left up up",
    "t right f right right t right d up t w",
    "right enter right right t w",
    "3 2 enter enter t enter right d up t w",
    "t d . . . right right t w",
    "2 1 enter enter left t w",
    "enter enter enter 2 enter enter up t w",
]


@pytest.mark.parametrize("index", range(len(TOMB_LESSONS)))
def test_each_tomb_lesson_is_won_by_doing_as_it_says(index):
    player = Player().click("Learn to play").press("down " * (2 + index) + "enter")
    for key in TOMB_LESSONS[index].split():
        player.press(key)
        if "which tile" in player.text and key in ("right", "up"):
            player.press("a enter")
    assert player.seat.status == "won", player.text


def test_a_lesson_reacts_to_a_mistake_and_can_be_skipped():
    player = Player().click("Learn to play").click("Be the DM").press("2 3 enter enter")
    assert "That did not work" in player.words
    assert "LESSON 6" in player.press("enter n").text


@pytest.mark.parametrize("display", DISPLAYS)
@pytest.mark.parametrize("legend", [slider_legend, tomb_legend])
def test_every_picture_is_distinct_on_every_terminal(legend, display):
    painted = set()
    for picture, _, _ in legend.entries(display):
        canvas = Player(size=(8, 4), display=display).canvas
        canvas.fill(canvas.box, 0)
        canvas.paste(0, 0, picture)
        painted.add(Painter(lambda y, x: "").frame(canvas))
    assert len(painted) == len(legend.entries(display))


def test_only_what_changed_is_painted():
    player, painter = Player(slider_game()), Painter(lambda y, x: f"\x1b[{y};{x}H")
    whole = painter.frame(player.canvas)
    assert painter.frame(player.app.render()) == ""
    assert len(painter.frame(player.press("up").canvas)) < len(whole) / 4


def test_a_frame_in_which_only_the_cursor_moved_still_moves_it():
    player, painter = Player(slider_game()), Painter(lambda y, x: f"<{y},{x}>")
    painter.frame(player.canvas)
    canvas = player.app.render()
    canvas.cursor = (3, 5)
    assert painter.frame(canvas).endswith("<5,3>")


def test_no_symbol_of_ours_has_an_emoji_form():
    source = "".join(
        path.read_text(encoding="utf-8")
        for path in Path(tombrobber.__file__).parent.rglob("*.py")
        if path.name != "layouts.py"
    )
    # All checked against Unicode's emoji-data.txt. ▶ ◀ ↔ ↕ ▪ ♦ ☠ ✔ are among those that do have one.
    assert {char for char in source if not char.isascii()} <= set("·×…“”„←↑→↓≈─│┌┐└┘═╭╮╯╰╱╲▄█░▒▓▲►▼◄◆◇■●★☆✓")


def test_the_last_slider_lesson_leads_into_the_campaign():
    player = Player().click("Learn to play").press("end enter a 4 enter .")
    assert "it may wait in the open" in player.words
    assert "A wait lifts the ban" in player.press(". .").words
    assert "First Steps" in player.press("b 1 enter enter enter").text.split("\n")[0]
