"""Speed and memory, as ratios measured in one run: python -m tests.benchmarks.speed [PART...]. Linux only."""

import json
import os
import random
import re
import select
import sys
import tempfile
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest import mock

from tests.helpers import slider_game, suggestion, tomb_game
from tests.screens.player import Player
from tests.terminal import PROGRAM, Terminal
from tombrobber.ai.heist.solver import solve as solve_heist
from tombrobber.ai.riddles.maker import make_riddle
from tombrobber.ai.search import finish
from tombrobber.ai.slider import generator, layout
from tombrobber.ai.slider.solver import solve
from tombrobber.core.heist.heist import start
from tombrobber.core.rng import Stream
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.tomb.tileset import Kind, TileSet
from tombrobber.play.content import library
from tombrobber.play.daily import this_day
from tombrobber.play.games import begin
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.line_up import ONE_KEYBOARD
from tombrobber.play.slider.appraisal import appraise
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.progress import Progress
from tombrobber.play.tomb.session import TombSession
from tombrobber.play.tomb.setup import TombSetup

# The unit of time. Like a game, it runs on a pty and is timed until its first output, not until it exits.
# Its `Terminal` gets a stream of its own, so that it does not wait for the pty to answer a query.
BARE = [
    sys.executable,
    "-c",
    "import io, click, blessed; blessed.Terminal(stream=io.StringIO()); print('help')",
]
SCREENS = {
    "launcher": [],
    "slider": ["slider", "--board", "crossing"],
    "tomb": ["tomb", "--seed", "1"],
    "editor": ["edit", "crossing"],
    "heist": ["heist", "the-pharaohs-due"],
}
RUNS = 11


def timed(work):
    began = perf_counter()
    work()
    return perf_counter() - began


def bare_start():
    return first_screen([], BARE)


def bare():
    return median(bare_start() for _ in range(RUNS))


def show(what, value, limit=None, unit=""):
    verdict = "" if limit is None else f"limit {limit:g}  {'ok' if value <= limit else 'MISSED'}"
    print(f"{what:<58}{value:>9.3f} {unit:<3}{verdict}")


def burst(terminal, began, quiet=0.25):
    """Seconds until the last byte, and the bytes. pyte is slow, so it is kept out of this."""
    data, last = b"", began
    while select.select([terminal.master], [], [], quiet if data else 3)[0]:
        data += os.read(terminal.master, 1 << 20)
        last = perf_counter()
    return last - began, data


def first_screen(args, program=PROGRAM):
    began = perf_counter()
    with Terminal(*args, program=program, COLORTERM="truecolor") as terminal:
        data = b""
        while b"help" not in data:
            data += os.read(terminal.master, 1 << 20)
        return perf_counter() - began


def starting():
    for name, args in SCREENS.items():
        show(f"{name} on screen", median(first_screen(args) / bare_start() for _ in range(RUNS)), 1.5)
    show("--help", median(first_screen(["--help"]) / bare_start() for _ in range(RUNS)))


def keys():
    unit = bare()
    cursors = {
        "launcher": ("", "down up"),
        "slider": ("", "up up right down down down left"),
        "tomb": ("x", "left right up down"),
        "editor": ("", "left up right down"),
        "heist": ("x", "right up left down"),
    }
    for size, limit in (((80, 24), 0.02), ((200, 60), 0.03)):
        for name, (opening, cycle) in cursors.items():
            with Terminal(*SCREENS[name], size=size, COLORTERM="truecolor") as terminal:
                burst(terminal, 0, quiet=1)
                presses = []
                for key in [*opening, *cycle.split() * 2]:
                    began = perf_counter()
                    terminal.send(key)
                    presses.append(burst(terminal, began, quiet=0.1))
                where = f"{name} at {size[0]} x {size[1]}"
                del presses[: len(opening)]
                for which in (median, max):
                    show(f"cursor key, {where}: {which.__name__}", which(s for s, _ in presses) / unit, limit)


def footprint():
    plays = {
        "slider": "!!!\r" * 12,
        "tomb": ["a", "\r", "\x1b[C", "\x1b[D", "\x1b[B", "g", "\r", "\r"] * 4,
        "editor": ["2", "\x1b[C", "u", "y"] * 3 + ["u"] * 3,
        "heist": "!!!\r" * 12,
    }
    for name, presses in plays.items():
        level = ["--level=hard"] if name == "tomb" else []
        with Terminal(*SCREENS[name], *level, size=(200, 60), COLORTERM="truecolor") as terminal:
            burst(terminal, 0, quiet=1)
            for key in [*presses, "?"]:
                terminal.send(key)
                while select.select([terminal.master], [], [], 0.25)[0]:
                    os.read(terminal.master, 1 << 20)
            folder = Path(f"/proc/{terminal.process.pid}")
            before = int((folder / "schedstat").read_text().split()[0])
            select.select([], [], [], 2)
            show(
                f"{name}: CPU in two idle seconds",
                (int((folder / "schedstat").read_text().split()[0]) - before) / 1e6,
                0,
                "ms",
            )
            show(
                f"{name}: peak memory at 200 x 60",
                int(re.search(r"VmHWM:\s*(\d+)", (folder / "status").read_text())[1]) / 1024,
                50,
                "MB",
            )


def long_tomb(tiles, moves, first=1):
    """A walk that keeps breaking new ground until the bag is nearly empty."""
    kinds = (
        Kind("flag", "open", True, holds="key"),
        Kind("gold", "open", True, holds="treasure"),
        Kind("shaft", "open", True),
    )
    counts = tuple(zip(kinds, (tiles // 5, tiles // 14, tiles - tiles // 5 - tiles // 14), strict=True))
    session = TombSession(
        TombSetup(ONE_KEYBOARD, "1", first=first), [TileSet(counts, stall_limit=10**6, turn_limit=10**6)]
    )
    dice = random.Random(1)

    def move():
        legal = [
            move
            for move in session.legal()
            if move.startswith("place") or move in ("up", "down", "left", "right")
        ]
        return dice.choice(legal)

    while len(session.moves) < moves:
        session.play(move())
    return session, move


def long_slider(moves):
    session = slider_game()
    for _ in range(moves):
        session.play("wait")
    return session, lambda: "wait"


def scale():
    games = {
        "tomb": (long_tomb(70, 500), long_tomb(700, 5000)),
        "slider": (long_slider(500), long_slider(5000)),
    }
    for name, pair in games.items():
        autosavers = [Autosaver(session, Progress()) for session, _ in pair]
        costs = [[], []]
        for _ in range(200):
            for cost, (session, move) in zip(costs, pair, strict=True):
                text = move()
                cost.append(timed(lambda session=session, text=text: session.play(text)))
        show(f"{name}: a saved move at ten times the size", median(costs[1]) / median(costs[0]), 2)
        loads = [
            min(timed(lambda k=k: saves.load(k.path)) for _ in range(3)) / len(k.session.moves)
            for k in autosavers
        ]
        show(f"{name}: loading, for each move, at ten times the size", loads[1] / loads[0], 2)


def history():
    """An undo and a win's last screen, with ten years of daily records against none."""
    costs = []
    for days in (0, 3650):
        with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, TOMBROBBER_HOME=home):
            progress = Progress()
            for day in (str(this_day() - timedelta(back + 1)) for back in range(days)):
                progress._tables["riddles"][day] = {"turns": 9, "par": 9, "hinted": False, "on_time": True}
                progress._tables["boards"][day] = {"title": day, "turns": 9, "hinted": False}
            progress.path.write_text(json.dumps({"format": 4, **progress._tables}))
            player = Player(finish(begin(SliderSetup.of_day(this_day()))), animation="off")
            move = str(finish(player.seat.adviser.hint(player.seat.state)).moves[0])
            costs.append(median(timed(partial(player.type(move).tap, "u")) for _ in range(40)))
    show("an undo, with ten years of records against none", costs[1] / costs[0], 1.5)


def solver():
    unit = bare()
    grids = (
        layout.completed(Stream(str(n), "benchmark"), layout.blank(13, 9), 3, 8 * (n % 2)) for n in range(100)
    )
    times = [timed(lambda rows=rows: finish(solve(engine.start(Board(rows))))) for rows in grids]
    show("solving 100 standard boards: median", median(times) / unit, 1)
    show("solving 100 standard boards: worst", max(times) / unit, 5)
    for level in generator.DIFFICULTIES:
        times = [timed(lambda n=n, level=level: finish(generator.generate(str(n), level))) for n in range(40)]
        show(f"generating 40 {level} boards: median", median(times) / unit)
        show(f"generating 40 {level} boards: worst", max(times) / unit)


def heists():
    """A heist's memory is that of the whole `solve` command."""
    times = in_bare_starts([solve_heist(start(library.load_heist(name))) for name in HEISTS.names])
    show(f"solving the {len(times)} bundled heists: median", median(times), 1)
    show(f"solving the {len(times)} bundled heists: worst", max(times), 5)
    slowest = HEISTS.names[times.index(max(times))]
    _, _, usage = os.wait4(os.spawnv(os.P_NOWAIT, PROGRAM[0], [*PROGRAM, "solve", slowest]), 0)
    show(f"peak memory in solving {slowest}", usage.ru_maxrss / 1024, 100, "MB")


def riddles():
    for level in generator.DIFFICULTIES:
        times = in_bare_starts([make_riddle(f"bench {n}", level) for n in range(100)])
        show(f"making 100 {level} riddles: median", median(times), 5)
        show(f"making 100 {level} riddles: worst", max(times), 15)


def in_bare_starts(searches):
    """Each against the bare starts just before and after it, since a machine's pace drifts."""
    units, times = [bare_start()], []
    for search in searches:
        times.append(timed(partial(finish, search)))
        units.append(bare_start())
    return [seconds / median(units[max(0, at - 1) : at + 3]) for at, seconds in enumerate(times)]


def editor():
    def scattered(number, items):
        dice = random.Random(f"bench {items} {number}")
        cells = list(("RB" + items + "+" * dice.randint(0, 10) + "#" * dice.randint(0, 12)).ljust(63, "."))
        dice.shuffle(cells)
        return Board(tuple("".join(cells[at : at + 9]) for at in range(0, 63, 9)))

    def until_settled(appraisal):
        for _ in appraisal.search:
            solution = appraisal.findings.solution
            if solution and solution.result in ("shortest", "unwinnable"):
                return
            yield

    for items in ("r", "rb", "rrbb", "rrrbbb"):
        for what, search in (("par or no win", until_settled), ("everything", lambda found: found.search)):
            times = in_bare_starts([search(appraise(scattered(number, items))) for number in range(50)])
            show(f"50 boards of 9 x 7 with {items}, {what}: median", median(times), 1)
            show("  worst", max(times), 6)
            show("  over one bare start", sum(ratio > 1 for ratio in times))


def computer():
    unit, slowest = bare(), 0
    for number, name in enumerate(library.tileset_names() * 4):
        session = tomb_game(name, seed=str(number), players=1, level="hard")
        while session.decider:
            if session.decider in session.movers:
                slowest = max(slowest, timed(session.movers[2]))
            else:
                session.play(str(suggestion(session)))
    show("the hard computer's slowest decision in 36 games", slowest / unit, 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TOMBROBBER_HOME"] = home
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
        show("a bare start, which is the unit of the ratios", bare(), unit="s")
        for part in (starting, keys, footprint, scale, history, solver, heists, riddles, editor, computer):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()
