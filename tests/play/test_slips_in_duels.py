"""What the post-mortem proves, and the practice that it leads to."""

from dataclasses import replace

import pytest

from tests.core.tomb import Tomb
from tests.helpers import play_to_the_end, run, tomb_game
from tests.screens.player import Player
from tombrobber.ai.search import finish
from tombrobber.core.tomb import engine
from tombrobber.play.games import sit
from tombrobber.play.line_up import ONE_KEYBOARD
from tombrobber.play.stored.listing import saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.play.tomb.recording import TombRecording
from tombrobber.play.tomb.review import reviews
from tombrobber.play.tomb.session import TombSession
from tombrobber.play.tomb.setup import TombSetup
from tombrobber.play.tomb.slips import slips_in
from tombrobber.words.tomb.review import facts

WALLED = (
    "stone stone stone stone stone stone stone / stone {} stone / stone stone stone stone stone stone stone"
)
TOSSED_AWAY = "right; take treasure; right; give-up; right; right; take treasure; left; left"


def played(picture, moves, bag="", **more):
    state = Tomb(picture, bag, **more).state
    session = TombSession(TombSetup(ONE_KEYBOARD, "1"), [state.table.tileset], state)
    for move in moves.split("; "):
        session.play(move)
    return session


def slips(session):
    recording = TombRecording(session)
    games = reviews(recording.frames())
    found = facts(games[-1], ("Ann", "Bo"), finish(slips_in(recording, games, len(games) - 1)))
    return [fact for fact in found if fact.slip]


def tossed_away():
    return played(WALLED.format("exit floor+treasure floor floor floor"), TOSSED_AWAY)


def test_a_certain_win_that_was_passed_by_is_found_at_its_last_moment():
    (fact,) = slips(tossed_away())
    assert (fact.text, fact.better, fact.frame) == (
        "Ann had a certain win of $100 on turn 3, and passed it by.",
        "This wins: left, left.",
        3,
    )


def test_a_treasure_that_he_could_not_know_of_is_no_slip():
    moves = "give-up; right; take treasure; left"
    assert slips(played(WALLED.format("exit ?treasure floor floor floor"), moves)) == []


def test_a_win_that_a_cave_in_could_stop_is_not_certain():
    tomb = WALLED.format("exit floor+treasure floor floor floor")
    moves = "give-up; right; take treasure; pass; left"
    assert slips(played(tomb, moves, limits={"cave_in": True})) == []
    assert len(slips(played(tomb, moves.replace("pass; ", "")))) == 1


def test_his_own_bomb_that_cut_off_the_way_home_is_named():
    wall = "stone " * 8
    tomb = f"{wall} / stone exit floor floor+bomb floor floor ?treasure stone / {wall}"
    moves = "right; right; take bomb; drop bomb; right; right; right; take treasure"
    session = played(tomb, moves, limits={"turn_limit": 12})
    while session.status == "playing":
        session.play(next(move for move in session.legal() if move.startswith(("pass", "place"))))
    assert [fact.text for fact in slips(session)] == [
        "Ann cut off the way home on turn 3, by lighting a bomb, and lost $100."
    ]


HAND = "stone stone stone stone / stone exit floor@ . / stone stone stone stone"


def finished(session):
    play_to_the_end(session)
    return session


def test_a_treasure_that_he_chose_to_lay_within_reach_is_a_slip():
    (fact,) = slips(finished(played(HAND, "place right=treasure; right", "treasure spikes")))
    assert fact.text == "Bo chose to lay $100 within reach on turn 1, and Ann found it."
    assert fact.better.startswith("Better: place right=spikes. Put the $100 back in the bag")


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_the_game_advised_is_blamed(seed):
    assert slips(finished(tomb_game("first-dig", seed=str(seed)))) == []


def test_he_may_look_for_the_better_move_before_it_is_shown_and_play_on_for_no_record():
    player = Player(tossed_away(), animation="off").press("w")
    saves = [(saved.path, saved.when) for saved in saved_games()]
    assert "What is better?" in player.press("1").words
    assert ("This wins" in player.text, "Showing what Player 1" in player.text) == (False, True)
    assert "This wins: left, left." in player.press("!").text
    assert "This was practice" in player.press("enter left left").text
    assert "POST-MORTEM" in player.press("q").text
    assert ([(saved.path, saved.when) for saved in saved_games()], Progress().rivalries()) == (saves, [])


def test_each_game_of_a_match_has_a_post_mortem_that_tells_nothing_of_the_next():
    session = tomb_game("first-dig", "first-dig", seed="sesame")
    while not session.match.between_games:
        session.play(str(sit(session).suggestion().move))
    player = Player(session, animation="off").press("w")
    assert "POST-MORTEM · First Dig game 1/2" in player.words
    practice = player.press("end left enter").seat
    assert (practice.setup.seed, practice.match.games) == (None, 1)
    session.play("next game")
    recording = sit(session).finished_games()
    assert recording.frame(recording.last).view.table.phase == "over"
    assert engine.view(recording.practice(0)[1], "all").table == session.start.table


def test_the_plain_mode_reviews_and_retries(tmp_path):
    tiles = tmp_path / "rich.toml"
    tiles.write_text('[[tile]]\nname = "gold"\ncount = 4\nladder = true\nholds = "treasure"\n')
    moves = "review; place up=gold left=gold right=gold down=gold; right; give-up; right; take treasure; left"
    moves += "; review; better 1; better 9; retry 1; take treasure; left; quit; history"
    said = run("tomb", "--players", 2, "--tileset", tiles, "--plain", typed=moves.replace("; ", "\n")).output
    for part in ("comes after a game", "1. Player 1 had a certain win", "This wins: take treasure, left."):
        assert part in said
    assert ("Give the number" in said, "Player 1 wins" in said, "Back in the real game" in said) == (
        True,
    ) * 3
    assert [rivalry.games for rivalry in Progress().rivalries()] == [(0, 1)]


def test_a_bomb_that_cut_off_nothing_is_not_blamed():
    tomb = (
        WALLED.replace("stone stone /", "stone stone stone /").format(
            "exit floor floor+treasure floor floor floor+bomb"
        )
        + " stone"
    )
    moves = (
        "right; right; right; right; right; take bomb; drop bomb; left; left; left; take treasure; give-up"
    )
    session = finished(played(tomb, moves))
    assert [fact.slip.sort for fact in slips(session) if fact.slip.player == 1] == ["missed-win"]


def test_with_open_hands_the_advice_is_not_blamed_either():
    session = tomb_game("first-dig", seed="90")
    session.setup = replace(session.setup, open_hands=True)
    assert slips(finished(session)) == []


def test_a_death_after_a_shiny_is_not_told_of_the_one_who_lifted():
    session = finished(
        played(
            WALLED.format("exit floor+treasure shiny spikes floor"),
            "right; take treasure; right; right",
            limits={"turn_limit": 6},
        )
    )
    (review,) = reviews(TombRecording(session).frames())
    assert "Ann lifted $100 on turn 2, but did not get it home." in [
        fact.text for fact in facts(review, ("Ann", "Bo"))
    ]
