"""The story of a result, the daily on the title screen, the progress page, and typing a cell."""

from datetime import date

import pytest

from tests.helpers import SAMPLES, heist_game, run, slider_game
from tests.play.test_records import set_clock
from tests.screens.player import Player
from tombrobber.ai.search import finish
from tombrobber.core.slider.share_code import write_code
from tombrobber.play.attempts import Attempts
from tombrobber.play.content.library import load_board
from tombrobber.play.daily import this_day
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.scoring import Score
from tombrobber.play.slider.campaign import CAMPAIGN
from tombrobber.play.stored.listing import saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.words.puzzles import attempts_summary

WIN = "a5 b3 b1 g4"


def playing(board="first-steps", **options):
    return Player(slider_game(board), animation="off", **options)


def played(player, moves):
    for move in moves.split():
        player.type(move)
    return player


def solve(player):
    line = finish(player.seat.adviser.hint(player.seat.state)).moves
    for move in line:
        player.seat.play(str(move))
    return player.settle()


def test_the_story_outlasts_a_restart_a_new_game_and_a_better_win():
    first = played(playing(), "a5 b3").press("u r")
    played(first, "a5")
    second = played(playing().press("!"), f"wait wait {WIN}")
    story = Attempts(("restarted", "left", "won"), undos=1, hints=1, turns=6, helped=True)
    assert second.seat.attempts == story
    third = played(played(playing(), "a5").press("u"), WIN)
    assert (third.seat.attempts, third.seat.score.hinted) == (story, True)
    assert Progress().best(load_board("first-steps")) == (4, 4, True)


def test_a_loss_is_told_once_however_it_is_taken_back():
    player = playing("high-water")
    for _ in range(2):
        for move in ("wait", "wait", "wait", "wait", "a4"):
            player.seat.play(move)
        player.seat.undo()
        player.seat.redo()
        player.seat.restart()
    assert solve(player).seat.attempts.endings == ("lost",) * 4 + ("won",)


def test_a_review_marks_the_next_win_but_not_the_clean_one_before_it():
    player = played(playing(), f"wait wait {WIN}").press("x esc")
    assert ("hinted" in player.text, player.seat.attempts.hints) == (False, 0)
    assert not Progress().best(load_board("first-steps")).hinted
    assert "hinted" in played(player.press("a"), WIN).text


@pytest.mark.parametrize(
    ("story", "line"),
    [
        (Attempts(("won",), turns=10), "won in 10 (par 10); no undos, no hints"),
        (
            Attempts(("lost", "lost", "stuck", "won"), 4, 1, 12),
            "swept x2, stuck, won in 12 (par 10); 4 undos, 1 hint",
        ),
        (
            Attempts(("lost", "left") * 30 + ("won",), turns=10),
            "swept x30, left x30, won in 10 (par 10); no undos, no hints",
        ),
        (Attempts(turns=11, helped=True), "won in 11 (par 10) before, hinted"),
    ],
)
def test_a_story_is_one_short_line(story, line):
    assert attempts_summary(story, 10, "swept") == line


def test_the_result_of_a_shared_board_can_go_back_to_its_author():
    code = write_code(load_board("first-steps"))
    player = played(played(playing(code), "a5").press("u"), WIN).press("e")
    assert player.app.to_copy == "Treasure Slider 'First Steps': won in 4 (par 4); 1 undo, no hints"
    assert "result" not in played(playing(), WIN).text


def test_the_stories_in_a_progress_file_of_version_3_are_read():
    path = Progress().path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((SAMPLES / "progress-3.json").read_bytes())
    assert Progress().attempts_at(load_board("first-steps")) == Attempts(
        ("restarted", "won"), 1, 1, 4, "", True
    )


def test_the_daily_is_one_key_from_the_title_which_then_says_that_it_is_done(monkeypatch):
    set_clock(monkeypatch, "2027-01-04 12:00")
    player = Player(animation="off")
    assert "Today's riddle to do" in player.words
    assert "Daily riddle 2027-01-04" in player.tap("t").text
    solve(player.settle().press("!"))
    par = player.seat.score.par
    assert f"riddle 2027-01-04: !★★★ {par} turns (par {par}) ✓, 1 hint, streak 1" in player.words
    assert "tombrobber" not in player.text
    assert "► Today's riddle streak 1 !★★★" in player.press("q").words
    assert "1 hint, streak 1" in player.press("t").words
    assert "!★★★" in player.press("q p").go_to("Daily riddles").text
    assert "!★★★" in player.press("enter").text and "January 2027" in player.text
    assert this_day() == date(2027, 1, 4)


@pytest.mark.parametrize(("campaign", "game"), [(CAMPAIGN, slider_game), (HEISTS, heist_game)])
def test_the_last_puzzle_of_a_campaign_leads_to_its_finale_once(campaign, game):
    progress = Progress()
    for name in campaign.names[1:]:
        progress.record_puzzle(campaign.load(name), Score(999, None, name == campaign.names[1]))
    player = solve(Player(game(campaign.names[0]), animation="off")).press("enter")
    count = len(campaign.names)
    assert all(part in player.words for part in (f"solved all {count}", f"{count - 1} of them with no hint"))
    assert f"{count + 2} of {3 * count} ★" in player.press("enter").text
    assert "finale" not in player.press("esc").text
    assert f"{count} of {count} solved" in run("--plain", typed="progress").output


def test_a_board_that_was_only_looked_at_is_no_save_and_esc_goes_back():
    player = Player(animation="off").boards().press("enter")
    assert (player.seat.title, list(saved_games())) == ("First Steps", [])
    assert "CAMPAIGN" in player.press("esc").text
    assert "Continue" not in player.press("esc esc").text
    assert "Continue" in player.press("enter enter enter a 5 enter q").text


def test_editing_an_unsolved_board_asks_first_and_counts_as_a_hint():
    player = Player(animation="off").boards().press("e")
    assert "The editor shows the solution" in player.text
    assert not Progress().attempts_at(load_board("first-steps")).helped
    assert "editor" in player.press("down enter").text.lower()
    assert Progress().attempts_at(load_board("first-steps")).helped


@pytest.mark.parametrize("numbers", [False, True])
def test_a_typed_cell_is_aimed_at(numbers):
    player = playing(landing_numbers=numbers)
    assert ("●" in player.text, "Type 1 to" in player.text) == (not numbers, numbers)
    player.press("a 5 enter b 3 enter b 1 enter g 4 enter")
    assert player.seat.status == "won"


def test_every_landing_can_be_typed_though_its_letter_is_a_command_or_an_arrow():
    player = played(playing("crossing"), "b8")
    crosses, cells = player.screen._shows_crosses, [move for move in player.seat.legal() if move != "wait"]
    assert {"h", "i", "l"} <= {cell[0] for cell in cells}
    for cell in cells:
        assert str(player.press(" ".join(cell)).screen.aim.move) == cell
    assert player.press("c 1").screen.alert
    assert (player.screen.aim.move, player.screen._shows_crosses) == (None, crosses)
    assert player.press("w").screen._shows_crosses != crosses


def test_the_hint_names_the_crux():
    player = played(playing("parting-ways"), "b6 b6 b3+ a3+ wait d3+").press("! !")
    assert "let go at" in player.words.lower().partition("fetch f5")[0]
