"""From the title screen to a game, and back."""

import pytest

from tests.helpers import tomb_game
from tests.screens.player import Player
from tombrobber.play.content.library import load_heist
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.scoring import Score
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.standing import next_game
from tombrobber.screens.launcher.title import TitleScreen


@pytest.mark.parametrize(
    ("keys", "header"),
    [
        ("enter enter", "HEIST · First Rope"),
        ("down enter enter enter", "TREASURE SLIDER · First Steps"),
        ("up enter enter enter", "TOMB ROBBER · First Dig"),
        ("down down enter enter", "LESSON 1 OF 8"),
        ("down down enter down enter", "LESSON 1 OF 6"),
    ],
)
def test_a_first_game_is_four_keys_away_and_a_first_lesson_five(keys, header):
    assert header in Player().press(keys).text


@pytest.mark.parametrize(
    ("keys", "label"),
    [
        ("enter enter left t right f right right t left", "Tomb Robber: heists"),
        ("down enter enter enter a 5 enter b 3 enter a 2 enter g 4 enter", "Treasure Slider"),
        ("enter enter left", "Continue"),
    ],
)
def test_a_returning_players_cursor_rests_on_what_he_last_played(keys, label):
    Player(animation="off").press(keys)
    assert Player().screen.chosen_entry().label == label


def test_a_seed_is_shown_and_its_first_keys_depend_on_nothing_played_before():
    player = Player().press("enter enter left q")
    player.app.open(TitleScreen(player.navigator, "sesame"))
    assert "► Treasure Slider seed sesame" in player.settle().words


def test_a_first_lesson_shows_no_level_bag_or_odds():
    text = Player().press("down down enter enter").text
    assert [word for word in ("normal", "easy", "bag", "%", "C▄") if word in text] == []


def test_escape_drops_an_aim_before_it_leaves_a_board():
    player = Player().boards().press("enter a 5 esc")
    assert player.screen.aim.move is None
    assert "CAMPAIGN" in player.press("esc").text


def test_escape_in_a_duel_says_that_it_is_saved_and_enter_then_goes_on_with_it():
    player = Player(tomb_game(players=1), animation="off").press(". esc")
    moves = list(player.session.moves)
    assert "This game is saved" in player.text
    assert player.press("enter enter").app.autosaver.session.moves == moves


def test_the_last_heist_leads_to_the_first_that_is_unsolved():
    progress = Progress()
    for name in (HEISTS.names[0], HEISTS.names[-1]):
        progress.record_puzzle(load_heist(name), Score(9, 9))
    assert next_game(HeistSetup.on(HEISTS.names[-1]), "won", progress).sources == (HEISTS.names[1],)


def test_each_entry_of_the_progress_page_opens_what_it_counts():
    headers = [Player().press("p " + "down " * row + "enter").words[:13] for row in range(5)]
    assert [header.split()[0] for header in headers] == ["HEISTS", "DAILY", "TREASURE", "DAILY", "TOMB"]


def test_a_won_board_shows_the_haul_and_the_way():
    player = Player(animation="off").boards().press("enter a 5 enter b 3 enter a 2 enter g 4 enter")
    squares = player.screen.scene._squares(player.seat.state).values()
    assert (
        sum(square.item is not None for square in squares),
        sum(bool(square.path) for square in squares) > 8,
    ) == (2, True)
