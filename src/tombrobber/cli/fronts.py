"""Chooses the front end for a game: the full screen, plain sentences or JSON."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from tombrobber.ai.search import finish
from tombrobber.core.errors import BadFile
from tombrobber.play.games import begin
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.setup import Setup
from tombrobber.play.stored import saves
from tombrobber.play.stored.keeper import Keeper, Saved, claim, saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.words import commands


class Front:
    def __init__(self, ascii_only: bool, plain: bool, as_json: bool = False, save: str | None = None) -> None:
        if plain and as_json:
            raise click.UsageError("Choose one of --plain and --json.")
        self.ascii_only, self.as_json = ascii_only, as_json
        self.save = Path(save) if save else None
        self.full_screen = not (plain or as_json) and _terminal_will_do()


def _terminal_will_do() -> bool:
    """Decided before blessed is imported, which would take any terminal for an xterm."""
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    name = os.environ.get("TERM", "")
    if sys.platform == "win32":
        return name != "dumb"
    else:  # noqa: RET505 - mypy skips the other platform's branch only when it is one
        try:
            import curses
        except ImportError:
            return name not in ("", "dumb", "unknown")
        try:
            curses.setupterm(name or "dumb")
        except curses.error:
            return False
        return bool(curses.tigetstr("cup"))


def launcher(seed: str | None, front: Front) -> None:
    if front.full_screen:
        from tombrobber.screens import entry

        entry.launcher(seed, front.ascii_only)
        return

    from tombrobber.lines.plain_menu import choose_game

    with suppress(KeyboardInterrupt):
        chosen = choose_game(seed, Progress())
        if isinstance(chosen, Saved):
            resume(str(chosen.path), False, front)
        elif chosen:
            start(chosen, front)


def start(setup: Setup, front: Front) -> None:
    path = front.save and claim(front.save)
    if front.full_screen and not setup.sources:
        from tombrobber.screens import entry

        entry.generate(setup, path, front.ascii_only)
    else:
        _play(Keeper(finish(begin(setup)), Progress(), path), front)


def _load(path: Path, recover: bool = False) -> tuple[AnySession, bytes | None]:
    """A rescued game comes without its file's content, because it must not be saved there."""
    try:
        return saves.load(path)
    except saves.Damaged as damage:
        if recover:
            return damage.rescued, None
        offer = f"To play on from move {len(damage.rescued.moves)} in a copy"
        raise BadFile(f"{damage}\n{offer}: {commands.resume(path, recover=True)}") from None


def _latest() -> Path:
    for saved in saved_games():
        if saved.status == "playing":
            return saved.path
        if saved.status == "unreadable":
            try:
                saves.load(saved.path)
            except BadFile as error:
                click.echo(f"Passing over {error}", err=True)
    raise click.ClickException("There is no unfinished game to go on with.")


def resume(file: str | None, recover: bool, front: Front) -> None:
    path = _latest() if file is None else Path(file)
    session, found = _load(path, recover)
    elsewhere = front.save and os.path.realpath(front.save) != os.path.realpath(path)
    if elsewhere or found is None:
        _play(Keeper(session, Progress(), front.save and claim(front.save)), front)
    else:
        _play(Keeper(session, Progress(), path, found), front)


def replay(file: str, front: Front) -> None:
    session, _ = _load(Path(file))
    if front.full_screen:
        from tombrobber.screens import entry

        entry.replay(session, front.ascii_only)
    else:
        from tombrobber.lines.entry import replay

        replay(session)


def _play(keeper: Keeper, front: Front) -> None:
    if front.full_screen:
        from tombrobber.screens import entry

        entry.play(keeper, front.ascii_only)
        return
    try:
        _play_in_lines(keeper, front)
    except KeyboardInterrupt:
        keeper.keep()
    except OSError:
        raise  # of the output, and no fault of ours
    except Exception as error:
        raise click.ClickException(commands.apology(error, keeper)) from None


def _play_in_lines(keeper: Keeper, front: Front) -> None:
    from tombrobber.lines import entry

    if front.as_json:
        entry.play_json(keeper)
        return
    if front.ascii_only and (reconfigure := getattr(sys.stdout, "reconfigure", None)):
        reconfigure(encoding="ascii", errors="replace")
    entry.play_plain(keeper)
