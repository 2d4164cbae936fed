"""A guest on the full screen. His app holds the game and nothing under it, so he can reach nothing else."""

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
from tombrobber.screens.common.options import GuestOptions
from tombrobber.screens.launcher.games import replay_screen, screens_of
from tombrobber.toolkit.interface.keys import QUIT, Key
from tombrobber.toolkit.terminal.abilities import abilities
from tombrobber.toolkit.terminal.console import Console
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes

_LARGEST = 240, 70
_KEYS_A_TURN = 4  # so that the host never waits long behind them
_PASSING_FRAME = 0.06  # seconds of the link that one frame of an animation may take


class _Exits:
    def __init__(self, app: PlayerApp, session: SomeSession) -> None:
        self._app, self._session = app, session

    def leaving(self) -> list[Key]:
        app = self._app
        return [
            Key(
                actions.OPTIONS,
                partial(app.open, GuestOptions(app)),
                "options",
                "Colours, characters and animation",
            ),
            Key(QUIT, app.screens.clear, "leave", "Leave; the same code brings you back"),
        ]

    def ending(self) -> list[Key]:
        return [Key(actions.REPLAY, self._replay, "replay")]

    def _replay(self) -> None:
        self._app.open(replay_screen(self._app, self._session))


class ScreenVisit(Visit):
    def __init__(self, link: Link, settings: Settings, progress: Progress) -> None:
        super().__init__(link)
        terminal = abilities(link.guest.env)
        self.app = PlayerApp(settings, progress, terminal)
        self._console = Console(self.app, EscapeCodes.of(terminal.family))
        self._console.largest = _LARGEST
        self._size: tuple[int, int] | None = None
        self._owes_answer = False
        link.send(self._console.opening())

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def over(self) -> bool:
        return not self.app.screens or self.link.input_ended

    def _sit(self, seat: SomeSeat, session: SomeSession) -> None:
        app = self.app
        app.ringing = bool(app.screens)
        app.screens.clear()
        app.open(screens_of(seat.setup.game).play(app, seat, _Exits(app, session)))
        if app.ringing:
            app.guard()  # his keys were meant for the game before

    def serve(self, now: float) -> float | None:
        console, link = self._console, self.link
        if link.size != self._size:
            self._size = link.size
            console.resize(*self._size)
        if typed := link.take():
            console.keyboard.feed(typed, now)
            self._owes_answer = True
        console.take_keys(now, _KEYS_A_TURN)
        if self.over or not link.has_room:
            return console.keyboard.wait(now)
        if self.app.stale:
            link.send(console.frame(now, link.speed * _PASSING_FRAME if link.speed else inf))
            if self._owes_answer and console.behind:
                self.app.skip_animation()  # or his key would seem to do nothing until it ended
                link.send(console.frame(now))
            self._owes_answer = False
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
        lines = [line for line in (self.app.parting_line, farewell) if line]
        self.link.send(self._console.closing() + "".join(f"{line}\r\n" for line in lines))
