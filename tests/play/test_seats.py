"""A seat gives its own player's view, and takes his moves alone."""

import pytest

from tests.core.tomb import Tomb
from tests.helpers import play_on, slider_game, tomb_game
from tests.screens.player import Player
from tombrobber.ai.search import finish
from tombrobber.core.errors import Refused
from tombrobber.play.games import begin, sit
from tombrobber.play.line_up import AGAINST_PROGRAM, ALONE, ONE_KEYBOARD, TWO_SCREENS, Place, against_computer
from tombrobber.play.tomb.match import Match, Result
from tombrobber.play.tomb.setup import TombSetup


def seats(session):
    session.change_line_up(TWO_SCREENS)
    return sit(session, 1), sit(session, 2)


def tomb_of(picture, players=2, **how):
    session = tomb_game(players=players)
    session._state = Tomb(picture, **how).state
    return session


def test_a_move_from_the_wrong_seat_is_refused_in_the_same_words_whatever_the_hand():
    session = tomb_game()
    explorer, dm = seats(session)
    for move in (dm.legal()[0], "place up=gas left=gas right=gas down=gas", "pass"):
        with pytest.raises(Refused, match=r"^It is not your move\.$"):
            explorer.play(move)
    with pytest.raises(Refused, match="not your move"):
        explorer.suggestion()
    assert (session.moves, explorer.legal(), explorer.waiting, dm.to_move) == ([], [], True, True)


def test_each_token_is_moved_from_its_own_seat_and_either_may_undo():
    red, blue = seats(slider_game(players=2))
    red.play("wait")
    with pytest.raises(Refused, match="not your move"):
        red.play("wait")
    blue.undo()
    assert [(news.kind, news.player) for news in red.news()] == [("move", 1), ("undo", 2)]
    assert (red.news(), len(blue.news()), red.state.turn) == ([], 2, 1)


def test_a_seat_sees_its_own_hand_and_tiles_only():
    explorer, dm = seats(tomb_game())
    assert [len(seat.private_view().hand) for seat in (explorer, dm)] == [0, 5]
    dm.play(dm.legal()[0])
    assert [len(seat.private_view().known) for seat in (explorer, dm)] == [0, 4]


def test_hot_seat_shows_what_both_know_until_it_is_asked_for_more():
    seat = sit(tomb_game())
    assert (seat.place.rival == "same screen", seat.view().hand, len(seat.private_view().hand)) == (
        True,
        (),
        5,
    )


def test_an_outsider_learns_no_file_and_even_a_given_seed_only_at_the_end():
    session = tomb_game("first-dig", seed="given")
    host, guest = seats(session)
    assert (host.setup.seed, guest.setup.seed, guest.setup.sources) == ("given", None, ())
    play_on(session, 10**4)
    assert guest.setup.seed == "given"


def test_in_a_tomb_a_player_undoes_only_his_own_moves():
    session = tomb_of("exit floor")
    one, two = seats(session)
    one.play("give-up")
    two.play("right")
    with pytest.raises(Refused, match="only your own"):
        one.undo()
    two.undo()
    with pytest.raises(Refused, match="only your own"):
        two.undo()
    assert session.moves == ["give-up"]


def test_undo_passes_over_the_computers_replies():
    session = tomb_of("exit+key floor treasure", players=1)
    seat = sit(session)
    seat.play("take key")
    seat.play("give-up")
    assert seat.advance()
    seat.undo()
    assert session.moves == ["take key"]


def test_undo_passes_over_the_snake_to_the_explorers_move():
    seat = sit(tomb_of("exit snake floor"))
    seat.play("right")
    seat.play("right")
    seat.undo()
    assert seat.table.at == (0, 0)


@pytest.mark.parametrize(
    ("picture", "bag", "moves"),
    [
        ("exit ?floor", "", "pass; right"),
        ("exit ?stone", "", "pass; right"),
        ("exit+flare floor ?floor", "", "take flare; right"),
        (". floor . / floor exit floor / . floor .", "key", "pass; right"),
        (". floor . / floor exit floor / . floor .", "key", "right; place up=key"),
        ("exit treasure", "", "right; take treasure; left"),
    ],
)
def test_undo_never_crosses_a_flip_a_hand_or_the_end(picture, bag, moves):
    seat = sit(tomb_of(picture, bag=bag))
    for move in moves.split("; "):
        seat.play(move)
    with pytest.raises(Refused, match="last placement or flip"):
        seat.undo()


def test_the_computer_moves_only_once_the_seat_that_watches_is_ready():
    session = tomb_game(players=1)
    seat = sit(session)
    assert (seat.place.players, seat.waiting, session.moves) == ((1,), True, [])
    seat.advance()
    seat.advance()
    assert [(news.player, news.events[0].kind) for news in seat.news()] == [(2, "placed")]


@pytest.mark.parametrize(
    ("prizes", "winner"),
    [
        ([(1, 300), (2, 100)], 1),
        ([(1, 50), (1, 50), (2, 101)], 2),
        ([(1, 9), (2, 9)], None),
        ([(2, 1), (None, 0)], 2),
    ],
)
def test_the_larger_sum_wins_a_match(prizes, winner):
    results = tuple(Result("", player, prize, 1) for player, prize in prizes)
    assert Match(("",) * len(prizes), len(prizes), results).winner == winner
    assert Match(("",) * 9, len(prizes), results).winner is None


@pytest.mark.parametrize("pause", [0, 10**6])
def test_moves_that_arrive_while_a_screen_is_idle_animating_or_covered_are_shown(pause):
    session = tomb_of("exit floor floor floor")
    player = Player(session)
    player.press("?")
    for _ in range(3):
        session.play("right")
        player.settle(pause)
        if len(player.app.screens) > 1:
            player.tap("esc")
    assert ("turn 4" in player.settle().text, "Player 1 goes right." in player.text) == (True, True)
    assert player.press("left").session.table.at == (2, 0)


@pytest.mark.parametrize("before", [0, 1])
def test_joined_moves_are_undone_together_and_a_move_made_in_their_place_is_not(before):
    seat = sit(session := tomb_of("exit floor floor floor floor"))
    for move in ["pass"] * before + ["right", "right"]:
        seat.play(move)
    seat._session.join_last_move()
    seat.play("pass")
    made = []
    for step in ("undo", "undo", "right", "right", "undo"):
        seat.undo() if step == "undo" else seat.play(step)
        made.append(len(session.moves) - before)
    assert made == [2, 0, 1, 2, 1]


@pytest.mark.parametrize(
    ("line_up", "places", "initials"),
    [
        (ALONE, [Place((1, 2), "nobody")] * 2, "12"),
        (ONE_KEYBOARD, [Place((1, 2), "same screen")] * 2, "12"),
        (TWO_SCREENS, [Place((1,), "other screen"), Place((2,), "other screen", True)], "12"),
        (against_computer("easy"), [Place((1,), "automatic"), Place((2,), "other screen", True)], "1C"),
        (AGAINST_PROGRAM, [Place((1,), "automatic"), Place((2,), "other screen", True)], "1P"),
    ],
)
def test_a_line_up_gives_each_player_his_place(line_up, places, initials):
    assert ([line_up.place_of(player) for player in (1, 2)], "".join(line_up.initials)) == (places, initials)


def test_a_tomb_can_be_played_by_one_person_with_no_rival():
    session = finish(begin(TombSetup(ALONE, "1", ("first-dig",))))
    seat = sit(session)
    seat.play(seat.legal()[0])
    seat.play("give-up")
    assert (session.movers, seat.to_move, seat.table.explorer, seat.advance()) == ({}, True, 2, False)
