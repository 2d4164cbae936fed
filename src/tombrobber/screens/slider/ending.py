"""This module offers what can be done with a finished board: to review it, and to share it or its result."""

from tombrobber.play.slider.seat import SliderSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.sharing import Sharing, result_keys
from tombrobber.toolkit.drawing.theme import Theme
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words.slider import coaching
from tombrobber.words.slider import game as words

_COPIED = "Copied. If nothing pastes, select it here; it is also printed when you quit."


class Ending:
    """An `Ending` has the keys and messages of a finished board.

    `offers_sharing` says whether the footer lists the key that shares the board. `has_just_copied` is true
    from the key that copies a daily puzzle's result until the next key.
    """

    def __init__(self, app: PlayerApp, seat: SliderSeat, offers_sharing: bool) -> None:
        self._app, self._seat, self._offers_sharing = app, seat, offers_sharing
        self.has_just_copied = False

    @property
    def streak(self) -> int:
        """This is the player's streak of days, or 0 unless the board is a daily puzzle."""
        setup = self._seat.setup
        return self._app.progress.streak_for(setup) if setup.daily else 0

    def line_to_share(self) -> str:
        """Return the line that announces a solved daily puzzle, or "" for any other game."""
        seat = self._seat
        if not (seat.setup.daily and seat.status == "won" and seat.story.turns):
            return ""
        return words.daily_result_line(seat, self.streak)

    def keys(self) -> list[Key]:
        """Return the keys that review a win over par, and that copy the board's code or the result."""
        seat, keys = self._seat, []
        if seat.status == "won" and seat.score.is_over_par:
            keys.append(Key(actions.REVIEW, self._review, "review"))
        if self.line_to_share():
            keys.append(Key(actions.COPY, self._copy, "copy"))
        else:
            keys.append(Key(actions.COPY, self._share, "share" if self._offers_sharing else ""))
        return keys + result_keys(self._app, seat)

    def _review(self) -> None:
        """Open the screen that shows where this win lost turns against par."""
        from tombrobber.screens.slider.review import SliderReview

        self._app.open(SliderReview(self._app, self._seat))

    def _share(self) -> None:
        """Open the screen that shows this board's share code."""
        self._app.open(Sharing(self._app, self._seat.puzzle, self._seat.code()))

    def _copy(self) -> None:
        """Copy the daily puzzle's result to the clipboard."""
        self._app.to_copy = self.line_to_share()
        self.has_just_copied = True

    def remarks(self, theme: Theme, play_again: Span) -> list[Span]:
        """Return the board's trick and `play_again`. A line to share must be whole, so it may oust one."""
        seat, line = self._seat, self.line_to_share()
        if not line:
            return [(coaching.trick_revealed(seat), theme.good), play_again]
        if self.has_just_copied:
            return [(_COPIED, theme.dim), (line, theme.accent)]
        idea = coaching.IDEAS.get(seat.state.board.trick, "")
        return [(line, theme.accent), (idea, theme.good) if idea and not seat.talk else play_again]
