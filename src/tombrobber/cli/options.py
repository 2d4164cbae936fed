"""Options that several commands share, and shell completion for them."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tombrobber.core.errors import BadFile, Refused
from tombrobber.play.setup import LEVELS, THINK_SECONDS

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from tombrobber.play.content.bundled import ContentKind

F = TypeVar("F", bound=Callable[..., Any])

LEVEL = click.Choice(LEVELS, case_sensitive=False)
ONE_OR_TWO = click.IntRange(1, 2)
FILE = click.Path(readable=False)

seed_option = click.option("--seed", metavar="TEXT", help="Any text. The same seed gives the same session.")
riddle_option = click.option("--riddle", is_flag=True, help="A short board with one trick.")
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
    command = click.option("--json", "as_json", is_flag=True, help="One JSON object a line; for bots.")(
        command
    )
    save = click.option("--save", type=FILE, metavar="FILE", help="Save to this new file.")
    return save(ascii_option(plain_option(command)))


def host_options(command: F) -> F:
    host = click.option("--host", is_flag=True, help="Two players on two screens: a friend joins by ssh.")
    listen = click.option("--listen", metavar="ADDRESS", help="For --host. Default: all of this machine's.")
    port = click.option(
        "--port", type=click.IntRange(0, 65535), metavar="N", help="For --host; 0 is any free one."
    )
    return host(listen(port(command)))


def runnable(command: str) -> str:
    from tombrobber.company.process import command_words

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


def _seconds(ctx: click.Context, param: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 < value <= 1_000_000:
        raise click.BadParameter("give a number of seconds, above 0 and up to 1,000,000.")
    return value


think_time_option = click.option(
    "--think-time",
    type=float,
    callback=_seconds,
    metavar="SECONDS",
    help=f"A program's time for each answer after its first. Default: {THINK_SECONDS:g}.",
)


def players_for(players: int | None, front: dict[str, Any]) -> int:
    if front["host"] and players == 1:
        raise click.UsageError("--host is for two players.")
    if front.get("opponent"):
        return 1
    return players or (2 if front["host"] else 1)


def _expanded(patterns: Sequence[str]) -> list[str]:
    """Windows shells leave wildcards to the program."""
    from glob import glob

    names = []
    for pattern in patterns:
        matches = sorted(glob(pattern.replace("[", "[[]"))) if os.name == "nt" else []
        names += matches or [pattern]
    return names


def for_each_file(patterns: Sequence[str], act: Callable[[str], None]) -> None:
    """A bad one stops none of the others, but sets the exit status."""
    sound = True
    for name in _expanded(patterns):
        try:
            act(name)
        except BadFile as error:
            click.ClickException(str(error)).show()
            sound = False
    sys.exit(0 if sound else 1)


def _complete(kind: "ContentKind", typed: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    from tombrobber.core.text import folded, is_word
    from tombrobber.play.content import bundled, shelf

    # bash puts a completion on the line unquoted, so a name is offered only if no shell would act on it.
    names = [
        name for name in (*shelf.by_name(kind), *bundled.by_name(kind)) if is_word(re.sub("[_.+]", "", name))
    ]
    found = [CompletionItem(name) for name in names if name.startswith(folded(typed))]
    return found or [CompletionItem(typed, type="file")]


def complete_board(ctx: click.Context, param: click.Parameter, typed: str) -> list["CompletionItem"]:
    return _complete("boards", typed)


def complete_tileset(ctx: click.Context, param: click.Parameter, typed: str) -> list["CompletionItem"]:
    return _complete("tilesets", typed)
