"""The command line. Commands import what they need when they run, so that `--help` is quick."""

import errno
import gc
import io
import os
import sys
from contextlib import suppress

import click

from tombrobber import __version__
from tombrobber.cli import games, tools
from tombrobber.cli.options import ascii_option, plain_option, seed_option
from tombrobber.core.codes import code_in, mend_broken_codes
from tombrobber.core.errors import BadFile, Refused

_EXAMPLES = """\b
Examples:
  tombrobber                          pick a game from the title screen
  tombrobber slider --riddle --daily  today's riddle
  tombrobber tomb --players 2         a duel at one keyboard
  tombrobber --seed friday tomb       the same draws every time
  tombrobber resume                   go on with the last game
  tombrobber edit                     draw a board of your own
"""


class _Program(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Take a board's code in place of a command, and one that came in pieces as a single argument."""
        args = mend_broken_codes(args)
        if args[0] not in self.commands and code_in(args[0]):
            args = ["slider", "--board", *args]
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (BadFile, Refused) as error:
            raise click.ClickException(str(error)) from None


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
    """Two board games for the terminal: Treasure Slider and Tomb Robber.

    To play a friend's board, give its code in place of a command.
    """
    given = {"seed": seed, "ascii_only": ascii_only, "plain": plain}
    ctx.default_map = {
        name: {k: v for k, v in given.items() if v not in (None, False)} for name in program.commands
    }
    if ctx.invoked_subcommand is None:
        from tombrobber.cli import fronts

        fronts.launcher(seed, fronts.FrontEnd({"ascii_only": ascii_only, "plain": plain}))


def main() -> None:
    gc.set_threshold(50_000)  # importing makes many objects and little garbage, so searching them is wasted
    _steady_streams()
    try:
        program(prog_name="tombrobber", windows_expand_args=False)
    except OSError as error:
        # click ends quietly on a closed pipe, but does not know that Windows calls one an invalid argument.
        if not (sys.platform == "win32" and error.errno == errno.EINVAL):
            with suppress(OSError):
                click.ClickException(f"cannot go on: {error.strerror or error}").show()
        sys.exit(1)
    finally:
        _drop_what_cannot_be_written()


def _drop_what_cannot_be_written() -> None:
    """Output to a full disk, or to a terminal that has gone, would fail again as Python exits."""
    for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _steady_streams() -> None:
    """Keep a closed stream, or a letter that the terminal lacks, from stopping the program.

    Output that goes to a file or a pipe is UTF-8 on every system, as our readers expect.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 - for as long as the program runs
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
