"""What the two engines have in common."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeVar

Status = Literal["playing", "won", "lost", "drawn"]

State = TypeVar("State")
Move = TypeVar("Move")
Event_co = TypeVar("Event_co", covariant=True)


class Engine(Protocol[State, Move, Event_co]):
    """Each game's `engine` module has this shape. States and moves are immutable; `str(move)` spells one."""

    def status(self, state: State, /) -> Status: ...

    def decider(self, state: State, /) -> int | None:
        """The player, 1 or 2, who must move now."""

    def legal(self, state: State, /) -> Sequence[Move]: ...

    def parse(self, text: str, /) -> Move: ...

    def apply(self, state: State, move: Move, /) -> tuple[State, Sequence[Event_co]]:
        """Play a move, or raise `Refused`."""
