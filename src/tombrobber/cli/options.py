"""The options that several commands share, and their shell completion."""

import re
from collections.abc import Callable
from typing import Required, TypedDict, TypeVar
from unicodedata import normalize

import click
from click.shell_completion import CompletionItem

from tombrobber.core.errors import Refused
from tombrobber.core.text import is_word
from tombrobber.play.content.bundled import ContentKind
from tombrobber.play.line_up import AGAINST_PROGRAM, ONE_KEYBOARD, TWO_SCREENS, LineUp
from tombrobber.play.setup import LEVELS, THINK_SECONDS

F = TypeVar("F", bound=Callable[..., object])


class FrontOptions(TypedDict, total=False):
    """The options that choose the front end, the save, and any outside player. No command has all of them."""

    ascii_only: Required[bool]
    plain: Required[bool]
    as_json: bool
    save: str | None
    host: bool
    listen: str | None
    port: int | None
    opponent: str | None
    think_time: float | None


LEVEL = click.Choice(LEVELS, case_sensitive=False)
ONE_OR_TWO = click.IntRange(1, 2)
FILE = click.Path(readable=False)

seed_option = click.option("--seed", metavar="TEXT", help="Any text. The same seed gives the same session.")
riddle_option = click.option("--riddle", is_flag=True, help="A short board with one trick.")
date_option = click.option(
    "--date",
    "day",
    type=click.DateTime(["%Y-%m-%d"]),
    callback=lambda ctx, param, value: value and value.date(),
    metavar="YYYY-MM-DD",
    help="The daily riddle or heist of that day.",
)
house_rules_option = click.option(
    "--house-rules",
    is_flag=True,
    help="Play with the cave-in and the quitter's flare, whatever the tile set.",
)
ascii_option = click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII characters only.")
plain_option = click.option(
    "--plain", is_flag=True, help="Sentences out, typed moves in; for screen readers."
)


def play_options(command: F) -> F:
    as_json = click.option("--json", "as_json", is_flag=True, help="One JSON object a line; for bots.")
    save = click.option("--save", type=FILE, metavar="FILE", help="Save to this new file.")
    return save(ascii_option(plain_option(as_json(command))))


def host_options(command: F) -> F:
    host = click.option("--host", is_flag=True, help="Two players on two screens: a friend joins by ssh.")
    listen = click.option("--listen", metavar="ADDRESS", help="For --host. Default: all of this machine's.")
    port = click.option(
        "--port", type=click.IntRange(0, 65535), metavar="N", help="For --host; 0 is any free one."
    )
    return host(listen(port(command)))


def runnable(command: str) -> str:
    """Return `command` unchanged if it names a program that can be run, or raise `click.BadParameter`."""
    from tombrobber.programs.process import command_words

    try:
        command_words(command)
    except Refused as refusal:
        raise click.BadParameter(str(refusal)) from None
    return command


opponent_option = click.option(
    "--opponent",
    metavar="COMMAND",
    callback=lambda ctx, param, value: None if value is None else runnable(value),
    help="A program takes player 2's seat.",
)


def _checked_seconds(ctx: click.Context, param: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 < value <= 1_000_000:
        raise click.BadParameter("give a number of seconds, above 0 and up to 1,000,000.")
    return value


think_time_option = click.option(
    "--think-time",
    type=float,
    callback=_checked_seconds,
    metavar="SECONDS",
    help=f"A program's time for each answer after its first. Default: {THINK_SECONDS:g}.",
)


def check_date(has_series: bool, needs: str = "--riddle", **others: object) -> None:
    """Raise `click.UsageError` if --date lacks the option that it `needs`, or has any of the `others`."""
    if not has_series:
        raise click.UsageError(f"--date names a daily puzzle, so it goes with {needs}.")
    for name, value in others.items():
        if value not in (None, False):
            raise click.UsageError(f"--date chooses the puzzle, so it cannot go with --{name}.")


def line_up_for(players: int | None, front: FrontOptions, solo: LineUp) -> LineUp:
    """Return the line-up that the options ask for. `solo` is this game's line-up for one person."""
    if front["host"] and players == 1:
        raise click.UsageError("--host is for two players.")
    if front.get("opponent"):
        return AGAINST_PROGRAM
    if front["host"]:
        return TWO_SCREENS
    return ONE_KEYBOARD if players == 2 else solo


def _complete(typed: str, *kinds: ContentKind) -> list[CompletionItem]:
    """Return the shelved and bundled names that begin with `typed`. If none does, ask for file completion."""
    from tombrobber.play.content import bundled, shelf

    # bash puts a completion on the line unquoted, so a name is offered only if no shell would act on it.
    names = [name for kind in kinds for name in (*shelf.by_name(kind), *bundled.by_name(kind))]
    safe = [name for name in names if is_word(re.sub("[_.+]", "", name))]
    found = [CompletionItem(name) for name in safe if name.startswith(normalize("NFC", typed))]
    return found or [CompletionItem(typed, type="file")]


def complete_board(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    return _complete(typed, "boards")


def complete_heist(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    return _complete(typed, "heists")


def complete_puzzle(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    return _complete(typed, "boards", "heists")


def complete_tileset(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    return _complete(typed, "tilesets")
