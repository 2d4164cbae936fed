"""The commands that do not play: for looking things up, and for authors."""

import re
import sys
from functools import partial
from typing import get_args

import click

from tombrobber.cli import options
from tombrobber.play.setup import OWN_BOTS, THINK_SECONDS, GameName, fresh_seed

# On Windows an apostrophe is no quote.
_NO_BARE_COMMA = r'(?:[^,"]|"[^"]*")*+' if sys.platform == "win32" else r"""(?:[^,'"]|'[^']*'|"[^"]*")*+"""

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


@click.command(epilog="Example: tombrobber solve crossing")
@click.argument("board", metavar="NAME|FILE", shell_complete=options.complete_board)
@click.option("--no-tether", is_flag=True, help="Look for a win that never tethers.")
@json_option
def solve(board: str, no_tether: bool, as_json: bool) -> None:
    """Find the shortest win on a board, or prove that there is none."""
    from tombrobber.cli.solving import report, solve_with_progress
    from tombrobber.play.content.library import load_board

    solution = solve_with_progress(load_board(board), tether=not no_tether)
    click.echo(report(solution, as_json))
    sys.exit(0 if solution.moves else 1)


@click.command(epilog="Example: tombrobber generate --seed 42 --difficulty hard > mine.txt")
@options.riddle_option
@options.seed_option
@click.option("--difficulty", type=options.LEVEL, default="normal", help="Default: normal.")
def generate(seed: str | None, difficulty: str, riddle: bool) -> None:
    """Print a new board file."""
    from tombrobber.ai.riddles.maker import make_riddle
    from tombrobber.ai.search import finish
    from tombrobber.ai.slider import generator
    from tombrobber.core.slider.board_file import write_board

    make = make_riddle if riddle else generator.generate
    board = finish(make(fresh_seed() if seed is None else seed, difficulty))
    click.echo(write_board(board), nl=False)


def _bots(ctx: click.Context, param: click.Parameter, value: str) -> tuple[str, ...]:
    """A comma between quotes belongs to a command."""
    parts = re.fullmatch(f"({_NO_BARE_COMMA}),({_NO_BARE_COMMA})", value, re.DOTALL)
    if not parts:
        raise click.BadParameter("give two, each a level, random or a command, like hard,normal.")
    bots = [bot.strip() for bot in parts.groups()]
    return tuple(bot.lower() if bot.lower() in OWN_BOTS else options.runnable(bot) for bot in bots)


@click.command(epilog="Example: tombrobber simulate --tileset mine.toml --games 400 --bots hard,normal")
@click.option(
    "--tileset", metavar="NAME|FILE", shell_complete=options.complete_tileset, help="Default: first-dig."
)
@click.option("--games", type=click.IntRange(1, 1_000_000), default=200, metavar="N", help="Default: 200.")
@options.seed_option
@click.option(
    "--bots",
    default="normal,normal",
    callback=_bots,
    metavar="A,B",
    help="Each is a level, random, or a command. Default: normal,normal.",
)
@options.think_time_option
@options.house_rules_option
@click.option("--jobs", type=click.IntRange(1, 60), metavar="N", help="Cores to use. Default: all.")
@json_option
def simulate(
    tileset: str | None,
    games: int,
    seed: str | None,
    bots: tuple[str, str],
    think_time: float | None,
    house_rules: bool,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play bot against bot, to measure a tile set or a program."""
    import json

    from tombrobber.cli.simulating import run_games
    from tombrobber.company.contest import play_game
    from tombrobber.play.content.library import DEFAULT_TILESET, load_tileset
    from tombrobber.words.simulation import figures, report

    tiles, seed = load_tileset(tileset or DEFAULT_TILESET), fresh_seed() if seed is None else seed
    if house_rules:
        tiles = tiles.with_house_rules()
    play = partial(play_game, tiles, seed, bots, think_time=think_time or THINK_SECONDS)
    found = figures(tiles, seed, bots, run_games(play, games, jobs))
    click.echo(json.dumps(found) if as_json else "\n".join(report(found)))


@click.command(epilog="Example: tombrobber check mine.txt mine.toml")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.FILE)
def check(files: tuple[str, ...]) -> None:
    """Validate boards, tile sets and saves."""
    from tombrobber.play import checking
    from tombrobber.play.files import shown

    def report(file: str) -> None:
        described, warnings = checking.check(file)
        click.echo(f"{shown(file)}: ok, {described}")
        for warning in warnings:
            click.echo(f"{shown(file)}: warning: {warning}")

    options.for_each_file(files, report)


@click.command(epilog="Example: tombrobber rules tomb")
@click.argument("game", type=click.Choice(get_args(GameName), case_sensitive=False), required=False)
def rules(game: str | None) -> None:
    """Print the rules of one game, or of both."""
    from tombrobber.words.rules import rules_lines

    pages = [
        "\n".join(line for _, line in rules_lines(name, 79))
        for name in ([game] if game else get_args(GameName))
    ]
    click.echo("\n\n\n".join(pages))


COMMANDS = [solve, generate, simulate, check, rules]
