"""Choose what a lesson's coach says, and name a finished lesson for the player's progress."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from tombrobber.play.setup import GameName

Position = TypeVar("Position")


class Advice(NamedTuple, Generic[Position]):
    """A coach says `text` in any position for which `applies` gives a true value."""

    applies: Callable[[Position], object]
    text: str  # An action's name in braces stands for its key.
    by_ear: str = ""  # The plain mode says this instead, where `text` speaks of keys or of the screen.


def always(position: object) -> bool:
    """The condition of a lesson's last advice, which is given if no other applies."""
    return True


def first_advice(advice: Iterable[Advice[Position]], position: Position, by_ear: bool) -> str:
    found = next(piece for piece in advice if piece.applies(position))
    return found.by_ear if by_ear and found.by_ear else found.text


def lesson_mark(game: GameName, lesson: int) -> str:
    """Return the name under which the player's progress holds a finished lesson. Lessons count from 0."""
    return f"{game} lesson {lesson + 1}"
