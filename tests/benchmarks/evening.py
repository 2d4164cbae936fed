"""Whether the default match for two favours a seat: python -m tests.benchmarks.evening MATCHES SEED.

It pairs the games that `simulate` plays on each tomb, so that each player explores first in one of them.
"""

import sys
from functools import partial

from tombrobber.ai.tomb.simulation import margin
from tombrobber.cli.simulating import run_games
from tombrobber.play.content.library import DEFAULT_TILESET, load_tileset
from tombrobber.play.rivalry import second_tomb
from tombrobber.programs.contest import play_game


def gain(record):
    """What the first explorer has won, less what the other has."""
    return record.prize if record.winner == record.first else -record.prize


def main(matches, seed):
    tombs = DEFAULT_TILESET, second_tomb(DEFAULT_TILESET, (), ())
    games = [
        run_games(
            partial(play_game, load_tileset(tomb), f"{seed} {tomb}", ("normal", "normal")), matches, None
        )
        for tomb in tombs
    ]
    leads = [gain(one) - gain(two) for one, two in zip(*games, strict=True)]
    for what, count in (
        ("the first seat wins", sum(lead > 0 for lead in leads)),
        ("the second seat wins", sum(lead < 0 for lead in leads)),
        ("drawn", leads.count(0)),
        (f"the first lifter gets home on {tombs[1]}", sum(bool(game.carried_home) for game in games[1])),
    ):
        print(f"{what}: {count / matches:.1%}, with a margin of {margin(count, matches):.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
