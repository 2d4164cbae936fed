"""Every command that the game prints works as it is printed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT, SAMPLES, run
from tombrobber.cli import program
from tombrobber.words.commands import for_windows

WINDOWS = sys.platform == "win32"
ONE_TURN = 'turn_limit = 1\n[[tile]]\nname = "a"\nholds = "treasure"\n'
FIRST_STEPS = "a5\nb3\na2\ng4\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The game is not on the path, as after the README's command."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "me"))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    folders = [path for path in os.get_exec_path() if not shutil.which("tombrobber", path=path)]
    monkeypatch.setenv("PATH", os.pathsep.join(folders))


def printed(*args, typed="", after):
    command = [sys.executable, "-m", "tombrobber", *args, "--plain"]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    return re.search(f"{after}: (.*)", done.stdout + done.stderr)[1]


def obeyed(command):
    shell = {} if WINDOWS else {"executable": shutil.which("bash")}
    return json.loads(subprocess.check_output(f"{command} --json", shell=True, input=b"", **shell))


@pytest.mark.parametrize(
    "name", ["./-x.save", "~/x.save", "it's my $HOME & 5%.save", "no\xa0break.save", "x" * 150]
)
def test_to_go_on(name):
    assert obeyed(printed("slider", f"--save={name}", typed="wait\n", after="To go on"))["turn"] == 2
    assert not Path("~").exists()


def test_a_game_that_is_not_saved_offers_no_way_back():
    assert "resume" not in run("slider", "--plain", "--save", os.devnull).output


@pytest.mark.parametrize(
    "seed", ["", "-1", 'a "b" \\', "no\xa0break", *([] if WINDOWS else ["a\n\x1b[2J"])], ids=ascii
)
def test_to_play_a_tomb_again(seed):
    Path("-my set").write_text(ONE_TURN)
    command = printed(
        "tomb", "--tileset=-my set", "--level=hard", f"--seed={seed}", typed="pass\n", after="again"
    )
    assert (command.count("--level hard"), obeyed(command)["seed"]) == (1, seed)


def test_to_play_a_board_again_from_another_folder_or_under_a_bundled_name(monkeypatch):
    shutil.copy(ROOT / "boards" / "first-steps.txt", "ferry")
    command = printed("slider", "--board", "./ferry", "--save", "it.save", typed=FIRST_STEPS, after="again")
    assert obeyed(command)["title"] == "First Steps"
    os.mkdir("elsewhere")
    monkeypatch.chdir("elsewhere")
    assert obeyed(printed("resume", "../it.save", after="again"))["title"] == "First Steps"
    os.remove("../ferry")
    assert "again" not in run("resume", "../it.save", "--plain").output


def test_the_next_board_follows_a_name_in_any_case():
    assert (
        obeyed(printed("slider", "--board", "First-Steps", typed=FIRST_STEPS, after="Next"))["title"]
        == "Side Step"
    )


def test_to_recover():
    Path("cut off.save").write_bytes((SAMPLES / "slider-1.save").read_bytes()[:-24])
    assert obeyed(printed("resume", "cut off.save", after="in a copy"))["turn"] == 16


def test_to_go_on_with_a_game_that_is_under_way():
    run("slider", "--board", "ferry", "--plain", typed="wait\nwait\n")
    assert obeyed(printed("slider", "--board", "ferry", after="To go on with that"))["turn"] == 3


def test_the_examples_in_the_help():
    shutil.copy(ROOT / "boards" / "ferry.txt", "mine.txt")
    shutil.copy(ROOT / "tilesets" / "first-dig.toml", "mine.toml")
    shutil.copy(SAMPLES / "slider-1.save", "friday.save")
    examples = re.findall(r"^ +tombrobber((?: \S+)*)", program.epilog, re.MULTILINE)
    examples += [
        command.epilog.split("tombrobber")[1] for command in program.commands.values() if command.epilog
    ]
    assert len(examples) > 10
    for example in examples:
        args = example.partition(">")[0].replace("--games 400", "--games 1").split()
        assert run(*args).exit_code == 0, example


def test_cmd_exe_gets_its_own_quoting():
    words = ["C:\\games\\a.save", "a b", "", 'say "hi"', "50% & up", "%PATH%", "dir x\\"]
    quoted = [
        "C:\\games\\a.save",
        '"a b"',
        '""',
        '"say ""hi"""',
        '"50% & up"',
        '""^%"PATH"^%""',
        '"dir x\\\\"',
    ]
    assert list(map(for_windows, words)) == quoted
