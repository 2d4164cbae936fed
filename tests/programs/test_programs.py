"""A program in a seat."""

import asyncio
import json
import os
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.core.tomb import Tomb
from tests.helpers import SAMPLES, how_many, objects, run, tomb_game, until
from tests.test_docs import blocks
from tombrobber.core.errors import Stopped
from tombrobber.lines.tomb.report import report
from tombrobber.play.games import sit
from tombrobber.play.line_up import AGAINST_PROGRAM
from tombrobber.play.stored import saves
from tombrobber.play.stored.listing import latest_unfinished
from tombrobber.programs import process, program

LOOP = """
import json, sys
for line in sys.stdin:
    view = json.loads(line)
    print(line, end="", file=open("heard", "a"))
"""
OBLIGING = LOOP + "    if view['legal']: print(view['legal'][0], flush=True)"
FAILINGS = {
    "refused": LOOP + "    print('fly', flush=True)",
    "no answer": "import time; time.sleep(60)",
    "endless line": "while True: print('x' * 9999, end='')",
    "exited, saying: ZeroDivisionError": "1 / 0",
}


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(source):
        (tmp_path / "my, bot.py").write_text(source)
        words = [sys.executable, "my, bot.py"]
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)

    return command


def heard():
    with open("heard") as file:
        return [json.loads(line) for line in file]


def simulated(bots, *options, games=2, seed="1"):
    return objects("simulate", "--bots", bots, "--games", games, "--jobs", 1, "--seed", seed, *options)[0]


def test_it_reads_its_own_view_whenever_it_must_decide_and_the_last_object(bot):
    assert simulated(f"easy, {bot(OBLIGING)}", games=1)["forfeits"] == [0, 0]
    *decisions, last = heard()
    assert {(view["player"], view["you"], view["seed"], bool(view["legal"])) for view in decisions} == {
        (2, 2, None, True)
    }
    hidden = [tile for view in decisions for tile in view["tiles"] if not tile["face_up"]]
    assert {(tile["laid_by"], tile["name"] is None) for tile in hidden} <= {(1, True), (2, False)}
    assert (last["status"] != "playing", last["legal"], len(last["seed"])) == (True, [], 16)


def test_a_refused_move_gets_the_object_again_and_only_three_in_a_row_forfeit(bot):
    third_time = f"""{LOOP}
    error = view.get("error", "")
    if view["legal"]:
        print("swim" if "fly" in error else view["legal"][0] if error else "fly", flush=True)
"""
    assert simulated(f"{bot(third_time)},easy", games=1)["forfeits"] == [0, 0]
    first, second, third, next_turn = heard()[:4]
    assert "error" not in next_turn
    assert (second.pop("error")[:5], third.pop("error")[:6]) == ("'fly'", "'swim'")
    assert first == second == third


@pytest.mark.parametrize("failing", FAILINGS)
def test_a_program_that_fails_forfeits_a_simulation_and_stops_a_persons_game(bot, failing, monkeypatch):
    monkeypatch.setattr(program, "FIRST_ANSWER_SECONDS", 0)
    patience = "--think-time", 0.3 if failing == "no answer" else 20
    command = bot(FAILINGS[failing])
    found = simulated(f"random,{command}", *patience)
    assert (found["forfeits"], found["wins"], len(found["margins"])) == ([0, 2], [2, 0], 2)
    result = run("tomb", "--opponent", command, "--plain", *patience)
    assert (result.exit_code, failing in result.stderr, "Your game is saved" in result.stderr) == (
        1,
        True,
        True,
    )


def test_a_save_names_no_command_and_resume_needs_it_again(bot, home):
    command = bot(OBLIGING)
    assert "Program lays 4 tiles" in run("tomb", "--opponent", command, "--plain", typed="pass").output
    path = latest_unfinished().path
    assert "bot.py" not in path.read_text()
    refused = run("resume", "--plain")
    assert (refused.exit_code, "--opponent" in refused.stderr) == (1, True)
    assert objects("resume", "--opponent", command, typed="pass")[-1]["turn"] == 3
    assert not (home / "progress.json").exists()


def test_a_version_2_save_opens_whole():
    session, _ = saves.load(SAMPLES / "tomb-2.save")
    assert (session.setup.line_up, session.moves[1:]) == (AGAINST_PROGRAM, ["pass"])


def test_it_is_started_once_for_a_match(bot, tmp_path):
    (tmp_path / "a.toml").write_text('turn_limit = 1\n[[tile]]\nname = "a"\ncount = 9\nholds = "treasure"')
    command = bot("print(file=open('starts', 'a'))\n" + OBLIGING)
    typed = "pass\nplace up=a left=a right=a down=a"
    last = objects("tomb", "--tileset", "a.toml", "--tileset", "a.toml", "--opponent", command, typed=typed)[
        -1
    ]
    assert (last["status"], heard()[-1]["status"], (tmp_path / "starts").read_text()) == (
        "drawn",
        "drawn",
        "\n",
    )


@pytest.mark.parametrize(
    "args",
    [
        ["simulate", "--bots", "hrad,easy"],
        ["tomb", "--opponent", "no-such-program"],
        ["tomb", "--opponent", "'"],
    ],
)
def test_a_command_that_cannot_run_is_refused_at_once(args):
    assert run(*args).exit_code == 2


@pytest.mark.skipif(os.name != "posix", reason="needs a pty")
def test_on_the_full_screen_keys_work_while_it_thinks_and_its_end_is_explained(bot):
    from tests.terminal import Terminal

    slow = (
        "import os, time\nwhile not os.path.exists('go'): time.sleep(0.02)\n"
        + LOOP
        + "    if view['phase'] != 'place': sys.exit('bored')\n    print(view['legal'][0], flush=True)"
    )
    with Terminal("tomb", "--opponent", bot(slow), size=(200, 24)) as terminal:
        terminal.expect("Program is the DM").press("?").expect("Legend").press("esc")
        open("go", "w").close()
        terminal.expect("face down").settle().press("g").press("enter")
        assert (terminal.wait(), terminal.restored) == (1, True)
        assert "it exited, saying: bored" in terminal.text
        assert saves.load(latest_unfinished().path)[0].moves[1:] == ["give-up"]


def outcomes(picture, **how):
    session = tomb_game()
    session._state = Tomb(picture, **how).state
    view = report(sit(session))
    assert list(view["outcomes"]) == view["legal"]
    return view["outcomes"]


def test_outcomes_tell_what_each_move_is_known_to_lead_to():
    found = outcomes(". ?gas . / spikes exit air / . . floor", carrying="key")
    assert found["right"] == {
        "at": (1, 1),
        "carrying": ["key"],
        "explorer": 1,
        "death": None,
        "wins": False,
        "unknown": None,
        "certain": True,
        "events": ["moved", "moved"],
    }
    assert (found["left"]["death"], found["left"]["explorer"], found["drop key"]["carrying"]) == (
        "spikes",
        2,
        [],
    )
    assert (found["up"]["unknown"], found["up"]["certain"], found["up"]["death"]) == ("up", False, None)
    assert outcomes("exit floor@", carrying="treasure")["left"]["wins"]
    assert not outcomes("exit floor ?monster", carrying="flare")["right"]["certain"]


def test_the_manuals_bot_is_short_and_beats_a_random_mover(bot):
    (source,) = blocks("docs/bots.md", "python")
    found = simulated(f"{bot(source)},random", games=20, seed="1")
    assert (len(source.splitlines()) <= 40, found["forfeits"]) == (True, [0, 0])
    assert found["wins"][0] >= 18


def test_a_program_joins_a_copy_of_a_game_between_people(bot, tmp_path):
    run("tomb", "--players", 2, "--plain", "--save", "two.save")
    before = (tmp_path / "two.save").read_bytes()
    assert run("resume", "two.save", "--plain", "--opponent", bot(OBLIGING), typed="pass").exit_code == 0
    assert (tmp_path / "two.save").read_bytes() == before


def test_a_game_against_a_program_buries_no_other(bot):
    run("slider", "--plain", typed="wait")
    run("tomb", "--plain", "--opponent", bot(OBLIGING), typed="pass")
    assert latest_unfinished().setup.game == "slider"


def test_a_refused_line_leaves_a_persons_game_his_own():
    run("slider", "--plain", typed="wait")
    assert "error" in objects("resume", typed="fly")[-1]
    assert not latest_unfinished().by_program


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("name", how_many(["SIGHUP", "SIGUSR1"], ["SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1"]))
@pytest.mark.parametrize("how", ["simulate --jobs 2", "simulate --jobs 1", "tomb --plain"])
async def test_no_program_outlives_us_whichever_signal_comes(bot, how, name):
    callers = []
    async with await asyncio.start_server(lambda *ends: callers.append(ends), "127.0.0.1", 0) as server:
        address = server.sockets[0].getsockname()
        command = bot(f"import socket, time; line = socket.create_connection({address}); time.sleep(60)")
        args = ["--opponent", command] if "tomb" in how else ["--bots", f"{command},random"]
        with subprocess.Popen(
            [sys.executable, "-m", "tombrobber", *how.split(), *args], stderr=subprocess.PIPE, process_group=0
        ) as parent:
            await until(lambda: len(callers) == (2 if "2" in how else 1))
            # A terminal that closes signals the whole group, and `kill` only the one process.
            (os.killpg if name == "SIGHUP" else os.kill)(parent.pid, getattr(signal, name))
            assert b"Traceback" not in parent.stderr.read()
        for reader, writer in callers:
            assert await asyncio.wait_for(reader.read(), 20) == b""
            writer.close()


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
async def test_ctrl_c_while_spawned_workers_load_gives_one_line(tmp_path):
    (tmp_path / "main.py").write_text(
        "import multiprocessing, os, pathlib, time\n"
        "if __name__ == '__main__':\n"
        "    from tombrobber.cli import main\n"
        "    multiprocessing.set_start_method('spawn')\n"
        "    main()\n"
        "pathlib.Path('loading').touch()\n"
        "time.sleep(60)\n"
    )
    args = [sys.executable, "main.py", "simulate", "--jobs", "2"]
    with subprocess.Popen(args, cwd=tmp_path, stderr=subprocess.PIPE, text=True, process_group=0) as parent:
        await until((tmp_path / "loading").exists)
        os.killpg(parent.pid, signal.SIGINT)
        assert parent.stderr.read() == "Error: the simulation was stopped.\n"


def test_the_first_answer_has_longer_than_the_rest(bot):
    slow = LOOP + "    import time; time.sleep(0.5); print(view['legal'][0], flush=True)"
    found = simulated(f"easy,{bot(slow)}", "--think-time", 0.1, games=1)
    assert (found["forfeit_causes"], len(heard()) <= 2) == ({"it gave no answer in 0.1 seconds": 1}, True)
    said = run("tomb", "--opponent", bot(slow), "--think-time", 0.1, "--plain").output
    assert ("Program lays 4 tiles" in said, "--think-time 0.1" in said) == (True, True)


@pytest.mark.parametrize(
    "args", ["tomb --think-time 5", *(f"simulate --think-time {n}" for n in (0, "nan", "inf"))]
)
def test_a_think_time_that_means_nothing_is_refused(args):
    assert run(*args.split()).exit_code == 2


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
async def test_time_spent_stopped_does_not_count_against_a_program(bot):
    waits = f"""import os, time{LOOP}
    if view["turn"] > 1 and not os.path.exists("go"):
        open("thinking", "w").close()
        while not os.path.exists("go"): time.sleep(0.01)
        time.sleep(0.1)
    if view["legal"]: print(view["legal"][0], flush=True)
"""
    args = [
        "simulate",
        "--bots",
        f"easy,{bot(waits)}",
        "--games",
        "1",
        "--think-time",
        "1.5",
        "--seed",
        "1",
        "--json",
    ]
    with subprocess.Popen([sys.executable, "-m", "tombrobber", *args], stdout=subprocess.PIPE) as parent:
        await until(lambda: os.path.exists("thinking"))
        parent.send_signal(signal.SIGSTOP)
        await asyncio.sleep(1.7)  # This length of time is what is being tested.
        open("go", "w").close()
        parent.send_signal(signal.SIGCONT)
        assert json.load(parent.stdout)["forfeits"] == [0, 0]


def test_a_program_whose_rival_exits_is_told_that_it_has_won(bot):
    quitter = f'"{sys.executable}" -c pass'
    assert simulated(f"{bot(OBLIGING)},{quitter}", games=1)["forfeits"] == [0, 1]
    last = heard()[-1]
    assert [last[key] for key in ("status", "winner", "you", "forfeit", "legal")] == ["won", 1, 1, 2, []]


@pytest.mark.parametrize("failing", ["refused", "no answer", "endless line"])
@pytest.mark.parametrize("end", ["\\n\\n", ""])
def test_its_last_line_of_standard_error_is_quoted_whatever_stopped_it(bot, failing, end):
    complaint = f"import os, sys\nos.write(2, b'first\\n\\x1b[31mno model\\x1b[0m{end}')\n"
    complaint += "print('ready', flush=True)\n"
    running = process.Process(bot(complaint + FAILINGS[failing]))
    assert running.ask("{}", 30) == "ready"
    with pytest.raises(Stopped, match=f"{failing}.*, saying: no model$"):
        running.ask("{}", 0.1 if failing == "no answer" else 30)
        raise running.kill_for("refused")
    running.close()


def test_wrong_moves_come_with_the_programs_error(bot):
    command = bot("import sys; print('no model', file=sys.stderr, flush=True)" + FAILINGS["refused"])
    assert "were refused, saying: no model" in run("tomb", "--opponent", command, "--plain").stderr


@pytest.mark.parametrize("quotes", ['"{}"', "{}"])
def test_a_script_starts_from_a_path_with_spaces(bot, tmp_path, quotes):
    script = tmp_path / "my bots" / ("bot.cmd" if os.name == "nt" else "bot")
    script.parent.mkdir()
    script.write_text(f"@{bot(OBLIGING)}\n" if os.name == "nt" else f"#!/bin/sh\n{bot(OBLIGING)}\n")
    script.chmod(0o755)
    assert simulated(f"easy,{quotes.format(script.with_suffix(''))}", games=1)["forfeits"] == [0, 0]


@pytest.mark.skipif(os.name != "nt", reason="needs Windows")
def test_on_windows_a_command_is_quoted_as_there_and_its_children_are_killed_too(bot, tmp_path):
    words = process.command_words(f'"{sys.executable}" ' + r"""C:\O'Brien\bot.py --file="a b\c" """)
    assert words[1:] == [r"C:\O'Brien\bot.py", r"--file=a b\c"]
    with socket.create_server(("127.0.0.1", 0)) as server:
        child = bot(
            f"import socket, time; s = socket.create_connection({server.getsockname()}); time.sleep(60)"
        )
        (tmp_path / "bot.cmd").write_text(f"@{child}\n")
        running = process.Process("bot")
        with server.accept()[0] as line, suppress(ConnectionResetError):
            running.close(gently=False)
            line.settimeout(20)
            assert line.recv(1) == b""
