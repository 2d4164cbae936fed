"""Chooses the front end for a game: the full screen, plain sentences or JSON."""

import locale
import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tombrobber.ai.search import finish
from tombrobber.cli.outside import Outside
from tombrobber.core.errors import BadFile
from tombrobber.lines.stream import enable_line_editing, warn
from tombrobber.play import files
from tombrobber.play.games import begin, sit
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.setup import Setup
from tombrobber.play.stored import saves
from tombrobber.play.stored.keeper import Keeper, claim
from tombrobber.play.stored.listing import Saved, game_in_progress, latest_unfinished, saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import load_settings
from tombrobber.toolkit.abilities import abilities
from tombrobber.words import commands

if TYPE_CHECKING:
    from tombrobber.screens.entry import FullScreen


class Front:
    def __init__(
        self, ascii_only: bool, plain: bool, as_json: bool = False, save: str | None = None, **outside: Any
    ) -> None:
        if plain and as_json:
            raise click.UsageError("Choose one of --plain and --json.")
        self.ascii_only, self.as_json = ascii_only, as_json
        self.save = Path(files.as_typed(save)) if save else None
        self.settings, self.warning = load_settings()
        self.outside = Outside(**outside)
        self.terminal = abilities(os.environ, locale.getencoding(), windows=sys.platform == "win32")
        wanted = {"auto": self.terminal.full_screen, "full": True, "plain": False}[self.settings.screen]
        self.full_screen = wanted and not (plain or as_json) and sys.stdin.isatty() and sys.stdout.isatty()
        if self.warning and not self.full_screen:
            warn(self.warning)
        if self.terminal.full_screen and not (self.full_screen or as_json):
            enable_line_editing()

    def screen(self) -> "FullScreen":
        """Only now is blessed imported, which takes longer than all else."""
        from tombrobber.screens.entry import FullScreen
        from tombrobber.screens.launcher.company import Company

        outside = self.outside
        company = Company(
            start_hosting=lambda: outside.start_hosting(screen.app.settings, screen.app.notify),
            seat_program=partial(outside.seat_program, in_background=True) if outside.opponent else None,
        )
        screen = FullScreen(
            self.terminal, self.settings, self.warning, self.ascii_only, company, outside.mailbox
        )
        if outside.host:
            screen.flow.start_hosting()  # now, so that a busy port is reported in the shell
        return screen


def launcher(seed: str | None, front: Front) -> None:
    if front.full_screen:
        front.screen().launcher(seed)
        return

    from tombrobber.lines.plain_menu import choose_game

    with suppress(KeyboardInterrupt):
        chosen = choose_game(seed, front.settings, Progress())
        if isinstance(chosen, Saved):
            resume(str(chosen.path), False, front)
        elif chosen:
            front.outside.host = chosen.hosted
            start(chosen.setup, front)


def start(setup: Setup, front: Front) -> None:
    with front.outside.attended():
        _start(setup, front)


def _start(setup: Setup, front: Front) -> None:
    path = front.save and claim(front.save)
    if front.full_screen and not setup.sources:
        front.screen().generate(setup, path)
        return
    session = finish(begin(setup))
    if front.full_screen:
        front.screen().start(session, path)
    elif front.as_json:
        session.setup = session.setup.for_program()
        _play(Keeper(session, Progress(), path), front)
    else:
        from tombrobber.lines import entry

        if under_way := None if path else game_in_progress(session):
            entry.mention(under_way)
        _play(Keeper(session, Progress(), path), front)


def _load(path: Path, recover: bool = False) -> tuple[AnySession, bytes | None]:
    """A rescued game comes without its file's content, because it must not be saved there."""
    try:
        return saves.load(path)
    except saves.Damaged as damage:
        if recover:
            return damage.rescued, None
        offer = f"To play on from move {len(damage.rescued.moves)} in a copy"
        raise BadFile(f"{damage}\n{offer}: {commands.resume(path, recover=True)}") from None


def _latest(for_program: bool) -> Path:
    latest = latest_unfinished(for_program)
    for saved in saved_games(unfinished_only=True):
        if saved == latest:
            break
        if saved.status == "unreadable":
            try:
                saves.load(saved.path)
            except BadFile as error:
                warn(f"Passing over {error}")
    if latest is None:
        raise click.ClickException("There is no unfinished game to go on with.")
    return latest.path


def resume(file: str | None, recover: bool, front: Front) -> None:
    path = (
        _latest(front.as_json or bool(front.outside.opponent)) if file is None else Path(files.as_typed(file))
    )
    session, found = _load(path, recover)
    if front.outside.opponent and not session.setup.opponent:
        found = None  # the program joins a copy, so that the people's game stays theirs
    front.outside.fit(session, path)
    elsewhere = front.save and os.path.realpath(front.save) != os.path.realpath(path)
    if elsewhere or found is None:
        keeper = Keeper(session, Progress(), front.save and claim(front.save))
    else:
        keeper = Keeper(session, Progress(), path, found)
    with front.outside.attended():
        _play(keeper, front)


def replay(file: str, front: Front) -> None:
    session, _ = _load(Path(files.as_typed(file)))
    if front.full_screen:
        front.screen().replay(session)
    else:
        from tombrobber.lines import entry

        entry.replay(session, front.settings)


def edit(start: str | Path | Setup | None, front: Front) -> None:
    if front.full_screen:
        front.screen().edit(start)
    else:
        from tombrobber.lines import editor

        editor.edit(start, front.settings)


def _play(keeper: Keeper, front: Front) -> None:
    if front.full_screen:
        front.screen().play(keeper)
        return

    from tombrobber.lines import entry

    session, outside = keeper.session, front.outside
    if outside.opponent:
        outside.seat_program(keeper, in_background=False)
    if outside.host:
        outside.host_from_lines(keeper, front.settings)
    seat = sit(session, hosting=outside.host)
    if front.as_json:
        entry.play_json(keeper, seat, outside.mailbox)
        return
    if front.ascii_only and (reconfigure := getattr(sys.stdout, "reconfigure", None)):
        reconfigure(encoding="ascii", errors="replace")
    entry.play_plain(keeper, seat, front.settings, outside.mailbox)
