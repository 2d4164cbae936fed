"""The Slider's coach gives advice that can be followed."""

import pytest

from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import WAIT
from tombrobber.play.slider.lessons import LESSONS


def positions(lesson, turns):
    layer = {lesson.seat().state}
    for _ in range(turns):
        layer = {engine.advance(state, move) for state in layer for move in engine.legal(state)}
        yield from (state for state in layer if state.status == "playing")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_the_coach_never_asks_for_a_wait_that_is_refused(lesson):
    assert all(
        WAIT in engine.legal(state) for state in positions(lesson, 4) if "{wait}" in lesson.coach(state)
    )


def test_the_coach_speaks_of_another_item_only_if_there_is_one():
    lesson = LESSONS[4]
    laden = lesson.seat().state._replace(carrying=(True, False))
    assert "before the other" in lesson.coach(laden)
    assert "last item" in lesson.coach(laden._replace(items=frozenset()))
