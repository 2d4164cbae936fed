"""Every sentence of help is checked against the engine, or against plain search."""

import random

import pytest

from tests.helpers import run, slid, slider_game
from tests.screens.player import Player
from tombrobber.ai.search import Budget, finish
from tombrobber.ai.slider.adviser import BoardAdviser
from tombrobber.ai.slider.plain_search import shortest_win
from tombrobber.ai.slips import slips
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE
from tombrobber.play.content.library import load_board
from tombrobber.screens.slider.aim import numbered
from tombrobber.words.slider.aims import next_aim
from tombrobber.words.slider.wording import BOARD_WORDING


def on(name, moves=""):
    """Return the position after `moves` on the bundled board of this name."""
    board = load_board(name)
    return slid(" ".join(board.rows), moves, board.wave)


@pytest.mark.parametrize(
    ("state", "why"),
    [
        (on("far-corners", "b4 d3 a7 j2"), "Whatever is played, the wave of turn 5 catches Blue."),
        (on("round-trip", "wait e4"), "Pacing forbids Blue to slide back to h5, and nothing else will do."),
        (on("fair-trade", "b1 c4 c4 i4+ h4 d4 h7 g4 g4"), "Both carry, so they cannot tether."),
        (slid("##... .B.bR .....", wave=6), "Every way to finish runs into a wave."),
        (slid("###b+ +.BR# +#.+r", wave=6), "Red can no longer bring e3 home."),
        (
            slid("R#+ B#. b#.")._replace(at=((2, 0), (0, 1)), carrying=(True, False)),
            "Red can no longer get its item home.",
        ),
    ],
)
def test_a_dead_end_is_given_its_cause(state, why):
    adviser = BoardAdviser(state.board)
    assert finish(adviser.watch(state)).result == "unwinnable"
    assert BOARD_WORDING.why_lost(state, finish(adviser.cause_of_loss([state], None))) == why


@pytest.mark.parametrize(
    ("moves", "line", "aim"),
    [
        ("", "a5 b3 b1 g4", "Fetch a5 before b3."),
        ("a5 b3", "b1 g4", "Take Red's item home."),
    ],
)
def test_the_aim_is_the_first_thing_that_the_line_gets_done(moves, line, aim):
    assert next_aim(on("first-steps", moves), list(map(engine.parse, line.split()))) == aim


def wandering_win(name, seed):
    """Return the positions and the moves of a win that follows the hints, bar a few random early moves."""
    state, dice = on(name), random.Random(seed)
    adviser, line, moves = BoardAdviser(state.board), [state], []
    while state.status == "playing":
        move = finish(adviser.hint(state)).moves[0]
        whim = dice.choice(engine.legal(state))
        if (
            state.played < 8
            and dice.random() < 0.4
            and finish(adviser.hint(engine.advance(state, whim))).moves
        ):
            move = whim
        state = engine.advance(state, move)
        line.append(state)
        moves.append(str(move))
    return line, moves


@pytest.mark.parametrize("seed", [0, 2])
def test_the_slips_are_just_the_turns_on_which_the_best_finish_got_later(seed):
    line, _ = wandering_win("first-steps", seed)
    best = [state.played + len(finish(shortest_win(state, Budget(1e9, 10**9), True))) for state in line[:-1]]
    best.append(line[-1].played)
    expected = [(played, best[played + 1] - best[played]) for played in range(len(line) - 1)]
    found = finish(slips(BoardAdviser(line[0].board), line))
    assert [(slip.played, slip.cost) for slip in found] == [slip for slip in expected if slip[1]] != []
    assert [slip.played + len(slip.better) for slip in found] == [best[slip.played] for slip in found]


SLOW_WIN = "wait", "b3", "a5", "g4", "b1"


def test_a_win_over_par_is_reviewed_and_can_be_tried_again_from_the_slip():
    session = slider_game("first-steps")
    for move in SLOW_WIN:
        session.play(move)
    player = Player(session).press("x")
    assert "Turn 1: wait cost 1 turn. You could still have won in 4." in player.words
    assert "Better: play a5" in player.text
    assert "Better: play b3" in player.press("right").text
    assert (player.press("enter").session.moves, "RED to move" in player.text) == ([], True)
    assert (session.hints, session.attempts.helped) == (0, True)


def test_a_win_at_par_has_no_review():
    session = slider_game("first-steps")
    for move in ("a5", "b3", "b1", "g4"):
        session.play(move)
    assert "review" not in Player(session).text


def test_the_plain_mode_reviews_and_retries():
    typed = "\n".join(["review", *SLOW_WIN, "review", "retry 9", "retry 1", ""])
    said = run("slider", "--board", "first-steps", "--plain", typed=typed).output
    assert "A review comes after a win." in said
    assert "The better line: a5 b3" in said
    assert "from 1 to 5" in said
    assert said.count("Turn 1. Red to move") > 1


@pytest.mark.parametrize("count", [1, 9, 10, 100])
def test_no_landings_number_begins_another(count):
    numbers = list(numbered([(x, 0) for x in range(count)]).values())
    assert len(set(numbers)) == count
    assert {len(number) for number in numbers} == {1 if count < 10 else 2}


def test_every_landing_is_two_digits_and_enter_away():
    player = Player(slider_game(), landing_numbers=True).press(".")
    numbers = dict(player.screen.scene.numbers)
    assert set(numbers) == {move.to for move in engine.legal(player.session.state) if move.to}
    for cell, number in numbers.items():
        assert player.press(" ".join(number)).screen.scene.cursor == cell
    assert "Blue would " in player.text
    assert "No landing has the number 9." in player.press("9").text
    player.press(f"1 down {' '.join(numbers[cell])} enter")
    assert player.session.state.at[BLUE] == cell


def test_one_key_shows_where_the_waiting_token_could_go():
    player = Player(slider_game()).press("x")
    shown = set(player.screen.scene.partners_reach)
    assert shown == {move.to for move in engine.legal(player.press(".").session.state) if move.to}
    assert not player.press("x").screen.scene.partners_reach


def test_the_latest_moves_are_in_sight_with_the_waves_between():
    player = Player(slider_game()).press(". . . . . .")
    assert "wait wait wait wait wait ≈ wait" in player.text
    assert "… wait" in player.press(". " * 14).text
