"""The keys that lead from a lesson to the next, or back to the list."""

from collections.abc import Callable
from typing import NamedTuple

from tombrobber.screens.common import actions
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, QUIT, Key


class Course(NamedTuple):
    """One lesson's place among its game's lessons.

    `lesson` counts from 0, and `lessons` is how many there are. `go_to` opens the lesson with a given index,
    or goes back to the list if that is past the last. `passed` records that this lesson is done.
    `sequel` names and opens what the last lesson leads into.
    """

    lesson: int
    lessons: int
    go_to: Callable[[int], None]
    passed: Callable[[], None]
    sequel: tuple[str, Callable[[], None]]

    @property
    def is_last(self) -> bool:
        return self.lesson + 1 == self.lessons

    @property
    def title(self) -> str:
        return f"Lesson {self.lesson + 1} of {self.lessons}"


class LessonExits:
    """The `Exits` of a lesson. `won` says whether the player has passed it."""

    def __init__(self, course: Course, won: Callable[[], bool]) -> None:
        self._course, self._won = course, won

    def _next(self) -> None:
        course = self._course
        if course.is_last:
            course.sequel[1]()
        else:
            course.go_to(course.lesson + 1)

    def _again(self) -> None:
        self._course.go_to(self._course.lesson)

    def leaving(self) -> list[Key]:
        leave = Key(
            QUIT,
            lambda: self._course.go_to(self._course.lessons),
            "lessons",
            "Leave the lesson",
            also=(ESCAPE,),
        )
        return [Key(actions.SKIP_LESSON, self._next, "" if self._won() else "skip"), leave]

    def ending(self) -> list[Key]:
        if not self._won():
            return [Key(ENTER, self._again, "try again", "Try again", also=(actions.AGAIN,))]
        return [
            Key(
                actions.NEXT,
                self._next,
                self._course.sequel[0] if self._course.is_last else "next lesson",
                "The next lesson",
            ),
            Key(actions.AGAIN, self._again, "try again"),
        ]
