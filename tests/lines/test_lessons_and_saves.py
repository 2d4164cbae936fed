"""The lessons, the daily riddle and the saved games, by ear."""

import re

import pytest

from tests.helpers import run
from tombrobber.play.slider import lessons as slider
from tombrobber.play.stored.listing import saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.play.tomb import lessons as tomb

TOMB_LINES = [
    "right; right; take treasure; home",
    "right; take treasure; left; up; up",
    "take rope; right; throw right; right; right; take rope; right; drop rope; up; take treasure; home",
    "right; right; right; take treasure; home",
    "place up=treasure right=spikes; take rope; right; drop rope; up; take treasure; home",
    "take bomb; drop bomb; pass; pass; pass; right; right; take treasure; home",
    "place up=stalactite right=floor; left; take treasure; home",
    "cave-in 1,0; place left=stone; up; take treasure; home",
]


def by_ear(lines):
    return run("--plain", typed=lines.replace("; ", "\n")).output


def test_the_tomb_lessons_are_won_one_after_another_by_doing_as_the_coach_says():
    said = by_ear("; ".join(["learn; tomb; 1", *TOMB_LINES]))
    assert [lesson.title for lesson in tomb.LESSONS if lesson.moral not in said] == []
    assert ("Try it again" in said, "He has no ladder there" in said) == (False, True)
    assert said.split("That was the last lesson.\n")[1].startswith("Now type heist")
    assert (Progress().has_seen("tomb lesson 8"), list(saved_games())) == (True, [])


def test_a_lesson_can_be_failed_skipped_and_begun_again_and_the_next_is_offered():
    said = by_ear("learn; tomb; 1; give-up; skip; again; quit")
    assert re.findall(r"Lesson (\d) of 8", said) == ["1", "1", "2", "2"]
    assert slider.LESSONS[0].moral in by_ear("learn; slider; ; a5; b4; a2; g4")
    assert "Enter chooses 2" in by_ear("learn; slider")


@pytest.mark.parametrize("lesson", [*slider.LESSONS, *tomb.LESSONS], ids=lambda lesson: lesson.title)
def test_no_advice_by_ear_speaks_of_keys_or_the_screen(lesson):
    spoken = [advice.by_ear or advice.text for advice in (*lesson.advice, *tomb._TREASURE_ADVICE)]
    assert [
        text for text in spoken if re.search(r"[{}]|[Pp]ress|Enter|arrows|panel|marked|green", text)
    ] == []


def test_the_daily_riddle_is_one_word_away():
    by_ear("daily")
    (saved,) = saved_games()
    assert (saved.setup.daily, saved.setup.riddle) == (True, True)


def test_saved_games_can_be_resumed_replayed_and_deleted():
    assert "no saved games" in by_ear("saved")
    run("slider", "--plain", "--board", "crossing", typed="wait")
    for _ in range(10):
        run("slider", "--plain", "--board", "first-steps")
    assert "Crossing" not in by_ear("saved")
    assert "Turn 2. Blue to move" in by_ear("saved; more; 11; resume")
    assert "1. Red waits." in by_ear("saved; more; 11; replay")
    by_ear("saved; 1; delete; no; saved; more; 11; delete; yes")
    assert [saved.title for saved in saved_games()] == ["First Steps"] * 10
