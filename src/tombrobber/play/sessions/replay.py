"""A saved game as a row of frames, each ready at once in either direction."""

from collections.abc import Sequence
from typing import NamedTuple

from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.state import Event as SliderEvent
from tombrobber.core.slider.state import State
from tombrobber.core.tomb.events import Event as TombEvent
from tombrobber.core.tomb.state import View
from tombrobber.play.sessions.tomb import TombSession


class SliderFrame(NamedTuple):
    state: State
    events: Sequence[SliderEvent] = ()


class TombFrame(NamedTuple):
    view: View
    events: Sequence[TombEvent] = ()


def slider_frames(board: Board, moves: Sequence[str]) -> list[SliderFrame]:
    frames = [SliderFrame(engine.start(board))]
    for move in moves:
        frames.append(SliderFrame(*engine.apply(frames[-1].state, engine.parse(move))))
    return frames


def tomb_frames(played: TombSession) -> list[TombFrame]:
    """Once the match is over the frames hold both players' tiles; until then, what the screen showed."""
    session = TombSession(played.setup, played.tilesets)

    def view() -> View:
        if played.status == "playing":
            return session.view()._replace(hand=())
        one, two = session.view(1), session.view(2)
        return one._replace(known={**one.known, **two.known}, hand=())

    frames = [TombFrame(view())]
    for move in played.moves:
        events = session.play(move)
        frames.append(TombFrame(view(), events))
    return frames


def seen_by(view: View, player: int) -> View:
    known = {cell: kind for cell, kind in view.known.items() if view.table.backs[cell].laid_by == player}
    return view._replace(known=known)
