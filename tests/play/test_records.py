"""Progress, settings, matches and undo."""

import calendar
import json
import os
import shutil
import time

import pytest

from tests.helpers import SAMPLES, objects, play_on, record_marathon, run, slider_game, tomb_game
from tests.screens.player import Player
from tombrobber.ai.search import finish
from tombrobber.ai.slider.solver import solve
from tombrobber.core.errors import Refused
from tombrobber.play.content.library import load_board
from tombrobber.play.daily import MARATHONS
from tombrobber.play.games import begin, sit
from tombrobber.play.scoring import Score
from tombrobber.play.slider import marathon
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import Autosaver, saves_folder
from tombrobber.play.stored.listing import latest_unfinished
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings, load_settings, settings_path, store_setting


def set_clock(monkeypatch, local, hours_from_utc=0):
    """The time by the player's own clock."""
    offset = hours_from_utc * 3600
    moment = calendar.timegm(time.strptime(local, "%Y-%m-%d %H:%M")) - offset
    monkeypatch.setattr(time, "time", lambda: moment)
    monkeypatch.setattr(time, "localtime", lambda seconds=moment: time.gmtime(seconds + offset))


def age_the_saves():
    """Files' times are coarse, so this makes sure that the next save is the latest."""
    for path in saves_folder().iterdir():
        os.utime(path, ns=(0, path.stat().st_mtime_ns - 10**9))


def install(home, sample, name):
    home.mkdir()
    shutil.copy(SAMPLES / sample, home / name)
    return home / name


def test_version_1_progress_opens_whole(home, monkeypatch):
    install(home, "progress-1.json", "progress.json")
    progress, board = Progress(), saves.load(SAMPLES / "slider-1.save")[0].puzzle
    assert (progress.best(board), progress.against("easy"), progress.has_seen("rope")) == (
        Score(18, 18, True),
        (0, 1, 0),
        True,
    )
    for day, streak in ((25, 1), (26, 1), (27, 0)):
        set_clock(monkeypatch, f"2026-12-{day} 12:00")
        assert progress.streak(MARATHONS) == streak


def test_version_1_settings_open_whole(home):
    install(home, "settings-1.toml", "settings.toml")
    assert load_settings() == (Settings("fast", "colour-blind", True, False, False, False, "Åsa", "Bo"), None)


def test_stars():
    assert [Score(turns, 20).stars for turns in (20, 21, 25, 26)] == [3, 2, 2, 1]


def test_only_a_better_result_replaces_the_best():
    for moves, best in (("wait wait a5 b3 a2 wait", None), ("a5 b3 a2 g4", 4), ("wait wait a5 b3 a2 g4", 4)):
        run("slider", "--board", "first-steps", "--plain", typed=moves.replace(" ", "\n"))
        assert (found := Progress().best(load_board("first-steps"))) == (best and Score(best, 4)), found


def test_two_games_at_once_keep_each_others_progress():
    one, two = Progress(), Progress()
    one.see("rope")
    two.see("gas")
    assert Progress().has_seen("rope")
    assert Progress().has_seen("gas")


@pytest.mark.parametrize("text", ["format = 4\nnew = 1", "\0\0\0\0", "no\n" * 11, None])
def test_settings_that_are_unreadable_or_read_only_are_left_alone_with_one_warning(home, text):
    path = install(home, "settings-1.toml", "settings.toml")
    path.write_text(text) if text else path.chmod(0o444)
    before = path.read_bytes()
    assert not store_setting("mouse", True)
    assert run("slider", "--plain").stderr.count("settings.toml") == 1
    assert path.read_bytes() == before


def test_a_setting_changed_in_the_game_is_kept():
    Player().click("Settings").press("right").click("First player").press("B o enter")
    assert load_settings() == (Settings(animation="fast", player_1="Bo"), None)
    assert 'player_1 = "Bo"' in settings_path().read_text()


def test_a_match_alternates_the_first_explorer_and_sums_the_prizes(tmp_path):
    session = tomb_game("first-dig", "first-dig", "first-dig", players=1, level="easy", first=2)
    autosaver, firsts = Autosaver(session, Progress()), []
    while session.status == "playing":
        firsts += [session.table.explorer] * (len(firsts) < session.match.game)
        play_on(session, 1, len(session.moves))
    assert firsts == [2, 1, 2]
    assert sum(session.match.score) == sum(result.prize for result in session.match.results) > 0
    assert saves.load(autosaver.path)[0].match.results == session.match.results


def test_redo_and_an_undone_restart():
    session = play_on(slider_game(), 3)
    state = session.state
    session.undo(sit(session).place)
    sit(session).redo()
    sit(session).restart()
    assert (session.turn, session.moves) == (1, [])
    session.undo(sit(session).place)
    assert (session.state, len(session.moves)) == (state, 3)


def test_undo_never_reopens_a_placement_or_a_flip():
    session = tomb_game()
    session.play(session.legal()[0])
    session.play("pass")
    session.undo(sit(session).place)
    with pytest.raises(Refused, match="last placement or flip"):
        session.undo(sit(session).place)
    session.play("down")
    with pytest.raises(Refused):
        session.undo(sit(session).place)


def test_undo_takes_back_all_of_a_move_with_many_effects():
    session = tomb_game()
    for move in (session.legal()[0], "give-up", "take bomb"):
        session.play(move)
    before = session._state
    session.play("give-up")
    session.undo(sit(session).place)
    assert session._state == before


@pytest.mark.parametrize(
    ("offset", "solves", "now", "streak"),
    [
        (-8, ["21 15:00", "22 17:00"], "22 18:00", 2),
        (-8, ["21 15:00", "22 17:00"], "23 23:00", 2),
        (-8, ["21 15:00", "22 17:00"], "25 09:00", 0),
        (-8, ["21 17:00", "22 15:00", "23 17:00"], "23 18:00", 3),
        (-8, ["21 15:00", "21 17:00"], "21 18:00", 2),
        (-8, ["21 15:00", "23 17:00"], "23 18:00", 1),
        (10, ["21 09:00", "22 11:00"], "22 12:00", 2),
        (0, ["20 12:00", "22 12:00", "23 12:00"], "24 12:00", 2),
    ],
)
def test_days_in_a_row_keep_a_streak_by_either_calendar(monkeypatch, offset, solves, now, streak):
    for moment in solves:
        set_clock(monkeypatch, f"2026-12-{moment}", offset)
        record_marathon(Progress(), marathon.seed(), "normal", 25)
    set_clock(monkeypatch, f"2026-12-{now}", offset)
    assert Progress().streak(MARATHONS) == streak


def test_the_picker_says_when_the_next_board_comes(monkeypatch):
    set_clock(monkeypatch, "2026-12-21 15:00", -8)
    assert "next board comes today at 16:00" in " ".join(
        line[32:].strip() for line in Player().boards().go_to("Daily marathon").text.split("\n")
    )
    set_clock(monkeypatch, "2026-12-21 17:00", -8)
    assert marathon.next_change() == "tomorrow at 16:00"


def test_each_level_of_the_daily_has_its_own_record():
    progress = Progress()
    for level, turns in (("easy", 12), ("normal", 26), ("normal", 24), ("normal", 28)):
        record_marathon(progress, marathon.seed(), level, turns)
    progress.store()
    daily = json.loads(progress.path.read_text())["daily"]
    assert {key: entry["turns"] for key, entry in daily.items()} == {
        marathon.seed(): 24,
        f"{marathon.seed()} easy": 12,
    }


def test_todays_date_as_a_seed_counts_as_the_daily():
    line = finish(solve(finish(begin(SliderSetup(seed=marathon.seed(), difficulty="easy"))).state)).moves
    said = run(
        "slider",
        "--seed",
        marathon.seed(),
        "--difficulty",
        "easy",
        "--plain",
        typed="\n".join(map(str, line)),
    )
    assert "streak 1" in said.output
    assert not finish(begin(SliderSetup(seed="2020-01-01", difficulty="easy"))).setup.daily


def test_what_a_program_plays_stays_out_of_the_records_even_when_a_person_opens_it(home, tmp_path):
    objects("slider", "--board", "first-steps", "--save", tmp_path / "bot.save", typed="a5\nb3\na2\ng4")
    (tmp_path / "short.toml").write_text('turn_limit = 1\n[[tile]]\nname = "a"\nholds = "treasure"')
    last = objects("tomb", "--tileset", tmp_path / "short.toml", "--save", os.devnull, typed="pass")[-1]
    assert last["status"] == "drawn"
    assert "Solved in 4" in run("resume", tmp_path / "bot.save", "--plain").output
    assert not (home / "progress.json").exists()


def test_a_persons_game_that_a_program_finishes_is_no_record(home):
    run("slider", "--board", "first-steps", "--plain", typed="a5")
    assert objects("resume", typed="b3\na2\ng4")[-1]["status"] == "won"
    board = load_board("first-steps")
    assert (Progress().best(board), Progress().attempts_at(board).turns) == (None, 0)


def test_neither_a_program_nor_merely_opening_a_game_buries_one_in_progress():
    run("slider", "--board", "crossing", "--plain", typed="wait")
    age_the_saves()
    for args in (["slider", "--board", "ferry"], ["tomb"], ["tomb", "--first", 2], ["tomb", "--players", 2]):
        run(*args, "--plain")
    age_the_saves()
    objects("slider", "--board", "zigzag", typed="wait")
    assert (latest_unfinished().title, objects("resume")[0]["title"]) == ("Crossing", "Zigzag")
    age_the_saves()
    run(
        "tomb",
        "--seed",
        1,
        "--first",
        2,
        "--plain",
        typed=objects("tomb", "--seed", 1, "--first", 2)[0]["legal"][0],
    )
    assert latest_unfinished().title == "First Dig"


def test_a_lost_board_is_no_record(home):
    assert (
        "The wave wins"
        in run("slider", "--board", "high-water", "--plain", typed="wait\nwait\nwait\nd1\nwait").output
    )
    assert Progress().best(load_board("high-water")) is None
