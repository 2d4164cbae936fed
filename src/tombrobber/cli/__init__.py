"""The command line. Commands import what they need when they run, so that `--help` is quick."""

import os
import sys
from contextlib import suppress

import click

from tombrobber import __version__
from tombrobber.cli import games, tools
from tombrobber.cli.options import ascii_option, plain_option, seed_option
from tombrobber.core.errors import BadFile

_EXAMPLES = """\b
Examples:
  tombrobber                          pick a game from the title screen
  tombrobber slider --daily           today's puzzle
  tombrobber tomb --players 2         a duel at one keyboard
  tombrobber --seed friday tomb       the same draws every time
  tombrobber resume                   go on with the last game
"""


class _Program(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BadFile as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            # Such as output to a full disk, which would fail again as Python exits.
            with suppress(OSError, ValueError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise click.ClickException(f"cannot go on: {error.strerror or error}") from None


@click.group(
    cls=_Program,
    invoke_without_command=True,
    commands=[*games.COMMANDS, *tools.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=_EXAMPLES,
)
@seed_option
@ascii_option
@plain_option
@click.version_option(__version__, prog_name="tombrobber", message="%(prog)s %(version)s")
@click.pass_context
def program(ctx: click.Context, seed: str | None, ascii_only: bool, plain: bool) -> None:
    """Two board games for the terminal: Treasure Slider and Tomb Robber."""
    given = {"seed": seed, "ascii_only": ascii_only, "plain": plain}
    ctx.default_map = {
        name: {k: v for k, v in given.items() if v not in (None, False)} for name in program.commands
    }
    if ctx.invoked_subcommand is None:
        from tombrobber.cli import fronts

        fronts.launcher(seed, fronts.Front(ascii_only, plain))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A title that the terminal's encoding lacks is no reason to stop.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    program(prog_name="tombrobber", windows_expand_args=False)
