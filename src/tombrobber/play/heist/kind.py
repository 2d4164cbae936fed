"""Heists, as a kind of puzzle."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from tombrobber.ai.heist.adviser import HeistAdviser
from tombrobber.ai.search import Search
from tombrobber.core.heist.heist import Heist, named_cells, start
from tombrobber.core.puzzle import Puzzle
from tombrobber.core.text import plural
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event, State, View
from tombrobber.core.tomb.table import Table
from tombrobber.core.tomb.tileset import PALETTES
from tombrobber.play.daily import past_day, this_day
from tombrobber.play.heist import book, campaign
from tombrobber.play.heist.nudges import still_helpful
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.puzzles.kind import PuzzleKind
from tombrobber.play.puzzles.seat import PuzzleSeat
from tombrobber.play.puzzles.session import PuzzleSession
from tombrobber.play.setup import Setup
from tombrobber.play.tomb.table_seat import TableSeat


def palette_of(source: str) -> str:
    """Return the name of the colours in which a heist is drawn. Each chapter has its own."""
    return PALETTES[campaign.HEISTS.chapter_number(source) % len(PALETTES)]


class HeistSeat(PuzzleSeat[State, Move, Event], TableSeat[Setup]):
    @property
    def table(self) -> Table:
        return self.state.table

    def play(self, text: str, by_program: bool = False) -> None:
        """A start at a hat may name its cell as the screen does."""
        words = text.lower().split()
        if len(words) == 2 and words[0] == "start" and (cell := named_cells(self.table).get(words[1])):
            text = str(Move("start", cell=cell))
        super().play(text, by_program)

    def view(self) -> View:
        return engine.view(self.state, "all")


class Heists(PuzzleKind[Heist, State, Move, Event]):
    folder, setup, engine, seat_type = Heist.folder, HeistSetup, engine, HeistSeat
    draft = "tombrobber.play.heist.draft:HeistDraft"
    patience = 6  # A heist is about finding its trap, and a prompt notice would point straight at it.

    def start(self, puzzle: Heist, setup: Setup) -> State:
        if day := past_day(setup.seed or ""):
            return start(puzzle, PALETTES[day.toordinal() % len(PALETTES)])
        return start(puzzle, palette_of(setup.sources[0] if setup.sources else ""))

    def make(self, setup: Setup) -> Search[tuple[Setup, Heist]]:
        yield
        return setup, book.page_of(date.fromisoformat(str(setup.seed))).heist

    def session(self, setup: Setup, puzzle: Heist) -> PuzzleSession[State, Move, Event]:
        with suppress(ValueError):  # Only a day's heist has a date as its seed.
            puzzle = replace(puzzle, occasion=book.occasion(date.fromisoformat(setup.seed or ""), this_day()))
        return super().session(setup, puzzle)

    def adviser(self, start: State, setup: Setup) -> HeistAdviser:
        return HeistAdviser(start)

    def nudges(
        self, puzzle: Puzzle, start: State, played: Sequence[Move], ahead: Sequence[Move]
    ) -> list[str]:
        return still_helpful(puzzle.hint_sentences, start, played, ahead)

    def describe(self, puzzle: Heist) -> str:
        return f"heist with {plural(puzzle.runs, 'run')}"


HEISTS = Heists()
