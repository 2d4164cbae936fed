"""Treasure Slider's boards, as a kind of puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tombrobber.ai.search import Search, Solution, finish
from tombrobber.ai.slider.adviser import BoardAdviser
from tombrobber.core.puzzle import Puzzle
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.core.slider.tricks import TRICKS, first_use
from tombrobber.core.text import quoted, suggest
from tombrobber.play.daily import level_of, past_day
from tombrobber.play.puzzles.kind import PuzzleKind
from tombrobber.play.setup import Setup, fresh_seed
from tombrobber.play.slider import book, marathon
from tombrobber.play.slider.campaign import BEFORE_THE_TETHER
from tombrobber.play.slider.ideas import IDEAS
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.play.slider.setup import SliderSetup


def generated(seed: str, difficulty: str, riddle: bool) -> Search[Board]:
    """Return a search that makes the board or the riddle of a seed. Most games load neither generator."""
    from tombrobber.ai.riddles.maker import make_riddle
    from tombrobber.ai.slider.generator import generate

    board = yield from (make_riddle if riddle else generate)(seed, difficulty)
    return replace(board, par_is_proved=True)


def _is_daily_riddle(seed: str, level: str) -> bool:
    """The seed of a day that is in a book gives some other riddle."""
    day = past_day(seed)
    return day is not None and level == level_of(day) and book.page_of(seed) is None


class Boards(PuzzleKind[Board, State, Move, Event]):
    folder, setup, engine, seat_type = Board.folder, SliderSetup, engine, SliderSeat
    draft = "tombrobber.play.slider.draft:BoardDraft"
    between_moves = " "

    def start(self, puzzle: Board, setup: Setup) -> State:
        return engine.start(puzzle)

    def adviser(self, start: State, setup: Setup) -> BoardAdviser:
        adviser = BoardAdviser(start.board)
        adviser.tether_taught = set(setup.sources).isdisjoint(BEFORE_THE_TETHER)
        return adviser

    def nudges(
        self, puzzle: Puzzle, start: State, played: Sequence[Move], ahead: Sequence[Move]
    ) -> list[str]:
        """The hint's first sentence is shown before the first move. A trick is told while it lies ahead."""
        trick = start.board.trick
        used_at = first_use(trick, start, [*played, *ahead]) if trick in TRICKS else None
        lies_ahead = used_at is not None and used_at >= len(played)
        return [*puzzle.hint_sentences[1:], *(IDEAS[trick] if lies_ahead else ())]

    def make(self, setup: Setup) -> Search[tuple[Setup, Board]]:
        """A seed that is a daily board's makes the game a daily one."""
        assert isinstance(setup, SliderSetup)
        if page := setup.book_page:
            return setup, page.board
        seed = fresh_seed() if setup.seed is None else setup.seed
        if setup.riddle:
            daily = _is_daily_riddle(seed, setup.difficulty)
        else:
            daily = setup.daily or seed == marathon.seed()
        return replace(setup, seed=seed, daily=daily), (
            yield from generated(seed, setup.difficulty, setup.riddle)
        )

    def describe(self, puzzle: Board) -> str:
        return f"board with {len(puzzle.marked('r'))} red and {len(puzzle.marked('b'))} blue items"

    def warnings(self, puzzle: Board, solution: Solution[Move]) -> Iterator[str]:
        from tombrobber.ai.riddles.needs import tricks_needed

        if puzzle.trick and puzzle.trick not in TRICKS:
            yield f"there is no trick called {quoted(puzzle.trick)}; {suggest(puzzle.trick, TRICKS)}"
        elif puzzle.trick and solution.par:
            needed = finish(tricks_needed(puzzle, solution.moves))
            if needed is not None and puzzle.trick not in needed:
                yield f"the file says trick {puzzle.trick}, but the board does not need it"


BOARDS = Boards()
