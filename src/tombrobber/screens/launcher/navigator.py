"""Which screen comes next. The launcher holds the sessions, and gives a game's screen only a seat."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tombrobber.ai.search import Search, finish
from tombrobber.core.errors import Refused
from tombrobber.core.text import harmless
from tombrobber.play.games import begin, rematch, restore, sit
from tombrobber.play.line_up import AGAINST_PROGRAM, ONE_KEYBOARD, TWO_PEOPLE, TWO_SCREENS, LineUp
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import Setup
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.listing import game_in_progress
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.launcher.games import LISTINGS, replay_screen, screens_of
from tombrobber.screens.launcher.outsiders import Host, Outsiders
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.app import App, Screen
from tombrobber.toolkit.interface.keys import ESCAPE, QUIT, Key, Press
from tombrobber.toolkit.interface.menu import Choice, Options
from tombrobber.toolkit.interface.widgets import header
from tombrobber.words import commands

if TYPE_CHECKING:
    from tombrobber.play.slider.draft import BoardDraft

T = TypeVar("T")
_WITH_OUTSIDER = TWO_SCREENS, AGAINST_PROGRAM


class GeneratingScreen(Screen):
    """Its job replaces it."""

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._title = setup.title
        self._doing = "Making a riddle…" if setup.saved().riddle else "Making a board, and finding its par…"

    def keys(self) -> list[Key]:
        return [Key(ESCAPE, self.app.close, "cancel", also=(QUIT,))]

    def other_press(self, press: Press) -> None:
        """A refusal here would be read as the game's."""

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._title)
        canvas.centre(canvas.box, canvas.box.height // 2, self._doing, canvas.theme.dim)


class Navigator:
    """Its methods open a screen over the present one."""

    def __init__(
        self, app: PlayerApp, title_screen: Callable[["Navigator"], Screen], outsiders: Outsiders
    ) -> None:
        self.app = app
        self.host: Host | None = None
        self._title_screen, self._outsiders = title_screen, outsiders
        self._known_seeds: set[tuple[str, str | None]] = set()  # that an outsider has been told, by game

    def stop_hosting(self) -> None:
        host, self.host = self.host, None
        if host:
            host.close()

    def start_hosting(self) -> Host:
        self.host = self.host or self._outsiders.start_hosting()
        return self.host

    def title(self) -> None:
        """From a game, wherever that was started."""
        self.stop_hosting()
        screens = self.app.screens
        if len(screens) > 1:
            del screens[2:]
            self.app.close()
        else:
            screens.clear()
            self.app.open(self._title_screen(self))

    def new_game(self, setup: Setup, path: Path | None = None) -> None:
        if setup.sources:
            self.start_or_go_on(finish(begin(setup)), path)
        else:
            self._make(setup, begin(setup), lambda session: self.start_or_go_on(session, path))

    def _make(self, setup: Setup, search: Search[T], then: Callable[[T], None]) -> None:
        def job() -> Search[None]:
            made = yield from search
            try:
                self.instead(partial(then, made))
            except Refused as refusal:  # as when it cannot be hosted
                self.app.close()
                self.app.notices.append(str(refusal))

        waiting = GeneratingScreen(self.app, setup)
        waiting.job = job()
        self.app.open(waiting)

    def edit(self, start: str | Path | SliderSetup | None) -> None:
        """From a named board, a generated one, or the last draft."""
        from tombrobber.play.slider.draft import draft_of, generated_draft

        if isinstance(start, SliderSetup):
            self._make(start, generated_draft(start), self.open_editor)
        else:
            self.open_editor(draft_of(start, self.app.settings.author))

    def open_editor(self, draft: "BoardDraft") -> None:
        from tombrobber.screens.editor.screen import Editor

        self.app.open(Editor(self.app, draft))

    def start_or_go_on(self, session: SomeSession, path: Path | None = None) -> None:
        """If this very game is under way already, that is offered first."""
        saved = None if path else game_in_progress(session)
        if saved is None:
            self.start(session, path)
            return
        options = [
            (f"Go on from turn {saved.turn}", partial(self.resume, saved.path, session.setup.line_up)),
            ("Start afresh, and keep that game too", partial(self.start, session)),
        ]
        self.app.open(Choice(self.app, f"{harmless(saved.title, 40)} is under way", options))

    def start(self, session: SomeSession, path: Path | None = None) -> None:
        session = self._with_untold_seed(session)
        autosaver = Autosaver(session, self.app.progress, path)
        self.app.progress.note_start(session.setup)
        self.play(autosaver)

    def _with_untold_seed(self, session: SomeSession) -> SomeSession:
        """A guest or a program learns a tomb's seed at the end, and so cannot be given it again."""
        setup = session.setup
        is_known = (setup.game, setup.seed) in self._known_seeds
        if setup.line_up not in _WITH_OUTSIDER or session.moves or not is_known:
            return session
        return restore(setup.with_new_secrets(), session.contents())

    def resume(self, path: Path, line_up: LineUp = ONE_KEYBOARD) -> None:
        """Go on with a saved game. If it is between two people, they sit as `line_up` says."""

        def play(autosaver: Autosaver) -> None:
            if autosaver.session.setup.line_up in TWO_PEOPLE:
                autosaver.session.change_line_up(line_up)
            self.play(autosaver)

        for autosaver in self.app.unsaved():
            if autosaver.path == path:  # It is further on than its file.
                play(autosaver)
                return
        try:
            session, found = saves.load(path)
        except saves.Damaged as damage:
            offer = f"Play on from move {len(damage.rescued.moves)}, in a copy"
            self.app.open(
                Choice(self.app, "This save is damaged", [(offer, partial(self.start, damage.rescued))])
            )
            raise
        play(Autosaver(session, self.app.progress, path, found))

    def play(self, autosaver: Autosaver) -> None:
        session, setup = autosaver.session, autosaver.session.setup
        if setup.line_up == AGAINST_PROGRAM:
            if self._outsiders.seat_program is None:
                command = commands.resume(autosaver.path)
                raise Refused(f"A program plays this game. Name it again: {command} --opponent ...")
            self._outsiders.seat_program(autosaver)
        if setup.line_up == TWO_SCREENS:
            self.start_hosting().offer(session)
        else:
            self.stop_hosting()
        if setup.line_up in _WITH_OUTSIDER:
            self._known_seeds.add((setup.game, setup.seed))
        seat = sit(session)
        self.app.keep(autosaver)
        exits = _Exits(self, autosaver, seat, from_list=bool(self.app.screens))
        self.app.open(screens_of(setup.game).play(self.app, seat, exits))
        if self.host and not self.host.joined:
            exits.invite()

    def replay(self, session: SomeSession) -> None:
        self.app.open(replay_screen(self.app, session))

    def instead(self, open_screen: Callable[[], None]) -> None:
        """In place of the present screen, which stays if the other cannot be opened."""
        old = self.app.screens.pop()
        try:
            open_screen()
        except BaseException:
            self.app.open(old)
            raise


class _Exits:
    def __init__(self, navigator: Navigator, autosaver: Autosaver, seat: SomeSeat, from_list: bool) -> None:
        self._navigator, self._autosaver, self._session = navigator, autosaver, autosaver.session
        self._seat, self._from_list = seat, from_list

    def leaving(self) -> list[Key]:
        if self._from_list:
            way_out = Key(QUIT, self._navigator.title, "menu", "Save and leave the game")
        else:
            way_out = Key(QUIT, self._navigator.app.close, "quit", "Save and leave the game")
        if self._session.setup.line_up not in TWO_PEOPLE:
            return [way_out]
        if self._navigator.host:
            return [Key(actions.INVITE, self.invite, "", "Show the invitation again"), way_out]
        return [Key(actions.INVITE, self._ask_to_host, "", "Go on with this game on two screens"), way_out]

    def invite(self) -> None:
        from tombrobber.screens.launcher.invitation import InvitationScreen

        navigator = self._navigator
        navigator.app.open(InvitationScreen(navigator.app, navigator.start_hosting(), self.leaving()[-1]))

    def _ask_to_host(self) -> None:
        """A slip of one key must not open a port."""
        options: Options = [
            ("Stay at one keyboard", lambda: None),
            ("Invite player 2 to join by ssh", self._host),
        ]
        self._navigator.app.open(Choice(self._navigator.app, "Go on with two screens?", options))

    def _host(self) -> None:
        self._navigator.start_hosting()
        self._seat.leave()
        self._session.change_line_up(TWO_SCREENS)
        self._navigator.instead(partial(self._navigator.play, self._autosaver))

    def ending(self) -> list[Key]:
        navigator, session = self._navigator, self._session
        keys = []
        if following := session.setup.following(session.status):
            onward = partial(navigator.instead, lambda: navigator.new_game(following))
            keys.append(Key(actions.NEXT, onward, f"next {following.noun}"))
        keys.append(Key(actions.AGAIN, partial(navigator.instead, self._rematch), "again"))
        keys.append(
            Key(actions.REPLAY, partial(navigator.replay, session), LISTINGS[session.setup.game].replay_name)
        )
        if self._from_list:
            return [*keys, Key(ESCAPE, navigator.app.close, "back", "The list")]
        return [*keys, Key(ESCAPE, navigator.title, "menu", "The title screen")]

    def _rematch(self) -> None:
        self._navigator.start(rematch(self._session))
