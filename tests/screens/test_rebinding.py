import shutil

import pytest

from tests.helpers import SAMPLES, slider_game
from tests.screens.player import Player
from tests.screens.test_screens import in_tomb
from tombrobber.core.errors import BadFile, Refused
from tombrobber.play.lessons import slider, tomb
from tombrobber.play.stored.settings import Settings, load_settings, read_settings, write_settings
from tombrobber.screens.common import actions
from tombrobber.toolkit.keymap import KeyMap


def test_the_usual_keys_do_not_clash():
    named = {action.name: action.usual for action in actions.ALL if action.name}
    assert KeyMap(actions.ALL, named).keys(actions.UNDO) == ("u",)


@pytest.mark.parametrize(
    ("rebound", "message"),
    [
        ({"undo": ["t"]}, "'undo' cannot have t: that is for 'tether'"),
        ({"undo": ["T"]}, "cannot have t"),
        ({"up": ["m"]}, "that is for 'map'"),
        ({"take": ["z"], "drop": ["z"]}, "that is for 'drop'"),
        ({"suggest": ["3"]}, "that is for the DM's cards"),
        ({"undo": ["enter"]}, "'enter' cannot be the key"),
        ({"undo": ["ctrl-c"]}, "cannot be the key"),
        ({"undo": []}, "needs a key"),
        ({"undoo": ["z"]}, "did you mean 'undo'"),
    ],
)
def test_a_clash_or_a_slip_is_refused_by_name(rebound, message):
    with pytest.raises(Refused, match=message):
        KeyMap(actions.ALL, rebound)


def test_keys_may_be_swapped_or_shared_by_actions_that_never_meet():
    keymap = KeyMap(actions.ALL, {"take": ["d"], "drop": ["t"], "hint": ["g"], "up": ["up", "z"]})
    assert keymap.fill("{take} {drop} {hint}") == "d t g"
    assert keymap.keys(keymap.named["up"]) == ("up", "z")


def test_the_input_the_footer_the_help_and_the_sentences_follow_the_map():
    player = Player(slider_game("rendezvous"), keys={"wait": ("z",), "tether": ("f2",), "hint": ("e",)})
    assert player.press(".").session.moves == []
    assert "z wait" in player.text
    assert "Press e again" in player.press("e").words
    assert "press F2 to tether" in player.press("z").type("a4").words
    assert "F2 Tether or let go" in player.press("?").words
    player = in_tomb(
        "exit floor@", carrying="treasure", settings={"keys": {"walk_home": ("z",), "drop": ("e",)}}
    )
    assert all(part in player.words for part in ("z walks home", "z home", "e drop the treasure"))
    assert player.press("z").session.status == "won"


def test_lessons_name_keys_by_their_actions():
    keymap = KeyMap(actions.ALL)
    texts = [text for lesson in (*slider.LESSONS, *tomb.LESSONS) for _, text in lesson.advice]
    assert sum(keymap.fill(text) != text for text in texts) > 15
    assert "Press z to take" in Player(keys={"take": ("z",)}).click("Learn to play").click("Ropes").words


def test_a_key_is_rebound_on_the_settings_screen_and_kept():
    player = Player().click("Settings").click("Keys…").click("Undo")
    assert "that is for 'tether'" in player.press("t").words
    assert load_settings()[0].keys == {}
    player.press("enter z")
    assert (load_settings()[0].keys, player.app.keymap.name(actions.UNDO)) == ({"undo": ("z",)}, "z")
    player.press("end enter")
    assert (load_settings()[0].keys, player.app.keymap.name(actions.UNDO)) == ({}, "u")


def test_a_clash_in_the_file_costs_only_that_key_and_the_player_is_told():
    player = Player(slider_game(), keys={"undo": (".",), "hint": ("z",), "nonsense": ("g",)})
    assert "z hint" in player.text
    assert "'undo' cannot have .: that is for 'wait'" in player.words
    assert player.press(". . u").session.moves == ["wait"]


def test_keys_are_read_as_people_write_them_and_written_back_whole():
    settings = read_settings('[Keys]\nWalk-Home = "o"\nundo = ["z", 9]\n"a b" = "\\u007f"')
    assert settings.keys == {"walk_home": ("o",), "undo": ("z", "9"), "a b": ("\x7f",)}
    assert read_settings(write_settings(settings)) == settings
    for text in ("keys = 3", "[keys]\nundo = true"):
        with pytest.raises(BadFile, match="keys"):
            read_settings(text)


def test_version_2_settings_open_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-2.toml", home / "settings.toml")
    keys = {"undo": ("z",), "hint": ("f1", "e")}
    assert load_settings() == (Settings(animation="slow", player_2="Bo", keys=keys), None)
