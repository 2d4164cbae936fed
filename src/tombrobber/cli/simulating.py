"""Shares a simulation's games among the cores."""

import os
import signal
import sys
from collections.abc import Iterable
from functools import partial
from multiprocessing import Pool

import click

from tombrobber.ai.tomb.simulation import Record, play_game
from tombrobber.core.tomb.tileset import TileSet


def run_games(
    tileset: TileSet, seed: str, bots: tuple[str, str], games: int, jobs: int | None
) -> list[Record]:
    play = partial(play_game, tileset, seed, bots)
    jobs = min(games, jobs or _cores())
    if jobs == 1:
        return _gathered(map(play, range(games)), games)
    # Ctrl-C is the parent's to handle; leaving the block stops the workers.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        return _gathered(pool.imap(play, range(games), chunksize=2), games)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(60, os.cpu_count() or 1)


def _gathered(records: Iterable[Record], games: int) -> list[Record]:
    with click.progressbar(records, games, "Playing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        return list(bar)
