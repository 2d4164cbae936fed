import errno
import os
import shutil
import signal
import subprocess
import sys
import threading
import time

import pytest

from tests.helpers import SAMPLES, objects, play_on, run, slider_game, tomb_game
from tombrobber.core.errors import BadFile
from tombrobber.play.games import sit
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.listing import saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.play.tomb.session import TombSession


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.save"


def test_a_version_1_slider_save_opens_whole():
    session, _ = saves.load(SAMPLES / "slider-1.save")
    assert (session.status, session.turn, session.hints, session.setup.daily) == ("won", 18, 1, True)


def test_a_version_1_tomb_save_opens_whole():
    session, _ = saves.load(SAMPLES / "tomb-1.save")
    assert (session.setup.seed, session.status, session.match.score, len(session.moves)) == (
        "två ord",
        "lost",
        (0, 150),
        65,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_notepad_has_touched_opens(path, encoding):
    path.write_bytes(
        (SAMPLES / "tomb-1.save").read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding)
    )
    assert saves.load(path)[0].match.score == (0, 150)


@pytest.mark.parametrize(
    "seed",
    ["0", "-1", "007", "9" * 40, "två ord", "", " a\n\x1b[2J\udcff", "../" + "x" * 10_000],
    ids=range(8),
)
def test_a_seed_is_kept_exactly_and_never_part_of_a_path(seed, home):
    session = tomb_game(seed=seed)
    autosaver = Autosaver(session, Progress())
    play_on(session, 9)
    loaded, _ = saves.load(autosaver.path)
    assert (loaded.setup.seed, loaded.table) == (seed, session.table)
    assert autosaver.path.parent == home / "saves"
    assert len(autosaver.path.name) < 40


def test_a_long_game_with_undos_and_computer_moves_ends_as_it_did(path):
    session = tomb_game("first-dig", "starter", players=1, level="easy")
    Autosaver(session, Progress(), path)
    undone = 0
    for round_ in range(3000):
        play_on(session, 1, round_)
        if round_ % 5 == 0 and session._past and session.decider == session.table.explorer == 1:
            undone += run_undo(session)
    loaded, _ = saves.load(path)
    assert undone
    assert (loaded.status, loaded.match.results, loaded.table) == (
        session.status,
        session.match.results,
        session.table,
    )


def run_undo(session):
    if not any(state.table.decider == state.table.explorer == 1 for state in session._past):
        return 0
    session.undo(sit(session).place)
    assert session.decider == 1
    return 1


def test_resuming_does_not_change_the_computers_play(path):
    whole = play_on(tomb_game(players=1), 12)
    part = tomb_game(players=1)
    for move in whole.moves:
        Autosaver(part, Progress(), path, path.read_bytes() if path.exists() else b"")
        part = saves.load(path)[0]
        sit(part).advance() or part.play(move)
    assert part.moves == whole.moves


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: text[:60], "cut off"),
        (lambda text: text[:330], "cut off before its moves"),
        (lambda text: text[:-24], "cut off after 15 moves"),
        (
            lambda text: text.replace("\nd3\n", "\nd9\n"),
            "line 33: the save was edited or damaged. d9 is not on",
        ),
        (lambda text: text.replace("hints: 1", "hints: 0"), "the save was edited"),
        (lambda text: text.replace("players: 2", "players: 7"), "line 6: '7' is not a possible players"),
        (lambda text: text.replace("save 1", "save 99"), "version 99 is from a newer tombrobber"),
        (lambda text: "hello\n", "not a saved game"),
    ],
)
def test_a_damaged_save_is_explained_and_left_alone(path, damage, cause):
    text = damage((SAMPLES / "slider-1.save").read_text())
    path.write_text(text)
    result = run("resume", path, "--plain")
    assert (result.exit_code, path.read_text()) == (1, text)
    assert cause in result.stderr
    assert str(path) in result.stderr
    assert len(result.stderr.splitlines()) <= 2


def test_a_cut_off_save_offers_what_it_can_recover(path):
    cut = (SAMPLES / "slider-1.save").read_bytes()[:-24]
    path.write_bytes(cut)
    assert "--recover" in run("resume", path, "--plain").stderr
    assert objects("resume", path, "--recover")[0]["turn"] == 16
    assert path.read_bytes() == cut


def test_no_cut_anywhere_is_taken_for_a_whole_save():
    text = (SAMPLES / "slider-1.save").read_text().rstrip()
    for length in range(len(text)):
        with pytest.raises(BadFile):
            saves.read_save(text[:length])


def test_a_new_game_never_costs_an_old_one(path):
    shutil.copy(SAMPLES / "slider-1.save", path)
    assert "exists already" in run("slider", "--save", path, "--plain").stderr
    assert path.read_bytes() == (SAMPLES / "slider-1.save").read_bytes()
    for _ in range(3):
        objects("slider")
    assert len(list(saved_games())) == 3


def test_two_games_on_one_save_do_not_overwrite_each_other(path):
    Autosaver(slider_game(), Progress(), path)
    one, two = (
        Autosaver(session, Progress(), path, found) for session, found in (saves.load(path), saves.load(path))
    )
    one.session.play("a1")
    two.session.play("a9")
    assert [saves.load(autosaver.path)[0].moves for autosaver in (one, two)] == [["a1"], ["a9"]]
    assert "Another game" in two.notices()[0]


def test_on_a_full_disk_the_last_save_survives_and_the_game_warns_once(path, monkeypatch):
    autosaver = Autosaver(slider_game(), Progress(), path)
    autosaver.session.play("a1")

    def full(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        play_on(autosaver.session, 2)
    assert [notice.split(" (")[0] for notice in autosaver.notices()] == [
        "Cannot save: no space left on device"
    ]
    assert (saves.load(path)[0].moves, list(path.parent.glob("*.tmp"))) == (["a1"], [])
    sit(autosaver.session).undo()
    assert saves.load(path)[0].moves == autosaver.session.moves


def test_a_folder_that_cannot_be_written_gives_a_warning_and_play_goes_on(home):
    home.write_text("a file is in the way")
    result = run("slider", "--board", "first-steps", "--plain", typed="a5\nb3\na2\ng4\n")
    assert (result.exit_code, result.output.count("Cannot save"), "Solved in 4" in result.output) == (
        0,
        1,
        True,
    )


@pytest.mark.parametrize("delay", [0.003, 0.011, 0.027, 0.05])
@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_kill_9_at_any_moment_leaves_a_good_save(path, delay):
    command = [sys.executable, "-m", "tombrobber", "slider", "--board", "crossing", "--json", "--save", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as game:
        game.stdin.write(b"wait\n" * 5000)
        game.stdin.flush()
        while not path.exists():
            time.sleep(0.005)
        time.sleep(delay)
        game.send_signal(signal.SIGKILL)
    assert set(saves.load(path)[0].moves) <= {"wait"}


def test_resume_finds_a_save_kept_elsewhere_and_mentions_a_damaged_one(path, home):
    objects("slider", "--board", "crossing", "--save", path, typed="a1\n")
    (home / "saves" / "later.save").write_text("tombrobber save 1\n")
    result = run("resume", "--plain")
    assert "Red is on a1" in result.stdout
    assert "later.save" in result.stderr


def test_a_save_keeps_its_permissions_and_a_read_only_one_is_left_alone(path):
    autosaver = Autosaver(slider_game(), Progress(), path)
    path.chmod(0o600)
    autosaver.session.play("a1")
    assert path.stat().st_mode & 0o777 == (0o666 if sys.platform == "win32" else 0o600)
    path.chmod(0o400)
    autosaver.session.play("wait")
    assert (saves.load(path)[0].moves, "read-only" in autosaver.notices()[0]) == (["a1"], True)


def test_a_huge_file_is_refused_at_once(path):
    with path.open("wb") as file:
        file.truncate(17 << 20)
    assert "the limit is 16 MB" in run("resume", path).stderr
    assert "the limit is 1 MB" in run("solve", path).stderr


def test_a_game_too_large_to_save_is_refused_at_the_start_and_a_smaller_one_loads(path, tmp_path):
    (tmp_path / "big.toml").write_text(f'[[tile]]\nname = "{"x" * 900_000}"\nholds = "treasure"')
    one = tomb_game(str(tmp_path / "big.toml"))
    with pytest.raises(BadFile, match="too large to be saved"):
        Autosaver(TombSession(one.setup, one.tilesets * 18), Progress(), path)
    assert not path.exists()
    Autosaver(TombSession(one.setup, one.tilesets * 3), Progress(), path)
    assert saves.load(path)[0].match.games == 3


def test_a_save_never_grows_past_what_loads(path, monkeypatch):
    autosaver = Autosaver(slider_game(), Progress(), path)
    monkeypatch.setattr(saves, "LIMIT", path.stat().st_size + 7)
    for _ in range(3):
        autosaver.session.play("wait")
    assert (saves.load(path)[0].moves, autosaver.trouble) == (
        ["wait"],
        "the game has grown too large to load",
    )


def test_saving_can_fail_recover_and_fail_again_and_each_failure_is_told_once(path, monkeypatch):
    autosaver, roomy = Autosaver(slider_game(), Progress(), path), saves.LIMIT
    seen = []
    for limit in (1, 1, roomy, 1, roomy):
        monkeypatch.setattr(saves, "LIMIT", limit)
        autosaver.session.play("wait")
        seen.append((autosaver.saved, len(autosaver.notices())))
    assert seen == [(False, 1), (False, 0), (True, 0), (False, 1), (True, 0)]
    assert saves.load(path)[0].moves == ["wait"] * 5


@pytest.mark.skipif(sys.platform != "win32", reason="only there does an open file shut others out")
def test_a_save_that_another_program_has_open_for_a_moment_is_written_after_it(path):
    autosaver = Autosaver(slider_game(), Progress(), path)
    threading.Timer(0.1, path.open("rb").close).start()
    autosaver.session.play("wait")
    assert (autosaver.trouble, saves.load(path)[0].moves) == (None, ["wait"])


def test_the_sample_with_open_hands_keeps_them_open():
    session, _ = saves.load(SAMPLES / "tomb-3-open-hands.save")
    assert (session.setup.open_hands, len(session.moves)) == (True, 2)
