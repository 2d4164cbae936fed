"""This module holds a heist in progress, and the seat by which front ends play it."""

from collections.abc import Sequence
from dataclasses import replace

from tombrobber.ai.heist.adviser import HeistAdviser
from tombrobber.ai.search import Search
from tombrobber.core.heist.heist import Heist, start
from tombrobber.core.heist.heist_file import read_heist, write_heist
from tombrobber.core.heist.share_code import write_code
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event, State, View
from tombrobber.core.tomb.table import Table
from tombrobber.core.tomb.tileset import PALETTES
from tombrobber.play.content import library
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.line_up import FIRST
from tombrobber.play.puzzles.recording import PuzzleRecording
from tombrobber.play.puzzles.seat import PuzzleSeat
from tombrobber.play.puzzles.session import PuzzleSession
from tombrobber.play.sessions.seat import Game
from tombrobber.play.tomb.table_seat import TableSeat

HeistRecording = PuzzleRecording[State, Move, Event]


def palette_of(source: str) -> str:
    """Return the name of the colours in which a heist is drawn. Each chapter has its own."""
    return PALETTES[HEISTS.chapter_number(source) % len(PALETTES)]


class HeistSession(PuzzleSession[HeistSetup, State, Move, Event]):
    adviser: HeistAdviser

    def __init__(self, setup: HeistSetup, heist: Heist) -> None:
        first = start(heist, palette_of(setup.sources[0] if setup.sources else ""))
        super().__init__(setup, heist, engine, first)
        self.heist, self.adviser = heist, HeistAdviser(first)

    @property
    def turn(self) -> int:
        return self._state.table.turn

    def contents(self) -> list[str]:
        """Return a list whose one item is the text of the heist's file."""
        return [write_heist(self.heist)]


class HeistSeat(PuzzleSeat[HeistSetup, State, Event], TableSeat[HeistSetup]):
    """A `HeistSeat` is the one seat at a heist, in which nothing is hidden."""

    _session: HeistSession

    @property
    def adviser(self) -> HeistAdviser:
        """This solves positions of the heist, and remembers them."""
        return self._session.adviser

    @property
    def table(self) -> Table:
        return self.state.table

    def view(self) -> View:
        return engine.view(self.state, "all")

    def code(self) -> str:
        return write_code(self._session.heist)

    def recording(self) -> HeistRecording:
        """Return the heist as it has been played so far, for a replay."""
        return _record(self._session)


def practice_seat(heist: Heist) -> HeistSeat:
    """Return the seat of a heist that nothing saves or records."""
    session = HeistSession(HeistSetup(), heist)
    return HeistSeat(session, session.setup.line_up.place_of(FIRST))


def _begin(setup: HeistSetup) -> Search[HeistSession]:
    """Return a search that loads the setup's heist, and gives a new session on it."""
    yield from ()  # There is nothing to wait for, but `Game.begin` must be a search.
    heist = library.load_heist(setup.sources[0])
    return HeistSession(replace(setup, sources=(library.puzzle_source("heists", setup.sources[0]),)), heist)


def _restore(setup: HeistSetup, contents: Sequence[str]) -> HeistSession:
    """Return a session at its first move, on the heist whose file's text is the first of `contents`."""
    return HeistSession(setup, read_heist(contents[0]))


def _record(session: HeistSession) -> HeistRecording:
    """Return the heist as it has been played so far, for a replay."""
    return HeistRecording(session, engine, session.adviser)


HEIST = Game(_begin, _restore, HeistSeat, _record)
