"""Names, encodings and shells that differ from one machine to the next."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

import pytest

from tests.helpers import run, slider_game
from tombrobber.cli.options import complete_board
from tombrobber.core.slider.board_file import write_board
from tombrobber.play import files
from tombrobber.play.content import shelf
from tombrobber.play.content.library import load_board
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.progress import Progress

PROGRAM = [sys.executable, "-m", "tombrobber"]
POND = write_board(replace(load_board("first-steps"), title=""))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shelf.folder("boards").mkdir(parents=True)


@pytest.mark.parametrize(
    "command", ["generate --difficulty easy --seed Łódź", "list", "slider --board a.txt"]
)
def test_what_is_printed_to_a_file_is_utf_8_whatever_the_code_page(command):
    for path in (Path("a.txt"), shelf.folder("boards") / "a.txt"):
        path.write_text(f"title: Łódź\n{POND}", encoding="utf-8")
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "Łódź".encode() in subprocess.check_output([*PROGRAM, *command.split()], input=b"", env=env)


@pytest.mark.parametrize("typed", ["NFC", "NFD"])
@pytest.mark.parametrize("stored", ["NFC", "NFD"])
def test_a_name_is_found_however_its_accents_are_stored(stored, typed):
    (shelf.folder("boards") / normalize(stored, "café.txt")).write_text(POND)
    Path(normalize(stored, "thé.txt")).write_text(POND)
    for name in ("café", "CAFÉ", "thé.txt"):
        assert run("solve", normalize(typed, name)).output.startswith("Par")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows limits the whole path")
@pytest.mark.parametrize("name", ["棋" * 82 + ".save", "a." + "棋" * 84, "x" * 255], ids=len)
def test_a_save_may_have_the_longest_name_and_still_go_on_in_a_copy(name):
    autosaver = Autosaver(slider_game(), Progress(), Path(name))
    assert (autosaver.trouble, Path(name).exists()) == (None, True)
    Path(name).write_text("another game's")
    autosaver.session.play("wait")
    assert (autosaver.trouble, autosaver.path.name == name) == (None, False)


def test_adding_many_boards_reads_each_file_once_and_the_shelf_once(monkeypatch):
    names = [f"{number}.txt" for number in range(30)]
    for name in names:
        Path(name).write_text(POND)
    reads, listings, read, listed = [], [], files.read_bytes, shelf.by_name
    monkeypatch.setattr(files, "read_bytes", lambda path: reads.append(path) or read(path))
    monkeypatch.setattr(shelf, "by_name", lambda kind: listings.append(kind) or listed(kind))
    said = run("add", *names, names[0]).output
    assert (said.count("Added"), said.count("Already"), len(reads)) == (30, 1, 31)
    assert sorted(listings) == ["boards", "heists"]


def test_add_warns_of_a_board_that_cannot_be_won():
    Path("walled.txt").write_text("R#r#B\n")
    result = run("add", "walled.txt")
    assert (result.exit_code, "walled: warning: this board cannot be won" in result.output) == (0, True)


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("bash"), reason="needs a pty and a recent bash"
)
def test_completion_never_lets_the_shell_act_on_a_files_name():
    from tests.terminal import Terminal

    for stem in ("xy;touch marker", "xx$(touch marker)", "xx`touch marker`", "xx>marker", "xx é", "yé_1.b"):
        (shelf.folder("boards") / f"{stem}.txt").write_text(POND)
    assert [item.type for item in complete_board(None, None, "xx")] == ["file"]
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    with Terminal(program=["bash", "--norc"], PATH=path, HISTFILE="", size=(200, 24)) as shell:
        shell.send('eval "$(_TOMBROBBER_COMPLETE=bash_source tombrobber)"\r')
        shell.send("tombrobber solve xy\t\rtombrobber solve y\t\r")
        shell.expect("Par ")
    assert "solve xy\n" in shell.text
    assert not Path("marker").exists()


def test_a_name_in_another_letter_case_is_left_to_the_shells_own_completion():
    assert [(item.value, item.type) for item in complete_board(None, None, "The-M")] == [("The-M", "file")]
