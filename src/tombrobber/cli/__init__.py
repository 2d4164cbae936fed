"""The command line, built with click.

`games` declares the commands that play, `tools` the others, and `options` what they share. A command imports
the module that does its work only when it runs, so that `--help` is quick. `fronts` starts a game in the
right front end, `outside` starts a guest's server or a program, `simulating` runs `simulate`, and `file_jobs`
does the work of the commands that take files.
"""

import errno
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
from tombrobber.play.content.bundled import CONTENT
from tombrobber.play.content.library import is_file_or_name, kind_by_name
from tombrobber.play.games import GAMES

_EXAMPLES = """\b
Examples:
  tombrobber                          pick a game from the title screen
  tombrobber slider --riddle --daily  today's riddle
  tombrobber heist                    your next Tomb Robber puzzle
  tombrobber tomb --players 2         a duel at one keyboard
  tombrobber --seed friday tomb       the same draws every time
  tombrobber resume                   go on with the last game
  tombrobber edit                     draw a board of your own
"""


class _MainGroup(click.Group):
    """The top-level command, which also accepts a puzzle's code in place of a subcommand."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Join a code that came in pieces. In place of a command, it means `slider --board` or `heist`."""
        args = mend_broken_codes(args, is_file_or_name)
        if args[0] not in self.commands and code_in(args[0]):
            setup = GAMES[CONTENT[kind_by_name(args[0])].game].setup()
            args = [setup.game, *setup.source_words(args[0]), *args[1:]]
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        """Turn a `BadFile` or a `Refused` into an error message without a traceback."""
        try:
            return super().invoke(ctx)
        except (BadFile, Refused) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_MainGroup,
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

    To play a friend's board or heist, give its code in place of a command.
    """
    given = {"seed": seed, "ascii_only": ascii_only, "plain": plain}
    defaults = {name: value for name, value in given.items() if value not in (None, False)}
    ctx.default_map = dict.fromkeys(program.commands, defaults)
    if ctx.invoked_subcommand is None:
        from tombrobber.cli import fronts

        fronts.launcher(seed, fronts.FrontEnd({"ascii_only": ascii_only, "plain": plain}))


def main() -> None:
    """Run the command line. An `OSError` ends it with status 1, and never with a traceback."""
    _make_streams_safe()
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
    """Flush standard output and error, and redirect one that fails to the null device.

    Output to a full disk, or to a terminal that has gone, would otherwise fail again as Python exits.
    """
    for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _make_streams_safe() -> None:
    """Keep a closed stream, or a letter that the terminal lacks, from stopping the program.

    Output that goes to a file or a pipe is UTF-8 on every system, as our readers expect.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 - It stays open until we exit.
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
