"""What only a real terminal can show."""

import re
import shutil
import signal
import sys
from base64 import b64decode

import pytest

from tests.helpers import how_many, suggestion
from tombrobber.play.slider.draft import BoardDraft

if sys.platform == "win32":
    pytest.skip("needs a pty", allow_module_level=True)

from tests.helpers import SAMPLES, tomb_game
from tests.terminal import PROGRAM, Terminal
from tombrobber.play.stored import saves
from tombrobber.play.stored.listing import latest_unfinished

GAMES = {
    "slider": (["slider", "--board", "crossing"], "."),
    "tomb": (["tomb", "--players", "2"], "space a enter"),
}
both_games = pytest.mark.parametrize("game", how_many(["tomb"], GAMES))


def saved_moves():
    saved = latest_unfinished()
    return saves.load(saved.path)[0].moves if saved else []


def test_a_board_is_won_from_the_launcher_with_the_arrows():
    with Terminal() as terminal:
        terminal.expect("Learn to play").press("down enter enter enter").expect("RED to move")
        terminal.press("down down down enter left left up enter up enter right right right down enter")
        terminal.expect("SOLVED").press("q").expect("Learn to play").send("q")
        assert (terminal.wait(), terminal.restored) == (0, True)


def test_a_hot_seat_tomb_is_played_to_its_end(tmp_path):
    tiles = tmp_path / "rich.toml"
    tiles.write_text('[[tile]]\nname = "gold"\ncount = 30\nholds = "treasure"\n')
    wide = (200, 24)  # The command that plays the tomb again holds a long path, and must fit.
    with Terminal("tomb", "--players", 2, "--tileset", tiles, size=wide) as terminal:
        terminal.expect("look away").press("space 1 2 3 4 enter right").expect("look away")
        terminal.press("space a enter t left").expect("Player 1 wins").expect("--seed")


@both_games
@pytest.mark.parametrize("way", ["q", "ctrl-c", signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
def test_every_way_out_restores_the_terminal_and_keeps_the_game(game, way):
    args, keys = GAMES[game]
    with Terminal(*args) as terminal:
        terminal.expect("? help").press(keys)
        assert {1049, 1000, 2004} <= terminal.modes
        terminal.send(way) if isinstance(way, str) else terminal.process.send_signal(way)
        assert (terminal.wait(), terminal.restored, len(saved_moves())) == (0, True, 1)


@both_games
def test_an_internal_error_restores_the_terminal_and_says_where_the_save_is(game):
    sabotage = "import tombrobber.screens.common.help as h, tombrobber.cli as c; h.game_help = None; c.main()"
    args, keys = GAMES[game]
    with Terminal(*args, program=[sys.executable, "-c", sabotage], size=(200, 24)) as terminal:
        terminal.expect("? help").press(keys).send("?")
        assert (terminal.wait(), terminal.restored, len(saved_moves())) == (1, True, 1)
        assert f"tombrobber resume {latest_unfinished().path}" in terminal.text
        assert "Traceback" not in terminal.text


@both_games
def test_ctrl_z_gives_the_shell_back_and_fg_redraws(game):
    with Terminal(program=["bash", "--norc", "--noediting", "-i"], PS1="ready> ") as terminal:
        terminal.expect("ready>").send(" ".join([*PROGRAM, *GAMES[game][0]]) + "\n")
        terminal.expect("? help").send("ctrl-z")
        assert terminal.expect("Stopped").restored
        terminal.send("fg\n")
        terminal.expect("? help").press("?").expect("Legend")


@both_games
@pytest.mark.parametrize("mode", [[], ["--plain"]])
def test_closing_the_terminal_ends_the_program(game, mode):
    with Terminal(*GAMES[game][0], *mode) as terminal:
        terminal.expect("help").settle().hang_up()
        assert terminal.wait() in (0, -signal.SIGHUP)
        assert saved_moves() == []


@both_games
def test_resizing_during_an_animation_or_a_prompt(game):
    with Terminal(*GAMES[game][0]) as terminal:
        terminal.expect("? help").send(":a9\r" if game == "slider" else " a\r")
        terminal.until(saved_moves).resize(20, 5)
        terminal.expect("76x20")
        terminal.resize(120, 40)
        terminal.expect("? help").settle().press(":").send("pas")
        terminal.resize(90, 30)
        terminal.until(lambda: ": pas" in terminal.screen.display[28])
        assert len(saved_moves()) == 1


@both_games
@pytest.mark.parametrize("name", ["dumb", None, "unknown"])
def test_a_terminal_that_cannot_do_better_gets_the_plain_mode(game, name):
    with Terminal(*GAMES[game][0], TERM=name) as terminal:
        terminal.expect("Type a move").send("\x04")
        assert (terminal.wait(), b"\x1b" in terminal.output) == (0, False)


@both_games
@pytest.mark.parametrize(
    ("env", "absent"),
    [
        ({"NO_COLOR": "1"}, rb"\x1b\[[\d;]*\b[349]\d\b[\d;]*m"),
        ({"LANG": "C"}, rb"[\x80-\xff]"),
        ({"TERM": "linux"}, rb"[\x80-\xff]|[34]8;[25];"),
        ({"TERM": "ansi"}, rb"[34]8;[25];|\b(9|10)[0-7][;m]"),
        ({"TERM": "vt100"}, rb"\$<|[\x80-\xff]"),
    ],
)
def test_a_lesser_terminal_is_sent_only_what_it_can_show(game, env, absent):
    with Terminal(*GAMES[game][0], **env) as terminal:
        terminal.expect("? help").press(GAMES[game][1])
        assert not re.search(absent, terminal.output)
        assert ("R " if game == "slider" else "(@)") in terminal.text


def test_without_an_alternate_screen_no_hand_is_left_on_show():
    with Terminal("tomb", "--players", 2, TERM="linux") as terminal:
        terminal.expect("look away").press("space").expect("Enter fill").send("ctrl-c")
        assert (terminal.wait(), terminal.text.strip()) == (0, "")


def test_keys_typed_ahead_are_thrown_away_at_a_hand_over():
    with Terminal("tomb", "--players", 2, "--seed", 1) as terminal:
        terminal.expect("look away").press("space a").send("\r" + "\x1b[C" * 30 + " a\r")
        terminal.expect("face down").settle()
        session = tomb_game("first-dig")
        assert saved_moves() == [str(suggestion(session))]


def test_the_mouse_odd_bytes_unknown_sequences_and_pastes():
    with Terminal("slider", "--board", "crossing") as terminal:
        terminal.expect("? help")
        for junk in (b"\xe5", b"\x1b[99;9;9z", b"\x1b[200~...q\x1b[201~"):
            terminal.send(junk)
            terminal.settle()
        terminal.send("\x1b[<0;5;3M\x1b[<0;5;3m")
        terminal.expect("a5 to a1")
        assert saved_moves() == ["a1"]


def test_it_asks_the_terminal_nothing_and_writes_nothing_while_idle():
    with Terminal("slider", "--board", "crossing") as terminal:
        terminal.expect("? help").settle(1)
        assert not re.search(rb"\x1bP|\x1b\[[>0]*[cq]|\$p|\[6n", terminal.output)
        assert terminal.read(0.5) == b""


CROSSING = "slider", "--board", "crossing"


@pytest.mark.parametrize(
    ("env", "depth"),
    [
        ({"TERM": "xterm"}, b"38;5;"),
        ({"TERM": "putty"}, b"38;5;"),
        ({"TERM": "xterm-ghostty"}, b"38;2;"),
        ({"TERM": "no-such-terminal"}, b"38;5;"),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, b"38;5;"),
        ({"LANG": "en_IN"}, b"38;5;"),
    ],
)
def test_a_modern_terminal_gets_pictures_whatever_it_is_called(env, depth):
    with Terminal(*CROSSING, **env) as terminal:
        assert "▄" in terminal.expect("? help").text
        assert set(re.findall(rb"38;[25];", terminal.output)) == {depth}


def test_settings_override_what_the_terminal_seems_to_be(home):
    home.mkdir()
    (home / "settings.toml").write_text('screen = "full"\ncolours = 16\nunicode = true\n')
    with Terminal(*CROSSING, TERM="dumb", LANG="C") as terminal:
        assert ("▄" in terminal.expect("? help").text, b"38;" in terminal.output) == (True, False)
    (home / "settings.toml").write_text('screen = "plain"\n')
    with Terminal(*CROSSING) as terminal:
        assert b"\x1b" not in terminal.expect("Type a move").output


def test_a_paste_that_a_slow_link_splits_is_read_whole():
    with Terminal(*CROSSING) as terminal:
        terminal.expect("? help")
        for part in (b"\x1b[200~a", b"...", b".\x1b[2", b"01~"):
            terminal.send(part)
            terminal.settle(0.12)
        terminal.press(".").expect("Red waits")
        assert saved_moves() == ["wait"]


def test_after_a_huge_paste_and_a_spun_wheel_ctrl_c_still_works():
    with Terminal(*CROSSING) as terminal:
        terminal.expect("? help").pour(b"\x1b[200~" + b"." * 200_000 + b"\x1b[201~" + b"\x1b[<65;9;9M" * 3000)
        terminal.settle().send("ctrl-c")
        assert (terminal.wait(), terminal.restored, saved_moves()) == (0, True, [])


def test_ctrl_s_freezes_nothing():
    with Terminal(*CROSSING) as terminal:
        terminal.expect("? help").send("\x13.")
        assert "turn 2" in terminal.expect("Red waits").text


def test_with_the_mouse_off_the_wheel_does_nothing(home):
    home.mkdir()
    (home / "settings.toml").write_text("mouse = false\n")
    with Terminal("tomb", "--seed", 1) as terminal:
        terminal.expect("face down").settle().send("\x1b[B" * 3)
        assert (b"1007" in terminal.output, 1000 in terminal.settle().modes) == (False, False)
        assert saved_moves() == []


@pytest.mark.parametrize("start", ["{}\n", "{} &\n"])
def test_the_game_comes_back_from_the_background(start):
    with Terminal(program=["bash", "--norc", "--noediting", "-i", "-b"], PS1="ready> ") as terminal:
        terminal.expect("ready>").send(start.format(" ".join([*PROGRAM, *CROSSING])))
        if "&" not in start:
            terminal.expect("? help").send("ctrl-z")
            terminal.expect("Stopped").send("bg\n")
            terminal.until(lambda: terminal.text.count("Stopped") == 2)
        terminal.expect("Stopped").send("fg\n")
        assert "turn 2" in terminal.expect("? help").press(".").expect("Red waits").text


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
@pytest.mark.parametrize("lifted", [True, False])
@pytest.mark.parametrize(
    ("mode", "way"),
    [("", "q"), ("", "ctrl-c"), ("--plain", "quit\n"), ("--plain", signal.SIGTERM), ("--json", "\x04")],
)
def test_every_way_of_leaving_saves_again_or_says_that_it_could_not(mode, way, lifted):
    import resource

    with Terminal(*CROSSING, *mode.split(), size=(200, 40)) as terminal:
        terminal.expect("seed" if mode == "--json" else "help")
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (0, -1))
        terminal.send("wait\n" * 3 if mode else "...")
        terminal.until(lambda: re.search(rb'[Tt]urn(": | )4', terminal.output) or "turn 4" in terminal.text)
        assert b"Cannot save" in terminal.settle(0.1).output
        if lifted:
            resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
        terminal.send(way) if isinstance(way, str) else terminal.process.send_signal(way)
        assert terminal.wait() == 0
        assert (len(saved_moves()), "could not be saved" in terminal.text) == (
            (3, False) if lifted else (0, True)
        )


def test_the_daily_line_is_copied_by_a_key_and_left_in_the_shell(tmp_path, home):
    path = shutil.copy(SAMPLES / "slider-1.save", tmp_path)
    home.mkdir()
    shutil.copy(SAMPLES / "progress-1.json", home / "progress.json")
    with Terminal("resume", path) as terminal:
        terminal.expect("c copy").press("c").send("q")
        assert terminal.wait() == 0
        copied = b64decode(re.search(rb"\x1b]52;c;(.*?)\x07", terminal.output)[1]).decode()
        assert copied.startswith("Treasure Slider 2026-12-25 easy: !★★★ 18 turns (par 18) ✓, hinted")
        assert terminal.text.strip() == copied


@pytest.mark.parametrize(
    "hosting", [[], ["--host", "--listen", "127.0.0.1", "--port", "0"]], ids=["alone", "hosting"]
)
def test_a_plain_line_can_be_edited_and_up_recalls_the_last(hosting):
    with Terminal("slider", "--plain", *hosting, size=(200, 60)) as terminal:
        terminal.expect("Turn 1").until(lambda: not terminal.restored).send("moes\x1b[D\x1b[Dv\r")
        terminal.expect("Moves: ").until(lambda: not terminal.restored).send("up")
        terminal.send("enter")
        terminal.until(lambda: terminal.text.count("Moves: ") == 2 and not terminal.restored).send("ctrl-c")
        assert (terminal.wait(), terminal.restored, b"\x1b[?" in terminal.output) == (0, True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xclip")
def test_copying_uses_the_systems_clipboard_too(tmp_path):
    (tmp_path / "xclip").write_text(f"#!/bin/sh\n/bin/cat > {tmp_path}/copied\n")
    (tmp_path / "xclip").chmod(0o755)
    with Terminal("edit", "low-tide", PATH=f"{tmp_path}:/usr/bin:/bin", DISPLAY=":9") as terminal:
        terminal.expect("EDITOR").send("c")
        terminal.expect("SHARE")
        code = (tmp_path / "copied").read_text()
        assert (code[:3], code[:70] in terminal.text, 1000 in terminal.modes) == ("ts1", True, False)


def test_the_terminal_is_asked_for_drags_and_they_paint():
    with Terminal("edit") as terminal:
        terminal.expect("EDITOR").press("2")
        x, y = terminal.screen.cursor.x + 1, terminal.screen.cursor.y - 1
        moves = "".join(f"\x1b[<32;{x + step};{y}M" for step in [*range(9)] * 40)
        terminal.send(f"\x1b[<0;{x};{y}M{moves}\x1b[<0;{x + 8};{y}m")
        terminal.until(lambda: BoardDraft.kept()[0].puzzle.rows[2] == "....###..")
        assert 1002 in terminal.modes
