"""A game of Tomb Robber as a sequence of frames, for replays."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Side
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.state import Event, State, View
from tombrobber.core.tomb.tileset import Kind
from tombrobber.play.line_up import ONE_KEYBOARD, TWO_PEOPLE, against_computer
from tombrobber.play.tomb.session import NEXT_GAME, TombSession, opening, view_for
from tombrobber.play.tomb.setup import TombSetup

# Only about this many positions are kept, since all would take memory as the square of a game's length.
_BOOKMARKS = 40


class Frame(NamedTuple):
    """One position of a replay, with the events that led to it.

    `move` is the move that led here, and `hand` is the DM's hand before it if it was a placement. Both are
    left out until the game is over, since they may be secret.
    """

    view: View
    events: Sequence[Event] = ()
    move: str | None = None
    hand: tuple[Kind, ...] = ()

    @property
    def laid(self) -> list[tuple[Side | None, Kind]]:
        """Each tile of the hand, with the side on which it was laid, or None if it was discarded."""
        left, found = list(self.hand), list[tuple[Side | None, Kind]]()
        if self.move and self.hand:
            for side, name in engine.parse(self.move).tiles:
                found.append((side, left.pop([kind.name for kind in left].index(name))))
        return found + [(None, kind) for kind in left]


class _Position(NamedTuple):
    """The true state after `played` moves. `hand` is the DM's hand before the last of them."""

    played: int
    game: int
    state: State
    events: Sequence[Event] = ()
    hand: tuple[Kind, ...] = ()


class TombRecording:
    """A frame for the start of a match and one for each move, up to `last`.

    If `last` ends a game, the recording is `finished`, and its frames hold both players' tiles. Otherwise
    they hold what the screen showed.
    """

    def __init__(self, session: TombSession, last: int | None = None) -> None:
        """`last` cuts it short at the end of an earlier game of the match."""
        self.last = len(session.moves) if last is None else last
        self.title, self.finished = (
            session.title,
            session.table.phase == "over" or self.last < len(session.moves),
        )
        self.names, self.initials = session.names, session.setup.line_up.initials
        self._setup, self._tilesets, self._moves = session.setup, session.tilesets, tuple(session.moves)
        self.hides_nothing = session.setup.hides_nothing
        self.people, self.games = session.setup.line_up.people, session.match.games
        self._gap = self.last // _BOOKMARKS + 1
        self._latest = _Position(0, 1, session.start)
        self._bookmarks = [self._latest]

    def _position(self, index: int) -> _Position:
        """Return the position after `index` moves, by replaying from the nearest one that was kept."""
        position = self._bookmarks[min(index // self._gap, len(self._bookmarks) - 1)]
        if position.played < self._latest.played <= index:
            position = self._latest
        while position.played < index:
            position = self._after(position)
            if position.played == len(self._bookmarks) * self._gap:
                self._bookmarks.append(position)
        self._latest = position
        return position

    def frame(self, index: int) -> Frame:
        position = self._position(index)
        if not self.finished:
            view = view_for(position.state, self.people, self._setup)
            return Frame(view._replace(hand=()), position.events)
        move = self._moves[index - 1] if index else None
        return Frame(engine.view(position.state, "all"), position.events, move, position.hand)

    def frames(self) -> Iterator[Frame]:
        return map(self.frame, range(self.last + 1))

    def dice(self, index: int) -> Stream:
        """Return the dice with which the game gave any suggestion at this frame."""
        from tombrobber.ai.tomb.computer.suggesting import dice_for

        return dice_for(self._setup.seed, index)

    def practice(self, index: int) -> tuple[TombSetup, State]:
        """Return the setup and the position for playing on from a frame, or raise `Refused`.

        The setup has no seed, which would tell of the match's later games.
        """
        if not self.finished:
            raise Refused("The game is unfinished, so it keeps its secrets.")
        state = self._position(index).state
        if state.table.phase == "over":
            raise Refused("The game ended here. Step back, and play on from there.")
        line_up = self._setup.line_up
        line_up = (
            ONE_KEYBOARD if line_up in TWO_PEOPLE else against_computer(line_up.computers_level or "hard")
        )
        return TombSetup(line_up, open_hands=self._setup.open_hands), state

    def _after(self, position: _Position) -> _Position:
        index, game, state = position[:3]
        if self._moves[index] == NEXT_GAME:
            return _Position(index + 1, game + 1, opening(self._setup, self._tilesets, game + 1))
        after, events = engine.apply(state, engine.parse(self._moves[index]))
        return _Position(index + 1, game, after, events, state.secrets.hand)
