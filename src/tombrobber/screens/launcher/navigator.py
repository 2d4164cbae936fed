"""Decide which screen comes next. The sessions are held here, and a game's screen is given only a seat."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, TypeVar

from tombrobber.ai.search import Search, finish
from tombrobber.core.errors import Refused
from tombrobber.core.text import harmless
from tombrobber.play.content.bundled import CONTENT
from tombrobber.play.daily import this_day
from tombrobber.play.games import EditorStart, begin, rematch, restore, sit
from tombrobber.play.line_up import AGAINST_PROGRAM, ALONE, ONE_KEYBOARD, TWO_PEOPLE, TWO_SCREENS, LineUp
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.sessions.sitting import Sitting
from tombrobber.play.setup import GameName, Setup
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.listing import game_in_progress, saved_games
from tombrobber.play.stored.standing import finale_is_due, next_game, note_finale
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.games import SCREENS, replay_screen, screens_of
from tombrobber.screens.launcher.generating import GeneratingScreen
from tombrobber.screens.launcher.outsiders import Host, Outsiders
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.interface.keys import ESCAPE, QUIT, Key
from tombrobber.toolkit.interface.menu import Choice, Options
from tombrobber.words import commands

if TYPE_CHECKING:
    from tombrobber.play.puzzles.draft import SomeDraft

T = TypeVar("T")
_WITH_OUTSIDER = TWO_SCREENS, AGAINST_PROGRAM


class Navigator:
    """Opens games, replays and the editor over the present screen, and holds the ssh host.

    `_known_seeds` has the game and the seed of everything that a guest or a program has played here.
    """

    def __init__(
        self, app: PlayerApp, title_screen: Callable[["Navigator"], Screen], outsiders: Outsiders
    ) -> None:
        self.app = app
        self.host: Host | None = None
        self._title_screen, self._outsiders = title_screen, outsiders
        self._known_seeds: set[tuple[str, str | None]] = set()
        self._sitting = Sitting()
        self._sitting_is_of: tuple[GameName, LineUp] | None = None

    def stop_hosting(self) -> None:
        """Close the ssh server, if it is open. The next guest begins a new sitting."""
        host, self.host = self.host, None
        if host:
            self._sitting_is_of = None
            host.close()

    def start_hosting(self) -> Host:
        self.host = self.host or self._outsiders.start_hosting()
        return self.host

    def go_to_title(self) -> None:
        """Stop hosting and go to the title screen, opening one if the game was started without it."""
        self.stop_hosting()
        screens = self.app.screens
        if len(screens) > 1:
            del screens[2:]
            self.app.close()
        else:
            screens.clear()
            self.app.open(self._title_screen(self))

    def new_game(self, setup: Setup, path: Path | None = None) -> None:
        """Begin a game, generating its board first if need be. It is saved to `path`, if one is given."""
        if not setup.must_be_generated:
            self.start_or_go_on(finish(begin(setup)), path)
        else:
            self._generate(setup, begin(setup), lambda session: self.start_or_go_on(session, path))

    def play_today(self, game: type[Setup], line_up: LineUp = ALONE) -> None:
        """Begin today's puzzle of this game or, if a save has it solved, show that result again."""
        setup = game.of_day(this_day(), line_up)
        games = saved_games() if self.app.progress.daily_score(game.series, str(setup.seed)) else ()
        if won := next((saved for saved in games if saved.setup == setup and saved.status == "won"), None):
            self.resume(won.path)
        else:
            self.new_game(setup)

    def _generate(self, setup: Setup, search: Search[T], then: Callable[[T], None]) -> None:
        """Show a waiting screen while `search` runs, then replace it by calling `then` with the result."""

        def job() -> Search[None]:
            made = yield from search
            try:
                self.replace_screen(partial(then, made))
            except Refused as refusal:  # For example, the game cannot be hosted.
                self.app.close()
                self.app.notices.append(str(refusal))

        waiting = GeneratingScreen(self.app, setup)
        waiting.job = job()
        self.app.open(waiting)

    def edit(self, start: EditorStart) -> None:
        from tombrobber.play.editing import draft_of

        search = draft_of(start, self.app.settings.author)
        if isinstance(start, Setup) and start.must_be_generated:
            self._generate(start, search, self.open_editor)
        else:
            self.open_editor(finish(search))

    def open_editor(self, draft: "SomeDraft") -> None:
        self.app.open(resolve_name(SCREENS[CONTENT[draft.kind].game].editor)(self.app, draft))

    def open_list(self, game: GameName, line_up: LineUp, seed: str | None = None) -> None:
        """Open the game's list of boards, tombs or heists, to be played by `line_up`."""
        self.app.open(resolve_name(SCREENS[game].picker)(self, line_up, seed))

    def start_or_go_on(self, session: SomeSession, path: Path | None = None) -> None:
        """If no `path` is given and this very game is under way in a save, go on with that.

        A game of a chosen seed is only offered, since the seed may be meant to give its start again.
        """
        saved = None if path else game_in_progress(session)
        if saved is None:
            self.start(session, path)
            return
        if session.setup.seed is None or session.setup.as_daily:
            self.resume(saved.path, session.setup.line_up)
            return
        options = [
            (f"Go on from turn {saved.turn}", partial(self.resume, saved.path, session.setup.line_up)),
            ("Start afresh, and keep that game too", partial(self.start, session)),
        ]
        self.app.open(Choice(self.app, f"{harmless(saved.title, 40)} is under way", options))

    def start(self, session: SomeSession, path: Path | None = None) -> None:
        session = self._with_untold_seed(session)
        autosaver = Autosaver(session, self.app.progress, path, at_once=path is not None)
        self.app.progress.note_start(session.setup)
        self.play(autosaver)

    def _with_untold_seed(self, session: SomeSession) -> SomeSession:
        """Return `session`, or a copy with a new seed if its guest or program has played this seed here.

        He learns a tomb's seed when the game ends, and would know its secrets the next time.
        """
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
        """Open the screen of the autosaver's game, after seating its program or offering it to a guest.

        Hosting stops if the game has no guest.
        """
        session, setup = autosaver.session, autosaver.session.setup
        if setup.line_up == AGAINST_PROGRAM:
            if self._outsiders.seat_program is None:
                command = commands.resume(autosaver.path)
                raise Refused(f"A program plays this game. Name it again: {command} --opponent ...")
            self._outsiders.seat_program(autosaver)
        if setup.line_up != TWO_SCREENS:
            self.stop_hosting()
        self._join_sitting(session)
        if setup.line_up == TWO_SCREENS:
            self.start_hosting().offer(session)
        if setup.line_up in _WITH_OUTSIDER:
            self._known_seeds.add((setup.game, setup.seed))
        seat = sit(session)
        self.app.keep(autosaver)
        exits = _GameExits(self, autosaver, seat, from_list=bool(self.app.screens))
        self.app.open(screens_of(setup.game).play(self.app, seat, exits))
        if self.host and not self.host.joined:
            exits.invite()

    def _join_sitting(self, session: SomeSession) -> None:
        """Give the session the sitting of the last game, or a new one if the game or its players differ."""
        game_and_players = session.setup.game, session.setup.line_up
        if game_and_players != self._sitting_is_of:
            self._sitting, self._sitting_is_of = Sitting(), game_and_players
        session.sitting = self._sitting

    def show_progress(self) -> None:
        self.app.open(resolve_name("tombrobber.screens.launcher.progress:ProgressMenu")(self))

    def show_finale(self, setup: Setup) -> None:
        from tombrobber.screens.launcher.finale import Finale
        from tombrobber.words.progress import finale

        note_finale(setup, self.app.progress)
        sentences = finale(setup, self.app.progress)
        self.app.open(Finale(self.app, sentences, partial(self.replace_screen, self.show_progress)))

    def replay(self, session: SomeSession) -> None:
        self.app.open(replay_screen(self.app, session))

    def replace_screen(self, open_screen: Callable[[], None]) -> None:
        """Remove the present screen and call `open_screen`. If that raises, put the old screen back."""
        old = self.app.screens.pop()
        try:
            open_screen()
        except BaseException:
            self.app.open(old)
            raise


class _GameExits:
    """The `Exits` of an ordinary game. `from_list` is true if a menu lies beneath its screen."""

    def __init__(self, navigator: Navigator, autosaver: Autosaver, seat: SomeSeat, from_list: bool) -> None:
        self._navigator, self._autosaver, self._session = navigator, autosaver, autosaver.session
        self._seat, self._from_list = seat, from_list

    def leaving(self) -> list[Key]:
        if self._from_list:
            way_out = Key(QUIT, self._navigator.go_to_title, "menu", "Save and leave the game")
        else:
            way_out = Key(QUIT, self._navigator.app.close, "quit", "Save and leave the game")
        if self._navigator.host:  # A stray key must not leave the friend alone.
            if self._navigator.host.joined:
                way_out = way_out._replace(act=partial(self._ask_to_end_visit, way_out.act))
            return [Key(actions.INVITE, self.invite, "", "Show the invitation again"), way_out]
        keys = [self._back()._replace(short="")] if self._session.status == "playing" else []
        if self._session.setup.line_up in TWO_PEOPLE:
            keys.append(Key(actions.INVITE, self._ask_to_host, "", "Go on with this game on two screens"))
        return [*keys, way_out]

    def _ask_to_end_visit(self, leave: Callable[[], None]) -> None:
        app = self._navigator.app
        options: Options = [("Stay", lambda: None), ("Leave, and end the visit", leave)]
        app.open(Choice(app, f"{self._seat.names(app.settings.names)[1]} is still connected", options))

    def _ask_to_leave(self) -> None:
        options: Options = [("Leave it for now", self._navigator.go_to_title), ("Play on", lambda: None)]
        text = "Continue, on the title screen, goes on with it."
        self._navigator.app.open(Choice(self._navigator.app, "This game is saved", options, text=text))

    def _back(self) -> Key:
        """A list goes on with a puzzle, but would begin a new duel."""
        session = self._session
        is_begun = session.status == "playing" and len(session.moves) > session.setup.opening_moves
        if is_begun and not session.setup.campaign:
            return Key(ESCAPE, self._ask_to_leave, "menu", "The title screen")
        if self._from_list:
            return Key(ESCAPE, self._navigator.app.close, "back", "Back to the list")
        return Key(ESCAPE, self._navigator.go_to_title, "menu", "The title screen")

    def invite(self) -> None:
        """Show the invitation, and start hosting if that has not begun."""
        from tombrobber.screens.launcher.invitation import InvitationScreen

        navigator = self._navigator
        navigator.app.open(InvitationScreen(navigator.app, navigator.start_hosting(), self.leaving()[-1]))

    def _ask_to_host(self) -> None:
        """Ask first, since a slip of one key must not open a port."""
        options: Options = [
            ("Stay at one keyboard", lambda: None),
            ("Invite player 2 to join by ssh", self._host),
        ]
        self._navigator.app.open(Choice(self._navigator.app, "Go on with two screens?", options))

    def _host(self) -> None:
        """Start hosting, and reopen this game with player 2 as a guest."""
        self._navigator.start_hosting()
        self._seat.leave()
        self._session.change_line_up(TWO_SCREENS)
        self._navigator.replace_screen(partial(self._navigator.play, self._autosaver))

    def ending(self) -> list[Key]:
        navigator, session = self._navigator, self._session
        keys = []
        if session.status == "won" and self._finale_is_due:
            keys.append(Key(actions.NEXT, self._show_finale, "the finale!"))
        elif setup := self._following:
            onward = partial(navigator.replace_screen, partial(self._go_on_to, setup))
            keys.append(
                Key(actions.NEXT, onward, "next match" if len(setup.sources) > 1 else f"next {setup.noun}")
            )
        keys.append(Key(actions.AGAIN, partial(navigator.replace_screen, self._rematch), "again"))
        replay_name = screens_of(session.setup.game).replay_name
        keys.append(Key(actions.REPLAY, partial(navigator.replay, session), replay_name))
        return [*keys, self._back()]

    @property
    def _following(self) -> Setup | None:
        session, progress = self._session, self._navigator.app.progress
        if session.given_names:
            return session.setup.for_rivals(progress.rivalry(session.given_names).tombs)
        return next_game(session.setup, session.status, progress)

    @cached_property
    def _finale_is_due(self) -> bool:
        return finale_is_due(self._session.setup, self._navigator.app.progress)

    def _go_on_to(self, setup: Setup) -> None:
        if names := self._session.given_names:
            session = finish(begin(setup))
            session.given_names = names
            self._navigator.start(session)
        else:
            self._navigator.new_game(setup)

    def _show_finale(self) -> None:
        self._finale_is_due = False
        self._navigator.show_finale(self._session.setup)

    def _rematch(self) -> None:
        self._navigator.start(rematch(self._session))
