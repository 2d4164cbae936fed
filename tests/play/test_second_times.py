"""What is stored or remembered, when the same thing happens to it twice."""

import errno
from contextlib import contextmanager

from tests.helpers import slider_game, suggestion, tomb_game
from tests.play.test_post_mortem import told
from tests.screens.player import Player
from tombrobber.play import files
from tombrobber.play.games import sit
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.listing import saved_games
from tombrobber.play.stored.progress import Progress


@contextmanager
def full_disk(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files, "replace_file", refuse)
        yield


def test_three_games_that_could_not_be_saved_are_all_saved_once_there_is_room(monkeypatch):
    player = Player(animation="off")
    with full_disk(monkeypatch):
        for name in ("first-steps", "high-water", "rendezvous"):
            player.begin(slider_game(name))
            assert "Cannot save" in player.settle().press(".").text
            player.press("q")
    assert "Cannot save" not in player.press("down").text
    assert [saved.turn for saved in saved_games()] == [2, 2, 2]


def test_a_save_that_another_game_changes_twice_moves_twice_and_each_move_is_told_once(tmp_path):
    session = slider_game("first-steps")
    autosaver = Autosaver(session, Progress(), tmp_path / "mine.save")
    for made in (1, 2):
        taken = autosaver.path
        taken.write_text("another game")
        session.play("wait")
        assert (taken.read_text(), len(saves.load(autosaver.path)[0].moves)) == ("another game", made)
        assert (len(autosaver.notices()), autosaver.notices()) == (1, [])
        assert autosaver.path in [saved.path for saved in saved_games()]


def test_a_change_that_is_stored_is_not_made_again_over_what_another_window_did_since():
    here, there = Progress(), Progress()
    for number in range(2):
        here.note_start(tomb_game(players=1, first=1).setup)
        here.store()
        there.see(f"there {number}")
        there.note_start(tomb_game(players=1, first=2).setup)
        there.store()
        here.see(f"here {number}")
        assert (Progress().first_explorer(None), here.has_seen(f"there {number}")) == (1, True)


def test_two_restarts_are_undone_one_by_one_and_can_be_redone():
    seat = sit(slider_game("first-steps"))
    for move in ("wait", "a5"):
        seat.play(move)
        seat.play("wait")
        seat.undo()
        seat.restart()
        assert seat.redoable is None
    for move in ("a5", "wait"):
        seat.undo()
        assert (list(seat.moves), seat.redoable) == ([move], "restart")
        seat.undo()


def test_each_undone_move_is_redone_in_turn_and_each_new_move_forgets_the_rest():
    seat = sit(slider_game("first-steps"))
    for move in ("a5", "b3", "a2"):
        seat.play(move)
    for _ in range(3):
        seat.undo()
    for _ in range(3):
        seat.redo()
    assert (list(seat.moves), seat.redoable) == (["a5", "b3", "a2"], None)
    seat.undo()
    seat.undo()
    seat.play("wait")
    assert seat.redoable is None


def test_a_match_of_three_games_reaches_the_third_with_both_earlier_ones_remembered():
    session = tomb_game("first-dig", "first-dig", "first-dig")
    for game in (1, 2):
        while not session.match.between_games:
            session.play(str(suggestion(session)))
        sit(session).next_game()
        assert (session.match.game, len(session.earlier_games), session.table.turn) == (game + 1, game, 1)


def test_a_second_death_is_counted_in_the_facts():
    picture = "stone stone stone\nexit spikes stone\nstone stone stone"
    assert any("died twice" in fact for fact in told("", "right; right; right", picture=picture))


def test_a_progress_file_that_cannot_be_written_is_mentioned_once_and_catches_up_later(monkeypatch):
    progress = Progress()
    assert progress.notices() == []
    with full_disk(monkeypatch):
        for topic, notices in (("one", 1), ("two", 0)):
            progress.see(topic)
            assert len(progress.notices()) == notices
    progress.see("three")
    assert all(map(Progress().has_seen, ("one", "two", "three")))
