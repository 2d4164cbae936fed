import pytest

from tests.helpers import play_on, play_to_the_end, tomb_game
from tests.screens.player import Player
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.sketch import lay_out
from tombrobber.play.tomb.recording import Frame, TombRecording
from tombrobber.play.tomb.review import reviews
from tombrobber.words.tomb.review import facts

CORRIDOR = """
    stone stone     .      .
    stone exit+rope floor@ .
    stone stone     stone  .
"""
HIDE = "place up=treasure right=stone"
FETCH = "take rope; right; drop rope; up; take treasure; down; left"


def told(bag, moves, house_rules=False, picture=CORRIDOR):
    state = lay_out(picture, bag)
    if house_rules:
        state = state._replace(table=state.table._replace(tileset=state.table.tileset.with_house_rules()))
    frames = [Frame(engine.view(state, "all"))]
    for move in moves.split("; "):
        hand = state.secrets.hand
        state, events = engine.apply(state, engine.parse(move))
        frames.append(Frame(engine.view(state, "all"), events, move, hand))
    (review,) = reviews(frames)
    return [fact.text for fact in facts(review, ("Ann", "Bo"))]


def test_a_treasure_is_passed_only_when_he_could_have_had_it():
    walk = "left; take rope; right; left; right; pass; left; give-up"
    assert told("treasure stone", f"{HIDE}; {walk}; {FETCH}") == [
        "Bo laid the winning $100 out of the way on turn 1, and came back for it.",
        "Ann passed $100 twice, at 1,-1.",
    ]


def test_a_treasure_that_had_to_be_laid_is_told_from_one_that_did_not():
    assert told("treasure stone", f"{HIDE}; left; {FETCH}") == [
        "Bo had to lay a treasure on turn 1, and Ann won with it: $100."
    ]
    fetch = FETCH.replace("up; take", "up; place up=floor; take")
    assert told("treasure stone floor", f"{HIDE}; left; {fetch}") == [
        "Ann won with the $100 that was laid on turn 1."
    ]


def test_a_bluff_is_told_but_one_death_or_a_discard_is_no_news():
    moves = "place up=stalactite right=floor; left; take rope; right; drop rope; up"
    assert told("treasure stalactite floor", moves) == [
        "Ann fell for a bluff on turn 3: stalactite, laid overhead.",
    ]


def test_a_trap_that_a_flare_had_shown_was_no_bluff():
    lit = CORRIDOR.replace("floor@", "floor+flare@")
    moves = "place up=stalactite right=stone; left; take rope; right; drop rope; up"
    assert told("stalactite stone", moves, picture=lit) == []


def test_a_treasure_that_changed_hands_on_a_shiny_was_not_fetched():
    picture = "stone stone stone\nexit shiny floor@\nstone stone stone"
    moves = "place right=treasure; right; take treasure; left; left; left"
    assert told("treasure", moves, picture=picture) == [
        "Bo had to lay the winning $100 on turn 1, and took it over from Ann."
    ]


def test_a_treasure_lost_to_a_cave_in():
    lift = "take rope; right; drop rope; up; take treasure; cave-in 1,0; give-up"
    assert told("treasure stone", f"{HIDE}; left; {lift}", house_rules=True) == [
        "Bo brought down 1,0 on turn 4, and Ann never got the $100 home."
    ]


def test_a_treasure_lost_with_no_cave_in():
    lift = "take rope; right; drop rope; up; take treasure; give-up"
    assert told("treasure stone", f"{HIDE}; left; {lift}") == [
        "Ann lifted $100 on turn 4, but did not get it home."
    ]


@pytest.mark.parametrize(
    ("right", "how"), [("spikes", "twice, by the spikes"), ("stalactite", "twice: spikes and stalactite")]
)
def test_two_deaths_are_counted_once(right, how):
    assert told("", "left; give-up; right", picture=f"spikes exit {right}") == [f"Ann died {how}."]


@pytest.fixture
def replay():
    session = tomb_game("first-dig", "first-dig", seed="3")
    play_to_the_end(session)
    return Player(session).press("w home")


def test_it_opens_on_the_facts_and_a_number_jumps_to_one(replay):
    first = facts(reviews(TombRecording(replay.session).frames())[0], replay.app.settings.names)[0]
    assert first.text[:30] in replay.words
    assert replay.press("1").screen.index == first.frame > 0
    assert "'s hand" in replay.text
    assert "× is the discard" in replay.text
    assert first.text[:30] not in replay.words


def test_a_hand_is_shown_only_in_the_view_of_the_one_who_held_it(replay):
    assert "Player 2's hand" in replay.press("right").text
    assert "hand" not in replay.press("v").text
    assert "Player 2's hand" in replay.press("v").text


def test_the_timeline_is_walked_by_its_marks(replay):
    marks = {
        mark.frame for review in reviews(TombRecording(replay.session).frames()) for mark in review.marks
    }
    assert [replay.press("tab").screen.index for _ in marks] == sorted(marks)
    assert replay.press("b").screen.index == sorted(marks)[-2]


def test_an_unfinished_game_shows_no_hand():
    assert not any(
        frame.hand or frame.view.hand for frame in TombRecording(play_on(tomb_game(), 30)).frames()
    )


def test_a_win_with_a_treasure_whose_tile_is_unknown_still_has_a_fact():
    assert told("", "right; take treasure; left", picture="exit floor+treasure") == [
        "Ann lifted $100 on turn 2, and got home."
    ]
