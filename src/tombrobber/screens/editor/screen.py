"""This module holds the screen on which a board is drawn."""

import os
from functools import partial

from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.core.grid import OFFSET, Cell, Side, line_between
from tombrobber.core.slider.board import TEXTS, Board, cell_name
from tombrobber.core.slider.tricks import MARGIN
from tombrobber.core.text import plural
from tombrobber.play.slider import drawing
from tombrobber.play.slider.appraisal import Appraisal
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.play.slider.drawing import BRUSHES, OPEN
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game import game_layout
from tombrobber.screens.common.help import help_reader
from tombrobber.screens.common.sharing import Sharing
from tombrobber.screens.editor import panel
from tombrobber.screens.editor.saving import SaveDialog
from tombrobber.screens.slider.pictures.grid import Grid, opening_squares
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, HELP, QUIT, Key, Press, arrows, heading
from tombrobber.toolkit.interface.prompt import RetryingPrompt
from tombrobber.toolkit.interface.reader import text_page
from tombrobber.toolkit.interface.widgets import Column, header, standing_warning
from tombrobber.words.slider import editor as words
from tombrobber.words.slider.coaching import IDEAS

_FIRST_ADVICE = "Move with the arrows, and type a number to paint. Begin with an item: 4 or 5."


class Editor(Screen):
    """The editor paints on a draft. The solver works between keys, and starts afresh when the grid changes.

    While the board is being resized, `_resized_from` is the board as it was, so that growing it again
    restores what was cut off. After a click, `_stroke` holds the board before that click and the symbol that
    it painted, for a drag to go on with.
    """

    app: PlayerApp
    takes_double_clicks = True

    def __init__(self, app: PlayerApp, draft: BoardDraft) -> None:
        super().__init__(app)
        self.draft, self._grid = draft, Grid(draft.puzzle)
        self._cursor = draft.puzzle.width // 2, draft.puzzle.height // 2
        self._brush = "r"
        self._resized_from: Board | None = None
        self._stroke: tuple[Board, str] | None = None
        self._way_out = Key(QUIT, app.close, "quit", "Leave; the draft is kept")
        if app.screens:
            self._way_out = self._way_out._replace(short="back", also=(ESCAPE,))
        self._take_in_changes()
        self._remark = words.opening(draft)
        app.farewells.append(partial(words.parting, draft))

    def keys(self) -> list[Key]:
        if before := self._resized_from:
            return [
                *arrows(self.app.keymap, partial(self._resize, before), "move the right and bottom edges"),
                Key(ENTER, self._end_resizing, "done", also=(QUIT, actions.RESIZE)),
                Key(ESCAPE, partial(self._cancel_resizing, before), "cancel"),
            ]
        draft = self.draft
        return [
            *arrows(self.app.keymap, self._arrow, "", "Move the cursor"),
            heading("1-7", "paint", "Paint with that brush, and keep it in hand"),
            *(Key(fixed(str(n)), partial(self._paint_with, symbol)) for n, symbol in enumerate(BRUSHES, 1)),
            Key(actions.PAINT, lambda: self._toggle_cell(self._cursor)),
            Key(fixed("backspace", "delete"), partial(self._paint_at_cursor, OPEN), long="Rub out"),
            Key(actions.TEST_PLAY, self._test_play, "play"),
            Key(actions.SAVE, SaveDialog(self.app, draft, self._tell).begin, "save"),
            Key(actions.COPY, self._share, "share", "Copy the board's code, for a friend"),
            Key(actions.UNDO, draft.undo, "undo"),
            Key(actions.REDO, draft.redo, "redo" if draft.can_redo else ""),
            *(key for key, _ in self._details()),
            Key(actions.START_BLANK, self._start_blank, "new"),
            Key(HELP, self._help, "help"),
            self._way_out,
        ]

    def _details(self) -> list[tuple[Key, str]]:
        """Return the panel's rows for the size, wave and texts: the key that changes each, and its label."""
        board = self.draft.puzzle
        texts = zip(TEXTS, (actions.SET_TITLE, actions.SET_AUTHOR, actions.SET_HINT), strict=True)
        return [
            (Key(actions.RESIZE, self._begin_resizing), f"size: {board.width} × {board.height}"),
            (Key(actions.SET_WAVE, self._ask_wave), f"wave: every {board.wave}"),
            *(
                (Key(action, partial(self._ask_text, which)), f"{which}: {getattr(board, which) or '…'}")
                for which, action in texts
            ),
        ]

    def before_press(self) -> None:
        """Clear the remark, and end any stroke of the mouse."""
        self._remark, self._stroke = "", None

    def after_press(self) -> None:
        """Try again to keep the draft if that had failed, and take in what the key changed."""
        if self.draft.trouble:
            self.draft.keep()
        self._take_in_changes()

    def _tell(self, remark: str) -> None:
        """Show `remark` under the board, and take in any change to the draft."""
        self._remark = remark
        self._take_in_changes()

    def _change(self, board: Board) -> None:
        """Make `board` the draft's next version, and bring the screen up to date."""
        self.draft.change(board)
        self._take_in_changes()

    def _take_in_changes(self) -> None:
        """Show the draft's present board, keep the cursor inside it, and set the solver to work on it."""
        draft, (x, y) = self.draft, self._cursor
        self._grid.board = draft.puzzle
        self._cursor = min(x, draft.puzzle.width - 1), min(y, draft.puzzle.height - 1)
        self.job = self._run_appraisal(draft.appraisal)

    def _run_appraisal(self, appraisal: Appraisal) -> Search[None]:
        """Step the solver, yielding after each step, and ask for a redraw whenever its findings change.

        This does not use `yield from`, which would close the solver's search when a key replaces this job.
        """
        shown = appraisal.findings
        for _ in appraisal.search:
            if appraisal.findings is not shown:
                shown, self.app.stale = appraisal.findings, True
            yield
        if appraisal.findings is not shown:
            self.draft.add_late_findings()
            self.app.stale = True

    def _arrow(self, side: Side) -> None:
        """Move the cursor one cell. `_take_in_changes` then stops it at the right and bottom edges."""
        (x, y), (across, down) = self._cursor, OFFSET[side]
        self._cursor = max(0, x + across), max(0, y + down)

    def _paint_at_cursor(self, symbol: str) -> None:
        self.draft.change(drawing.painted(self.draft.puzzle, self._cursor, symbol))

    def _choose_brush(self, symbol: str) -> None:
        self._brush = symbol

    def _paint_with(self, symbol: str) -> None:
        """Choose the brush for `symbol`, and paint with it at the cursor."""
        self._brush = symbol
        self._paint_at_cursor(symbol)

    def _toggle_cell(self, cell: Cell) -> None:
        """Move the cursor to `cell` and paint it with the brush, or clear it if it holds that already."""
        self._cursor = x, y = cell
        symbol = OPEN if self.draft.puzzle.rows[y][x] == self._brush else self._brush
        self._stroke = self.draft.puzzle, symbol
        self._paint_at_cursor(symbol)

    def drag(self, x: int, y: int) -> None:
        """Paint on as the click did, through every cell on the way. One undo takes back the whole stroke."""
        cell = self._grid.cell_at(x, y)
        if self._stroke is None or cell is None or cell == self._cursor:
            return
        (before, symbol), board = self._stroke, self.draft.puzzle
        for crossed in line_between(self._cursor, cell):
            board = drawing.painted(board, crossed, symbol)
        self.draft.change(board, joined=self.draft.puzzle != before)
        self._cursor, self.app.stale = cell, True
        self._take_in_changes()

    def _begin_resizing(self) -> None:
        self._resized_from = self.draft.puzzle

    def _end_resizing(self) -> None:
        """Leave the resizing mode, keeping the board at its present size."""
        self._resized_from = None

    def _cancel_resizing(self, before: Board) -> None:
        """Restore the board to `before`, and leave the resizing mode."""
        self.draft.change(before, joined=True)
        self._end_resizing()

    def _resize(self, before: Board, side: Side) -> None:
        """Move the right or bottom edge one cell towards `side`, taking the cells' contents from `before`."""
        board, (across, down) = self.draft.puzzle, OFFSET[side]
        after = drawing.resized(before, board.width + across, board.height + down)
        self.draft.change(after, joined=board != before)
        if cut := len(before.items) - len(after.items):
            self._remark = f"That cuts off {plural(cut, 'item')}."

    def _ask_wave(self) -> None:
        """Open a prompt for the number of turns between waves."""

        def accept(text: str) -> None:
            """Set the turns between waves to the typed number, unless the text is blank."""
            if text.strip():
                self._change(drawing.with_wave(self.draft.puzzle, text))

        label = f"Turns between waves (now {self.draft.puzzle.wave}):"
        self.app.open(RetryingPrompt(self.app, label, accept))

    def _ask_text(self, which: str) -> None:
        """Open a prompt for the board's title, author or hint, as `which` says."""

        def accept(text: str) -> None:
            """Set that field of the board to the typed text."""
            self._change(drawing.with_text(self.draft.puzzle, which, text))

        current = getattr(self.draft.puzzle, which)
        self.app.open(RetryingPrompt(self.app, f"{which.title()}:", accept, current))

    def _test_play(self) -> None:
        """Open a screen on which the draft can be played."""
        from tombrobber.screens.editor.trial import TestPlayScreen

        self.app.open(TestPlayScreen(self.app, self.draft.test_play()))

    def _share(self) -> None:
        """Copy and show the board's code, with a warning if the solver has found no win."""
        board, findings = self.draft.puzzle, self.draft.appraisal.findings
        lost = findings.solution and not findings.solution.moves
        warning = words.verdict(board, findings) if lost else ""
        self.app.open(Sharing(self.app, board.title, self.draft.code(), warning))

    def other_press(self, press: Press) -> None:
        """Refuse a press that has no key here. A paste gets advice on where a code can be pasted."""
        if press.key == "paste":
            raise Refused("To edit a friend's board, paste its code in the list of boards.")
        super().other_press(press)

    def _start_blank(self) -> None:
        """Switch to a blank draft. The old one is kept if it has unsaved changes."""
        old, self.draft = self.draft, self.draft.blank_successor(self.app.settings.author)
        self.app.farewells.append(partial(words.parting, self.draft))
        if old.unsaved:
            self._remark = "The other draft is kept, under Make a board in the list of boards."

    def _help(self) -> None:
        """Open the editor's help, which has a page on tricks."""
        meaning = f"A board needs a trick if without it no win is within par + {MARGIN}."
        tricks = partial(text_page, [meaning, *(f"{trick}: {idea}" for trick, idea in IDEAS.items())])
        self.app.open(help_reader(self.app, "slider", self.keys(), {"Tricks": tricks}))

    def draw(self, canvas: Canvas) -> None:
        draft, board, layout = self.draft, self.draft.puzzle, game_layout(canvas)
        findings, squares = draft.appraisal.findings, opening_squares(board)
        state = "draft" if draft.unsaved else "saved" if draft.file and os.path.exists(draft.file) else ""
        header(canvas, "Editor", board.shown_title, f"{cell_name(self._cursor)}  {state}".strip())
        standing_warning(canvas, f"Cannot keep the draft: {draft.trouble}" if draft.trouble else "")
        if findings.culprit:
            squares[findings.culprit] = squares[findings.culprit]._replace(mark="hint")
        if not self._resized_from:
            squares[self._cursor] = squares[self._cursor]._replace(cursor=True)
        on_click = None if self._resized_from else self._toggle_cell
        self._grid.draw(canvas, layout.scene, squares, self._cursor, on_click)
        column = Column(canvas, layout.panel)
        panel.draw_brushes(column, self._brush, self._choose_brush)
        column.line()
        for key, text in self._details():
            column.key(key.name(self.app.keymap), text, key.act)
        if self._resized_from:
            canvas.forget_clicks()
        column = Column(canvas, layout.messages)
        column.paragraph(self._remark, canvas.theme.accent)
        if board.rows == drawing.blank("").rows:
            column.paragraph(_FIRST_ADVICE)
        else:
            panel.draw_verdict(canvas, column.rest, board, findings)
