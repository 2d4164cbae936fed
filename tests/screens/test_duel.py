"""The duel's suggested hands, its view of the tomb, and the choices in its picker."""

import json

import pytest

from tests.core.tomb import Tomb
from tests.helpers import objects, run, tomb_game, tomb_seat
from tests.screens.player import Player
from tests.screens.test_legibility import showing
from tombrobber.ai.tomb.cave_in_advice import Gap, cutting_cells, gap_at
from tombrobber.play.content import bundled, library
from tombrobber.play.line_up import AGAINST_PROGRAM
from tombrobber.play.stored import saves
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.ladder import Ladder
from tombrobber.play.stored.progress import Progress
from tombrobber.words.tomb.legend import ENTRIES, meaning

LARGE = 160, 48


def test_a_hand_opens_empty_and_two_presses_of_enter_lay_it():
    player = Player(tomb_game(players=1, first=2), animation="off")
    assert (player.screen.scene.overrides, len(player.screen.scene.slots)) == ({}, 4)
    assert (player.press("enter").session.moves, len(player.screen.scene.overrides)) == ([], 4)
    suggested = str(player.seat.suggestion().move)
    assert player.tap("enter").session.moves == [suggested]


@pytest.mark.parametrize("seed", "123456")
def test_enter_keeps_what_the_dm_has_placed_by_arrow_or_by_mouse(seed):
    player = Player(tomb_game(seed=seed), animation="off").press("space")
    hand = [kind.name for kind in player.seat.private_view().hand]
    player.press("down 5")
    x, y = next((x, y) for y in range(24) for x in range(56) if player.screen.scene.cell_at(x, y) == (1, 0))
    player.tap("click", x=x, y=y).settle().press("1 enter enter")
    assert f"right={hand[0]} down={hand[4]}" in player.session.moves[0]


def test_the_dm_gets_advice_with_a_reason_and_can_look_and_open_the_bag():
    tomb = Tomb("stone stone . / stone exit floor@ / stone stone stone", "floor spikes ladder")
    player = showing(tomb).press("space")
    assert "Advice" not in player.text
    assert "Advice: Put the spikes in the explorer's path, on the right." in player.press("!").text
    assert "UNSEEN" in player.press("b").text.upper()
    assert "exit" in player.press("esc x left").words.partition("arrows")[0][-160:].lower()
    assert "lay them" in player.press("esc").text


def test_advice_to_the_explorer_has_a_reason_and_marks_his_win():
    session = tomb_game("first-dig", players=1, level="easy", seed="3")
    player = Player(session, animation="off")
    assert ("Advice: " in player.press("!").text, session.hints) == (True, 1)
    played = len(session.moves)
    assert len(player.press("enter").session.moves) > played
    assert saves.load(player.app.autosaver.path)[0].hints == 1
    Progress().record_duel("1", "easy", "won", ["first-dig"], hinted=True)
    assert "First Dig !☆☆" in Player().choose("Tomb Robber: duel").press("enter").words
    Progress().record_duel("2", "easy", "won", ["first-dig"])
    assert "First Dig ★☆☆" in Player().choose("Tomb Robber: duel").press("enter").words


def test_a_card_key_replaces_the_whole_suggestion():
    player = Player(tomb_game()).press("space")
    hand = [kind.name for kind in player.seat.private_view().hand]
    assert "lay them" not in player.press("5").text
    player.press("4 3 2 enter")
    assert player.session.moves == ["place up={4} left={3} right={2} down={1}".format(*hand)]


def test_one_hand_is_not_always_given_the_same_suggestion():
    suggested = set()
    for seed in "abcdefgh":
        session = tomb_game(seed=seed)
        session._state = Tomb("exit@", "floor ladder spikes treasure treasure").state
        suggested.add(tomb_seat(session, 2).suggestion().move)
    assert len(suggested) > 2


def sized(picture, keys=""):
    player = showing(Tomb(picture))
    player.app.size, player.app.stale = LARGE, True
    player.settle().press(keys)
    return player, player.screen.scene._exit_box


@pytest.mark.parametrize(
    ("picture", "width"),
    [
        ("exit floor@", 16),
        ("exit" + " floor" * 7 + " floor@", 12),
        ("exit" + " floor" * 12 + " floor@", 8),
        ("exit floor@" + " floor" * 7 + " treasure", 12),
        ("exit floor@" + " floor" * 7 + " ?treasure", 16),
        ("exit" + " / ladder" * 7 + "@", 8),
    ],
)
def test_the_tiles_are_as_large_as_keeps_the_exit_and_the_open_treasure_in_sight(picture, width):
    player, exit_box = sized(picture)
    assert (exit_box.width, "EXIT" in player.text, "$100" in player.text) == (
        width,
        True,
        " treasure" in picture,
    )
    assert exit_box.x >= 0 and exit_box.y >= 1


def test_plus_and_minus_override_the_size_and_end_at_the_map():
    picture = "exit" + " floor" * 7 + " floor@"
    assert [sized(picture, keys)[1].width for keys in ("+", "-", "- +", "- - +")] == [16, 8, 12, 8]
    assert "no larger" in sized(picture, "+ + +")[0].text
    assert sized(picture, "- -")[0].screen.scene.zoomed_out


def test_a_tall_panel_shows_the_news_but_a_short_one_does_not():
    tall, short = (Player(tomb_game(players=1), size, animation="off") for size in (LARGE, (80, 24)))
    assert all(part in tall.text for part in ("LATEST", "@"))
    assert "LATEST" not in short.text


CROSSROADS = "exit ladder floor treasure@ / ladder ladder . ."


def test_a_cave_in_is_priced_by_the_detour_or_by_the_odds_of_mending_it():
    tomb = Tomb(CROSSROADS)
    tomb.state = tomb.state._replace(table=tomb.state.table._replace(tileset=tomb.tileset.with_house_rules()))
    view = tomb.play("take treasure").view(2)
    assert (cutting_cells(view), gap_at(view, (0, 1)), gap_at(view, (2, 0))) == (
        [(2, 0), (1, 0)],
        Gap(0),
        Gap(None, 1, 1),
    )
    kinds = Tomb("exit stone stone floor").tileset.counts
    more = tuple((kind, count + dict(kinds).get(kind, 0)) for kind, count in view.table.tileset.counts)
    more += tuple(pair for pair in kinds if pair[0].name == "stone")
    fuller = view._replace(table=view.table._replace(bag=3, tileset=view.table.tileset._replace(counts=more)))
    assert gap_at(fuller, (2, 0)) == Gap(None, 2 / 4, 2 / 12)


def test_open_hands_hide_nothing_and_survive_a_save(tmp_path):
    path = tmp_path / "open.save"
    first, *_ = objects("tomb", "--open-hands", "--seed", "1", "--save", path)
    session = saves.load(path)[0]
    session.by_program = False
    player = Player(session)
    assert (first["open_hands"], "look away" in player.text, "open hands" in player.text) == (
        True,
        False,
        True,
    )
    player.press("enter enter")
    assert (len(player.seat.view().known), "peek" in player.text) == (4, False)
    session.change_line_up(AGAINST_PROGRAM)
    assert tomb_seat(session, 1).view().known == {}


@pytest.mark.parametrize("rival", [("--players", "1"), ("--opponent", "python3")])
def test_open_hands_are_not_for_a_game_against_a_machine(rival):
    assert "--open-hands is for two people" in run("tomb", "--open-hands", *rival).output


def picker(rows_down=0):
    return (
        Player(animation="off").click("Tomb Robber").press("down " * rows_down + "enter " * (1 + rows_down))
    )


def test_every_set_is_listed_in_the_order_of_its_danger():
    dangers = [library.load_tileset(name).danger for name in library.tileset_names()]
    assert (dangers, sorted(library.tileset_names())) == (sorted(dangers), list(bundled.by_name("tilesets")))


def test_the_picker_sets_up_a_match_of_different_sets_with_open_hands():
    player = picker(1).click("Hands").press("home down m m backspace down down m home")
    assert ("CHOOSE GAME 3" in player.text, "Enter plays a match: Clockwork Vault" in player.text) == (
        True,
        True,
    )
    setup = player.press("enter").seat.setup
    assert (setup.sources, setup.open_hands) == (("clockwork-vault", "serpent-temple", "first-dig"), True)


def won(level, name):
    session = tomb_game(name, players=1, level=level)
    session._state = Tomb("exit floor@", carrying="treasure").state
    autosaver = Autosaver(session, Progress())
    session.play("left")
    return autosaver


def test_the_picker_marks_each_level_beaten_and_offers_the_next():
    won("easy", "first-dig"), won("normal", "first-dig"), won("easy", "clockwork-vault")
    player = picker()
    assert "You have beaten easy and normal here. You play" in player.words
    assert all(row in player.words for row in ("First Dig ★★☆", "Clockwork Vault ★☆☆", "Powder Mine ☆☆☆"))
    levels = [
        picker().press(f"{keys} enter").seat.setup.line_up.computers_level
        for keys in ("", "down", "down down")
    ]
    assert levels == ["hard", "normal", "easy"]


def test_a_match_is_played_at_the_hardest_level_that_its_tombs_call_for():
    won("easy", "first-dig")
    player = picker().press("m down")
    assert "You play against normal" in player.words
    assert "First Dig · normal" in player.press("enter").text


def test_a_match_that_is_half_made_is_not_lost_to_an_arrow():
    player = picker().press("m").click("Match").press("right")
    assert ("2 games" in player.text, "Backspace takes its games back" in player.words) == (True, True)


def test_a_win_against_the_computer_announces_its_star():
    assert "You beat easy here" in Player(won("easy", "first-dig").session).text


def test_the_dm_can_open_the_map_and_keeps_his_hand():
    player = Player(tomb_game("first-dig"), animation="off").press("space m")
    assert ("unseen" in player.text, "Enter fill" in player.text) == (True, True)


@pytest.mark.parametrize("in_a_heist", [False, True])
def test_every_meaning_fits_the_one_line_under_the_dms_hand(in_a_heist):
    assert [topic for topic in ENTRIES if len(meaning(topic, in_a_heist)) > 78] == []


@pytest.mark.parametrize("save_kept", [True, False])
def test_a_win_recorded_by_an_earlier_release_counts(save_kept):
    autosaver = won("easy", "starter")
    autosaver.progress.store()
    stored = json.loads(autosaver.progress.path.read_text()) | {"format": 3}
    del stored["duels"][autosaver.session.id]["sets"]
    autosaver.progress.path.write_text(json.dumps(stored))
    if save_kept:
        Progress().store()
    autosaver.path.unlink()
    ladder = Ladder(Progress())
    assert ladder.beaten("starter") == (["easy"] if save_kept else [])
    assert [ladder.next_level(name) for name in ("starter", "first-dig")] == [
        "normal",
        "easy" if save_kept else "normal",
    ]


def test_the_rules_fit_one_screen_and_the_whole_text_is_a_key_away():
    player = Player(tomb_game(players=1)).press("? right right")
    assert ("Tomb Robber in short" in player.text, "more" in player.text.split("\n")[0]) == (True, False)
    assert "A duel for two" in player.press("right").text


def test_a_draw_beats_no_level():
    progress = Progress()
    progress.record_duel("1", "easy", "drawn", ["starter"])
    assert (Ladder(progress).beaten("starter"), Ladder(progress).next_level("starter")) == ([], "easy")
