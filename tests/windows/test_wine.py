"""The full screen in Windows Python, under Wine. These run wherever `.ci/wine` has been set up."""

import os
import subprocess
import sys
from pathlib import Path

import pyte
import pytest

from tests.helpers import ROOT
from tombrobber.play.content.library import load_board
from tombrobber.play.stored import saves
from tombrobber.play.stored.listing import saved_games
from tombrobber.play.stored.progress import Progress

FOLDER = Path(os.environ.get("WINDOWS_DIR") or Path.home() / ".cache" / "tombrobber-windows")
WINE = ROOT / ".ci" / "wine"

if sys.platform != "linux" or not (FOLDER / "ready").exists():
    pytest.skip("needs Wine, which .ci/wine sets up", allow_module_level=True)

from tests.terminal import Terminal  # noqa: E402


class Windows(Terminal):
    """Keys go in through Wine's console, and the screen is read from the frames that were recorded."""

    def __init__(self, folder, *args):
        self._folder, self._taken = folder, 0
        (folder / "frames").touch()
        program = [WINE, Path(__file__).with_name("recorded.py"), f"Z:{folder}"]
        super().__init__(*args, program=program, TOMBROBBER_HOME=f"Z:{folder / 'home'}")

    def show(self, data):
        self.output += data

    def read(self, seconds):
        data = super().read(min(seconds, 0.3))
        frames = (self._folder / "frames").read_bytes()[self._taken :]
        self._taken += len(frames)
        self._stream.feed(frames)
        return data + frames

    def resize_console(self, columns, rows):
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        (self._folder / "next").write_text(f"{columns} {rows}")
        (self._folder / "next").replace(self._folder / "size")

    def step(self, key, expected):
        """A key that comes too soon after a change is dropped on purpose, so this waits for quiet first."""
        self.settle().send(key)
        return self.expect(expected)


def test_a_board_is_played_to_its_end_and_the_window_is_resized(tmp_path):
    with Windows(tmp_path, "slider", "--board", "first-steps") as game:
        game.expect("First Steps")
        assert b"$p" not in game.output  # It has asked the console nothing, and so has waited for nothing.
        game.step("down", "would").step("enter", "turn 2").step("u", "turn 1").resize_console(110, 32)
        game.until(lambda: "q quit" in game.screen.display[31] and "par 4" in game.screen.display[0][100:])
        game.step(":a5\r", "turn 2").step(":b3\r", "turn 3").step(":b1\r", "turn 4").step(":g4\r", "SOLVED")
        game.send("q")
        assert game.wait() == 0
    assert Progress().best(load_board("first-steps")).turns == 4


def test_a_tomb_is_played_to_its_end(tmp_path):
    (tmp_path / "gold.toml").write_text('[[tile]]\nname = "gold"\ncount = 20\nholds = "treasure"')
    with Windows(tmp_path, "tomb", "--tileset", f"Z:{tmp_path}/gold.toml", "--seed", "1") as game:
        game.expect("arrows move").settle(1).step("right", "take the treasure").step(
            "t", "Carrying $100"
        ).step("w", "again")
        game.send("ctrl-c")
        assert game.wait() == 0
    (saved,) = saved_games()
    assert saves.load(saved.path)[0].status == "won"


def test_a_lesson_is_finished_from_the_title_screen(tmp_path):
    with Windows(tmp_path) as game:
        game.expect("Learn to play").step("down", "A puzzle").step("down", "Short lessons").step(
            "enter", "Ropes"
        )
        game.step("down", "Two tokens").step("enter", "LESSON 1").step(":a5\r", "turn 2").step(
            ":b4\r", "turn 3"
        ).step(":a2\r", "turn 4")
        game.step(":g4\r", "next lesson")
    assert Progress().has_seen("slider lesson 1")


def test_a_board_is_drawn_and_shelved_with_letters_that_no_code_page_has(tmp_path):
    with Windows(tmp_path, "edit") as game:
        game.expect("EDITOR").step("up", "e3").step("4", "Par").step("t", "Title:").step(
            "Ж棋é\r", "title: Ж棋é"
        )
        game.step("s", "Saved on your shelf")
    assert load_board("ж棋é").rows[2] == "....r...."


def test_programs_start_and_stop_as_they_should_there():
    tests = ["tests/programs/test_programs.py", "-k", "on_windows or script_starts"]
    command = [WINE, "-m", "pytest", "-n0", "-p", "no:cacheprovider", "-p", "no:hypothesispytest", *tests]
    done = subprocess.run(command, cwd=ROOT, input="", capture_output=True, text=True, timeout=300)
    assert "3 passed" in done.stdout, done.stdout
