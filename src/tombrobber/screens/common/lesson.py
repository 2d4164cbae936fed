"""The keys that lead on from a lesson."""

from collections.abc import Callable
from typing import NamedTuple

from tombrobber.screens.common import actions
from tombrobber.toolkit.interface.keys import ENTER, QUIT, Key


class Course(NamedTuple):
    """One lesson's place among the others."""

    lesson: int
    lessons: int
    go_to: Callable[[int], None]  # past the last is back to the list
    passed: Callable[[], None]

    @property
    def title(self) -> str:
        return f"Lesson {self.lesson + 1} of {self.lessons}"


class LessonExits:
    def __init__(self, course: Course, won: Callable[[], bool]) -> None:
        self._course, self._won = course, won

    def _next(self) -> None:
        self._course.go_to(self._course.lesson + 1)

    def _again(self) -> None:
        self._course.go_to(self._course.lesson)

    def leaving(self) -> list[Key]:
        leave = Key(QUIT, lambda: self._course.go_to(self._course.lessons), "lessons", "Leave the lesson")
        return [Key(actions.SKIP_LESSON, self._next, "skip"), leave]

    def ending(self) -> list[Key]:
        if not self._won():
            return [Key(ENTER, self._again, "try again", "Try again", also=(actions.AGAIN,))]
        last = self._course.lesson + 1 == self._course.lessons
        return [
            Key(actions.NEXT, self._next, "finish" if last else "next lesson", "The next lesson"),
            Key(actions.AGAIN, self._again, "try again"),
        ]
