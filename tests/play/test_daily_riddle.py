"""The daily riddle: its day, its streak, its calendar, and help that keeps its secret."""

import json
from datetime import date

import pytest

from tests.helpers import SAMPLES, objects, record_riddle, riddle_stars, run, slider_game
from tests.play.test_records import install, set_clock
from tests.screens.player import Player
from tombrobber.ai.search import finish
from tombrobber.ai.slider.solver import solve
from tombrobber.play.daily import RIDDLES, level_of
from tombrobber.play.games import begin
from tombrobber.play.slider.ideas import IDEAS
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored import saves
from tombrobber.play.stored.progress import Progress

MONDAY = "2026-12-21"


def win(player):
    for move in finish(solve(player.seat.state)).moves:
        player.type(str(move))
    return player


def test_the_week_grows_harder():
    assert [level_of(date(2026, 12, day)) for day in range(21, 28)] == ["easy"] * 2 + ["normal"] * 3 + [
        "hard"
    ] * 2


def test_it_goes_by_the_players_own_date(monkeypatch):
    set_clock(monkeypatch, f"{MONDAY} 23:30", -8)
    assert objects("slider", "--riddle", "--daily")[0]["title"] == f"Easy riddle {MONDAY}"


def test_a_win_gives_a_streak_and_a_line_without_spoilers(monkeypatch):
    set_clock(monkeypatch, f"{MONDAY} 12:00")
    record_riddle(Progress(), "2026-12-20", 14, 14, hinted=False, on_time=True)
    player = win(Player().choose("Today's riddle"))
    assert IDEAS[player.seat.state.board.trick].answer in player.words
    player.press("c")
    par = player.seat.score.par
    assert player.app.to_copy == f"Treasure Slider riddle {MONDAY}: ★★★ {par} turns (par {par}) ✓, streak 2"
    assert ("Copied" in player.text, player.app.to_copy in player.words) == (True, True)


def test_a_past_day_from_the_calendar_earns_stars_but_no_streak(monkeypatch):
    set_clock(monkeypatch, "2026-12-22 12:00")
    player = Player().boards().click("Calendar").press("right right left enter")
    assert player.seat.title == f"Easy riddle {MONDAY}"
    assert "★★★" in win(player).press("esc").text
    assert (riddle_stars(Progress(), MONDAY), Progress().streak(RIDDLES)) == (3, 0)


@pytest.mark.parametrize(("now", "streak"), [("26 08:00", 2), ("27 23:59", 2), ("28 00:00", 0)])
def test_version_2_progress_opens_whole(home, monkeypatch, now, streak):
    install(home, "progress-2.json", "progress.json")
    set_clock(monkeypatch, f"2026-12-{now}")
    progress = Progress()
    assert [riddle_stars(progress, f"2026-12-{day}") for day in (23, 24, 25, 26)] == [0, 1, 2, 3]
    assert (progress.streak(RIDDLES), progress.against("easy")) == (streak, (0, 1, 0))


def test_version_1_progress_loses_nothing_when_it_gains_a_riddle(home):
    path = install(home, "progress-1.json", "progress.json")
    before = json.loads(path.read_text())
    record_riddle(Progress(), MONDAY, 9, 9, hinted=False, on_time=True)
    Progress().store()
    after = json.loads(path.read_text())
    assert after == before | {
        "format": 4,
        "stories": {},
        "begun": {},
        "heists": {},
        "rivals": {},
        "riddles": after["riddles"],
    }


def test_a_riddles_save_opens_whole():
    session, _ = saves.load(SAMPLES / "slider-2-riddle.save")
    assert (session.setup.riddle, session.setup.daily, len(session.moves)) == (True, True, 2)
    assert session.puzzle.trick in IDEAS


def test_hints_give_the_idea_then_the_aim_then_the_move():
    player = Player(slider_game("low-tide"))
    question, idea = IDEAS[player.seat.state.board.trick]
    assert (
        question in player.press("! " * len(player.seat.puzzle.hint_sentences)).words,
        idea in player.words,
    ) == (True, False)
    assert idea in player.press("!").words
    assert "for the move" in player.press("!").words
    assert "Hint: play" in player.press("!").words


def test_the_trick_is_not_named_before_a_win():
    trick = slider_game("the-alcove").puzzle.trick
    said = run("slider", "--board", "the-alcove", "--plain", typed="look\nmoves").output
    assert trick not in said + str(objects("slider", "--board", "the-alcove"))
    assert trick not in Player(slider_game("the-alcove")).text


def test_crosses_start_off_on_a_riddle_and_one_key_brings_them():
    player = Player(slider_game("low-tide"))
    for move in finish(solve(player.seat.state)).moves[:3]:
        player.type(str(move))
    assert "doomed" not in player.screen.scene.marks.values()
    assert "doomed" in player.press("w").screen.scene.marks.values()


def test_riddles_on_two_days_running_make_a_streak_that_a_missed_day_ends(monkeypatch):
    for day, streak in ((21, 1), (22, 2), (28, 1)):
        set_clock(monkeypatch, f"2026-12-{day} 12:00")
        player = win(Player(finish(begin(SliderSetup.of_day(date(2026, 12, day))))))
        assert (riddle_stars(Progress(), f"2026-12-{day}"), f"streak {streak}" in player.words) == (3, True)


def test_a_riddle_begun_on_its_day_counts_when_it_is_finished_the_next(monkeypatch):
    set_clock(monkeypatch, f"{MONDAY} 23:59")
    session = finish(begin(SliderSetup.of_day(date(2026, 12, 21))))
    session.id = "20261221-235900-abcdef"
    path = Player(session).app.autosaver.path
    set_clock(monkeypatch, "2026-12-22 00:05")
    win(Player(saves.load(path)[0]))
    assert Progress().streak(RIDDLES) == 1
