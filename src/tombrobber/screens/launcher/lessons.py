"""This module holds the Learn to play menu, which lists the lessons and leads from one to the next."""

from functools import partial

from tombrobber.play.advice import lesson_mark
from tombrobber.play.games import GAMES
from tombrobber.play.line_up import ALONE
from tombrobber.play.setup import GameName
from tombrobber.screens.common.lesson import Course
from tombrobber.screens.launcher.games import DESCRIPTIONS, lessons_of
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.pickers.opening import open_list
from tombrobber.toolkit.interface.menu import Entry


class LessonsMenu(LauncherMenu):
    title = "Learn to play"
    list_width = 44

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.uncovered()

    def uncovered(self) -> None:
        """Move the selection forward to the first lesson that is not done, if there is one from here on."""
        to_do = [index for index, entry in enumerate(self.entries()) if entry.act and not entry.note]
        self.chosen = next((index for index in to_do if index >= self.chosen), self.chosen)

    def entries(self) -> list[Entry]:
        """Return each game's heading and lessons, with those that are done marked."""
        entries = []
        for game, description in DESCRIPTIONS.items():
            entries += [Entry(""), Entry(GAMES[game].title)]
            for lesson, title in enumerate(lessons_of(game)[0]):
                note = "done" if self.app.progress.has_seen(lesson_mark(game, lesson)) else ""
                entries.append(
                    Entry(title, partial(self._open, game, lesson), note, about=description.about_lessons)
                )
        return entries[1:]

    def _open(self, game: GameName, lesson: int) -> None:
        """Open the game's lesson with this index over the present screen."""
        titles, screen = lessons_of(game)
        passed = partial(self.app.progress.see, lesson_mark(game, lesson))
        open_puzzles = partial(open_list, self.navigator, "heist" if game == "tomb" else game, ALONE)
        words = "on to the heists" if game == "tomb" else "on to the campaign"
        sequel = words, partial(self.navigator.replace_screen, open_puzzles)
        self.app.open(
            screen(self.app, Course(lesson, len(titles), partial(self._go_to, game), passed, sequel))
        )

    def _go_to(self, game: GameName, lesson: int) -> None:
        """Replace the open lesson with the one at this index, or close it if the index is past the last."""
        if lesson < len(lessons_of(game)[0]):
            self.navigator.replace_screen(partial(self._open, game, lesson))
        else:
            self.app.close()
