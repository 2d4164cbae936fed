"""What the two engines have in common."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeVar

Status = Literal["playing", "won", "lost", "drawn"]

State = TypeVar("State")
Move = TypeVar("Move")
Event_co = TypeVar("Event_co", covariant=True)


class Engine(Protocol[State, Move, Event_co]):
    """The shape of each game's `engine` module. States and moves are immutable; `str(move)` spells one."""

    def status(self, state: State, /) -> Status: ...

    def decider(self, state: State, /) -> int | None:
        """Return the player, 1 or 2, who must move now, or None if the game is over."""

    def legal(self, state: State, /) -> Sequence[Move]:
        """Return the moves that may be made in this state."""

    def parse(self, text: str, /) -> Move:
        """Return the move that `text` spells, or raise `Refused`."""

    def apply(self, state: State, move: Move, /) -> tuple[State, Sequence[Event_co]]:
        """Play a move, and return the next state and its events. Raise `Refused` if it is illegal."""
