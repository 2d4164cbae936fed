"""What the screens of both games share."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Generic, NamedTuple, Protocol, TypeVar, cast

from tombrobber.play.content import library
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import News, Presence
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.help import Legend, game_help, history
from tombrobber.screens.common.lesson import Course
from tombrobber.toolkit.drawing.canvas import Box, Canvas, Picture, text_width
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.app import Motion, Screen
from tombrobber.toolkit.interface.keys import HELP, Key
from tombrobber.toolkit.interface.prompt import Prompt
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words import commands


class Layout(NamedTuple):
    scene: Box
    panel: Box
    messages: Box


def game_layout(canvas: Canvas) -> Layout:
    _, _, width, height = canvas.box
    lines = max(2, min(4, height // 12 + 1))
    side = 24 if width < 110 else 32
    rows = height - 2 - lines
    return Layout(
        Box(0, 1, width - side, rows),
        Box(width - side + 1, 2, side - 2, rows - 1),
        Box(1, 1 + rows, width - 2, lines),
    )


SeatT = TypeVar("SeatT", bound=SomeSeat)
EventT = TypeVar("EventT")
RecordingT = TypeVar("RecordingT")


class Exits(Protocol):
    """Whoever opens a game's screen decides what comes after it."""

    def leaving(self) -> list[Key]:
        """At any time. The last is the way out."""

    def ending(self) -> list[Key]:
        """Once the game is over."""


class GameScreens(NamedTuple, Generic[SeatT, RecordingT]):
    """These make the screens of one kind of game. `lessons` gives the lessons' titles and their screen."""

    play: Callable[[PlayerApp, SeatT, Exits], Screen]
    replay: Callable[[PlayerApp, RecordingT], Screen]
    lessons: Callable[[], tuple[list[str], Callable[[PlayerApp, Course], Screen]]]
    legend: Legend


class Question(NamedTuple):
    about: object
    text: str
    yes: Callable[[], None]


class GameScreen(Screen, Generic[SeatT, EventT]):
    app: PlayerApp

    def __init__(self, app: PlayerApp, seat: SeatT, exits: Exits) -> None:
        super().__init__(app)
        self.seat, self.exits = seat, exits
        self.story: list[str] = []  # sentences about the latest moves
        self.alert = ""
        self.asked: Question | None = None
        self._asked_before: Question | None = None
        self.others_presence: Presence = seat.others_presence
        self._was_to_move: bool = seat.to_move
        seat.news()  # the screen opens on things as they stand

    @property
    def names(self) -> tuple[str, str]:
        return self.seat.names(self.app.settings.names)

    @property
    def others_name(self) -> str:
        return self.names[self.seat.place.other_player - 1]

    def show(self, news: News[EventT]) -> None:
        """The position has changed. It may have changed again since."""
        raise NotImplementedError

    def history(self) -> list[str]:
        raise NotImplementedError

    def legend(self, display: Display) -> Sequence[tuple[Picture, str, str]]:
        raise NotImplementedError

    def own_keys(self) -> list[Key]:
        raise NotImplementedError

    def catch_up(self) -> None:
        seat = self.seat
        for news in seat.news():
            self.alert, self.asked, self.app.stale = "", None, True
            self.show(cast("News[EventT]", news))
            if seat.place.rival == "other screen" and news.player not in seat.place.players:
                self._heed_the_other()
            self._was_to_move = seat.to_move
        if seat.others_presence != self.others_presence:
            renamed = seat.others_presence.name != self.others_presence.name
            self.others_presence, self.app.stale = seat.others_presence, True
            if renamed:
                self.retell()

    def retell(self) -> None:
        """Set the story to that of the last move."""
        raise NotImplementedError

    def subject(self, title: str) -> str:
        """For the header."""
        if self.seat.place.rival == "other screen":
            return f"{title} · you are {self.names[self.seat.place.players[0] - 1]}"
        return title

    def _heed_the_other(self) -> None:
        """Keys that were on their way were meant for the position before."""
        self.app.guard()
        if not self.seat.waiting and not self._was_to_move:
            self.app.ringing = True

    def undone(self, news: News[EventT]) -> str:
        if self.seat.place.rival == "other screen" and news.player == self.seat.place.other_player:
            return f"{self.others_name} took a move back."
        return "Undone."

    def absence(self) -> str:
        if not self.others_presence.away:
            return ""
        key = self.app.keymap.name(actions.INVITE)
        return f"{self.others_name} is not connected, and the game waits. {key} shows the invitation."

    def play(self, text: str) -> None:
        self.seat.play(text)
        self.catch_up()

    def animate(self, motion: Motion) -> None:
        """After whatever is playing now."""
        self.motion = chain(self.motion, motion) if self.motion else motion

    def refuse(self, reason: str) -> None:
        self.alert = reason

    def ask(self, about: object, text: str, yes: Callable[[], None]) -> None:
        """The question stands until the next key."""
        self.asked = Question(about, text, yes)
        self.app.guard()

    def question(self) -> object:
        if self.asked:
            return self.asked.about
        return None if self.seat.status == "playing" else "what next"

    def before_press(self) -> None:
        self._asked_before, self.alert = self.asked, ""

    def after_press(self) -> None:
        if self.asked is self._asked_before:
            self.asked = None
        self.catch_up()

    @property
    def warning(self) -> str:
        return self.alert or (self.asked.text if self.asked else "")

    def keys(self) -> list[Key]:
        own = self.own_keys()
        if self.asked:
            # Enter and Esc now answer it, and do nothing else.
            own = [key for key in own if not {"enter", "esc"} & set(key.action.fixed)]
            own[:0] = [Key(actions.YES, self.asked.yes, "do it", ""), Key(actions.NO, lambda: None, "no", "")]
        *others, way_out = self.exits.leaving()
        return [
            *own,
            Key(actions.TYPE_MOVE, self.type_move),
            Key(actions.HISTORY, self._show_history),
            *others,
            Key(HELP, self._show_help, "help"),
            way_out,
        ]

    def type_move(self) -> None:
        def accept(text: str) -> None:
            if text.strip():
                self.play(text)

        self.app.open(Prompt(self.app, self.app.keymap.name(actions.TYPE_MOVE), accept))

    def again_remark(self, canvas: Canvas) -> Span:
        """The command stays on one line if it can, to be copied. One with a code would not fit at all."""
        if self.seat.place.is_outsider:
            return f"{self.others_name}, the host, chooses what comes next.", canvas.theme.dim
        setup = self.seat.setup
        command = None if any(map(library.code_of, setup.sources)) else commands.again(setup)
        remark = f"Play it again: {command}" if command else ""
        return remark if text_width(remark) + 2 <= canvas.box.width else command or "", canvas.theme.text

    def _show_help(self) -> None:
        self.asked = None
        self.app.open(game_help(self.app, self.seat.setup.game, self.legend, self.keys()))

    def _show_history(self) -> None:
        self.app.open(history(self.app, self.history()))
