"""The base class and the layout of the screen on which any game is played."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from tombrobber.play.content import library
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import News, Presence
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.help import Legend, game_help, history
from tombrobber.screens.common.talk import TableTalk
from tombrobber.toolkit.drawing.canvas import Box, Canvas, Picture, text_width
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.app import Motion, Screen
from tombrobber.toolkit.interface.keys import HELP, Key
from tombrobber.toolkit.interface.menu import Choice
from tombrobber.toolkit.interface.prompt import Prompt
from tombrobber.toolkit.interface.reader import Page
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words import commands
from tombrobber.words.sitting import rematch_request

_WIDE = 160  # From this many columns, the messages leave room beside them for table talk.


class Layout(NamedTuple):
    """The boxes for the board or tomb, the panel to its right, and the messages below."""

    scene: Box
    panel: Box
    messages: Box


def game_layout(canvas: Canvas, scene_rows: int = 0) -> Layout:
    """Divide the canvas, between its header and its footer, into the three boxes of a game's screen.

    The messages give up all but two lines if the scene needs them to have `scene_rows`.
    """
    _, _, width, height = canvas.box
    lines = max(2, min(4, height // 12 + 1, height - 2 - scene_rows))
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
    """The keys that lead out of a game. Whoever opens its screen decides what comes after it."""

    def leaving(self) -> list[Key]:
        """Return the keys that work at any time. The last of them leaves the game."""

    def ending(self) -> list[Key]:
        """Return the keys that are offered once the game is over."""


class ScreenFactories(NamedTuple, Generic[SeatT, RecordingT]):
    """The makers of one kind of game's screens. `replay_name` is the footer's word for its replay."""

    play: Callable[[PlayerApp, SeatT, Exits], "GameScreen[Any, Any]"]
    replay: Callable[[PlayerApp, RecordingT], Screen]
    legend: Legend
    replay_name: str = "replay"


class Question(NamedTuple):
    """A question that waits for a yes or a no. `about` tells it from other questions."""

    about: object
    text: str
    yes: Callable[[], None]


class GameScreen(Screen, Generic[SeatT, EventT]):
    """Shows a game from one seat. Each game has a subclass that draws it and adds its keys.

    `story` holds the sentences about the latest moves, `alert` says why the last key was refused, and `asked`
    is the question that awaits an answer, if there is one.
    """

    app: PlayerApp

    def __init__(self, app: PlayerApp, seat: SeatT, exits: Exits) -> None:
        super().__init__(app)
        self.seat, self.exits = seat, exits
        self.story: list[str] = []
        self.alert = ""
        self.asked: Question | None = None
        self._asked_before: Question | None = None
        self.table_talk = TableTalk(app, seat.talk) if seat.talk else None
        self.others_presence: Presence = seat.others_presence
        self._was_to_move: bool = seat.to_move
        self._moved_while_covered = False
        seat.news()  # Discard old news, since the screen opens on things as they stand.

    @property
    def names(self) -> tuple[str, str]:
        return self.seat.names(self.app.settings.names)

    @property
    def others_name(self) -> str:
        return self.names[self.seat.place.other_player - 1]

    def show(self, news: News[EventT]) -> None:
        """Update the screen for one change of position. The seat may already be at a later position."""
        raise NotImplementedError

    def history(self) -> list[str]:
        """Return the lines of the History page, which tell the moves so far."""
        raise NotImplementedError

    def legend(self, display: Display) -> Sequence[tuple[Picture, str, str]]:
        """Return the picture, the name and the meaning of each thing in the help's legend."""
        raise NotImplementedError

    def own_keys(self) -> list[Key]:
        """Return the keys that work now in this game, apart from those that every game has."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Show the seat's unread news, any new remark, and any change in the other player's presence."""
        seat = self.seat
        for news in seat.news():
            self.alert, self.asked, self.app.stale = "", None, True
            self.show(cast("News[EventT]", news))
            if seat.place.rival == "other screen" and news.player not in seat.place.players:
                self._on_other_screens_move()
            elif self.table_talk:
                self.table_talk.clear_read()
            self._was_to_move = seat.to_move
        if self.table_talk:
            self.table_talk.catch_up()
        if seat.others_presence != self.others_presence:
            renamed = seat.others_presence.name != self.others_presence.name
            self.others_presence, self.app.stale = seat.others_presence, True
            if renamed:
                self.retell()

    def retell(self) -> None:
        """Set `story` to the sentences about the last move, with the players' present names."""
        raise NotImplementedError

    def header_subject(self, title: str) -> str:
        if self.seat.place.rival == "other screen":
            return f"{title} · you are {self.names[self.seat.place.players[0] - 1]}"
        return title

    def _on_other_screens_move(self) -> None:
        """Drop keys typed ahead, which were meant for the position before.

        Ring the bell too, if this player was waiting and no longer is.
        """
        self.app.guard()
        self._moved_while_covered = self not in self.app.screens[-1:]
        if not self.seat.waiting and not self._was_to_move:
            self.app.ringing = True

    def undo_remark(self, news: News[EventT]) -> str:
        if self.seat.place.rival == "other screen" and news.player == self.seat.place.other_player:
            return f"{self.others_name} took a move back."
        return "Undone."

    def absence_remark(self) -> str:
        if not self.others_presence.away:
            return ""
        key = self.app.keymap.name(actions.INVITE)
        return f"{self.others_name} is not connected, and the game waits. {key} shows the invitation."

    def play(self, text: str) -> None:
        """Make the move that `text` spells and show what follows, or raise `Refused`."""
        self.seat.play(text)
        self.catch_up()

    def animate(self, motion: Motion) -> None:
        """Queue `motion` to play after any animation that is playing now."""
        self.motion = chain(self.motion, motion) if self.motion else motion

    def refuse(self, reason: str) -> None:
        self.alert = reason

    def ask(self, about: object, text: str, yes: Callable[[], None]) -> None:
        """Ask a question that stands until the next key, and call `yes` if the player agrees.

        `about` tells it from other questions.
        """
        self.asked = Question(about, text, yes)
        self.app.guard()

    def question(self) -> object:
        """A finished game counts as asking what comes next."""
        if self.asked:
            return self.asked.about
        return None if self.seat.status == "playing" else "what next"

    def before_press(self) -> None:
        self._asked_before, self.alert = self.asked, ""

    def after_press(self) -> None:
        """Drop the question unless this key has just asked it, and show any news."""
        if self.asked is self._asked_before:
            self.asked = None
        self.catch_up()

    @property
    def warning(self) -> str:
        return self.alert or (self.asked.text if self.asked else "")

    def keys(self) -> list[Key]:
        own = self.own_keys()
        if self.asked:
            # Enter and Esc now answer the question, and do nothing else.
            own = [key for key in own if not {"enter", "esc"} & set(key.action.fixed)]
            own[:0] = [Key(actions.YES, self.asked.yes, "do it", ""), Key(actions.NO, lambda: None, "no", "")]
        *others, way_out = self.exits.leaving()
        return [
            *own,
            *(self.table_talk.keys() if self.table_talk else []),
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

    def play_again_remark(self, canvas: Canvas) -> Span:
        """Return the text and colour of a remark that gives the command to play this game again.

        The command is to be copied, so the words before it are dropped if both do not fit on one line. The
        text is empty if the command would be cut, or if the player came through the menus and has no use for
        one. A guest is told instead that the host chooses, and a request for a rematch replaces either
        remark.
        """
        if self.seat.talk and self.seat.talk.has_asked_for_rematch:
            return f"You have asked {self.others_name} for a rematch.", canvas.theme.good
        if self.seat.place.is_outsider:
            return f"{self.others_name}, the host, chooses what comes next.", canvas.theme.dim
        if self.others_presence.wants_rematch:
            key = self.app.keymap.name(actions.AGAIN)
            return f"{rematch_request(self.others_name)} {key} begins it.", canvas.theme.good
        setup, came_through_menus = self.seat.setup, self.app.screens[0] is not self
        is_wanted = not came_through_menus and not any(map(library.code_of, setup.sources))
        command = commands.again(setup) if is_wanted else None
        wordings = [f"Play it again: {command}", command] if command else []
        fitting = (text for text in wordings if text_width(text) <= self.layout(canvas).messages.width)
        return next(fitting, ""), canvas.theme.text

    def layout(self, canvas: Canvas) -> Layout:
        layout, width = game_layout(canvas), canvas.box.width
        if self.table_talk and width >= _WIDE:
            return layout._replace(messages=layout.messages._replace(width=width * 3 // 5))
        return layout

    def draw_talk(self, canvas: Canvas) -> None:
        beside = self.layout(canvas).messages
        if self.table_talk and canvas.box.width >= _WIDE:
            box = beside._replace(x=beside.right + 1, width=canvas.box.width - beside.right - 2)
            self.table_talk.draw_transcript(canvas, box, self.names)

    def lasting_keys(self) -> list[Key]:
        return self.table_talk.keys() if self.table_talk else []

    def press_above(self) -> None:
        if self.table_talk:
            self.table_talk.clear_read()

    def draw_lasting(self, canvas: Canvas) -> None:
        """Draw the unread remarks. Over a replay or the help, also say if the other player is waiting."""
        if not self.table_talk:
            return
        news, above = "", self.app.screens[self.app.screens.index(self) + 1 :]
        if not all(screen.floats for screen in above):
            if self.others_presence.wants_rematch:
                news = rematch_request(self.others_name)
            elif self.seat.to_move and self._moved_while_covered:
                news = f"{self.others_name} has moved, and waits for you."
        self.table_talk.draw_unread(canvas, self.names, news)

    def uncovered(self) -> None:
        self._moved_while_covered = False

    def welcome(self) -> None:
        """Tell a guest who has just joined whom he plays, and to what end."""
        me = self.names[self.seat.place.players[0] - 1]
        text = f"You are {me}, at {self.others_name}'s table. {self.goal()}"
        options = [("Begin", lambda: None), ("How to play", self._show_help)]
        self.app.open(Choice(self.app, f"Welcome to {self.seat.setup.title}", options, text=text))

    def goal(self) -> str:
        """Return a few sentences that tell a newcomer what the two players are to do."""
        return ""

    def first_help(self) -> dict[str, Page]:
        """Return any pages with which the help should begin, by their titles."""
        return {}

    def _show_help(self) -> None:
        self.asked = None
        self.app.open(game_help(self.app, self.seat.setup.game, self.legend, self.keys(), self.first_help()))

    def _show_history(self) -> None:
        talk = self.table_talk.history(self.names) if self.table_talk else []
        self.app.open(history(self.app, self.history() + talk))
