"""The commands that play, replay or edit a game."""

from datetime import date
from typing import Unpack

import click

from tombrobber.cli import options
from tombrobber.core.text import quoted
from tombrobber.play.content.library import DEFAULT_TILESET
from tombrobber.play.daily import level_of, this_day
from tombrobber.play.games import GAMES
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.line_up import ALONE, against_computer
from tombrobber.play.puzzles.kept_drafts import path_of
from tombrobber.play.setup import LONGEST_MATCH
from tombrobber.play.slider import marathon
from tombrobber.play.slider.campaign import CAMPAIGN
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.tomb.setup import TombSetup


class _GameCommand(click.Command):
    """A command that explains a stray argument, which is usually a name given without its option."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Fail on an extra argument, naming the option that it needs, except during shell completion."""
        extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            content = GAMES[str(self.name)].setup.content
            ctx.fail(f"{quoted(extra[0])} was not expected. To play it, put --{content} before it.")
        return extra


@click.command(cls=_GameCommand, epilog="Example: tombrobber slider --riddle --daily")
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
@options.date_option
@options.host_options
@options.play_options
def slider(
    players: int | None,
    board: str | None,
    seed: str | None,
    difficulty: str | None,
    daily: bool,
    day: date | None,
    riddle: bool,
    **front: Unpack[options.FrontOptions],
) -> None:
    """Play Treasure Slider, a sliding puzzle for one or two."""
    if board is not None and (daily or difficulty):
        raise click.UsageError(
            "--daily and --difficulty choose a generated board, so they cannot go with --board."
        )
    if board is not None and riddle:
        raise click.UsageError("--riddle makes a new board, so it cannot go with --board.")
    if day:
        options.check_date(riddle, seed=seed, difficulty=difficulty)
    if daily and seed is not None:
        raise click.UsageError("--daily takes today's date as the seed, so it cannot go with --seed.")

    from tombrobber.cli import fronts

    front_end = fronts.FrontEnd(front)
    if board is None and seed is None and not (daily or difficulty or riddle):
        board = front_end.progress.first_unsolved(CAMPAIGN)
    if riddle and (daily or day):
        day = day or this_day()
        seed, difficulty = day.isoformat(), difficulty or level_of(day)
        daily = difficulty == level_of(day)
    elif daily:
        seed = marathon.seed()
    line_up, sources = options.line_up_for(players, front, ALONE), () if board is None else (board,)
    fronts.start(SliderSetup(line_up, seed, sources, difficulty or "normal", daily, riddle), front_end)


@click.command(
    cls=_GameCommand, epilog="Example: tombrobber tomb --players 2 --tileset first-dig --tileset powder-mine"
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
@click.option("--open-hands", is_flag=True, help="For two players: nothing is hidden, and nobody looks away.")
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
    open_hands: bool,
    **front: Unpack[options.FrontOptions],
) -> None:
    """Play Tomb Robber, a duel of hidden tiles."""
    if len(tilesets) > LONGEST_MATCH:
        raise click.UsageError(f"A match has at most {LONGEST_MATCH} games.")
    if open_hands and (players == 1 or front.get("opponent")):
        raise click.UsageError(
            "--open-hands is for two people, or for one who plays both sides: --players 2."
        )

    from tombrobber.cli import fronts

    line_up = options.line_up_for(2 if open_hands else players, front, against_computer(level))
    setup = TombSetup(
        line_up,
        seed,
        tilesets or (DEFAULT_TILESET,),
        first=first,
        house_rules=house_rules,
        open_hands=open_hands,
    )
    fronts.start(setup, fronts.FrontEnd(front))


@click.command(epilog="Example: tombrobber heist first-rope")
@click.argument("source", metavar="[NAME|FILE|CODE]", required=False, shell_complete=options.complete_heist)
@click.option("--daily", is_flag=True, help="Today's heist, the same for everyone.")
@options.date_option
@options.play_options
def heist(source: str | None, daily: bool, day: date | None, **front: Unpack[options.FrontOptions]) -> None:
    """Play a heist: Tomb Robber as a puzzle for one.

    With no name, play the first of the campaign that you have not solved.
    """
    if source is not None and (daily or day):
        raise click.UsageError("--daily and --date choose a day's heist, so do not name one too.")
    from tombrobber.cli import fronts

    front_end = fronts.FrontEnd(front)
    if daily or day:
        setup = HeistSetup.of_day(day or this_day())
    else:
        setup = HeistSetup.on(front_end.progress.first_unsolved(HEISTS) if source is None else source)
    fronts.start(setup, front_end)


@click.command(epilog="Example: tombrobber resume friday.save")
@click.argument("file", type=options.FILE, required=False)
@click.option("--recover", is_flag=True, help="Play on from the sound part of a damaged save, in a new file.")
@options.opponent_option
@options.think_time_option
@options.host_options
@options.play_options
def resume(file: str | None, recover: bool, **front: Unpack[options.FrontOptions]) -> None:
    """Go on with a saved game; by default, the latest unfinished one."""
    from tombrobber.cli import fronts

    fronts.resume(file, recover, fronts.FrontEnd(front))


@click.command(epilog="Example: tombrobber replay friday.save")
@click.argument("file", type=options.FILE)
@options.ascii_option
@options.plain_option
def replay(file: str, **front: Unpack[options.FrontOptions]) -> None:
    """Step through a saved game."""
    from tombrobber.cli import fronts

    fronts.replay(file, fronts.FrontEnd(front))


@click.command(epilog="Example: tombrobber edit the-fence")
@click.argument("board", metavar="[NAME|FILE]", required=False, shell_complete=options.complete_puzzle)
@click.option("--heist", "as_heist", is_flag=True, help="Your last draft of a heist, or a blank one.")
@options.riddle_option
@options.seed_option
@click.option("--difficulty", type=options.LEVEL, help="Of a generated board. Default: normal.")
@click.option("--draft", metavar="ID", help="Go on with this draft. The editor prints its ID on leaving.")
@options.ascii_option
@options.plain_option
def edit(
    board: str | None,
    as_heist: bool,
    riddle: bool,
    seed: str | None,
    difficulty: str | None,
    draft: str | None,
    **front: Unpack[options.FrontOptions],
) -> None:
    """Draw a board or a heist, and see its par as you go.

    Start from any board or heist, or from a generated board. With none of those, start from your last draft
    or a blank board.
    """
    from tombrobber.cli import fronts

    generated = riddle or difficulty or seed is not None
    if as_heist:
        if board is not None or generated or draft is not None:
            raise click.UsageError("--heist goes alone. To edit a heist that you have, just name it.")
        fronts.edit(HeistSetup(), fronts.FrontEnd(front))
        return
    if draft is not None:
        if board is not None or generated:
            raise click.UsageError(
                "--draft names what to edit, so give no board, seed or difficulty with it."
            )
        fronts.edit(path_of(draft), fronts.FrontEnd(front))
        return
    if board is not None and generated:
        raise click.UsageError("--riddle, --seed and --difficulty make a new board, so do not name one too.")
    setup = SliderSetup(seed=seed, difficulty=difficulty or "normal", riddle=riddle)
    fronts.edit(setup if generated else board, fronts.FrontEnd(front))


COMMANDS = [slider, tomb, heist, resume, replay, edit]
