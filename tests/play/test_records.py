"""Progress, settings, matches and undo."""

import shutil

import pytest

from tests.helpers import SAMPLES, objects, play_on, run, slider_game, tomb_game
from tests.screens.player import Player
from tombrobber.core.errors import Refused
from tombrobber.play.content.library import load_board
from tombrobber.play.games import sit
from tombrobber.play.stored import saves
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.progress import Progress, stars
from tombrobber.play.stored.settings import Settings, load_settings, settings_path, store_setting


def install(home, sample, name):
    home.mkdir()
    shutil.copy(SAMPLES / sample, home / name)
    return home / name


def test_version_1_progress_opens_whole(home):
    install(home, "progress-1.json", "progress.json")
    progress, board = Progress(), saves.load(SAMPLES / "slider-1.save")[0].board
    assert (progress.best(board), progress.against("easy"), progress.has_seen("rope")) == (
        (18, True),
        (0, 1, 0),
        True,
    )
    assert [progress.streak(f"2026-12-{day}") for day in (25, 26, 27)] == [1, 1, 0]


def test_version_1_settings_open_whole(home):
    install(home, "settings-1.toml", "settings.toml")
    assert load_settings() == (Settings("fast", "colour-blind", True, False, False, False, "Åsa", "Bo"), None)


def test_stars():
    assert [stars(turns, 20) for turns in (20, 21, 25, 26)] == [3, 2, 2, 1]


def test_only_a_better_result_replaces_the_best():
    for moves, best in (("wait wait a5 b3 a2 wait", None), ("a5 b3 a2 g4", 4), ("wait wait a5 b3 a2 g4", 4)):
        objects("slider", "--board", "first-steps", typed=moves.replace(" ", "\n"))
        assert (found := Progress().best(load_board("first-steps"))) == (best and (best, False)), found


def test_reopening_or_replaying_a_finished_game_counts_it_once(tmp_path):
    path = shutil.copy(SAMPLES / "tomb-1.save", tmp_path)
    for command in ("resume", "replay", "resume"):
        assert run(command, path, "--plain").exit_code == 0
    assert Progress().against("easy") == (0, 1, 0)


def test_two_games_at_once_keep_each_others_progress():
    one, two = Progress(), Progress()
    one.see("rope")
    two.see("gas")
    assert Progress().has_seen("rope")
    assert Progress().has_seen("gas")


@pytest.mark.parametrize(
    "text", ["", "{", "[]", '{"format": 2}', '{"format": 1, "boards": {"a": 1}}', "[" * 10**5], ids=range(6)
)
def test_progress_that_cannot_be_read_is_left_alone_with_one_warning(home, text):
    home.mkdir()
    (home / "progress.json").write_text(text)
    progress = Progress()
    progress.see("rope")
    assert (len(progress.notices()), progress.has_seen("rope"), progress.path.read_text()) == (1, True, text)


@pytest.mark.parametrize("text", ["animation = ", 'palette = "pink"', "format = 2\nnew = 1", None])
def test_settings_that_are_malformed_or_read_only_are_left_alone_with_one_warning(home, text):
    path = install(home, "settings-1.toml", "settings.toml")
    path.write_text(text) if text else path.chmod(0o444)
    before = path.read_bytes()
    assert not store_setting("mouse", True)
    assert run("slider", "--plain").stderr.count("settings.toml") == 1
    assert path.read_bytes() == before


def test_a_setting_changed_in_the_game_is_kept():
    Player().click("Settings").press("right down down down down down down enter B o enter")
    assert load_settings() == (Settings(animation="fast", player_1="Bo"), None)
    assert 'player_1 = "Bo"' in settings_path().read_text()


def test_a_match_alternates_the_first_explorer_and_sums_the_prizes(tmp_path):
    session = tomb_game("first-dig", "first-dig", "first-dig", players=1, level="easy", first=2)
    keeper, firsts = Keeper(session, Progress()), []
    while session.status == "playing":
        firsts += [session.table.explorer] * (len(firsts) < session.match.game)
        play_on(session, 1, len(session.moves))
    assert firsts == [2, 1, 2]
    assert sum(session.match.score) == sum(result.prize for result in session.match.results) > 0
    assert saves.load(keeper.path)[0].match.results == session.match.results


def test_redo_and_an_undone_restart():
    session = play_on(slider_game(), 3)
    state = session.state
    session.undo(session.people)
    sit(session).redo()
    sit(session).restart()
    assert (session.turn, session.moves) == (1, [])
    session.undo(session.people)
    assert (session.state, len(session.moves)) == (state, 3)


def test_undo_never_reopens_a_placement_or_a_flip():
    session = tomb_game()
    session.follow(session.legal()[0])
    session.follow("pass")
    session.undo(session.people)
    with pytest.raises(Refused, match="last placement or flip"):
        session.undo(session.people)
    session.follow("down")
    with pytest.raises(Refused):
        session.undo(session.people)


def test_undo_takes_back_all_of_a_move_with_many_effects():
    session = tomb_game()
    for move in (session.legal()[0], "give-up", "take bomb"):
        session.follow(move)
    before = session._state
    session.follow("give-up")
    session.undo(session.people)
    assert session._state == before
