"""The Learn to play menu, which lists the lessons and leads from one to the next."""

from functools import partial
from pkgutil import resolve_name
from typing import Protocol, cast

from tombrobber.play.advice import lesson_mark
from tombrobber.play.games import GAMES
from tombrobber.play.line_up import ALONE
from tombrobber.play.setup import GameName
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.games import SCREENS
from tombrobber.screens.common.lesson import Course
from tombrobber.screens.launcher.descriptions import DESCRIPTIONS
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.interface.menu import Entry


class _LessonScreen(Protocol):
    titles: tuple[str, ...]

    def __call__(self, app: PlayerApp, course: Course) -> Screen: ...


def _lesson_screen(game: GameName) -> _LessonScreen:
    return cast("_LessonScreen", resolve_name(SCREENS[game].lesson))


class LessonsMenu(LauncherMenu):
    title = "Learn to play"
    list_width = 44

    def entries(self) -> list[Entry]:
        """Each game has an entry at the top that opens its first lesson that is not done."""
        courses, entries = [], []
        for game, description in DESCRIPTIONS.items():
            name, lessons = GAMES[game].setup.title, []
            for lesson, title in enumerate(_lesson_screen(game).titles):
                note = "done" if self.app.progress.has_seen(lesson_mark(game, lesson)) else ""
                lessons.append(
                    Entry(title, partial(self._open, game, lesson), note, about=description.about_lessons)
                )
            to_do = [lesson for lesson in lessons if not lesson.note]
            done = f"{len(lessons) - len(to_do)} of {len(lessons)}"
            courses.append((to_do or lessons)[0]._replace(label=f"Learn {name}", note=done))
            entries += [Entry(""), Entry(name), *lessons]
        return [*courses, *entries]

    def _open(self, game: GameName, lesson: int) -> None:
        screen, description = _lesson_screen(game), DESCRIPTIONS[game]
        passed = partial(self.app.progress.see, lesson_mark(game, lesson))
        open_puzzles = partial(self.navigator.open_list, description.sequel, ALONE)
        sequel = description.about_sequel, partial(self.navigator.replace_screen, open_puzzles)
        self.app.open(
            screen(self.app, Course(lesson, len(screen.titles), partial(self._go_to, game), passed, sequel))
        )

    def _go_to(self, game: GameName, lesson: int) -> None:
        """Replace the open lesson with the one at this index, or close it if the index is past the last."""
        if lesson < len(_lesson_screen(game).titles):
            self.navigator.replace_screen(partial(self._open, game, lesson))
        else:
            self.app.close()
