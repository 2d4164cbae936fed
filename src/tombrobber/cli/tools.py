"""The commands that do not play: those for looking things up, and those for authors."""

import re
import sys
from datetime import date

import click

from tombrobber.cli import options
from tombrobber.play.content.library import DEFAULT_TILESET, load_tileset
from tombrobber.play.daily import this_day
from tombrobber.play.games import GAMES
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.setup import OWN_BOTS, THINK_SECONDS, fresh_seed
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.words.rules import rules_lines

# Text in which every comma is between quotes. On Windows an apostrophe is no quote.
_NO_BARE_COMMA = r'(?:[^,"]|"[^"]*")*+' if sys.platform == "win32" else r"""(?:[^,'"]|'[^']*'|"[^"]*")*+"""

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


@click.command(epilog="Example: tombrobber solve crossing")
@click.argument("board", metavar="NAME|FILE", shell_complete=options.complete_puzzle)
@click.option("--no-tether", is_flag=True, help="Look for a win that never tethers.")
@json_option
def solve(board: str, no_tether: bool, as_json: bool) -> None:
    """Find the shortest win of a board or a heist, or prove that there is none."""
    from tombrobber.cli import file_jobs

    file_jobs.print_solution(board, not no_tether, as_json)


@click.command(epilog="Example: tombrobber generate --seed 42 --difficulty hard > mine.txt")
@options.riddle_option
@click.option("--heist", is_flag=True, help="The daily heist: today's, or that of --date.")
@options.seed_option
@click.option("--difficulty", type=options.LEVEL, help="Default: normal.")
@options.date_option
def generate(seed: str | None, difficulty: str | None, riddle: bool, heist: bool, day: date | None) -> None:
    """Print a new board file, or the file of a daily puzzle."""
    from tombrobber.cli import file_jobs

    if heist and (riddle or difficulty or seed is not None):
        raise click.UsageError("--heist prints a day's heist, so it goes only with --date.")
    if heist:
        file_jobs.print_daily(HeistSetup.of_day(day or this_day()))
    elif day:
        options.check_date(riddle, "--riddle or --heist", seed=seed, difficulty=difficulty)
        file_jobs.print_daily(SliderSetup.of_day(day))
    else:
        file_jobs.print_generated(fresh_seed() if seed is None else seed, difficulty or "normal", riddle)


def _parse_bots(ctx: click.Context, param: click.Parameter, value: str) -> tuple[str, ...]:
    """Split the value of --bots at its comma, and return the two bots, or raise `click.BadParameter`.

    Each is a level, `random` or a command. A comma between quotes belongs to a command.
    """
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
    callback=_parse_bots,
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
    from tombrobber.cli.simulating import print_simulation

    tiles, seed = load_tileset(tileset or DEFAULT_TILESET), fresh_seed() if seed is None else seed
    tiles = tiles.with_house_rules() if house_rules else tiles
    print_simulation(tiles, seed, bots, think_time or THINK_SECONDS, games, jobs, as_json)


@click.command(epilog="Example: tombrobber check mine.txt mine.toml")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.FILE)
def check(files: tuple[str, ...]) -> None:
    """Validate boards, heists, tile sets and saves."""
    from tombrobber.cli import file_jobs

    file_jobs.check_files(files)


@click.command(epilog="Example: tombrobber rules tomb")
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False), required=False)
def rules(game: str | None) -> None:
    """Print the rules of one game, or of all."""
    games = [game] if game else list(GAMES)
    pages = ["\n".join(line for _, line in rules_lines(name, 79)) for name in games]
    click.echo("\n\n\n".join(pages))


@click.command(epilog="Example: tombrobber share mine.txt")
@click.argument("board", metavar="NAME|FILE", shell_complete=options.complete_puzzle)
def share(board: str) -> None:
    """Print a board or a heist as a one-line code, which works wherever its name does."""
    from tombrobber.cli import file_jobs

    file_jobs.print_code(board)


@click.command(epilog="Example: tombrobber add mine.txt mine.toml")
@click.argument("sources", metavar="FILE|CODE...", nargs=-1, required=True, type=options.FILE)
def add(sources: tuple[str, ...]) -> None:
    """Put boards, heists and tile sets on your shelf, where the pickers show them."""
    from tombrobber.cli import file_jobs

    file_jobs.add_files(sources)


@click.command(name="list")
def list_content() -> None:
    """List the boards, heists and tile sets: the bundled ones, and those on your shelf."""
    from tombrobber.words.catalogue import catalogue

    click.echo("\n".join(catalogue()))


COMMANDS = [solve, generate, simulate, check, rules, share, add, list_content]
