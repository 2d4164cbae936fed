"""What a player learns on one kind of puzzle holds on every other, a toy that the program has never seen
included.
"""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from tests import toy
from tests.helpers import run
from tests.screens.player import Player
from tombrobber.ai.search import finish
from tombrobber.lines.games import line_modes_of
from tombrobber.play.content import library
from tombrobber.play.content.bundled import puzzle_kinds
from tombrobber.play.games import begin, puzzle_kind, sit
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.listing import latest_unfinished
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings

HINT = "Look about. Why so far? First think. Then act."


class Case(NamedTuple):
    """A small puzzle, with a win at par, one that wastes its first turn, a loss and a dead end."""

    file: str
    grid: str
    win: list
    slow_win: list
    loss: list
    dead_end: list


CASES = {
    "boards": Case(
        "mine.txt",
        "wave: 6\nRR..B\n.....\n.....\nr....",
        ["a4", "wait", "b1"],
        ["wait", "wait", "a4", "wait", "b1"],
        ["wait", "wait", "wait", "wait", "a4", "wait"],
        ["wait", "wait", "wait", "wait", "a4"],
    ),
    "heists": Case(
        "mine.heist",
        "air exit floor+treasure\nfloor stone stone",
        ["right", "take treasure", "left"],
        ["pass", "right", "take treasure", "left"],
        ["give-up"],
        ["left"],
    ),
    "brooks": Case("mine.brook", "..~.#.....", ["3", "3", "3"], ["1", "2", "3", "3"], ["2"], ["1", "3"]),
}


@pytest.fixture(params=CASES)
def case(request, monkeypatch, tmp_path):
    toy.register(monkeypatch)
    monkeypatch.chdir(tmp_path)
    case = CASES[request.param]
    Path(case.file).write_text(f"title: Mine\nhint: {HINT}\npar: 77\n{case.grid}\n")
    return case


def game(case, moves=()):
    setup = puzzle_kind(library.kind_of_source(case.file)).setup.on(case.file)
    session = finish(begin(setup))
    Autosaver(session, Progress())
    for move in moves:
        session.play(move)
    return session


def par_of(case):
    session = game(case)
    return finish(session.adviser.hint(session.start)).par


def playing(case, moves=(), **settings):
    player = Player(game(case), animation="off", **settings)
    for move in moves:
        player.type(move)
    return player


def said(case, *lines):
    session, heard = game(case), []
    conversation = line_modes_of(session.setup.game).plain(
        sit(session), Settings(), session.records, heard.append
    )
    conversation.begin()
    for line in lines:
        heard.append(f"> {line}")
        conversation.handle_line(line)
    return "\n".join(heard)


def footer(player):
    return player.text.split("\n")[-1]


def test_every_kind_of_puzzle_has_a_case():
    assert set(puzzle_kinds()) < set(CASES)


def test_undo_redo_and_restart_have_the_same_keys_and_the_last_line_names_them(case):
    player = playing(case)
    assert ("restart" in footer(player), "redo" in footer(player)) == (False, False)
    player = playing(case, case.slow_win[:2]).press("u")
    assert ("r restart" in footer(player), "y redo" in footer(player)) == (True, True)
    assert player.press("y").session.moves == case.slow_win[:2]
    assert (player.press("r").session.moves, "u undoes that" in player.text) == ([], True)
    assert player.press("z").session.moves == case.slow_win[:2]


@pytest.mark.parametrize("ending", ["win", "loss"])
def test_they_work_on_the_last_screen_too(case, ending):
    moves = getattr(case, ending)
    player = playing(case, moves)
    assert "r restart" in footer(player)
    assert (player.press("r").session.moves, player.press("u").session.moves) == ([], moves)
    assert (list(player.press("u").session.moves), player.press("y").session.moves) == (moves[:-1], moves)


def test_one_binding_serves_every_puzzle(case):
    names = "hint", "redo", "restart", "go_back", "copy", "par_line"
    player = playing(case, case.dead_end, keys={name: (f"f{n}",) for n, name in enumerate(names, 1)})
    assert len(player.press("f1 f4").session.moves) == len(case.dead_end) - 1
    assert (list(player.press("f2").session.moves), player.press("f3").session.moves) == (case.dead_end, [])
    for move in case.win:
        player.type(move)
    assert ("PAR LINE" in player.press("f6").text, "SHARE" in player.press("esc f5").text) == (True, True)


def test_quick_undos_after_the_end_all_count(case):
    player = playing(case, case.slow_win)
    for _ in range(3):
        player.tap("u").pass_time(0.15)
    assert player.session.moves == case.slow_win[:-3]


def test_a_restart_and_an_undo_can_be_reversed_after_quitting(case):
    player = playing(case, case.slow_win[:3]).press("u r")
    session = saves.load(latest_unfinished().path)[0]
    assert (session.moves, latest_unfinished().begun) == ([], True)
    player = Player(session).press("u u")
    assert player.session.moves == case.slow_win[:1]
    assert Player(saves.load(player.app.autosaver.path)[0]).press("y").session.moves == case.slow_win[:2]


def test_hints_come_a_step_at_a_press_and_enter_plays_the_last(case):
    player, told = playing(case), []
    while "That wins on turn" not in player.text:
        told.append(player.press("!").screen.hint_text)
    nudges = [text.removeprefix("Hint: ").partition(" Press !")[0] for text in told[:-2]]
    assert nudges[-3:] == ["Why so far?", "First think.", "Then act."]
    assert (told[-3].endswith("for the next aim."), told[-2].endswith("for the move.")) == (True, True)
    assert len(player.press("enter").session.moves) == 1
    assert "for the move" in player.press("!").words
    assert "Why so far?" in player.press("v").words


def test_the_plain_mode_gives_the_same_steps(case):
    hints = [line for line in said(case, *["hint"] * 7).split("\n") if line.startswith("Hint")]
    first = hints.index("Hint: Why so far?")
    assert hints[first + 1 : first + 3] == ["Hint: First think.", "Hint: Then act."]
    assert ["That wins" in hint for hint in hints[first + 3 : first + 5]] == [False, True]


def test_hints_are_counted_by_position_even_across_games_and_mark_the_win(case):
    playing(case).press("! ! !")
    player = playing(case).press("!")
    player.type(case.win[0]).press("! ! u ! y !")
    for move in case.win[1:]:
        player.type(move)
    assert (player.seat.attempts.hints, "! ★ ★ ★  hinted" in player.text) == (2, True)
    assert Progress().best(player.seat.puzzle).hinted


def test_a_par_that_has_not_been_checked_is_never_stated(case):
    player, par = playing(case, case.win), par_of(case)
    shown = {"".join(glyph[0] for row in frame for glyph in row) for frame in Player(game(case)).frames}
    assert not any("77" in text for text in shown)
    assert (f"par {par}" in player.text, "★ ★ ★" in player.text) == (True, True)
    assert Progress().best(player.seat.puzzle) == (par, par, False)
    assert f"Mine. Par {par}." in said(case)


def test_no_stars_are_shown_where_no_par_is_known(case, monkeypatch):
    monkeypatch.setattr("tombrobber.play.puzzles.coach.Coach.check_par", lambda self: iter(()))
    monkeypatch.setattr("tombrobber.play.puzzles.coach.Coach.watch", lambda *_: iter(()))
    player = playing(case, case.slow_win)
    assert ("SOLVED" in player.text, "★" in player.text, "☆" in player.text) == (True, False, False)
    assert Progress().best(player.seat.puzzle).stars == 0
    assert "star" not in said(case, *case.slow_win).partition("Solved in")[2]


def test_a_win_over_par_is_reviewed_and_played_on_from_its_slip(case):
    player = playing(case, case.slow_win)
    assert "x review" in footer(player)
    assert f"Turn 1: {case.slow_win[0]} cost" in player.press("x").words
    assert "Better:" in player.press("right").text
    assert player.press("enter").session.moves == []
    for move in case.win:
        player.type(move)
    assert player.seat.score.hinted


def test_review_retry_and_par_in_plain_text(case):
    early, late = said(case, "review", "par", *case.slow_win, "review", "par", "retry 99", "retry 1").split(
        "Solved"
    )
    assert ("A review comes after a win." in early, "The par line comes after a win." in early) == (
        True,
        True,
    )
    for part in ("Turn 1: ", "The better line: ", f"Par {par_of(case)}: ", "Name a turn", "Back at turn 1."):
        assert part in late
    assert "No win is shorter." in said(case, *case.win, "review")


def test_a_hint_in_a_dead_end_says_so_and_one_key_goes_back(case):
    player = playing(case, case.dead_end, dead_end_notice=False)
    assert "no longer" not in player.text
    assert "can no longer be won" in player.press("!").text
    assert player.press("<").session.moves == case.dead_end[:-1]
    assert "no longer" not in player.text
    assert "Back at turn" in said(case, *case.dead_end, "back")


def test_a_loss_offers_the_way_back(case):
    player = playing(case, case.loss)
    assert ("Try another way: <" in player.text, player.press("<").seat.status) == (True, "playing")


def test_a_replay_steps_through_the_game_and_its_par_line(case):
    player = playing(case, case.slow_win).press("w end")
    assert f"move {len(case.slow_win)} of {len(case.slow_win)}" in player.text
    assert f"move {len(case.win)} of {len(case.win)}" in player.press("p end").text


def test_a_friends_win_is_not_yours_until_you_have_played_it(case, home):
    session = game(case, case.win)
    data, puzzle = saves.SaveWriter(session).data().decode(), session.puzzle
    for path in home.glob("progress*"):
        path.unlink()
    player = Player(saves.read_save(data)).press("u u y y")
    assert (player.seat.status, Progress().best(puzzle)) == ("won", None)
    player.press("r")
    for move in case.win:
        player.type(move)
    assert Progress().best(puzzle).turns == par_of(case)


def test_the_commands_for_files_take_it(case):
    assert json.loads(run("solve", case.file, "--json").output)["par"] == par_of(case)
    assert f"the file says par 77, but par is {par_of(case)}" in run("check", case.file).output
    run("add", case.file)
    assert "77" not in run("list").output.replace(str(Path.cwd()), "")


def test_redo_repeats_a_restart_that_was_undone(case):
    player = Player(game(case, case.slow_win[:2]), animation="off").press("r u")
    assert (list(player.seat.moves), list(player.press("y").seat.moves)) == (case.slow_win[:2], [])


def test_redo_gives_back_in_order_the_moves_that_were_rewound_at_once(case):
    seat = sit(game(case, case.slow_win[:-1]))
    seat.go_back_to(0)
    for _ in case.slow_win[:-1]:
        seat.redo()
    assert list(seat.moves) == case.slow_win[:-1]
