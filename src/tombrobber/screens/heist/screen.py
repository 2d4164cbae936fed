"""This module holds the screen on which a heist is played."""

from collections.abc import Sequence
from functools import partial

from tombrobber.ai.search import Search
from tombrobber.core.tomb.foresight import coming_blasts
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event
from tombrobber.core.tomb.table import Table
from tombrobber.play.heist.game import HeistSeat
from tombrobber.play.sessions.session import News
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game import Exits
from tombrobber.screens.common.puzzles import dead_end_remark, hint_remark
from tombrobber.screens.common.sharing import Sharing, result_keys
from tombrobber.screens.heist import panel
from tombrobber.screens.heist.helper import Helper
from tombrobber.screens.heist.modes import Over, Robbing
from tombrobber.screens.heist.replay import HeistReplay
from tombrobber.screens.tomb.explorer.starting import Starting
from tombrobber.screens.tomb.mode import Mode
from tombrobber.screens.tomb.pictures import minimap
from tombrobber.screens.tomb.pictures.art import SIZE
from tombrobber.screens.tomb.table_screen import TableScreen
from tombrobber.toolkit.drawing.canvas import Canvas, Picture
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.keys import ENTER, Key
from tombrobber.toolkit.interface.widgets import Column, Span, header
from tombrobber.words.heist import play as words
from tombrobber.words.puzzles import Hint, no_win
from tombrobber.words.tomb.events import headlines, sentences
from tombrobber.words.tomb.legend import meaning


class HeistScreen(TableScreen):
    """A `HeistScreen` adds a puzzle's undo, hints and notices to the explorer's modes.

    `_search` is the helper's present search, which goes on whenever the explorer is not walking. `_fits` says
    whether the whole tomb was on the screen when it was last drawn.
    """

    title = "Heist"
    offers_sharing = True
    seat: HeistSeat

    def __init__(self, app: PlayerApp, seat: HeistSeat, exits: Exits) -> None:
        super().__init__(app, seat, exits)
        self._first = seat.line[0].table
        self._hints = words.Hints(seat, lambda _: "the marked cell", words.move_in_words)
        self._fits = True
        self._take_up_position()
        self.retell()

    def retell(self) -> None:
        """Reset the story to that of the last move, or at the start to the goal."""
        self._tell(self.seat.last_events())

    def _tell(self, events: Sequence[Event]) -> None:
        """Make these events the story. With none, the story is the goal."""
        self.story = sentences(events, self.names) or [words.opening(self._first)]
        self.headlines = headlines(events, self.names)

    def mode_now(self) -> Mode:
        phase = self.seat.table.phase
        return Over(self) if phase == "over" else Starting(self) if phase == "start" else Robbing(self)

    def _take_up_position(self) -> None:
        """Start a new mode and a new helper for the seat's position."""
        self.set_mode(self.mode_now())
        self._helper = Helper(self.seat, self._redraw)
        self.job = self._search = self._helper.watch(self.app.settings.dead_end_notice)

    def _redraw(self) -> None:
        """Ask the app for a new frame."""
        self.app.stale = True

    def show(self, news: News[Event]) -> None:
        """Take in a change of position: update the story, animate any move and start the helper afresh."""
        self._take_up_position()
        self._tell(news.events)
        if news.kind == "move":
            self.animate(self.scene.animate(news.events))
        elif self.seat.moves:
            self.story = [f"Now at turn {self.seat.table.turn}."]
        if self.seat.status != "playing":
            self.app.guard()

    def _walking(self, moves: list[Move]) -> Search[None]:
        """Play a walk's moves as a background job, and then let the helper go on."""
        yield from super()._walking(moves)
        self.job = self._search

    def after_press(self) -> None:
        """Catch up with the game after a key, and let the helper go on if that key stopped a walk."""
        super().after_press()
        self.job = self.job or self._search

    def legend(self, display: Display) -> Sequence[tuple[Picture, str, str]]:
        return panel.legend(display)

    def own_keys(self) -> list[Key]:
        """Return the mode's keys. Unless he is looking round or aiming, add those of a puzzle."""
        seat, hinted = self.seat, self._helper.hint.move
        if not isinstance(self.mode, Robbing | Starting | Over):
            return self.mode.keys()
        keys = [] if self._helper.last_hope is None else [Key(actions.HEIST_GO_BACK, self._go_back, "rewind")]
        if seat.status != "playing":
            return keys + self._ending_keys()
        if hinted and isinstance(self.mode, Robbing):
            keys.append(Key(ENTER, partial(self.play, str(hinted)), "play it", "Play the hinted move"))
        mode_keys = [key for key in self.mode.keys() if key.action != actions.MAP]
        if not self._fits:
            mode_keys.append(self.scene.map_key())
        return [
            *keys,
            *mode_keys,
            *self.scene.zoom_keys(),
            Key(actions.UNDO, seat.undo, "undo"),
            Key(actions.HEIST_HINT, self._hint, "hint"),
            Key(actions.HEIST_RESTART, seat.restart, "restart" if seat.moves else ""),
            Key(actions.HEIST_REDO, seat.redo, "redo" if seat.redoable else ""),
        ]

    def _ending_keys(self) -> list[Key]:
        """Return the keys for a heist that is over. After a loss, playing again is a restart."""
        seat, onward = self.seat, self.exits.ending()
        if seat.status == "lost":
            others = [key for key in onward if key.action != actions.AGAIN]
            return [
                Key(actions.UNDO, seat.undo, "undo"),
                Key(actions.AGAIN, seat.restart, "restart"),
                *others,
            ]
        return [
            *onward[:1],
            Key(actions.HEIST_PAR_LINE, self._show_par_line, "par line" if seat.score.is_over_par else ""),
            *result_keys(self.app, seat),
            *onward[1:],
            Key(actions.HEIST_SHARE, self._share, "share" if self.offers_sharing else ""),
            Key(actions.UNDO, seat.undo),
        ]

    def _go_back(self) -> None:
        """Go back to the last position that is not proved lost."""
        self.seat.go_back_to(self._helper.last_hope or 0)

    def _hint(self) -> None:
        """Start a background search for the next hint."""
        self._helper.hint = Hint("Thinking…")
        self.job = self._search = self._find_hint()

    def _find_hint(self) -> Search[None]:
        """Search for the next hint as a background job. If it says where to start, put the cursor there."""
        yield from self._helper.find_hint(self._hints)
        if isinstance(self.mode, Starting) and (move := self._helper.hint.move):
            self.mode.choose(move.cell)

    def _show_par_line(self) -> None:
        """Open the replay, and have it show the par line."""
        replay = HeistReplay(self.app, self.seat.recording())
        replay.ask_par()
        self.app.open(replay)

    def _share(self) -> None:
        """Open the screen that shows this heist's share code."""
        self.app.open(Sharing(self.app, self.seat.puzzle, self.seat.code()))

    def draw(self, canvas: Canvas) -> None:
        layout = panel.heist_layout(canvas, self.seat.puzzle.height)
        self._fits = minimap.fits(layout.scene, self._first, SIZE)
        self.scene.zoomed_out = self.scene.zoomed_out and not self._fits and self.seat.status == "playing"
        header(canvas, self.title, self.seat.title)
        self.draw_body(canvas, layout)

    def draw_standing(self, column: Column, table: Table) -> None:
        """Write the turn, par and the run."""
        panel.draw_turn_and_runs(column, table, self._first.runs_left or 1, self.seat.score.par)

    def mark_cells(self, canvas: Canvas) -> None:
        """Mark the coming blasts and the cell that a hint points at, and then add the mode's marks."""
        panel.mark_blasts(self.scene, self.mode.view, canvas)
        self.scene.pointed = self._helper.hint.cell
        super().mark_cells(canvas)

    def remarks(self, canvas: Canvas) -> list[Span]:
        """Return the most pressing message: a refusal, the mode's own, a hint, a loss, a fuse or a tip."""
        theme, helper, keymap = canvas.theme, self._helper, self.app.keymap
        if self.warning:
            return [(self.warning, theme.bad)]
        if self.seat.status == "won":
            return [(words.after_a_win(self.seat), theme.good)]
        if not isinstance(self.mode, Robbing | Starting | Over):
            return self.mode.remarks(canvas)
        if helper.hint.text:
            return [(hint_remark(helper.hint, keymap.name(actions.HEIST_HINT)), theme.accent)]
        if helper.lost:
            return [(self._dead_end(), theme.bad)]
        return self.mode.remarks(canvas) or [self._fuse_warning_or_tip(canvas)]

    def _dead_end(self) -> str:
        """Return the message that there is no win, with the key that goes back if that would help."""
        seat, played = self.seat, self._helper.last_hope
        text = no_win(seat) if seat.status == "playing" else "Try another way:"
        turn = None if played is None else seat.line[played].table.turn
        return dead_end_remark(text, turn, self.app.keymap.name(actions.HEIST_GO_BACK))

    def _fuse_warning_or_tip(self, canvas: Canvas) -> Span:
        """Return a warning of a lit bomb, or else explain an item that is at hand, or the newest piece."""
        table, theme = self.seat.table, canvas.theme
        if table.phase == "over":
            return "", theme.text
        if blasts := coming_blasts(self.mode.view):
            return words.blast_warning(min(blasts.values()), "the numbered cells"), theme.bad
        if not self.seat.moves:
            return words.newest_piece(table), theme.text
        at_hand = [thing.name for thing in table.here + table.carrying if not thing.value]
        return meaning(at_hand[0], in_a_heist=True) if at_hand else "", theme.text
