"""This module begins games of Treasure Slider."""

from collections.abc import Sequence
from dataclasses import replace

from tombrobber.ai.search import Search
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import read_board
from tombrobber.play.content import library
from tombrobber.play.sessions.seat import Game
from tombrobber.play.setup import fresh_seed
from tombrobber.play.slider import daily_riddle, marathon
from tombrobber.play.slider.seat import SliderRecording, SliderSeat
from tombrobber.play.slider.session import SliderSession
from tombrobber.play.slider.setup import SliderSetup


def generated(seed: str, difficulty: str, riddle: bool) -> Search[Board]:
    """Return a search that makes the board or the riddle of a seed. Most games load neither generator."""
    from tombrobber.ai.riddles.maker import make_riddle
    from tombrobber.ai.slider.generator import generate

    return (make_riddle if riddle else generate)(seed, difficulty)


def begin(setup: SliderSetup) -> Search[SliderSession]:
    """Return a search that loads or generates the setup's board, and gives a new session on it.

    A seed that is a daily board's makes the game a daily one.
    """
    if setup.sources:
        board = library.load_board(setup.sources[0])
        return SliderSession(
            replace(setup, sources=(library.puzzle_source("boards", setup.sources[0]),)), board
        )
    if page := setup.book_page:
        return SliderSession(setup, page.board)
    seed = fresh_seed() if setup.seed is None else setup.seed
    if setup.riddle:
        daily = daily_riddle.is_daily(seed, setup.difficulty)
    else:
        daily = setup.daily or seed == marathon.seed()
    board = yield from generated(seed, setup.difficulty, setup.riddle)
    return SliderSession(replace(setup, seed=seed, daily=daily), board)


def _restore(setup: SliderSetup, contents: Sequence[str]) -> SliderSession:
    """Return a session at its first move, on the board whose file's text is the first of `contents`."""
    return SliderSession(setup, read_board(contents[0]))


def _record(session: SliderSession) -> SliderRecording:
    """Return the game so far, for a replay."""
    return SliderRecording(session, engine, session.adviser)


SLIDER = Game(begin, _restore, SliderSeat, _record)
