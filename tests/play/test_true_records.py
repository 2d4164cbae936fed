"""A streak, a record and a stored file can be trusted, whatever the clock, another copy or a crash does."""

import json
import os
import re
import shutil
import subprocess
import sys
from datetime import date, timedelta

import pytest

from tests.helpers import SAMPLES, record_riddle, run, slider_game
from tests.play.test_records import set_clock
from tests.screens.player import Player
from tombrobber.play import files
from tombrobber.play.content.library import load_board
from tombrobber.play.daily import MARATHONS, RIDDLES
from tombrobber.play.scoring import Score
from tombrobber.play.stored import progress_file, saves
from tombrobber.play.stored.listing import saved_games, saves_folder
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import load_settings, settings_path, store_keys

BOARD = load_board("first-steps")


def riddle(day, moves=slice(None), *options):
    """Play some of the day's shortest win in plain text."""
    file = files.data_folder().parent / "riddle.txt"
    file.write_text(run("generate", "--riddle", "--date", day).output)
    line = json.loads(run("solve", file, "--json").output)["moves"][moves]
    return run("slider", "--riddle", "--date", day, "--plain", *options, typed="\n".join(line)).output


def test_a_riddle_won_early_is_not_that_days_until_it_is_won_then(monkeypatch):
    set_clock(monkeypatch, "2027-01-06 12:00")
    riddle("2027-01-06")
    assert "streak" not in riddle("2027-01-07")
    set_clock(monkeypatch, "2027-01-07 12:00")
    assert re.search("riddle (streak 1 )?to do", Player().words)
    run("resume", next(saved_games()).path, "--plain", typed="undo\nredo")
    assert (Progress().daily_score(RIDDLES, "2027-01-07"), Progress().streak(RIDDLES)) == (None, 1)
    assert "streak 2" in riddle("2027-01-07")


def test_an_early_win_that_version_1_0_recorded_does_not_mark_the_day_as_done(monkeypatch):
    set_clock(monkeypatch, "2027-01-07 12:00")
    Progress()._keep_better(RIDDLES, "2027-01-07", {"turns": 9, "par": 9, "hinted": False, "on_time": False})
    assert re.search("riddle (streak 1 )?to do", Player().words)


@pytest.mark.parametrize(("begun_on", "streak"), [("2027-01-07", 1), ("2027-01-06", 0), (None, 0)])
def test_the_day_of_beginning_counts_even_if_the_win_is_in_a_new_game(monkeypatch, begun_on, streak):
    if begun_on:
        set_clock(monkeypatch, f"{begun_on} 12:00")
        riddle("2027-01-07", slice(3), "--save", os.devnull)
    set_clock(monkeypatch, "2027-01-08 12:00")
    assert f"streak {streak}" in riddle("2027-01-07")


def test_a_daily_that_was_under_way_before_the_upgrade_is_on_time(monkeypatch, home):
    set_clock(monkeypatch, "2027-01-07 12:00")
    monkeypatch.setattr("tombrobber.play.sessions.session.fresh_id", lambda: "20270107-120000-abcdef")
    riddle("2027-01-07", slice(3))
    shutil.copy(SAMPLES / "progress-3.json", home / "progress.json")
    set_clock(monkeypatch, "2027-01-08 12:00")
    assert "streak 1" in riddle("2027-01-07")


@pytest.mark.parametrize("sample", ["slider-1.save", "tomb-1.save"])
def test_opening_a_friends_finished_game_records_nothing(sample, tmp_path, monkeypatch):
    set_clock(monkeypatch, "2026-12-25 12:00")
    for command in ("resume", "replay"):
        assert run(command, shutil.copy(SAMPLES / sample, tmp_path), "--plain").exit_code == 0
    progress = Progress()
    assert (progress.against("easy"), progress.streak(MARATHONS)) == ((0, 0, 0), 0)
    assert progress.best(saves.load(SAMPLES / "slider-1.save")[0].puzzle) is None


def win():
    return run("slider", "--board", "first-steps", "--plain", typed="a5\nb3\nb1\ng4")


DAMAGE = {
    "cut": lambda data: data[:-3],
    "emptied": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "a wrong value": lambda data: data.replace(b'"turns": 4', b'"turns": "4"'),
    "not a table": lambda data: b"[" * 10**5,
}


@pytest.mark.parametrize("command", [["--plain"], ["heist", "--plain"], ["slider", "--json"]], ids=" ".join)
@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_records_go_on_from_the_last_good_copy_and_the_damaged_file_is_kept(home, damage, command):
    win()
    damaged = DAMAGE[damage]((home / "progress.json").read_bytes())
    (home / "progress.json").write_bytes(damaged)
    assert run(*command).output.count("was damaged, so your records go on from the last good copy") == 1
    assert [path.read_bytes() for path in home.glob("progress.damaged-*")] == [damaged]
    progress = Progress()
    assert (progress.best(BOARD), progress.notices()) == ((4, 4, False), [])


def test_an_older_file_gets_its_backup_as_soon_as_it_is_read(home):
    home.mkdir()
    shutil.copy(SAMPLES / "progress-3.json", home / "progress.json")
    run("--plain")
    (home / "progress.json").write_text("{")
    assert Progress().best(BOARD) == (4, 4, True)


def test_with_no_good_copy_the_records_begin_again_and_say_so(home):
    home.mkdir()
    (home / "progress.json").write_text("{")
    assert "your records begin again" in win().output
    assert Progress().best(BOARD)


def test_records_from_a_newer_release_are_left_alone_with_one_warning(home):
    home.mkdir()
    (home / "progress.json").write_text('{"format": 99}')
    assert win().output.count("newer tombrobber") == 1
    assert [path.read_text() for path in home.glob("progress*")] == ['{"format": 99}']


def test_a_killed_game_loses_no_record_even_if_its_last_line_is_cut(home):
    progress = Progress()
    progress.see("rope")
    progress.record_puzzle(BOARD, Score(5, 4))
    with (home / "progress.journal").open("a") as journal:
        journal.write('\n["seen", "bo')
    Progress().see("bomb")
    assert (Progress().best(BOARD), Progress().has_seen("bomb")) == ((5, 4, False), True)


def test_no_key_reads_or_writes_the_whole_history(home, monkeypatch):
    progress = Progress()
    for back in range(50):
        record_riddle(progress, str(date.today() - timedelta(back)), 9, 9)
    progress.store()
    player, before = Player(slider_game("first-steps")), (home / "progress.json").stat()
    monkeypatch.setattr(progress_file, "parse", None)
    for move in ("a5", "b3", "b1", "g4"):
        player.press("!").type(move).press("u y")
    assert ((home / "progress.json").stat().st_mtime_ns, player.seat.status) == (before.st_mtime_ns, "won")


COUNTER = """
from tombrobber.play.content.library import load_board
from tombrobber.play.stored.progress import Progress
board, progress = load_board("first-steps"), Progress()
for count in range(60):
    progress.change_attempts(board, lambda attempts: attempts.after_undo())
    if count % 7 == 0:
        progress.store()
"""


def test_copies_that_write_at_once_lose_nothing():
    copies = [subprocess.Popen([sys.executable, "-c", COUNTER]) for _ in range(3)]
    assert [copy.wait() for copy in copies] == [0, 0, 0]
    assert Progress().attempts_at(BOARD).undos == 180


def test_nothing_is_written_while_another_copy_holds_the_lock_and_nothing_is_lost(home, monkeypatch):
    from filelock import FileLock

    monkeypatch.setattr(files, "_LOCK_SECONDS", 0.01)
    player = Player(slider_game("first-steps"))
    with FileLock(home / ".lock"):
        assert "another copy of the game has locked" in player.type("a5").words
        assert saves.load(player.app.autosaver.path)[0].moves == []
    assert saves.load(player.press("u y").app.autosaver.path)[0].moves == ["a5"]
    assert Progress().attempts_at(BOARD).undos == 1


def test_the_temporary_files_of_a_killed_game_are_cleared_away(home, tmp_path):
    saves_folder().mkdir(parents=True)
    (home / "drafts").mkdir()
    for folder in (home, saves_folder(), home / "drafts", tmp_path):
        (folder / ".tombrobber-99999.tmp").write_text("half")
    (tmp_path / "mine.tmp").write_text("not ours")
    run("slider", "--plain", "--save", tmp_path / "game.save")
    assert [path.name for path in tmp_path.rglob("*.tmp")] == ["mine.tmp"]


@pytest.mark.parametrize("spelling", ["~/tr", "$HOME/tr", "${HOME}/tr"])
def test_a_home_that_no_shell_has_expanded_is_still_the_home_folder(spelling, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("TOMBROBBER_HOME", spelling)
    assert files.data_folder() == files.settings_folder() == tmp_path / "tr"


def test_a_mac_has_one_folder_and_finds_what_is_in_the_other(tmp_path, monkeypatch):
    own, other = tmp_path / "Library/Application Support/tombrobber", tmp_path / "xdg/tombrobber"
    for folder, name, moves in ((own, "first-steps", "a5 b3 b1 g4"), (other, "first-rope", "left")):
        monkeypatch.setenv("TOMBROBBER_HOME", str(folder))
        run(
            *(["slider", "--board"] if folder == own else ["heist"]),
            name,
            "--plain",
            typed="\n".join(moves.split()),
        )
        progress = Progress()
        progress.see(name)
        progress.store()
    (other / "settings.toml").write_text('palette = "light"')
    monkeypatch.delenv("TOMBROBBER_HOME")
    for variable, value in {
        "HOME": tmp_path,
        "USERPROFILE": tmp_path,
        "XDG_DATA_HOME": other.parent,
        "XDG_CONFIG_HOME": other.parent,
    }.items():
        monkeypatch.setenv(variable, str(value))
    monkeypatch.setattr(files, "sys", type("Mac", (), {"platform": "darwin"}))
    progress = Progress()
    assert (files.data_folder(), len(list(saved_games())), load_settings()[0].palette) == (own, 2, "light")
    assert (progress.best(BOARD), progress.has_seen("first-rope")) == ((4, 4, False), True)


def test_the_keys_that_were_bound_for_heists_now_serve_every_puzzle(home):
    home.mkdir()
    settings_path().write_text(
        'format = 2\n[keys]\nheist_redo = "f3"\nredo = "f2"\nHeist-Share = "f4"  # Mine.\n'
    )
    merged = {"redo": ("f2", "f3"), "copy": ("f4",)}
    assert (load_settings()[0].keys, load_settings()[1]) == (merged, None)
    assert store_keys({"redo": None})
    assert (load_settings()[0].keys, "heist" in settings_path().read_text().lower()) == (
        {"copy": ("f4",)},
        False,
    )


def test_the_samples_of_version_1_1_open_whole(home):
    home.mkdir()
    for sample, name in {
        "progress-4.json": "progress.json",
        "progress-4.journal": "progress.journal",
        "settings-3.toml": "settings.toml",
    }.items():
        shutil.copy(SAMPLES / sample, home / name)
    progress, session = Progress(), saves.load(SAMPLES / "heist-4.save")[0]
    assert (progress.best(BOARD), progress.attempts_at(session.puzzle).hints) == ((4, 4, False), 1)
    assert "riddles 2027-01-07" in progress._tables["begun"]
    assert (session.moves, session.put_aside) == (["pass"], (["left"], [["left", "take rope"]], []))
    assert saves.SaveWriter(session).data() == (SAMPLES / "heist-4.save").read_bytes()
    assert load_settings() == (load_settings()[0]._replace(keys={"restart": ("f5",), "copy": ("f6",)}), None)


@pytest.mark.parametrize(
    ("sittings", "counts"),
    [
        (["undo", "redo"], False),
        (["restart a5 undo undo undo redo"], False),
        (["undo undo undo undo", "redo redo redo redo"], False),
        (["undo undo undo undo a5 b3", "b1 g4"], True),
        (["restart a5 b3 b1 g4"], True),
    ],
)
def test_a_friends_win_counts_only_if_it_is_played_from_the_start(sittings, counts, tmp_path, monkeypatch):
    run(
        "slider", "--board", "first-steps", "--plain", "--save", tmp_path / "his.save", typed="a5\nb3\nb1\ng4"
    )
    monkeypatch.setenv("TOMBROBBER_HOME", str(tmp_path / "mine"))
    for typed in sittings:
        run("resume", tmp_path / "his.save", "--plain", typed="\n".join(typed.split()))
    assert saves.load(tmp_path / "his.save")[0].status == "won"
    assert bool(Progress().best(BOARD)) == counts


def test_a_daily_that_was_only_opened_on_its_day_is_late(monkeypatch):
    set_clock(monkeypatch, "2027-01-07 12:00")
    riddle("2027-01-07", slice(0))
    set_clock(monkeypatch, "2027-01-08 12:00")
    assert "streak 0" in riddle("2027-01-07")


@pytest.mark.parametrize("cut", [3, 10, 40])
def test_a_file_that_was_cut_before_it_had_a_backup_keeps_its_whole_entries(home, cut):
    home.mkdir()
    (home / "progress.json").write_bytes((SAMPLES / "progress-3.json").read_bytes()[:-cut])
    assert Progress().best(BOARD) == (4, 4, True)


def test_deleting_the_records_starts_them_afresh_and_keeps_the_last_good_copy(home):
    win()
    good = (home / "progress.json").read_bytes()
    (home / "progress.json").unlink()
    assert "was missing" in run("heist", "--plain", typed="left").output
    assert [path.read_bytes() for path in home.glob("progress.deleted-*")] == [good]


def test_a_hint_in_the_same_position_of_a_resumed_game_is_not_counted_again():
    run("heist", "first-rope", "--plain", typed="left\nhint")
    run("resume", "--plain", typed="hint")
    assert saves.load(next(saved_games()).path)[0].hints == 1


def test_a_dollar_inside_a_folders_name_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("TOMBROBBER_HOME", str(tmp_path / "a$HOME"))
    assert files.data_folder() == tmp_path / "a$HOME"
