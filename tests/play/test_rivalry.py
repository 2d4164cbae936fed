"""Two people's names, their lasting record, and the tombs that they are led to."""

import shutil

from tests.helpers import SAMPLES, play_to_the_end, run, tomb_game
from tests.screens.player import Player
from tombrobber.play.games import sit
from tombrobber.play.rivalry import Meeting, Rivalry
from tombrobber.play.sessions.session import Presence
from tombrobber.play.stored import saves
from tombrobber.play.stored.listing import saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import read_settings, settings_path


def sit_down(player):
    return player.choose("Tomb Robber: duel").choose("Two players at this keyboard")


def finish(player):
    play_to_the_end(player.app.autosaver.session)
    return player.settle()


def test_a_record_adds_up_games_matches_and_money_whoever_sat_first():
    progress = Progress()
    progress.record_meeting("1", Meeting(("Ann", "Bo"), [("a", 1, 100), ("b", 2, 250)], True))
    progress.record_meeting("2", Meeting(("BO", "ann"), [("a", 1, 50), ("c", 0, 0)], True))
    progress.record_meeting("3", Meeting(("Ann", "Bo"), [("a", 1, 400)], False))
    progress.record_meeting("4", Meeting(("Ann", "Cy"), [("d", 1, 70)], True))
    assert Progress().rivalry(("Ann", "Bo")) == Rivalry(
        ("Ann", "Bo"), 5, (2, 2), (0, 2), (500, 300), {*"abc"}
    )
    assert Progress().rivalry(("Cy", "Ann"))[2:5] == ((0, 1), (0, 0), (0, 70))


def test_a_game_that_is_played_again_from_a_copy_of_its_save_counts_once():
    progress = Progress()
    for winner in (1, 2):
        progress.record_meeting("1", Meeting(("Ann", "Bo"), [("a", winner, 100)], True))
    assert progress.rivalry(("Ann", "Bo")).games == (1, 0)


def test_an_evening_goes_from_the_names_to_a_record_and_on_to_new_tombs():
    player = sit_down(Player(animation="off")).press("down enter A n n enter enter B o enter")
    assert read_settings(settings_path().read_text())[0].names == ("Ann", "Bo")
    assert player.choose("Play as Ann and Bo").press("enter").seat.setup.sources == (
        "first-dig",
        "shifting-sands",
    )
    assert "Match $0 to $0" in player.text
    assert "So far Ann Bo" in finish(player).words
    rivalry = Progress().rivalry(("Ann", "Bo"))
    assert (rivalry.played, rivalry.money) == (2, player.seat.match.score)
    assert player.press("enter").seat.setup.sources == ("clockwork-vault", "restless-crypt")
    assert "Ann and Bo: games" in player.words
    assert "Ann and Bo: games" in sit_down(player.press("q")).words
    assert player.press("enter").screen.chosen_entry().label == "Clockwork Vault"
    assert "2 of the 9 tombs" in player.press("esc esc esc p end").words
    assert "Ann and Bo: games" in run("--plain", typed="progress").output


def test_a_match_counts_for_those_who_began_it():
    player = sit_down(Player(animation="off", player_1="Ann", player_2="Bo")).press(
        "enter enter space enter enter"
    )
    player = Player(saves.load(next(saved_games()).path)[0], player_1="Cy", player_2="Di")
    assert "Ann explores" in player.text
    finish(player)
    assert [rivalry.names for rivalry in Progress().rivalries()] == [("Ann", "Bo")]


def test_game_two_shows_the_score_and_what_is_needed_and_none_of_game_ones_moves():
    session = tomb_game("first-dig", "first-dig", seed="3")
    while not session.match.between_games:
        session.play(str(sit(session).suggestion().move))
    player = Player(session, (120, 40), animation="off").press("enter")
    (winner, prize), loser = session.match.results[0][1:3], 3 - session.match.results[0].winner
    assert (f"Player {loser} needs over ${prize}" in player.text, f"Player {winner} wins" in player.text) == (
        True,
        False,
    )
    assert "needs over" in player.press("space m").text


def test_the_plain_menu_takes_names():
    said = run("--plain", typed="tomb\nnames\nAnn\n\n2\n\n1\n").output
    assert ("Two play as Ann and Player 2." in said, "Player 2 places" in said) == (True, True)
    assert read_settings(settings_path().read_text())[0].player_1 == "Ann"


def test_the_samples_of_the_newest_formats_open_whole(home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "progress-4.json", home / "progress.json")
    progress = Progress()
    assert (progress.notices(), progress.rivalry(("Bo", "Ann")).matches) == ([], (1, 0))
    assert progress.daily_score("heists", "2026-12-31").turns == 14
    assert saves.load(SAMPLES / "tomb-4-names.save")[0].names(("A", "B")) == ("Ann", "Bo")


def test_the_next_tomb_is_for_the_pair_who_played_the_last():
    session = tomb_game("first-dig", seed="3")
    session.given_names = "Ann", "Bo"
    player = finish(Player(session, animation="off", player_1="Cy", player_2="Di"))
    assert player.press("enter").screen.names == ("Ann", "Bo")


def test_a_guest_who_takes_over_a_match_does_not_take_its_record():
    session = tomb_game("first-dig", "first-dig", seed="3")
    session.given_names, session.records = ("Ann", "Bo"), Progress()
    while session.status == "playing":
        session.presence[2] = Presence("Fay" if session.match.results else "Eve")
        session.play("next game" if session.match.between_games else str(sit(session).suggestion().move))
    assert [(rivalry.names, rivalry.played) for rivalry in Progress().rivalries()] == [(("Ann", "Eve"), 2)]
