"""Table talk on the full screen: its keys, its two boxes and its strip."""

from functools import partial

from tombrobber.core.grid import Cell
from tombrobber.play.sessions.sitting import LONGEST_REMARK, Remark
from tombrobber.play.sessions.talk import Talk
from tombrobber.screens.common import actions
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas, wrapped
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import Key, heading
from tombrobber.toolkit.interface.menu import Choice
from tombrobber.toolkit.interface.prompt import RetryingPrompt
from tombrobber.words.sitting import STOCK_REMARKS, spoken


class TalkPrompt(RetryingPrompt):
    """Takes a typed remark, undisturbed by the other player's moves."""

    takes_every_key = True
    longest = LONGEST_REMARK


class _StockRemarks(Choice):
    """A numbered list, in which a digit picks a choice at once."""

    takes_every_key = True

    def own_keys(self) -> list[Key]:
        entries = self.entries()
        digits = [Key(fixed(entry.label[0]), entry.act) for entry in entries if entry.act]
        return [heading(f"0-{len(entries) - 1}", "pick", ""), *digits, *super().own_keys()]


class TableTalk:
    """Lets one screen speak to the other, and shows the latest remark over the top row.

    That remark stays until the player's own next move, so that he cannot miss it and need not dismiss it.
    """

    def __init__(self, app: App, talk: Talk) -> None:
        self._app, self._talk = app, talk
        self._shown: Remark | None = None
        self._last_seen = self._latest

    @property
    def _latest(self) -> Remark | None:
        return self._talk.transcript[-1] if self._talk.transcript else None

    @property
    def pointed(self) -> Cell | None:
        """The cell that the remark on show points at, if any."""
        return self._shown.cell if self._shown else None

    def keys(self) -> list[Key]:
        return [
            Key(actions.TALK, self._open_prompt, "talk (muted)" if self._talk.is_muted else "talk"),
            Key(actions.REMARKS, self._open_stock_remarks, "remarks"),
        ]

    def _open_prompt(self) -> None:
        self._app.open(TalkPrompt(self._app, "Say:", self._say))

    def _say(self, text: str) -> None:
        if text.strip():
            self._talk.say(text)

    def _open_stock_remarks(self) -> None:
        options = [(f"{n}  {text}", partial(self._say, text)) for n, text in enumerate(STOCK_REMARKS, 1)]
        mute = "0  Hear the other screen again" if self._talk.is_muted else "0  Mute the other screen"
        self._app.open(_StockRemarks(self._app, "Say", [*options, (mute, self._switch_mute)]))

    def _switch_mute(self) -> None:
        self._talk.switch_mute()
        key = self._app.keymap.name(actions.REMARKS)
        muted = f"The other screen is muted. To hear it again, press {key} and 0."
        self._app.notify(muted if self._talk.is_muted else "You will hear the other screen again.")
        self.clear()

    def catch_up(self) -> None:
        """Show the latest remark of either player, if it is new."""
        if self._talk.heard() or self._latest is not self._last_seen:
            self._shown = self._last_seen = self._latest
            self._app.stale = True

    def clear(self) -> None:
        self._shown = None

    def history(self, names: tuple[str, str]) -> list[str]:
        """Return the lines that the History page adds for the latest remarks."""
        lines = [spoken(remark, names) for remark in self._talk.transcript]
        return ["", "TABLE TALK", *lines] if lines else []

    def draw(self, canvas: Canvas, names: tuple[str, str]) -> None:
        if remark := self._shown:
            text, width = spoken(remark, names), canvas.box.width
            strip = Box(0, 0, width, min(2, len(wrapped(text, width - 2))))
            canvas.fill(strip, canvas.theme.players[remark.player - 1], MARKED)
            canvas.paragraph(strip.inset(1), text, canvas.theme.paper, BOLD)
