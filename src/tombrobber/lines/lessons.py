"""The lessons in plain sentences. Nothing is saved but which lessons are done."""

from collections.abc import Iterator

from tombrobber.lines.slider.plain import SliderConversation
from tombrobber.lines.stream import say
from tombrobber.lines.tomb.plain import TombConversation
from tombrobber.play.advice import lesson_mark
from tombrobber.play.setup import GameName
from tombrobber.play.slider import lessons as slider
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.play.tomb import lessons as tomb

TITLES: dict[GameName, list[str]] = {
    "slider": [lesson.title for lesson in slider.LESSONS],
    "tomb": [lesson.title for lesson in tomb.LESSONS],
}


class _SliderLesson(SliderConversation):
    """One lesson of Treasure Slider, with the coach's advice after each prompt."""

    failed = False  # Undo mends any mistake.

    def __init__(self, number: int, settings: Settings, progress: Progress) -> None:
        self._lesson = slider.LESSONS[number]
        super().__init__(self._lesson.seat(), settings, progress, say)

    def prompt(self) -> None:
        if self.seat.status == "playing":
            super().prompt()
        self.say(self._lesson.coach(self.seat.state, by_ear=True))


class _TombLesson(TombConversation):
    """One lesson of Tomb Robber, with the coach's advice after each prompt."""

    def __init__(self, number: int, settings: Settings, progress: Progress) -> None:
        self._coach = tomb.Coach(tomb.LESSONS[number])
        self._last_advice = ""
        super().__init__(self._coach.seat, settings, progress, say)

    @property
    def failed(self) -> bool:
        """Whether the lesson has gone wrong, and must be started again."""
        return self._coach.failed

    def advance(self) -> bool:
        """Let the rival move, after any new advice from the coach, and return whether he did.

        He does not move once the lesson has failed.
        """
        if self.failed or not self.seat.waiting:
            return False
        rival_explores = self.seat.table.explorer != self.seat.place.players[0]
        if rival_explores and self._coach.advice(by_ear=True) != self._last_advice:
            self._advise()
        return super().advance()

    def prompt(self) -> None:
        if self.seat.status == "playing" and not self.failed:
            super().prompt()
        self._advise()

    def _advise(self) -> None:
        self._last_advice = self._coach.advice(by_ear=True)
        self.say(self._last_advice)


def teach(game: GameName, number: int, settings: Settings, progress: Progress, lines: Iterator[str]) -> bool:
    """Play a game's lessons in order, from the one at index `number`. Return False if the learner leaves."""
    while number < len(TITLES[game]):
        say(f"Lesson {number + 1} of {len(TITLES[game])}. Type skip to pass it, or again to restart.")
        lesson = (_SliderLesson if game == "slider" else _TombLesson)(number, settings, progress)
        lesson.begin()
        for line in lines:
            if line.lower() in ("skip", "again"):
                number += line.lower() == "skip"
                break
            lesson.handle_line(line)
            if lesson.over:
                return False
            if lesson.seat.status == "won":
                progress.see(lesson_mark(game, number))
                number += 1
                break
            if lesson.failed:
                say("Try it again.")
                break
        else:
            return False
    say("That was the last lesson.")
    return True
