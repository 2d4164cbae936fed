"""Learn to play: the game screens with a coach, and no saving."""

from collections.abc import Callable
from functools import partial

from tombrobber.play.lessons import slider as slider_lessons
from tombrobber.play.lessons import tomb as tomb_lessons
from tombrobber.screens.slider.screen import SliderScreen
from tombrobber.screens.tomb.mode import Mode
from tombrobber.screens.tomb.screen import TombScreen
from tombrobber.toolkit.app import App, Screen
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.menu import Entry, Menu
from tombrobber.toolkit.widgets import Column, Span

_COUNTS = {"slider": len(slider_lessons.LESSONS), "tomb": len(tomb_lessons.LESSONS)}


class _Course:
    """One lesson's place among the others."""

    def __init__(self, app: App, game: str, index: int) -> None:
        self.app, self.game, self.index = app, game, index
        self.title = f"Lesson {index + 1} of {_COUNTS[game]}"
        self.mark = f"{game} lesson {index + 1}"

    def screen(self) -> Screen:
        return SliderLesson(self) if self.game == "slider" else TombLesson(self)

    def _go(self, by: int) -> None:
        if self.index + by < _COUNTS[self.game]:
            self.app.replace(_Course(self.app, self.game, self.index + by).screen())
        else:
            self.app.close()

    def end_keys(self, won: bool) -> list[Key]:
        onward = Key(
            ("enter", "n"),
            partial(self._go, 1),
            "next lesson" if self.index + 1 < _COUNTS[self.game] else "finish",
        )
        again = Key(("a",) if won else ("enter", "a"), partial(self._go, 0), "try again")
        return [onward, again] if won else [again]

    def closing_keys(self, usual: list[Key]) -> list[Key]:
        return [
            Key(("N",), partial(self._go, 1), "skip", "Skip this lesson"),
            usual[0],
            Key(("q",), self.app.close, "lessons", "Leave the lesson"),
        ]

    def note(self, won: bool) -> None:
        if won:
            self.app.progress.see(self.mark)


class SliderLesson(SliderScreen):
    def __init__(self, course: _Course) -> None:
        self._course, self._lesson, self.title = course, slider_lessons.LESSONS[course.index], course.title
        session = self._lesson.session()
        session.on_change = lambda: course.note(session.status == "won")
        super().__init__(course.app, session)

    def end_keys(self) -> list[Key]:
        return self._course.end_keys(self.session.status == "won")

    def closing_keys(self) -> list[Key]:
        return self._course.closing_keys(super().closing_keys())

    def draw_advice(self, column: Column) -> None:
        """The coach brings in each of these things in its turn."""

    def idle_advice(self) -> str:
        return ""

    def parting_words(self, canvas: Canvas) -> list[Span]:
        return []

    def remarks(self, canvas: Canvas) -> list[Span]:
        coach = (
            ""
            if self.helper.lost and self.session.status == "playing"
            else self._lesson.coach(self.session.state)
        )
        remarks = [remark for remark in super().remarks(canvas) if remark[0]][:1]
        return [*remarks, (coach, canvas.theme.good)]


class _LessonOver(Mode):
    def __init__(self, screen: TombScreen, keys: Callable[[], list[Key]]) -> None:
        super().__init__(screen)
        self._keys = keys

    def keys(self) -> list[Key]:
        return self._keys()

    def draw_panel(self, column: Column) -> None:
        won, theme = self.session.status == "won", column.canvas.theme
        column.banner("LESSON DONE" if won else "NOT THIS TIME", theme.good if won else theme.bad)


class TombLesson(TombScreen):
    def __init__(self, course: _Course) -> None:
        self._course, self.title = course, course.title
        session = self._lesson = tomb_lessons.LESSONS[course.index].session()
        session.on_change = lambda: course.note(session.status == "won")
        super().__init__(course.app, session)

    def coaching(self) -> str:
        return self._lesson.coach()

    def mode_now(self) -> Mode:
        if self._lesson.failed or self.session.status == "won":
            return _LessonOver(self, partial(self._course.end_keys, self.session.status == "won"))
        self.paused = True  # the rival waits until the coach has been read
        return super().mode_now()

    def new_tip(self, events: object) -> str:
        return ""

    def closing_keys(self) -> list[Key]:
        return self._course.closing_keys(super().closing_keys())

    def remarks(self, canvas: Canvas) -> list[Span]:
        return [
            (self.alert, canvas.theme.bad),
            (self.coaching(), canvas.theme.accent if self._lesson.failed else canvas.theme.good),
        ]


class Lessons(Menu):
    title = "Learn to play"
    list_width = 44

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        to_do = [index for index, entry in enumerate(self.entries()) if entry.act and not entry.note]
        self.chosen = next((index for index in to_do if index >= self.chosen), self.chosen)

    def entries(self) -> list[Entry]:
        slider = self._course("slider", [lesson.title for lesson in slider_lessons.LESSONS], _ABOUT_SLIDER)
        tomb = self._course("tomb", [lesson.title for lesson in tomb_lessons.LESSONS], _ABOUT_TOMB)
        return [Entry("Treasure Slider"), *slider, Entry(""), Entry("Tomb Robber"), *tomb]

    def _course(self, game: str, titles: list[str], about: str) -> list[Entry]:
        courses = [_Course(self.app, game, index) for index in range(len(titles))]
        return [
            Entry(
                title,
                partial(self._begin, course),
                "done" * self.app.progress.has_seen(course.mark),
                about=about,
            )
            for title, course in zip(titles, courses, strict=True)
        ]

    def _begin(self, course: _Course) -> None:
        self.app.open(course.screen())


_ABOUT_SLIDER = "Two tokens fetch items between waves. Five tiny boards, about five minutes in all."
_ABOUT_TOMB = "One explores while the other lays the tomb. Six tiny tombs, about five minutes in all."
