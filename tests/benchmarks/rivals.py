"""Hard against the panel, and each level against its last release: python -m tests.benchmarks.rivals.

Options: a part (`panel`, `released` or `speed`), the games for each tile set, and a seed. It needs git.
"""

import importlib
import io
import subprocess
import sys
import tarfile
import tempfile
from functools import partial
from math import sqrt
from multiprocessing import Pool
from pathlib import Path
from time import process_time

from tests.benchmarks.panel import PANEL
from tests.helpers import ROOT
from tombrobber.ai.tomb.computer.player import choose, seat_stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.tileset_file import write_tileset
from tombrobber.play.content.library import load_tileset, tileset_names

RELEASE = "2058907"
SETS = tileset_names()


def unpack_release(folder):
    """As the package `released`, so that both can be in one process."""
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", f"{RELEASE}:src/tombrobber"])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in files:
            if member.name.endswith(".py"):
                path = Path(folder, "released", member.name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(
                    files.extractfile(member).read().replace(b"from tombrobber", b"from released")
                )
    sys.path.append(folder)


class Released:
    """The released computer, which follows the game on the released engine."""

    def __init__(self, level, tileset, seed, first):
        self.engine, self.player, files = (
            importlib.import_module(f"released.{name}")
            for name in ("core.tomb.engine", "ai.tomb.player", "core.tomb.tileset_file")
        )
        self.level = level
        self.state = self.engine.start(files.read_tileset(write_tileset(tileset)), seed, first)

    def move(self, dice):
        view = self.engine.view(self.state, self.engine.decider(self.state))
        return str(self.player.choose(view, self.level, dice))

    def follow(self, move):
        self.state, _ = self.engine.apply(self.state, self.engine.parse(move))


def play(players, name, seed, number):
    """The score of the first player. Each is a level, one of the panel, or `released` and a level."""
    tileset, seed, first = load_tileset(name), f"{seed}/{name}/{number}", 1 + number % 2
    state, moves, events = engine.start(tileset, seed, first), 0, ()
    old = {p: Released(p.split()[1], tileset, seed, first) for p in players if p.startswith("released")}
    while decider := state.table.decider:
        player, view, dice = (
            players[decider - 1],
            engine.view(state, decider),
            seat_stream(seed, decider, moves),
        )
        if player in old:
            move = engine.parse(old[player].move(dice))
        else:
            move = PANEL[player](view, dice) if player in PANEL else choose(view, player, dice, (), events)
        (state, events), moves = engine.apply(state, move), moves + 1
        for follower in old.values():
            follower.follow(str(move))
    return {1: 1, 2: 0, None: 0.5}[state.table.winner]


def verdict(value, target, shown):
    return f"target {shown}  {'ok' if value >= target else 'MISSED'}"


def contest(players, names, games, seed, target):
    def score(results):
        share = sum(results) / len(results)
        margin = 196 * sqrt(share * (1 - share) / len(results))
        return f"{share:.1%} ± {margin:.1f}  {verdict(share, target, f'{target:.0%}')}"

    every = []
    with Pool() as pool:
        for name in names:
            every += pool.map(partial(play, players, name, seed), range(games), 4)
            print(f"{' v '.join(players)}, {name}: {score(every[-games:])}", flush=True)
    print(f"{' v '.join(players)}, all {len(every)} games: {score(every)}", flush=True)


def panel(games, seed):
    for rival in PANEL:
        contest(("hard", rival), SETS, games, seed, 0.55)


def released(games, seed):
    for level in ("hard", "normal", "easy"):
        contest((level, f"released {level}"), SETS, games, seed, 0.5)


def speed(games, seed):
    """Games a second in self-play, as a ratio to the release's. The two take turns, so noise hits both."""
    for level in ("hard", "normal"):
        spent = dict.fromkeys((level, f"released {level}"), 0)
        for number in range(games * len(SETS)):
            for player in spent:
                began = process_time()
                play((player, player), SETS[number % len(SETS)], seed, number // len(SETS))
                spent[player] += process_time() - began
        now, then = spent.values()
        print(f"{level}: {then / now:.2f} times as many games a second", flush=True)


if __name__ == "__main__":
    part, games, seed = [*sys.argv[1:], *["panel", "200", "1"][len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory() as folder:
        unpack_release(folder)
        {"panel": panel, "released": released, "speed": speed}[part](int(games), seed)
