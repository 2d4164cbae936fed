import json
import os
import shlex
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from tests.helpers import ROOT, SAMPLES, objects, run
from tombrobber import __version__
from tombrobber.play.slider import marathon

PROGRAM = [sys.executable, "-m", "tombrobber"]


def test_version_list_and_rules():
    assert run("--version").output == f"tombrobber {__version__}\n"
    assert {"crossing", "first-dig"} <= set(run("list").output.split())
    assert "Basil Vendryes" in run("rules").output
    assert "Basil Vendryes" not in run("rules", "tomb").output


def test_the_seed_works_on_either_side_and_the_later_one_wins():
    hands = [
        objects(*args, "--players", 2)[0]["hand"]
        for args in (
            ["--seed", 7, "tomb"],
            ["tomb", "--seed", 7],
            ["--seed", 8, "tomb", "--seed", 7],
            ["tomb", "--seed", "07"],
        )
    ]
    assert hands[0] == hands[1] == hands[2] != hands[3]
    assert objects("--seed", "", "tomb")[0]["seed"] == ""


def test_a_seeds_draws_never_change():
    assert objects("tomb", "--players", 2, "--tileset", "starter", "--seed", 42)[0]["hand"] == [
        "floor",
        "floor",
        "ladder",
        "rope",
        "rope",
    ]


def test_the_hash_seed_changes_nothing():
    command = [
        *PROGRAM,
        "simulate",
        "--games",
        "2",
        "--jobs",
        "1",
        "--seed",
        "1",
        "--tileset",
        "starter",
        "--bots",
        "hard,easy",
    ]
    outputs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(outputs) == 1


def test_the_daily_board_takes_the_date_as_its_seed():
    assert (
        objects("slider", "--daily")[0]["grid"]
        == run("generate", "--seed", marathon.seed()).output.split("\n\n")[1].split()
    )


@pytest.mark.parametrize(
    "args",
    [
        "slider --players 3",
        "slider --daily --seed 1",
        "slider --board a --daily",
        "tomb --plain --json",
        "simulate --bots a",
        "check",
        "fly",
    ],
)
def test_a_bad_command_line_exits_with_2(args):
    assert run(*args.split()).exit_code == 2


def test_a_bad_file_exits_with_1_and_names_itself(tmp_path):
    (tmp_path / "bad.txt").write_text("R.rB\n..\n....\n")
    result = run("slider", "--board", tmp_path / "bad.txt")
    assert (result.exit_code, result.stderr) == (
        1,
        f"Error: {tmp_path / 'bad.txt'}: line 2: row 2 has 2 cells, but others have 4\n",
    )
    assert "did you mean 'crossing'" in run("solve", "crosing").stderr
    assert "cannot read it" in run("solve", tmp_path).stderr
    assert "no unfinished game" in run("resume").stderr


def test_solve():
    assert objects("solve", "crossing")[0]["par"] == 33
    result = run("solve", "crossing", "--no-tether", "--json")
    assert (result.exit_code, json.loads(result.output)) == (
        1,
        {"result": "unwinnable", "par": None, "moves": None},
    )


def test_check_passes_all_that_is_bundled():
    result = run(
        "check", *(ROOT / "tilesets").iterdir(), ROOT / "boards" / "ferry.txt", *SAMPLES.glob("*.save")
    )
    assert (result.exit_code, "warning" in result.output) == (0, False)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("R#r\n##B", "cannot be won"),
        ("par: 9\nRR.B\n....\n....\nr...", "par is 3"),
        ('[[tile]]\nname = "a"\nholds = "treasure"\nfeature = "gate"', "no switch"),
    ],
)
def test_check_warns_of_what_is_legal_but_unplayable(tmp_path, text, warning):
    (tmp_path / "mine").write_text(text)
    result = run("check", tmp_path / "mine")
    assert result.exit_code == 0
    assert warning in result.output


def test_check_goes_on_after_a_bad_file():
    result = run("check", "nowhere.txt", "ferry")
    assert (result.exit_code, "ferry: ok" in result.stdout) == (1, True)


def test_the_simulation_report_has_margins_and_bars():
    report = run("simulate", "--games", 4, "--jobs", 1, "--seed", 1).output
    assert all(part in report for part in ("first explorer", "+-", "###", "How runs end", "rope"))


@pytest.mark.parametrize(
    ("words", "name"), [("slider --board cro", "crossing"), ("tomb --tileset po", "powder-mine")]
)
def test_the_shell_completes_names(words, name):
    env = {"_TOMBROBBER_COMPLETE": "bash_complete", "COMP_WORDS": f"tombrobber {words}", "COMP_CWORD": "3"}
    assert f"plain,{name}" in subprocess.check_output(PROGRAM, env=os.environ | env, text=True)


def test_help_loads_neither_blessed_nor_an_engine():
    loaded = subprocess.run(
        [sys.executable, "-X", "importtime", *PROGRAM[1:], "--help"], capture_output=True, text=True
    )
    assert "Examples:" in loaded.stdout
    assert "tombrobber.cli" in loaded.stderr
    assert not any(name in loaded.stderr for name in ("blessed", "platformdirs", ".engine"))


@pytest.mark.parametrize("args", ["rules", "slider", "tomb --json"])
def test_a_closed_pipe_gives_no_traceback(args):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, *args.split()], input=b"help\n", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_check_reads_a_pipe_and_a_full_disk_gives_no_traceback():
    assert b"ok, a 4 x 1 board" in subprocess.check_output([*PROGRAM, "check", "/dev/stdin"], input=b"R.rB")
    with open("/dev/full", "w") as full:
        done = subprocess.run([*PROGRAM, "list"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: cannot go on: No space left on device\n")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a POSIX shell")
def test_streams_that_fail_give_one_line_or_the_result():
    def shell(tail):
        return subprocess.run(f"{shlex.join(PROGRAM)} {tail}", shell=True, capture_output=True, text=True)

    assert shell("--help >/dev/full").stderr == "Error: cannot go on: No space left on device\n"
    assert json.loads(shell("simulate --games 2 --bots easy,random --json 2>&-").stdout)["games"] == 2
    assert shell("solve crossing 2>&- <&-").stdout.startswith("Par 33")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(("victim", "number"), [("worker", 9), ("parent", 15), ("parent", 2), ("parent", 9)])
def test_a_simulation_that_is_killed_says_one_line_and_leaves_nothing_running(victim, number):
    command = [*PROGRAM, "simulate", "--games", "9999", "--jobs", "2"]
    # A shell's background job, which the tests may be, starts with SIGINT ignored.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, preexec_fn=heed) as parent:
        workers = []
        while len(workers) < 2:
            time.sleep(0.3)
            workers = [pid for pid in descendants(parent.pid) if len(os.listdir(f"/proc/{pid}/task")) > 1]
        os.kill(workers[-1] if victim == "worker" else parent.pid, number)
        # The pipes close only when every worker has gone.
        _, said = parent.communicate(timeout=30)
    assert "Traceback" not in said
    assert (victim, number) == ("parent", 9) or (parent.returncode, said.count("\n")) == (1, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_stop_never_lands_inside_the_pool_where_it_could_hang_it(monkeypatch):
    submit, submitted = ProcessPoolExecutor.submit, []

    def interrupted(*args):
        if submitted:  # the first starts the workers; the next test has a stop before that
            signal.raise_signal(signal.SIGTERM)
        submitted.append(submit(*args))
        return submitted[-1]

    monkeypatch.setattr(ProcessPoolExecutor, "submit", interrupted)
    result = run("simulate", "--games", 3, "--jobs", 2)
    assert (result.exit_code, len(submitted)) == (1, 3)
    assert "was stopped" in result.output


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_stop_that_ends_the_workers_first_is_still_called_a_stop(monkeypatch):
    submit = ProcessPoolExecutor.submit

    def interrupted(*args):
        signal.raise_signal(signal.SIGTERM)
        batch = submit(*args)
        batch.exception(timeout=60)  # by which time the pool knows what became of its workers
        return batch

    monkeypatch.setattr(ProcessPoolExecutor, "submit", interrupted)
    result = run("simulate", "--games", 3, "--jobs", 2)
    assert (result.exit_code, result.stderr) == (1, "Error: the simulation was stopped.\n")


def descendants(pid):
    children = [
        int(child)
        for path in Path(f"/proc/{pid}/task").glob("*/children")
        for child in path.read_text().split()
    ]
    return [*children, *(further for child in children for further in descendants(child))]


def test_check_takes_wildcards_on_windows_too():
    result = (
        run("check", *(ROOT / "tilesets").glob("s*.toml"))
        if os.name != "nt"
        else run("check", ROOT / "tilesets" / "s*.toml")
    )
    assert (result.exit_code, result.output.count(": ok")) == (0, 4)


def test_an_ssh_library_that_does_not_load_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "tombrobber.hosting.host", None)
    result = run("slider", "--plain", "--host", "--listen", "127.0.0.1", "--port", 0)
    assert (result.exit_code, "ssh library does not load" in result.stderr) == (1, True)


@pytest.mark.parametrize("riddle", [(), ("--riddle",)])
def test_the_editor_starts_from_a_board_of_the_level_asked_for(riddle):
    shown = run("edit", "--plain", "--seed", "a", "--difficulty", "easy", *riddle).output
    assert f"Easy {'riddle' if riddle else 'board'} a:" in shown
