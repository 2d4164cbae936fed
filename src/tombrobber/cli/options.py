"""Options that several commands share, and shell completion for them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tombrobber.play.setup import LEVELS

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

F = TypeVar("F", bound=Callable[..., Any])

LEVEL = click.Choice(LEVELS, case_sensitive=False)
ONE_OR_TWO = click.IntRange(1, 2)
FILE = click.Path(readable=False)

seed_option = click.option("--seed", metavar="TEXT", help="Any text. The same seed gives the same session.")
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


def _complete(names: list[str], typed: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    found = [CompletionItem(name) for name in names if name.startswith(typed)]
    return found or [CompletionItem(typed, type="file")]


def complete_board(ctx: click.Context, param: click.Parameter, typed: str) -> list["CompletionItem"]:
    from tombrobber.play.content.library import board_names

    return _complete(board_names(), typed)


def complete_tileset(ctx: click.Context, param: click.Parameter, typed: str) -> list["CompletionItem"]:
    from tombrobber.play.content.library import tileset_names

    return _complete(tileset_names(), typed)
