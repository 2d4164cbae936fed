"""The commands that play."""

from typing import Any

import click

from tombrobber.cli import options
from tombrobber.play.setup import LONGEST_MATCH, Setup


class _Playing(click.Command):
    """A name given without its option is an easy slip, so the error says which."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            from tombrobber.core.text import quoted
            from tombrobber.play.games import GAMES

            game = next(game for name, game in GAMES.items() if name == self.name)
            ctx.fail(f"{quoted(extra[0])} was not expected. To play it, put --{game.content} before it.")
        return extra


@click.command(cls=_Playing, epilog="Example: tombrobber slider --riddle --daily")
@click.option("--players", type=options.ONE_OR_TWO, metavar="1|2", help="Two take one token each.")
@click.option(
    "--board",
    metavar="NAME|FILE|CODE",
    shell_complete=options.complete_board,
    help="Default: the first of the campaign that you have not solved.",
)
@options.riddle_option
@options.seed_option
@click.option("--difficulty", type=options.LEVEL, help="Of a generated board. Default: normal.")
@click.option("--daily", is_flag=True, help="Today's riddle or marathon, the same for everyone.")
@options.host_options
@options.play_options
def slider(
    players: int | None,
    board: str | None,
    seed: str | None,
    difficulty: str | None,
    daily: bool,
    riddle: bool,
    **front: Any,
) -> None:
    """Play Treasure Slider, a sliding puzzle for one or two."""
    if board is not None and (daily or difficulty):
        raise click.UsageError(
            "--daily and --difficulty choose a generated board, so they cannot go with --board."
        )
    if board is not None and riddle:
        raise click.UsageError("--riddle makes a new board, so it cannot go with --board.")
    if daily and seed is not None:
        raise click.UsageError("--daily takes today's date as the seed, so it cannot go with --seed.")

    from tombrobber.cli import fronts
    from tombrobber.play.stored.progress import Progress

    if board is None and seed is None and not (daily or difficulty or riddle):
        board = Progress().first_unsolved()
    sources = () if board is None else (board,)
    if daily and riddle:
        from tombrobber.play.daily_riddle import level_of, this_day

        day = this_day()
        seed, difficulty = day.isoformat(), difficulty or level_of(day)
    elif daily:
        from tombrobber.play import marathon

        seed = marathon.seed()
    fronts.start(
        Setup(
            "slider",
            options.players_for(players, front),
            seed,
            sources=sources,
            level=difficulty or "normal",
            daily=daily,
            riddle=riddle,
        ),
        fronts.Front(**front),
    )


@click.command(
    cls=_Playing, epilog="Example: tombrobber tomb --players 2 --tileset first-dig --tileset powder-mine"
)
@click.option("--players", type=options.ONE_OR_TWO, metavar="1|2", help="Alone, you face the computer.")
@click.option(
    "--tileset",
    "tilesets",
    multiple=True,
    metavar="NAME|FILE",
    shell_complete=options.complete_tileset,
    help="Give several for a match. Default: first-dig.",
)
@options.seed_option
@click.option("--first", type=options.ONE_OR_TWO, default=1, metavar="1|2", help="Who explores first.")
@click.option("--level", type=options.LEVEL, default="normal", help="Of the computer. Default: normal.")
@options.house_rules_option
@options.opponent_option
@options.think_time_option
@options.host_options
@options.play_options
def tomb(
    players: int | None,
    tilesets: tuple[str, ...],
    seed: str | None,
    first: int,
    level: str,
    house_rules: bool,
    **front: Any,
) -> None:
    """Play Tomb Robber, a duel of hidden tiles."""
    if len(tilesets) > LONGEST_MATCH:
        raise click.UsageError(f"A match has at most {LONGEST_MATCH} games.")

    from tombrobber.cli import fronts
    from tombrobber.play.content.library import DEFAULT_TILESET

    setup = Setup(
        "tomb",
        options.players_for(players, front),
        seed,
        sources=tilesets or (DEFAULT_TILESET,),
        level=level,
        first=first,
        opponent=bool(front["opponent"]),
        house_rules=house_rules,
    )
    fronts.start(setup, fronts.Front(**front))


@click.command(epilog="Example: tombrobber resume friday.save")
@click.argument("file", type=options.FILE, required=False)
@click.option("--recover", is_flag=True, help="Play on from the sound part of a damaged save, in a new file.")
@options.opponent_option
@options.think_time_option
@options.host_options
@options.play_options
def resume(file: str | None, recover: bool, **front: Any) -> None:
    """Go on with a saved game; by default, the latest unfinished one."""
    from tombrobber.cli import fronts

    fronts.resume(file, recover, fronts.Front(**front))


@click.command(epilog="Example: tombrobber replay friday.save")
@click.argument("file", type=options.FILE)
@options.ascii_option
@options.plain_option
def replay(file: str, **front: Any) -> None:
    """Step through a saved game."""
    from tombrobber.cli import fronts

    fronts.replay(file, fronts.Front(**front))


COMMANDS = [slider, tomb, resume, replay]
