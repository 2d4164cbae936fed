"""Serve a guest on the full screen."""

from functools import partial
from math import inf
from time import monotonic

from tombrobber.hosting.visit import PAUSED, RESUMED, Visit
from tombrobber.network.link import Link
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.games import replay_screen, screens_of
from tombrobber.screens.common.options import GuestOptions
from tombrobber.screens.common.talk import TalkPrompt
from tombrobber.toolkit.interface.keys import QUIT, Key
from tombrobber.toolkit.terminal.abilities import abilities
from tombrobber.toolkit.terminal.console import Console
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes

_LARGEST_SIZE = 240, 70
_KEYS_PER_CALL = 4  # The guest's keys are handled a few at a time, so that the host never waits long.
_ANIMATION_FRAME_SECONDS = 0.06  # One frame of an animation may take this long to send.


class _GuestExits:
    """The keys that lead away from a guest's game screen."""

    def __init__(self, app: PlayerApp, session: SomeSession, seat: SomeSeat) -> None:
        self._app, self._session, self._talk = app, session, seat.talk

    def leaving(self) -> list[Key]:
        open_options = partial(self._app.open, GuestOptions(self._app))
        return [
            Key(actions.OPTIONS, open_options, "options", "Colours, characters and animation"),
            Key(QUIT, self._app.screens.clear, "leave", "Leave; the same code brings you back"),
        ]

    def ending(self) -> list[Key]:
        """Return the keys that are offered when the game is over."""
        assert self._talk is not None
        return [
            Key(actions.AGAIN, self._talk.ask_for_rematch, "rematch", "Ask the host for a rematch"),
            Key(actions.REPLAY, self._replay, screens_of(self._session.setup.game).replay_name),
        ]

    def _replay(self) -> None:
        self._app.open(replay_screen(self._app, self._session))


class ScreenVisit(Visit):
    """Runs an app of the guest's own, and sends him its frames.

    The app holds the game's screen and nothing under it, so he cannot reach the host's menus or files.
    """

    def __init__(self, link: Link, settings: Settings, progress: Progress) -> None:
        super().__init__(link)
        terminal = abilities(link.guest.env)
        self.app = PlayerApp(settings, progress, terminal)
        self._console = Console(self.app, EscapeCodes.of(terminal.family))
        self._console.largest = _LARGEST_SIZE
        self._size: tuple[int, int] | None = None
        self._key_unanswered = False
        link.send(self._console.opening())

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def over(self) -> bool:
        return not self.app.screens or self.link.input_ended

    def _show_game(self, seat: SomeSeat, session: SomeSession) -> None:
        """Replace the guest's screens with this game's. Ring his bell if it follows another game."""
        app = self.app
        app.ringing = bool(app.screens)
        typing = [screen for screen in app.screens if isinstance(screen, TalkPrompt)]
        app.screens.clear()
        app.open(screen := screens_of(seat.setup.game).play(app, seat, _GuestExits(app, session, seat)))
        if not app.progress.has_seen(welcome := f"welcome to {seat.setup.game}"):
            app.progress.see(welcome)
            screen.welcome()
        app.screens += typing  # Otherwise the rest of his sentence would be taken for moves.
        if app.ringing:
            app.guard()  # Any keys that he has already typed were meant for the previous game.

    def serve(self, now: float) -> float | None:
        """Handle a few of the guest's keys, and send a frame if one is due and the link can take it."""
        console, link = self._console, self.link
        if link.size != self._size:
            self._size = link.size
            console.resize(*self._size)
        if typed := link.take_input():
            console.keyboard.feed(typed, now)
            self._key_unanswered = True
        console.take_keys(now, _KEYS_PER_CALL)
        if self.over or not link.can_send:
            return console.keyboard.wait(now)
        if self.app.stale:
            link.send(console.frame(now, link.speed * _ANIMATION_FRAME_SECONDS if link.speed else inf))
            if self._key_unanswered and console.behind:
                self.app.skip_animation()  # Otherwise his key would seem to do nothing until it ended.
                link.send(console.frame(now))
            self._key_unanswered = False
        return console.step(now)

    def pause(self) -> None:
        self.link.drop_input()
        self._show_notice(PAUSED)

    def resume(self) -> None:
        self.link.accept_input()
        self._show_notice(RESUMED)

    def _show_notice(self, text: str) -> None:
        if self.app.screens:
            self.app.notices[:] = [text]
            # The frame is drawn whole, so that it is never empty: keys count again only when it has arrived.
            self._console.resize(*self.link.size)
            self.link.send(self._console.frame(monotonic()))

    def _say_goodbye(self, farewell: str) -> None:
        lines = [line for line in (*self.app.parting_lines(), farewell) if line]
        self.link.send(self._console.closing() + "".join(f"{line}\r\n" for line in lines))
