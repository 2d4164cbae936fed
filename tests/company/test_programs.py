"""A program in a seat."""

import asyncio
import json
import os
import shlex
import subprocess
import sys

import pytest

from tests.core.tomb import Tomb
from tests.helpers import SAMPLES, objects, run, tomb_game
from tests.test_docs import blocks
from tombrobber.company import process
from tombrobber.lines.tomb_json import report
from tombrobber.play.games import sit
from tombrobber.play.stored import saves
from tombrobber.play.stored.listing import latest_unfinished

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


def simulated(bots, games=2, seed="1"):
    return objects("simulate", "--bots", bots, "--games", games, "--jobs", 1, "--seed", seed)[0]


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
    first, second, third = heard()[:3]
    assert (second.pop("error")[:5], third.pop("error")[:6]) == ("'fly'", "'swim'")
    assert first == second == third


@pytest.mark.parametrize("failing", FAILINGS)
def test_a_program_that_fails_forfeits_a_simulation_and_stops_a_persons_game(bot, failing, monkeypatch):
    monkeypatch.setattr(process, "PATIENCE", 0.3 if failing == "no answer" else 20)
    command = bot(FAILINGS[failing])
    found = simulated(f"random,{command}")
    assert (found["forfeits"], found["wins"], len(found["margins"])) == ([0, 2], [2, 0], 2)
    result = run("tomb", "--opponent", command, "--plain")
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
    assert (session.setup.opponent, session.against_computer, session.moves[1:]) == (True, False, ["pass"])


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
async def test_a_stopped_simulation_leaves_no_program_running(bot):
    from tests.company.guests import HERE, until

    callers = []
    async with await asyncio.start_server(lambda *ends: callers.append(ends), HERE, 0) as server:
        address = server.sockets[0].getsockname()
        command = bot(f"import socket, time; line = socket.create_connection({address}); time.sleep(60)")
        args = ["simulate", "--bots", f"{command},random", "--jobs", "2"]
        with subprocess.Popen([sys.executable, "-m", "tombrobber", *args], stderr=subprocess.PIPE) as parent:
            await until(lambda: len(callers) == 2)
            parent.terminate()
        for reader, writer in callers:
            assert await asyncio.wait_for(reader.read(), 20) == b""
            writer.close()
