"""Change what a viewer cannot know, and nothing that he is shown may change."""

import random

import pytest

from tests.helpers import play_on, suggestion, tomb_game
from tests.screens.player import Player
from tombrobber.core.errors import Refused
from tombrobber.lines.tomb.report import report
from tombrobber.play.games import sit
from tombrobber.play.line_up import against_computer
from tombrobber.play.tomb.duel import computer_mover
from tombrobber.play.tomb.recording import TombRecording
from tombrobber.words.tomb.tiles import explain

SEEDS = range(8)


def twins(seed, phase, viewer=None, decider=None, **setup):
    """Two sessions alike but for the secrets that `viewer` (by default, whoever decides) lacks."""

    def ready(session):
        layers = [
            back.laid_by
            for back in session.table.backs.values()
            if back.laid_by != (viewer or session.decider)
        ]
        return session.table.phase == phase and decider in (None, session.decider) and len(layers) > 1

    sessions = [tomb_game("pharaohs-hoard", seed=str(seed), **setup) for _ in range(2)]
    for session in sessions:
        play_on(session, 12, seed)
        while not ready(session):
            assert session.status == "playing"
            play_on(session, 1, seed + len(session.moves))
    table, secrets, _ = state = sessions[1]._state
    viewer = viewer or table.decider
    cells = [cell for cell in secrets.face_down if table.backs[cell].laid_by != viewer]
    held = secrets.hand if viewer != table.dm else ()
    pool = [*(secrets.face_down[cell] for cell in cells), *held, *secrets.bag]
    random.Random(seed).shuffle(pool)
    changed = secrets._replace(
        seed="another",
        face_down={**secrets.face_down, **{cell: pool.pop() for cell in cells}},
        hand=tuple(sorted(pool.pop() for _ in held)) or secrets.hand,
        bag=tuple(sorted(pool)),
    )
    assert changed.face_down != secrets.face_down
    assert changed.bag != secrets.bag
    sessions[1]._state = state._replace(secrets=changed)
    return sessions


def refusal(session, move):
    with pytest.raises(Refused) as refused:
        session.play(move)
    return str(refused.value)


@pytest.mark.parametrize("phase", ["explore", "place"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_players_view_events_refusals_and_suggestions(seed, phase):
    one, other = twins(seed, phase)
    assert report(sit(one)) == report(sit(other))
    assert suggestion(one) == suggestion(other)
    tries = {"up", "down", "left", "right", "throw up", "take treasure", "place up=gas", "start 1,0"} - set(
        one.legal()
    )
    assert [refusal(one, move) for move in tries] == [refusal(other, move) for move in tries]
    for cell in one.table.backs:
        assert len({explain(sit(session).private_view(), cell, ("A", "B")) for session in (one, other)}) == 1


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("phase", ["explore", "place"])
@pytest.mark.parametrize("seed", range(3))
def test_the_computers_move(seed, phase, level):
    one, other = twins(seed, phase, decider=2)
    for session in (one, other):
        session.change_line_up(against_computer(level))
        computer_mover(session, 2, level)()
    assert one.moves == other.moves


@pytest.mark.parametrize("phase", ["explore", "place"])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_shared_screen(seed, phase):
    keys = (
        "x left up right right down down esc m m v esc ? right esc p esc g esc"
        if phase == "explore"
        else "? esc 1 a u"
    )
    shown = []
    for session in twins(seed, phase, viewer="nobody"):
        player = Player(session)
        first = player.frames
        shown.append(first + player.press(keys).frames)
    assert shown[0] == shown[1]


def test_the_comparison_would_notice_a_leak():
    one, other = (Player(session).press("space").frames for session in twins(0, "place", viewer="nobody"))
    assert one != other


def test_a_seed_that_the_program_chose_is_hidden_until_the_end():
    session = tomb_game("first-dig", seed=None)
    assert report(sit(session))["seed"] is None
    assert session.setup.seed not in Player(session).text
    play_on(session, 10**4)
    assert report(sit(session))["seed"] == session.setup.seed
    assert session.setup.seed in Player(session).text


def test_the_replay_of_an_unfinished_game_keeps_its_secrets():
    session = play_on(tomb_game(), 15)
    assert session.table.backs
    assert not any(frame.view.known or frame.view.hand for frame in TombRecording(session).frames())
