"""Start a game in the right front end: the full screen, plain sentences or JSON."""

import locale
import os
import sys
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tombrobber.ai.search import finish
from tombrobber.cli.options import FrontOptions
from tombrobber.cli.outside import OutsidePlayers
from tombrobber.core.errors import BadFile
from tombrobber.lines.stream import enable_line_editing, say, warn
from tombrobber.play import files
from tombrobber.play.games import EditorStart, begin
from tombrobber.play.line_up import AGAINST_PROGRAM, TWO_SCREENS
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import Setup
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import Autosaver, unused_save_path
from tombrobber.play.stored.listing import SaveSummary, game_in_progress, latest_unfinished, saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings, load_settings
from tombrobber.screens.launcher.outsiders import Outsiders
from tombrobber.toolkit.terminal.abilities import abilities
from tombrobber.words import commands

if TYPE_CHECKING:
    from tombrobber.screens.entry import FullScreen


class FrontEnd:
    """Decides how a game is shown, from the options, the settings and the terminal.

    `full_screen` and `as_json` give the decision; if both are False, the mode is plain. `save` is the path
    given with --save, and `warning` tells of any problem with the settings file.
    """

    def __init__(self, given: FrontOptions) -> None:
        plain, as_json, save = given["plain"], given.get("as_json", False), given.get("save")
        if plain and as_json:
            raise click.UsageError("Choose one of --plain and --json.")
        self.ascii_only, self.as_json = given["ascii_only"], as_json
        self.save = Path(files.as_typed(save)) if save else None
        self.settings, self.warning = load_settings()
        self.outside = OutsidePlayers(given)
        self.terminal = abilities(os.environ, locale.getencoding(), windows=sys.platform == "win32")
        wanted = {"auto": self.terminal.full_screen, "full": True, "plain": False}[self.settings.screen]
        self.full_screen = wanted and not (plain or as_json) and sys.stdin.isatty() and sys.stdout.isatty()
        if self.warning and not self.full_screen:
            warn(self.warning)
        if self.terminal.full_screen and not (self.full_screen or as_json):
            enable_line_editing()

        click.get_current_context().call_on_close(files.clear_own_strays)

    @cached_property
    def progress(self) -> Progress:
        """The player's records, which are stored when the command ends."""
        progress = Progress()

        def store() -> None:
            progress.store()
            for notice in progress.notices():
                warn(notice)

        click.get_current_context().call_on_close(store)
        return progress

    def make_screen(self) -> "FullScreen":
        """Make the full screen, and start hosting if --host was given.

        `FullScreen` is imported only here, because it needs blessed, which is slower to load than anything
        else.
        """
        from tombrobber.screens.entry import FullScreen

        outside = self.outside
        outsiders = Outsiders(
            start_hosting=lambda: outside.start_hosting(screen.app.settings, screen.app.notify),
            seat_program=partial(outside.seat_program, in_background=True) if outside.opponent else None,
        )
        screen = FullScreen(
            self.terminal,
            self.settings,
            self.progress,
            self.warning,
            self.ascii_only,
            outsiders,
            outside.mailbox,
        )
        if outside.host:
            screen.navigator.start_hosting()  # Starting now lets a busy port be reported in the shell.
        return screen


def launcher(seed: str | None, front: FrontEnd) -> None:
    """Let the player choose a game, on the title screen or from the plain menu, and play it."""
    if front.full_screen:
        front.make_screen().launcher(seed)
        return

    from tombrobber.lines.plain_menu import choose_game

    def use_settings(settings: Settings) -> None:
        front.settings = settings

    with suppress(KeyboardInterrupt):
        chosen = choose_game(seed, front.settings, front.progress, use_settings)
        if isinstance(chosen, SaveSummary):
            resume(str(chosen.path), False, front)
        elif chosen:
            start(chosen, front)


def start(setup: Setup, front: FrontEnd) -> None:
    """Play a new game with this setup, until the player leaves."""
    with front.outside.closed_at_end():
        path = front.save and unused_save_path(front.save)
        if front.full_screen and setup.must_be_generated:
            front.make_screen().generate(setup, path)
            return
        session = finish(begin(setup))
        if front.full_screen:
            front.make_screen().start(session, path)
            return
        if front.as_json:
            session.by_program = True
        elif not path and (under_way := game_in_progress(session)):
            # No question is asked, so that the lines of a script keep their meaning.
            command = commands.resume(under_way.path)
            say(f"You have this game under way, at turn {under_way.turn}. To go on with that: {command}")
        _play(Autosaver(session, front.progress, path), front)


def _load(path: Path, recover: bool = False) -> tuple[SomeSession, bytes | None]:
    """Return the session in a save, and the file's content. Raise `BadFile` if it cannot be loaded.

    With `recover`, a damaged save gives its sound part and None, because it must not be saved to that file.
    """
    try:
        return saves.load(path)
    except saves.Damaged as damage:
        if recover:
            return damage.rescued, None
        offer = f"To play on from move {len(damage.rescued.moves)} in a copy"
        raise BadFile(f"{damage}\n{offer}: {commands.resume(path, recover=True)}") from None


def _latest_save(for_program: bool) -> Path:
    """Return the path of the latest unfinished game, and warn of any newer save that cannot be read.

    Raise `click.ClickException` if there is no such game.
    """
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


def resume(file: str | None, recover: bool, front: FrontEnd) -> None:
    """Play on from the save `file`, or from the latest unfinished game if that is None."""
    for_program = front.as_json or bool(front.outside.opponent)
    path = _latest_save(for_program) if file is None else Path(files.as_typed(file))
    session, content = _load(path, recover)
    if front.outside.opponent and session.setup.line_up != AGAINST_PROGRAM:
        content = None  # The program joins a copy, so that the people's game stays theirs.
    front.outside.adapt_line_up(session, path)
    elsewhere = front.save and os.path.realpath(front.save) != os.path.realpath(path)
    if elsewhere or content is None:
        autosaver = Autosaver(session, front.progress, front.save and unused_save_path(front.save))
    else:
        autosaver = Autosaver(session, front.progress, path, content)
    with front.outside.closed_at_end():
        _play(autosaver, front)


def replay(file: str, front: FrontEnd) -> None:
    session, _ = _load(Path(files.as_typed(file)))
    if front.full_screen:
        front.make_screen().replay(session)
    else:
        from tombrobber.lines import entry

        entry.replay(session, front.settings)


def edit(start: EditorStart, front: FrontEnd) -> None:
    if front.full_screen:
        front.make_screen().edit(start)
    else:
        from tombrobber.lines import editor

        editor.edit(start, front.settings)


def _play(autosaver: Autosaver, front: FrontEnd) -> None:
    if front.full_screen:
        front.make_screen().play(autosaver)
        return

    from tombrobber.lines import entry

    session, outside = autosaver.session, front.outside
    if outside.opponent:
        outside.seat_program(autosaver, in_background=False)
    if session.setup.line_up == TWO_SCREENS:
        outside.host_in_line_mode(autosaver, front.settings)
    if front.as_json:
        entry.play_json(autosaver, outside.mailbox)
        return
    if front.ascii_only and (reconfigure := getattr(sys.stdout, "reconfigure", None)):
        reconfigure(encoding="ascii", errors="replace")
    settings = front.settings.changed("ascii", True) if front.ascii_only else front.settings
    entry.play_plain(autosaver, settings, outside.mailbox, outside.host_rematch)
