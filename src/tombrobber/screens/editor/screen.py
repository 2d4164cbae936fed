"""The screen on which a puzzle of any kind is drawn."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic

from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.core.grid import OFFSET, Cell, Side, line_between
from tombrobber.core.puzzle import TEXTS, PuzzleT, cell_name
from tombrobber.play.games import puzzle_kind
from tombrobber.play.puzzles.appraisal import Appraisal, FindingsT
from tombrobber.play.puzzles.draft import Draft
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import Layout, game_layout
from tombrobber.screens.common.games import screens_of
from tombrobber.screens.editor.saving import SaveDialog
from tombrobber.screens.puzzles.sharing import Sharing
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, HELP, QUIT, Key, Press, arrows
from tombrobber.toolkit.interface.prompt import RetryingPrompt
from tombrobber.toolkit.interface.widgets import Column, header, standing_warning
from tombrobber.words import drafts as words


class _BackToTheEditor:
    """The `Exits` of a test play."""

    def __init__(self, app: PlayerApp) -> None:
        self._app = app

    def leaving(self) -> list[Key]:
        return [Key(QUIT, self._app.close, "editor", "Back to the editor", also=(ESCAPE,))]

    def ending(self) -> list[Key]:
        return [Key(ENTER, self._app.close, long="")]


class Editor(Screen, Generic[PuzzleT, FindingsT], ABC):
    """Paints on a draft. The solver works between keys, and starts afresh when the grid changes.

    While the puzzle is being resized, `_resized_from` is the puzzle as it was, so that growing it again
    restores what was cut off. After a click, `_stroke` holds the puzzle before that click and the brush that
    it painted with, or None if it rubbed out, for a drag to go on with.
    """

    app: PlayerApp
    takes_double_clicks = True

    def __init__(self, app: PlayerApp, draft: Draft[PuzzleT, FindingsT], brush: str) -> None:
        super().__init__(app)
        self.draft, self.brush = draft, brush
        self._cursor = draft.puzzle.width // 2, draft.puzzle.height // 2
        self._resized_from: PuzzleT | None = None
        self._stroke: tuple[PuzzleT, str | None] | None = None
        self._way_out = Key(QUIT, app.close, "quit", "Leave; the draft is kept")
        if app.screens:
            self._way_out = self._way_out._replace(short="back", also=(ESCAPE,))
        self._take_in_changes()
        self._remark = words.opening(draft)
        app.farewells.append(partial(words.parting, draft))

    @abstractmethod
    def brush_keys(self) -> list[Key]:
        """Return the keys that choose a brush and paint with it."""

    @abstractmethod
    def rule_row(self) -> tuple[Key, str]:
        """Return the panel's row for the one rule that an author may set: its key, and its label."""

    @abstractmethod
    def is_painted(self, cell: Cell) -> bool:
        """Return whether `cell` has what the brush paints."""

    @abstractmethod
    def painted(self, puzzle: PuzzleT, cell: Cell, brush: str) -> PuzzleT:
        """Return the puzzle with `cell` painted by this brush, or raise `Refused`."""

    @abstractmethod
    def rubbed_out(self, puzzle: PuzzleT, cell: Cell, brush: str | None) -> PuzzleT:
        """Return the puzzle without what this brush paints in `cell`. With no brush, clear the cell."""

    @abstractmethod
    def resized(self, puzzle: PuzzleT, width: int, height: int) -> tuple[PuzzleT, str]:
        """Return the puzzle at this size with a remark on what is cut off (or ""), or raise `Refused`."""

    @abstractmethod
    def cell_at(self, x: int, y: int) -> Cell | None:
        """Return the cell of the grid at this column and row of the screen, or None if there is none."""

    @abstractmethod
    def verdict(self) -> str:
        """Return what the solver has found so far, in words."""

    @abstractmethod
    def help_screen(self) -> Screen: ...

    @abstractmethod
    def draw_grid(self, canvas: Canvas, box: Box, cursor: Cell, click: Callable[[Cell], None] | None) -> None:
        """Draw the draft in `box`. Without `click` it is being resized, and the cursor is not shown."""

    @abstractmethod
    def draw_brushes(self, column: Column) -> None: ...

    @abstractmethod
    def draw_findings(self, panel: Column, messages: Column) -> None:
        """Write what the solver has found, in what is left of the panel and of the messages."""

    def layout(self, canvas: Canvas) -> Layout:
        return game_layout(canvas)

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
            *self.brush_keys(),
            Key(actions.PAINT, lambda: self._toggle_cell(self._cursor)),
            Key(fixed("backspace", "delete"), self._rub_out, long="Rub out"),
            Key(actions.TEST_PLAY, self._test, "play"),
            Key(actions.SAVE, SaveDialog(self.app, draft, self._tell).begin, "save"),
            Key(actions.COPY, self._share, "share", f"Copy the {draft.puzzle.noun}'s code, for a friend"),
            Key(actions.UNDO, draft.undo, "undo"),
            Key(actions.REDO, draft.redo, "redo" if draft.can_redo else ""),
            *(key for key, _ in self._details()),
            Key(actions.START_BLANK, self._start_blank, "new"),
            Key(HELP, lambda: self.app.open(self.help_screen()), "help"),
            self._way_out,
        ]

    def _details(self) -> list[tuple[Key, str]]:
        """Return the panel's rows for the size, rule and texts: the key that changes each, and its label."""
        puzzle = self.draft.puzzle
        texts = zip(TEXTS, (actions.SET_TITLE, actions.SET_AUTHOR, actions.SET_HINT), strict=True)
        return [
            (Key(actions.RESIZE, self._begin_resizing), f"size: {puzzle.width} × {puzzle.height}"),
            self.rule_row(),
            *(
                (Key(action, partial(self._ask_text, which)), f"{which}: {getattr(puzzle, which) or '…'}")
                for which, action in texts
            ),
        ]

    def before_press(self) -> None:
        self._remark, self._stroke = "", None

    def after_press(self) -> None:
        if self.draft.trouble:
            self.draft.keep()
        self._take_in_changes()

    def _tell(self, remark: str) -> None:
        self._remark = remark
        self._take_in_changes()

    def change(self, puzzle: PuzzleT) -> None:
        self.draft.change(puzzle)
        self._take_in_changes()

    def _take_in_changes(self) -> None:
        """Keep the cursor inside the draft's present grid, and set the solver to work on it."""
        draft, (x, y) = self.draft, self._cursor
        self._cursor = min(x, draft.puzzle.width - 1), min(y, draft.puzzle.height - 1)
        self.job = self._run_appraisal(draft.appraisal)

    def _run_appraisal(self, appraisal: Appraisal[FindingsT]) -> Search[None]:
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

    def choose_brush(self, brush: str) -> None:
        self.brush = brush

    def paint_with(self, brush: str) -> None:
        self.brush = brush
        self.change(self.painted(self.draft.puzzle, self._cursor, brush))

    def _rub_out(self) -> None:
        self.draft.change(self.rubbed_out(self.draft.puzzle, self._cursor, None))

    def _stroked(self, puzzle: PuzzleT, cell: Cell, brush: str | None) -> PuzzleT:
        """Return the puzzle with `cell` painted by `brush`. Given None, rub out with the brush in hand."""
        return self.painted(puzzle, cell, brush) if brush else self.rubbed_out(puzzle, cell, self.brush)

    def _toggle_cell(self, cell: Cell) -> None:
        """Move the cursor to `cell` and paint it with the brush, or clear it if it holds that already."""
        if self.draft.puzzle.holds(cell):
            self._cursor, brush = cell, None if self.is_painted(cell) else self.brush
            self._stroke = self.draft.puzzle, brush
            self.draft.change(self._stroked(self.draft.puzzle, cell, brush))

    def drag(self, x: int, y: int) -> None:
        """Paint on as the click did, through every cell on the way. One undo takes back the whole stroke."""
        cell = self.cell_at(x, y)
        if self._stroke is None or cell is None or cell == self._cursor:
            return
        (before, brush), puzzle = self._stroke, self.draft.puzzle
        for crossed in line_between(self._cursor, cell):
            with suppress(Refused):  # The stroke passes over a cell that cannot take this brush.
                puzzle = self._stroked(puzzle, crossed, brush)
        self.draft.change(puzzle, joined=self.draft.puzzle != before)
        self._cursor, self.app.stale = cell, True
        self._take_in_changes()

    def _begin_resizing(self) -> None:
        self._resized_from = self.draft.puzzle

    def _end_resizing(self) -> None:
        self._resized_from = None

    def _cancel_resizing(self, before: PuzzleT) -> None:
        self.draft.change(before, joined=True)
        self._end_resizing()

    def _resize(self, before: PuzzleT, side: Side) -> None:
        """Move the right or bottom edge one cell towards `side`, taking the cells' contents from `before`."""
        puzzle, (across, down) = self.draft.puzzle, OFFSET[side]
        after, self._remark = self.resized(before, puzzle.width + across, puzzle.height + down)
        self.draft.change(after, joined=puzzle != before)

    def _ask_text(self, which: str) -> None:
        def accept(text: str) -> None:
            self.draft.set_text(which, text)

        current = getattr(self.draft.puzzle, which)
        self.app.open(RetryingPrompt(self.app, f"{which.title()}:", accept, current))

    def _test(self) -> None:
        seat = puzzle_kind(self.draft.kind).practice_seat(self.draft.to_test())
        screen = screens_of(seat.setup.game).play(self.app, seat, _BackToTheEditor(self.app))
        screen.title = "Test play"
        self.app.open(screen)

    def _share(self) -> None:
        """Copy and show the puzzle's code, with a warning if the solver has found no win."""
        puzzle, findings = self.draft.puzzle, self.draft.appraisal.findings
        lost = findings.solution and not findings.solution.moves
        warning = self.verdict() if lost else ""
        self.app.open(Sharing(self.app, puzzle, self.draft.code(), warning))

    def other_press(self, press: Press) -> None:
        if press.key == "paste":
            noun = self.draft.puzzle.noun
            raise Refused(f"To edit a friend's {noun}, paste its code in the list of {noun}s.")
        super().other_press(press)

    def _start_blank(self) -> None:
        """Switch to a blank draft. The old one is kept if it has unsaved changes."""
        old, self.draft = self.draft, self.draft.blank_successor(self.app.settings.author)
        self.app.farewells.append(partial(words.parting, self.draft))
        if old.unsaved:
            noun = old.puzzle.noun
            self._remark = f"The other draft is kept, under Make a {noun} in the list of {noun}s."

    def draw(self, canvas: Canvas) -> None:
        draft, puzzle, layout = self.draft, self.draft.puzzle, self.layout(canvas)
        state = "draft" if draft.unsaved else "saved" if draft.file and os.path.exists(draft.file) else ""
        header(canvas, "Editor", puzzle.shown_title, f"{cell_name(self._cursor)}  {state}".strip())
        standing_warning(canvas, f"Cannot keep the draft: {draft.trouble}" if draft.trouble else "")
        self.draw_grid(canvas, layout.scene, self._cursor, None if self._resized_from else self._toggle_cell)
        column = Column(canvas, layout.panel)
        self.draw_brushes(column)
        column.line()
        for key, text in self._details():
            column.key(key.name(self.app.keymap), text, key.act)
        if self._resized_from:
            canvas.forget_clicks()
        messages = Column(canvas, layout.messages)
        messages.paragraph(self._remark, canvas.theme.accent)
        self.draw_findings(column, messages)

    def draw_brush(
        self, column: Column, key: str, name: str, in_hand: bool, choose: Callable[[], None]
    ) -> None:
        canvas, theme, row = column.canvas, column.canvas.theme, column.rest._replace(height=1)
        canvas.on_click(row, choose)
        if in_hand:
            canvas.fill(row, theme.accent, MARKED)
            column.line((f"{key}{name} ◄", theme.paper), flags=BOLD)
        else:
            column.line((key, theme.accent), (name, theme.text))

    def draw_verdict(self, column: Column) -> None:
        theme, solution = column.canvas.theme, self.draft.appraisal.findings.solution
        colour = theme.text if solution is None else theme.good if solution.moves else theme.bad
        column.paragraph(self.verdict(), colour, BOLD)
