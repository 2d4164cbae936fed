"""Table talk on the full screen: its keys, its two boxes and its strip."""

from functools import partial

from tombrobber.core.grid import Cell
from tombrobber.core.text import plural
from tombrobber.play.sessions.sitting import LONGEST_REMARK, Remark
from tombrobber.play.sessions.talk import Talk
from tombrobber.screens.common import actions
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas, wrapped
from tombrobber.toolkit.drawing.colour import Colour
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import Key, heading
from tombrobber.toolkit.interface.menu import Choice
from tombrobber.toolkit.interface.prompt import RetryingPrompt
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.sitting import STOCK_REMARKS, spoken

_MOST_UNREAD, _MOST_ROWS = 20, 3
_GLANCE, _LETTERS_A_SECOND = 3, 15  # A remark takes this many seconds to notice, and is read at this speed.


class TalkPrompt(RetryingPrompt):
    """Takes a typed remark, undisturbed by the other player's moves."""

    takes_every_key = True
    longest = LONGEST_REMARK


class _StockRemarks(Choice):
    """A numbered list, in which a digit picks a choice at once."""

    takes_every_key = takes_text = True

    def own_keys(self) -> list[Key]:
        entries = self.entries()
        digits = [Key(fixed(entry.label[0]), entry.act) for entry in entries if entry.act]
        return [heading(f"0-{len(entries) - 1}", "pick", ""), *digits, *super().own_keys()]


class TableTalk:
    """Lets one screen speak to the other, and shows the unread remarks over the top rows of any screen.

    A remark counts as read when the player moves, speaks, or presses a key on a screen over the game's, if it
    has been in sight for long enough. So he cannot miss one, and need not dismiss it. `_unread` has the time
    by which each will have been read, or None while it waits for room.
    """

    def __init__(self, app: App, talk: Talk) -> None:
        self._app, self._talk = app, talk
        self._unread: list[tuple[Remark, float | None]] = []
        self._latest = talk.transcript[-1] if talk.transcript else None

    @property
    def pointed(self) -> Cell | None:
        """The cell that the latest remark on show points at, if any."""
        return next((remark.cell for remark, _ in reversed(self._unread) if remark.cell), None)

    def keys(self) -> list[Key]:
        return [
            Key(
                actions.TALK, self._open_prompt, "talk (muted)" if self._talk.is_muted else "talk", vital=True
            ),
            Key(actions.REMARKS, self._open_stock_remarks, "remarks"),
        ]

    def _open_prompt(self) -> None:
        self._app.open(TalkPrompt(self._app, "Say:", self._say))

    def _say(self, text: str) -> None:
        if text.strip():
            self._talk.say(text)
            self.clear_read()

    def _open_stock_remarks(self) -> None:
        options = [(f"{n}  {text}", partial(self._say, text)) for n, text in enumerate(STOCK_REMARKS, 1)]
        mute = "0  Hear the other screen again" if self._talk.is_muted else "0  Mute the other screen"
        self._app.open(_StockRemarks(self._app, "Say", [*options, (mute, self._switch_mute)]))

    def _switch_mute(self) -> None:
        self._talk.switch_mute()
        key = self._app.keymap.name(actions.REMARKS)
        muted = f"The other screen is muted. To hear it again, press {key} and 0."
        self._app.notify(muted if self._talk.is_muted else "You will hear the other screen again.")
        self._unread.clear()

    def catch_up(self) -> None:
        """Take in the new remarks. The player's own are shown too, so that he knows that they have gone."""
        heard, latest = self._talk.heard(), self._talk.transcript[-1] if self._talk.transcript else None
        own = [latest] if latest and latest is not self._latest and latest.player == self._talk.player else []
        if heard or own:
            others = [unread for unread in self._unread if unread[0].player != self._talk.player]
            self._unread = [*others, *((remark, None) for remark in (*heard, *own))][-_MOST_UNREAD:]
            self._app.stale = True
        self._latest = latest

    def clear_read(self) -> None:
        now, me = self._app.now, self._talk.player
        self._unread = [
            (one, due) for one, due in self._unread if one.player != me and (due is None or now < due)
        ]

    def history(self, names: tuple[str, str]) -> list[str]:
        """Return the lines that the History page adds for the latest remarks, which are then all read."""
        self._unread.clear()
        lines = [spoken(remark, names) for remark in self._talk.transcript]
        return ["", "TABLE TALK", *lines] if lines else []

    def draw_unread(self, canvas: Canvas, names: tuple[str, str], news: str) -> None:
        """Draw any `news` of the game, and as many whole remarks as there is room for, the oldest first."""
        theme, y = canvas.theme, 0

        def strip(text: str, colour: Colour) -> int:
            box = Box(0, y, canvas.box.width, len(wrapped(text, canvas.box.width - 2)))
            canvas.fill(box, colour, MARKED)
            canvas.paragraph(box.inset(1), text, theme.paper, BOLD)
            return box.bottom

        if news:
            y = strip(news, theme.good)
        for index, (remark, due) in enumerate(self._unread):
            if y >= _MOST_ROWS:
                more = plural(len(self._unread) - index, "more remark")
                strip(f"{more} will follow.", theme.accent)
                break
            y = strip(spoken(remark, names), theme.players[remark.player - 1])
            self._unread[index] = (
                remark,
                due or self._app.now + _GLANCE + len(remark.text) / _LETTERS_A_SECOND,
            )

    def draw_transcript(self, canvas: Canvas, box: Box, names: tuple[str, str]) -> None:
        theme = canvas.theme
        lines = [
            (line, theme.players[remark.player - 1])
            for remark in self._talk.transcript
            for line in wrapped(spoken(remark, names), box.width - 2)
        ] or [(self._app.keymap.fill("{talk} talks to the other screen."), theme.dim)]
        column = Column(canvas, box)
        for line in [*[("", theme.dim)] * box.height, *lines][-box.height :]:
            column.line(("│ ", theme.faint), line)
