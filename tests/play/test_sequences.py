"""Faults that show only the second time: a second day, a second draft, an edit after an undo.

Each state machine does the same things to the program and to a small model of it, and compares the two.
"""

import tempfile
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.helpers import how_many, record_marathon, record_riddle, riddle_stars, slider_game
from tests.play.test_records import set_clock
from tombrobber.ai.search import finish
from tombrobber.core.errors import Refused
from tombrobber.core.slider.board_file import flaws
from tombrobber.play.content.library import load_board
from tombrobber.play.daily import MARATHONS, RIDDLES
from tombrobber.play.editing import draft_of
from tombrobber.play.games import sit
from tombrobber.play.scoring import Score
from tombrobber.play.slider import drawing
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.play.stored import saves
from tombrobber.play.stored.progress import Progress

BOARDS = [load_board(name) for name in ("first-steps", "zigzag")]
COPIES = st.integers(0, 1)


class WithItsOwnHome(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.patch, self.folder = pytest.MonkeyPatch(), tempfile.TemporaryDirectory()
        self.patch.setenv("TOMBROBBER_HOME", self.folder.name)

    def teardown(self):
        self.patch.undo()
        self.folder.cleanup()


class Records(WithItsOwnHome):
    """Two running copies of the game record results over several days."""

    def __init__(self):
        super().__init__()
        self.today = date(2026, 12, 29)
        self.days_pass(0)
        self.copies = [Progress(), Progress()]
        self.wins, self.riddles, self.on_time, self.marathons, self.duels = {}, {}, set(), set(), {}

    @rule(days=st.sampled_from([1, 1, 1, 2]))
    def days_pass(self, days):
        self.today += timedelta(days)
        set_clock(self.patch, f"{self.today} 12:00")

    @rule(copy=COPIES, board=st.sampled_from(BOARDS), turns=st.integers(9, 11), hinted=st.booleans())
    def win_a_board(self, copy, board, turns, hinted):
        self.copies[copy].record_puzzle(board, Score(turns, None, hinted))
        self.wins.setdefault(board, []).append(Score(turns, board.par, hinted))

    @rule(copy=COPIES, days_ago=st.sampled_from([0, 0, 1]), turns=st.sampled_from([8, 10, 11]))
    def solve_a_riddle(self, copy, days_ago, turns):
        day = self.today - timedelta(days_ago)
        record_riddle(self.copies[copy], str(day), turns, 8, hinted=False, on_time=not days_ago)
        self.riddles[day] = max(self.riddles.get(day, 0), {8: 3, 10: 2, 11: 1}[turns])
        self.on_time |= set() if days_ago else {day}

    @rule(copy=COPIES, level=st.sampled_from(["normal", "hard"]))
    def solve_the_marathon(self, copy, level):
        record_marathon(self.copies[copy], str(self.today), level, 30)
        self.marathons.add(self.today)

    @rule(copy=COPIES, game=st.integers(0, 5))
    def finish_or_reopen_a_duel(self, copy, game):
        self.duels[game] = level, result = ("easy", "hard")[game % 2], ("won", "won", "lost")[game % 3]
        self.copies[copy].record_duel(str(game), level, result, ["starter"])

    def streak(self, days):
        last = self.today if self.today in days else self.today - timedelta(1)
        return next(count for count in range(len(days) + 1) if last - timedelta(count) not in days)

    @invariant()
    def the_file_agrees(self):
        stored = Progress()
        assert [stored.best(board) for board in BOARDS] == [min(self.wins.get(b, [None])) for b in BOARDS]
        assert {day: riddle_stars(stored, str(day)) for day in self.riddles} == self.riddles
        assert stored.streak(RIDDLES) == self.streak(self.on_time)
        assert stored.streak(MARATHONS) == self.streak(self.marathons)
        for level in ("easy", "hard"):
            counts = [list(self.duels.values()).count((level, end)) for end in ("won", "lost", "drawn")]
            assert list(stored.against(level)) == counts


class Drafts(WithItsOwnHome):
    """An author paints, undoes, saves and leaves drafts, and goes on with them later."""

    def __init__(self):
        super().__init__()
        self.left, self.count = {}, 0
        self.begin_a_new_one()

    def begin(self, draft, saved):
        self.draft, self.saved, self.versions, self.at = draft, saved, [draft.puzzle], 0
        self.resumed = None

    def to_keep(self):
        """An earlier sitting's work stays kept while redo could bring it back."""
        if self.draft.puzzle != self.saved:
            return {self.draft.path: self.draft.puzzle}
        return {self.draft.path: self.resumed} if self.resumed in self.versions[self.at + 1 :] else {}

    @rule()
    def begin_another(self):
        self.left |= self.to_keep()
        self.begin_a_new_one()

    def begin_a_new_one(self):
        self.count += 1
        board = replace(BOARDS[0], title=f"Draft {self.count}", par=None)
        self.begin(BoardDraft(board), saved=board)

    @precondition(lambda self: self.left)
    @rule(which=st.integers(0, 9))
    def go_on_with_one(self, which):
        path = list(self.left)[which % len(self.left)]
        self.begin_another()
        board = self.left.pop(path)
        self.begin(finish(draft_of(Path(path), "")), saved=None)
        assert self.draft.puzzle == board
        if file := self.draft.file:  # One undo goes back to the file that it was saved to.
            self.saved = load_board(str(file))
            self.versions, self.at, self.resumed = [self.saved, board], 1, board

    @rule(x=st.integers(2, 4), symbol=st.sampled_from(".#"))
    def paint(self, x, symbol):
        board = drawing.painted(self.draft.puzzle, (x, 0), symbol)
        self.draft.change(board)
        if board != self.versions[self.at]:
            self.at += 1
            self.versions[self.at :] = [board]

    @rule(step=st.sampled_from([-1, -1, 1]))
    def undo_or_redo(self, step):
        act = self.draft.undo if step < 0 else self.draft.redo
        if 0 <= self.at + step < len(self.versions):
            act()
            self.at += step
        else:
            with pytest.raises(Refused, match="nothing to"):
                act()

    @rule()
    def save(self):
        file = Path(self.folder.name) / f"{self.draft.puzzle.title}.txt"
        self.draft.save_to(file)
        self.saved, self.resumed = self.draft.puzzle, None
        assert load_board(str(file)).rows == self.saved.rows
        assert (self.draft.would_overwrite, self.draft.overwrite_warning) == (False, "")

    @invariant()
    def every_unsaved_board_is_kept_and_no_other(self):
        board = self.versions[self.at]
        assert (self.draft.puzzle, self.draft.appraisal.findings.flaw) == (board, next(flaws(board), None))
        assert self.draft.unsaved == (board != self.saved)
        assert self.draft.can_redo == (self.at + 1 < len(self.versions))
        assert {kept.path: kept.puzzle for kept in BoardDraft.kept()} == self.left | self.to_keep()


class Undo(RuleBasedStateMachine):
    """A puzzle's moves are made, undone, redone and restarted in any order."""

    def __init__(self):
        super().__init__()
        self.seat = sit(slider_game("first-steps"))
        self.moves, self.undone, self.attempts = [], [], []

    @precondition(lambda self: self.seat.legal())
    @rule(pick=st.integers(0, 2))
    def move(self, pick):
        move = self.seat.legal()[-pick]
        self.seat.play(move)
        self.moves.append(move)
        self.undone = self.undone[:-1] if self.undone[-1:] == [move] else []

    @precondition(lambda self: self.moves or self.attempts)
    @rule()
    def undo(self):
        self.seat.undo()
        if self.moves:
            self.undone.append(self.moves.pop())
        else:
            self.moves, self.undone = self.attempts.pop(), [*self.undone, "restart"]

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.seat.redo()
        if self.undone[-1] == "restart":
            self.put_aside()
        else:
            self.moves.append(self.undone.pop())

    @precondition(lambda self: self.moves)
    @rule()
    def restart(self):
        self.seat.restart()
        self.put_aside()

    def put_aside(self):
        self.attempts.append(self.moves)
        self.moves, self.undone = [], self.undone[:-1] if self.undone[-1:] == ["restart"] else []

    @rule()
    def quit_and_resume(self):
        self.seat = sit(saves.read_save(saves.SaveWriter(self.seat._session).data().decode()))

    @rule(back=st.integers(0, 3))
    def go_back(self, back):
        kept = max(0, len(self.moves) - back)
        self.seat.go_back_to(kept)
        self.moves, self.undone = self.moves[:kept], self.undone + self.moves[kept:][::-1]

    @invariant()
    def the_position_is_that_of_its_moves(self):
        fresh = slider_game("first-steps")
        for move in self.moves:
            fresh.play(move)
        assert (self.seat.moves, self.seat._session.line, self.seat.log) == (
            self.moves,
            fresh.line,
            fresh.log,
        )
        assert self.seat.redoable == (self.undone[-1] if self.undone else None)


TestRecords, TestDrafts, TestUndo = Records.TestCase, Drafts.TestCase, Undo.TestCase
TestRecords.settings = TestDrafts.settings = TestUndo.settings = settings(
    stateful_step_count=20, max_examples=how_many(30, settings().max_examples)
)
