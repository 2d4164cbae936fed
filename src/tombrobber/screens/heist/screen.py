"""The screen on which a heist is played."""

from tombrobber.core.tomb.foresight import coming_blasts
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event, State, first_of
from tombrobber.core.tomb.table import BOMB, Table
from tombrobber.play.heist.kind import HeistSeat
from tombrobber.play.sessions.session import News
from tombrobber.screens.common import actions
from tombrobber.screens.heist import panel
from tombrobber.screens.heist.modes import Over, Robbing
from tombrobber.screens.puzzles.picture import Looks
from tombrobber.screens.puzzles.screen import PuzzleScreen
from tombrobber.screens.tomb.explorer.starting import Starting
from tombrobber.screens.tomb.mode import Mode
from tombrobber.screens.tomb.pictures import minimap
from tombrobber.screens.tomb.pictures.art import SIZE
from tombrobber.screens.tomb.pictures.legend import in_full
from tombrobber.screens.tomb.table_screen import TableScreen
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.reader import Page, legend_page
from tombrobber.toolkit.interface.widgets import Column, Span
from tombrobber.words.heist import play as words
from tombrobber.words.tomb.events import headlines
from tombrobber.words.tomb.legend import meaning
from tombrobber.words.tomb.tiles import BLAST_PREVIEW


class HeistScreen(PuzzleScreen[State, Move, Event], TableScreen):
    """A puzzle's screen, whose moves are those of the explorer's modes."""

    looks = Looks(panel.HeistPicture, words.HEIST_WORDING, panel.legend)
    seat: HeistSeat
    _fits = True  # The whole tomb was on the screen when it was last drawn.

    def retell(self) -> None:
        super().retell()
        self.story = self.story or [words.opening(self.seat.start.table)]

    def first_help(self) -> dict[str, Page]:
        pieces = words.pieces_of(self.seat.start.table)
        return {
            "This heist": lambda width, display: legend_page(in_full(pieces, display), width, display, 76)
        }

    def mode_now(self) -> Mode:
        phase = self.seat.table.phase
        return Over(self) if phase == "over" else Starting(self) if phase == "start" else Robbing(self)

    def take_up(self, news: News[Event] | None) -> None:
        self.set_mode(self.mode_now())
        self.headlines = headlines(news.events if news else self.seat.last_events(), self.names)
        if news and news.events:
            self.animate(self.scene.animate(news.events))
            if first_of(news.events, "new-run"):
                self.app.guard()  # A held key must not spend the next run too.

    @property
    def _is_looking_or_aiming(self) -> bool:
        return not isinstance(self.mode, Robbing | Starting | Over)

    def own_keys(self) -> list[Key]:
        return self.mode.keys() if self._is_looking_or_aiming else super().own_keys()

    def move_keys(self) -> list[Key]:
        keys = [key for key in self.mode.keys() if key.action != actions.MAP]
        return [*keys, *([] if self._fits else [self.scene.map_key()]), *self.scene.zoom_keys()]

    def show_move(self, move: Move) -> None:
        if isinstance(self.mode, Starting):
            self.mode.choose(move.cell)

    def draw_puzzle(self, canvas: Canvas) -> None:
        layout = panel.heist_layout(canvas, self.seat.puzzle.height)
        self._fits = minimap.fits(layout.scene, self.seat.start.table, SIZE)
        self.scene.zoomed_out = self.scene.zoomed_out and not self._fits and self.seat.status == "playing"
        self.draw_body(canvas, layout)

    def draw_standing(self, column: Column, table: Table) -> None:
        panel.draw_runs(column, table, self.seat.start.table.runs_left or 1)

    def mark_cells(self, canvas: Canvas) -> None:
        self.scene.pointed = self.hinted_cell
        super().mark_cells(canvas)

    def remarks(self, canvas: Canvas) -> list[Span]:
        """Return the most pressing message: a refusal, the coach's, the mode's own, a fuse or a tip."""
        if self._is_looking_or_aiming and not self.warning:
            return self.mode.remarks(canvas)
        return super().remarks(canvas) or self.mode.remarks(canvas) or [self._fuse_warning_or_tip(canvas)]

    def _fuse_warning_or_tip(self, canvas: Canvas) -> Span:
        """Return a warning of a lit bomb, or else explain an item that is at hand, or the newest piece."""
        table, theme = self.seat.table, canvas.theme
        if table.phase == "over":
            return "", theme.text
        if blasts := coming_blasts(self.mode.view):
            return words.blast_warning(min(blasts.values()), "the numbered cells"), theme.bad
        if BOMB in table.carrying:
            return BLAST_PREVIEW, theme.text
        if not self.seat.moves:
            return words.newest_piece(table), theme.text
        at_hand = [thing.name for thing in table.here + table.carrying if not thing.value]
        return meaning(at_hand[0], in_a_heist=True) if at_hand else "", theme.text


HEIST_SCREENS = HeistScreen.factories()
