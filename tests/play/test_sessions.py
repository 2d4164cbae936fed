"""Histories, replays, and what follows a game."""

import random

import pytest

from tests.helpers import play_on, slider_game, tomb_game
from tombrobber.ai.search import finish
from tombrobber.core.errors import Refused
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.state import seen_by
from tombrobber.play import games
from tombrobber.play.games import recording_of, sit
from tombrobber.play.line_up import ONE_KEYBOARD
from tombrobber.play.scoring import Score
from tombrobber.play.sessions.session import REMEMBERED_MOVES
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored.progress import Progress
from tombrobber.play.tomb.recording import TombRecording
from tombrobber.play.tomb.session import TombSession
from tombrobber.play.tomb.setup import TombSetup


def waited(turns, players=1):
    seat = sit(slider_game(players=players))
    for _ in range(turns):
        seat.play("wait")
    return seat


def turns_of(seat):
    return [news.events[0].state.played if news.events else None for news in seat.log]


def test_the_history_has_one_entry_for_each_move_and_forgets_only_the_oldest():
    seat = waited(REMEMBERED_MOVES + 3)
    assert turns_of(seat) == [None] * 3 + list(range(4, REMEMBERED_MOVES + 4))
    seat = waited(7)
    seat.undo()
    assert turns_of(seat) == [1, 2, 3, 4, 5, 6]
    seat.go_back_to(2)
    assert (turns_of(seat), len(seat._session.line)) == ([1, 2], 3)


def test_redo_follows_the_undone_line_until_another_move_is_made():
    seat = waited(0)
    for move in ("a1", "wait", "a6"):
        seat.play(move)
    seat.go_back_to(0)
    seat.redo()
    assert (seat.moves[-1], seat.redoable) == ("a1", "wait")
    seat.play("m6")
    assert (seat.moves[-1], seat.redoable) == ("m6", None)


def test_restarts_are_undone_one_by_one():
    seat = waited(3)
    seat.restart()
    seat.play("a1")
    seat.restart()
    turns = []
    for _ in range(4):
        seat.undo()
        turns.append((seat.state.turn, len(seat.log), len(seat._session.line)))
    assert turns == [(2, 1, 2), (1, 0, 1), (4, 3, 4), (3, 2, 3)]


def test_a_files_par_is_not_told_until_the_solver_has_checked_it(tmp_path):
    (tmp_path / "a.txt").write_text("par: 9\nRR.B\n....\n....\nr...")
    seat = sit(slider_game(str(tmp_path / "a.txt")))
    seat.play("wait")
    seat.play("wait")
    assert (seat.score.par, seat.score.hinted) == (None, False)
    finish(seat.coach.check_par())
    finish(seat.coach.hint())
    assert (seat.score.par, seat.score.hinted) == (3, True)


def test_a_slider_recording_has_a_frame_for_each_position_and_a_par_line():
    recording = recording_of(play_on(slider_game("first-steps"), 3))
    assert [frame.state.played for frame in recording.frames] == [0, 1, 2, 3]
    progress = Progress()
    progress.record_puzzle(recording.puzzle, Score(9, None))
    assert [frame.state.status for frame in finish(recording.par_line(progress))] == ["playing"] * 4 + ["won"]


@pytest.mark.parametrize("moves", [30, 10**4])
def test_a_tomb_recording_gives_any_frame_in_any_order(moves):
    played = play_on(
        tomb_game("first-dig", "starter", "powder-mine", "first-dig", players=1, level="easy"), moves
    )
    recording, again = TombRecording(played), TombSession(played.setup, played.tilesets)
    expected = [(again._state, (), None)]
    for move in played.moves:
        events = again.play(move)
        expected.append((again._state, events, move))
    assert (recording.finished, len(list(recording.frames()))) == (moves > 30, len(expected))
    recording = TombRecording(played)
    for index in random.Random(1).sample(range(len(expected)), len(expected)):
        state, events, move = expected[index]
        view = engine.view(state, "all" if recording.finished or state.table.phase == "over" else 1)
        if recording.finished:
            hand = expected[index - 1][0].secrets.hand if index else ()
            assert recording.frame(index) == (view, events, move, hand)
        else:
            assert recording.frame(index) == (view._replace(hand=()), events, None, ())
        for player in (1, 2) if recording.finished else ():
            assert seen_by(view, player).known == engine.view(state, player).known


def test_a_recording_holds_a_bounded_number_of_positions():
    recording = TombRecording(play_on(tomb_game("first-dig", "starter", "first-dig"), 400))
    recording.frame(recording.last)
    assert recording.last > 200
    assert 20 < len(recording._bookmarks) <= 41


def test_between_games_only_the_next_game_is_a_move():
    session = tomb_game("first-dig", "first-dig")
    seat = sit(session)
    with pytest.raises(Refused):
        seat.next_game()
    while not session.match.between_games:
        play_on(session, 1, len(session.moves))
    for move in ("down", "pass"):
        with pytest.raises(Refused, match="game is over"):
            seat.play(move)
    seat.next_game()
    assert (session.title, seat.match.game, seat.table.explorer) == ("First Dig, 2 games", 2, 2)


@pytest.mark.parametrize(
    ("played", "following"),
    [
        (("first-dig",), ("clockwork-vault",)),
        (("clockwork-vault",), ("strongroom",)),
        (("starter", "powder-mine", "strongroom"), ("serpent-temple",) * 2),
        (("first-dig",) * 2, ("clockwork-vault",) * 2),
        (("starter",), ("shifting-sands",)),
        (("powder-mine",), ("first-dig",)),
        (("/mine.toml",), ("first-dig",)),
    ],
)
def test_the_next_tomb_is_the_next_in_the_list_and_the_other_player_starts(played, following):
    setup = TombSetup(ONE_KEYBOARD, "given", sources=played)
    assert setup.following("lost") == TombSetup(ONE_KEYBOARD, "given", sources=following, first=2)


def test_a_rematch_keeps_a_given_seed_but_not_a_secret_one():
    secret = tomb_game(seed=None, first=2).setup
    rematch = secret.rematch()
    assert (rematch.seed_is_secret, rematch.seed == secret.seed, rematch.first) == (True, False, 1)
    session = tomb_game(seed="given")
    again = games.rematch(session)
    assert (again.setup.seed, again.id == session.id) == ("given", False)


def test_after_a_board_comes_the_next_in_the_campaign_or_a_new_one():
    def following(*sources, status="won"):
        return SliderSetup(ONE_KEYBOARD, "1", sources, "hard").following(status)

    assert following("first-steps") == SliderSetup(ONE_KEYBOARD, sources=("side-step",), difficulty="hard")
    assert following("spring-tide") == following() == SliderSetup(ONE_KEYBOARD, difficulty="hard")
    assert following("first-steps", status="lost") is None


def test_only_a_game_against_the_computer_has_a_level_and_can_be_lost():
    alone, two = (sit(tomb_game(players=players, level="hard")) for players in (1, 2))
    assert [seat.setup.line_up.computers_level for seat in (alone, two)] == ["hard", None]
    assert (alone.names(("A", "B")), two.names(("A", "B"))) == (("A", "Computer"), ("A", "B"))


@pytest.mark.parametrize(("name", "tethers"), [("two-islands", False), ("rendezvous", True)])
def test_a_hint_tethers_only_from_that_chapter_on(name, tethers):
    seat = sit(slider_game(name))
    for move in ("wait", "a3", "wait") if name == "two-islands" else ():
        seat.play(move)
    assert any(move.tethered for move in finish(seat.adviser.hint(seat.state)).moves)
    assert any(move.tethered for move in finish(seat.adviser.suggest(seat.state)).moves) == tethers
