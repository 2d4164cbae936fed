"""A puzzle's stars and its story are true, whatever its file says and however its solution was seen."""

from pathlib import Path

import pytest

from tests.helpers import heist_game, run, slider_game
from tests.screens.player import Player
from tombrobber.core.heist.share_code import write_code
from tombrobber.play.content.library import load_heist
from tombrobber.play.games import sit
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.progress import Progress

PUZZLES = {
    "heist": ("floor+treasure floor exit\n", heist_game, ["left", "left", "take treasure", "right", "right"]),
    "board": ("R..B\n....\n....\nr...\n", slider_game, ["wait", "a1", "a4+", "d4+", "d1+", "a1+"]),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(kind, keys=""):
    """Write a small puzzle's file, and return its path and its shortest win."""
    grid, _, win = PUZZLES[kind]
    path = Path("mine.heist" if kind == "heist" else "mine.txt")
    path.write_text(keys + grid)
    return str(path), win


def won(player, moves):
    for move in moves:
        player.type(move)
    assert player.seat.status == "won"
    return player


@pytest.mark.parametrize("kind", PUZZLES)
def test_a_wrong_par_in_the_file_is_not_believed_even_without_the_dead_end_notice(kind, home):
    path, win = written(kind, "par: 1\n")
    assert won(Player(PUZZLES[kind][1](path), dead_end_notice=False), win).seat.score.stars == 3
    (home / "settings.toml").write_text("dead_end_notice = false")
    command = ["heist"] if kind == "heist" else ["slider", "--board"]
    assert "3 stars" in run(*command, path, "--plain", typed="\n".join(win)).stdout


@pytest.mark.parametrize("kind", PUZZLES)
def test_the_records_keep_the_stars_of_a_puzzle_whose_file_has_no_par(kind):
    path, win = written(kind)
    player = won(Player(PUZZLES[kind][1](path)), win)
    assert Progress().best(player.seat.puzzle).stars == 3


@pytest.mark.parametrize("kind", PUZZLES)
def test_the_par_line_marks_later_wins_as_hinted(kind):
    path, win = written(kind)
    player = won(Player(PUZZLES[kind][1](path)), win)
    assert "PAR LINE" in player.press("w p").text
    assert won(player.press("esc a"), win).seat.score.hinted
    assert not Progress().best(player.seat.puzzle).hinted


def test_so_does_the_par_line_in_plain_text():
    path, win = written("heist")
    assert (
        "with a hint" in run("heist", path, "--plain", typed="\n".join([*win, "par", "restart", *win])).stdout
    )


def test_the_editor_asks_before_it_shows_the_solution_of_a_pasted_code():
    heist = load_heist(written("heist")[0])
    player = Player().tap("paste", text=write_code(heist)).settle().press("down down enter")
    assert not Progress().attempts_at(heist).helped
    assert "EDITOR" in player.press("down enter").text
    assert Progress().attempts_at(heist).helped


def test_a_win_enters_the_story_though_another_program_has_changed_it():
    path, win = written("heist")
    one, other = heist_game(path), heist_game(path)
    Autosaver(one, Progress())
    sit(one).play(win[0])
    Autosaver(other, Progress())
    sit(other).play(win[0])
    sit(other).restart()
    for move in win[1:]:
        sit(one).play(move)
    assert Progress().attempts_at(one.puzzle).endings == ("left", "restarted", "won")
