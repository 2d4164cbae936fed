"""No key is lost or does more than was meant, and play never waits for a search."""

from string import ascii_lowercase

import pytest

from tests.helpers import heist_game, objects, run, slider_game
from tests.screens.player import Player
from tombrobber.ai.heist import positions
from tombrobber.ai.heist.adviser import HeistAdviser
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import Budget, finish
from tombrobber.core.heist.heist import start
from tombrobber.core.heist.heist_file import read_heist
from tombrobber.core.tomb import engine
from tombrobber.play.games import sit
from tombrobber.screens.common import actions
from tombrobber.toolkit.terminal.abilities import abilities


def test_three_quick_undos_after_a_death_undo_three_moves():
    player = Player(heist_game()).press("left right right")
    for _ in range(3):
        player.tap("u").pass_time(0.15)
    assert player.session.moves == []


@pytest.mark.parametrize("delay", [0.03, 0.3, 0.5])
def test_a_held_key_stops_at_a_death(delay):
    player = Player(heist_game("live-bait")).tap("down").pass_time(delay)
    for _ in range(30):
        player.tap("down").pass_time(0.03)
    assert (player.seat.status, player.seat.table.runs_left) == ("playing", 1)


def test_the_key_that_gives_up_a_run_does_not_lose_the_heist():
    assert "This is the last run. r starts" in Player(heist_game()).press("g").text


@pytest.mark.parametrize("source", ["low-tide", "mousetrap"])
@pytest.mark.parametrize("keys", ["x right esc", "x right down left up enter", "x esc"])
def test_a_change_that_changes_nothing_leaves_redo_alone(source, keys):
    player = Player()
    player.navigator.edit(source)
    draft = player.settle().screen.draft
    painted = player.press("2 left 3").screen.draft.puzzle
    assert player.press("u u").screen.draft.puzzle != painted
    player.press(f"{keys} y y")
    assert draft.puzzle == painted


def test_no_command_on_a_standard_board_has_a_columns_letter():
    on_a_board = [action for action in actions.ALL if "board" in action.places]
    assert {key for action in on_a_board for key in action.usual} & set(ascii_lowercase[:13]) == set()


def test_on_a_wide_board_a_column_does_not_restart_the_game(tmp_path):
    (tmp_path / "wide.txt").write_text("R" + "." * 20 + "B\n" + ("." * 22 + "\n") * 2 + "r" + "." * 21)
    player = Player(slider_game(str(tmp_path / "wide.txt"))).press(". r 1")
    assert (player.session.moves, "rr restart" in player.text) == (["wait"], True)
    assert player.press("r r").session.moves == []


def test_the_aimed_path_is_drawn_in_a_small_window():
    player = Player(slider_game("first-steps")).press("a 5")
    assert player.screen.scene._squares(player.seat.state)[0, 3].path == "ud"


@pytest.mark.parametrize(
    "name", ["dumb-emacs-ansi", "vt52", "DUMB", "unknown", "", "adm3a", "wy50", "hp2621"]
)
def test_a_terminal_without_ansis_codes_gets_the_plain_mode(name):
    assert not abilities({"TERM": name}).full_screen
    assert abilities({"TERM": name}, windows=True).full_screen == (name == "")


def huge(cell, runs):
    rows = [[cell] * 12 for _ in range(8)]
    rows[0][0], rows[7][11] = "exit", "ladder+treasure"
    return f"runs: {runs}\n" + "\n".join(map(" ".join, rows))


@pytest.fixture
def work(monkeypatch):
    """This counts the positions that the heists' solver opens."""
    opened, results = [], positions.Positions.results
    monkeypatch.setattr(positions.Positions, "results", lambda *args: opened.append(0) or results(*args))
    return opened


def test_plain_play_does_little_work_for_each_move_of_a_huge_heist(tmp_path, work):
    (tmp_path / "huge.heist").write_text(huge("ladder", 3))
    assert "Turn 4." in run("heist", tmp_path / "huge.heist", "--plain", typed="right\n" * 3).output
    assert 0 < len(work) < 30_000
    work.clear()
    assert (objects("heist", tmp_path / "huge.heist")[0]["par"], work) == (None, [])


@pytest.mark.parametrize("cell", ["ladder", "ladder" + "+rope+key+hat+whip" * 5])
def test_a_heist_too_large_for_par_gets_a_win_that_is_marked_unproved(cell):
    state = start(read_heist(huge(cell, 3)))
    solution = finish(solve(state, Budget(3_000_000, 10**8)))
    for move in solution.moves:
        state = engine.apply(state, move)[0]
    assert (solution.result, solution.par, state.table.status) == ("found", None, "won")
    assert solution.turns == state.table.turn


def test_a_position_with_many_things_counts_as_more_work(work):
    opened = []
    for cell in ("ladder", "ladder" + "+rope" * 20):
        finish(solve(start(read_heist(huge(cell, 3))), Budget(100_000, 10**8), within=99))
        opened.append(len(work))
        work.clear()
    assert opened[0] > 4 * opened[1] > 0


def test_a_position_with_a_run_to_spare_is_not_taken_for_one_without():
    first = start(read_heist("runs: 2\nexit air floor+treasure\nstone floor stone"))
    adviser, last = HeistAdviser(first), first._replace(table=first.table._replace(runs_left=1))
    assert [finish(adviser.watch(state)).result for state in (first, last)] == ["shortest", "unwinnable"]


def test_a_heists_dead_end_waits_and_then_says_what_was_lost():
    player = Player(heist_game("follow-me-down"), animation="off").press("left right")
    assert finish(player.seat.adviser.watch(player.seat.state)).result == "unwinnable"
    assert "no longer" not in player.press(". . .").text
    assert "no longer be won. A floor crumbled that you still needed." in player.press(". .").words


@pytest.mark.parametrize(
    ("grid", "moves", "why"),
    [
        ("floor exit+rope spikes floor+treasure", "take rope, throw left", "You used up a rope"),
        ("runs: 2 / floor+treasure stalactite stalactite exit", "give-up", "spare that run"),
        ("exit+rope stone / floor+treasure stone", "down", "You needed the rope with you"),
        ("air exit floor+treasure / floor stone stone", "left", "no way home"),
    ],
)
def test_each_cause_of_a_heists_dead_end(grid, moves, why, tmp_path):
    (tmp_path / "mine.heist").write_text(grid.replace(" / ", "\n"))
    assert (
        why
        in run("heist", tmp_path / "mine.heist", "--plain", typed=f"{moves}, hint".replace(", ", "\n")).output
    )


def test_a_hint_passes_over_what_the_player_has_done():
    seat = sit(heist_game("mousetrap"))
    for move in ("up", "switch", "pass", "switch"):
        seat.play(move)
    assert [finish(seat.coach.hint())[::2] for _ in range(2)] == [
        ("nudge", seat.puzzle.hint_sentences[-1]),
        ("aim", ""),
    ]


def test_a_hint_searches_on_from_a_win_that_a_brief_search_left_unproved():
    first = start(
        read_heist("runs: 3\nexit ladder ladder\nladder ladder ladder\nladder ladder ladder+treasure")
    )
    adviser = HeistAdviser(first)
    adviser.watch_limits = 40_000, 10**8
    assert [finish(search(first)).result for search in (adviser.watch, adviser.hint)] == ["found", "shortest"]
