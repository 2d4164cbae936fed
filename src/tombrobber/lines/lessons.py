"""The lessons in plain sentences. Nothing is saved, but a lesson that is won is recorded as done."""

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
    failed = False  # Undo mends any mistake.

    def __init__(self, number: int, settings: Settings, progress: Progress) -> None:
        self._lesson = slider.LESSONS[number]
        super().__init__(self._lesson.seat(), settings, progress, say)

    def prompt(self) -> None:
        if self.seat.status == "playing":
            super().prompt()
        self.say(self._lesson.coach(self.seat.state, by_ear=True))


class _TombLesson(TombConversation):
    def __init__(self, number: int, settings: Settings, progress: Progress) -> None:
        self._coach = tomb.Coach(tomb.LESSONS[number])
        self._last_advice = ""
        super().__init__(self._coach.seat, settings, progress, say)

    @property
    def failed(self) -> bool:
        return self._coach.failed

    def advance(self) -> bool:
        """Let the rival move only after the coach has spoken, and not at all once the lesson has failed."""
        if self.failed or not self.seat.waiting:
            return False
        if (
            self.seat.table.explorer != self.seat.place.players[0]
            and self._coach.advice(True) != self._last_advice
        ):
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
        talk = (_SliderLesson if game == "slider" else _TombLesson)(number, settings, progress)
        talk.begin()
        for line in lines:
            if line.lower() in ("skip", "again"):
                number += line.lower() == "skip"
                break
            talk.hear(line)
            if talk.over:
                return False
            if talk.seat.status == "won":
                progress.see(lesson_mark(game, number))
                number += 1
                break
            if talk.failed:
                say("Try it again.")
                break
        else:
            return False
    say("That was the last lesson.")
    return True
