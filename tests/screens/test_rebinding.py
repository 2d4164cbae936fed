import shutil

import pytest

from tests.helpers import SAMPLES, slider_game
from tests.screens.player import Player
from tests.screens.test_screens import in_tomb
from tombrobber.core.errors import Refused
from tombrobber.play.slider import lessons as slider
from tombrobber.play.stored.settings import Settings, load_settings, read_settings
from tombrobber.play.tomb import lessons as tomb
from tombrobber.screens.common import actions
from tombrobber.toolkit.interface.keymap import Action, KeyMap


def test_the_usual_keys_do_not_clash():
    named = {action.name: action.usual for action in actions.ALL if action.name}
    assert KeyMap(actions.ALL, named).keys(actions.UNDO) == ("u", "z")


@pytest.mark.parametrize(
    ("rebound", "message"),
    [
        ({"take": ["z"], "undo": ["Z"]}, "cannot have z"),
        ({"take": ["e"], "drop": ["e"]}, "that is for 'drop'"),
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


def test_a_key_is_taken_from_every_action_that_usually_has_it():
    keymap = KeyMap(actions.ALL, {"undo": ["t"]})
    assert {action.name for action in keymap.keyless} == {"tether", "set_title", "take"}


def test_the_input_the_footer_the_help_and_the_sentences_follow_the_map():
    player = Player(slider_game("rendezvous"), keys={"wait": ("z",), "tether": ("f2",), "hint": ("e",)})
    assert player.press(".").session.moves == []
    assert "z wait" in player.text
    assert "Press e for" in player.press("e").words
    assert "press F2 to tether" in player.press("z").type("a4").words
    assert "F2 Tether or let go" in player.press("?").words
    player = in_tomb(
        "exit floor@", carrying="treasure", settings={"keys": {"walk_home": ("z",), "drop": ("e",)}}
    )
    assert all(part in player.words for part in ("z walks home", "z home", "e drop the treasure"))
    assert player.press("z").session.status == "won"


def test_lessons_name_keys_by_their_actions():
    keymap = KeyMap(actions.ALL)
    texts = [text for lesson in (*slider.LESSONS, *tomb.LESSONS) for _, text, _ in lesson.advice]
    assert sum(keymap.fill(text) != text for text in texts) > 15
    assert "Press z to take" in Player(keys={"take": ("z",)}).click("Learn to play").click("Ropes").words


def test_a_key_is_rebound_on_the_settings_screen_and_kept():
    player = Player().click("Settings").click("Keys…").click("Undo")
    assert "that is for the rows' or the landings' numbers and the brushes" in player.press("3").words
    assert load_settings()[0].keys == {}
    player.press("z")
    assert (load_settings()[0].keys, player.app.keymap.name(actions.UNDO)) == ({"undo": ("z",)}, "z")
    player.press("end enter")
    assert (load_settings()[0].keys, player.app.keymap.name(actions.UNDO)) == ({}, "u")


def test_a_clash_in_the_file_costs_only_that_key_and_the_player_is_told():
    player = Player(slider_game(), keys={"undo": ("3",), "hint": ("z",), "nonsense": ("g",)})
    assert "z hint" in player.text
    assert "'undo' cannot have 3: that is for the rows' or the landings' numbers" in player.words
    assert player.press(". . u").session.moves == ["wait"]


def test_a_players_key_wins_over_a_new_action_and_he_is_told(monkeypatch):
    monkeypatch.setattr(actions, "ALL", (*actions.ALL, Action("dance", "Dance", ("z",), ("board",))))
    player = Player(slider_game(), keys={"undo": ("z",)})
    assert "leave no key for 'dance'" in player.words
    assert player.press(". . z").session.moves == ["wait"]


def test_every_screen_works_when_its_actions_have_lost_their_keys():
    player = Player(slider_game(), keys={"up": (".", "?", "q", "!", "u")})
    assert "(no key)" not in player.press("tab").text.split("\n")[-1]
    assert player.type("wait").session.moves == ["wait"]


def rebinding(label):
    player = Player(size=(80, 70)).click("Settings").click("Keys…")
    player.screen.choose(label)
    return player.press("enter")


def test_a_key_that_another_action_has_is_offered_as_a_swap():
    player = rebinding("Take").press("d")
    assert "d is the key of Drop. After a swap, Take has d and" in player.words
    assert load_settings()[0].keys == {}
    player.press("enter")
    assert load_settings()[0].keys == {"take": ("d",), "drop": ("t",)}
    player.press("enter t enter")
    assert (load_settings()[0].keys, player.app.keymap.fill("{take}{drop}")) == ({}, "td")


def test_the_directions_can_be_given_w_a_s_d_and_every_holder_is_named():
    player = rebinding("Up").press("w")
    assert "w is the key of Replay, Crosses, Set wave" in player.words
    player.press("enter")
    for label, key in (("Left", "a"), ("Down", "s"), ("Right", "d")):
        player.screen.choose(label)
        player.press(f"enter {key} enter")
    keymap = KeyMap(actions.ALL, load_settings()[0].keys)
    assert [keymap.free_keys(keymap.named[side]) for side in ("up", "left", "down", "right")] == [
        *zip("wasd")
    ]
    assert (keymap.fill("{walk_home} {again} {save} {drop}"), keymap.keyless) == ("k h j l", [])


def test_a_bad_line_is_left_for_its_owner_when_the_menu_saves(home):
    home.mkdir()
    bad = '[keys]\nundoo = "z"\nhint = f1\nredo = "3"\n'
    (home / "settings.toml").write_text(bad)
    player = Player(keys=load_settings()[0].keys).press("esc").click("Settings").click("Keys…").click("Undo")
    assert "cannot" not in player.press("f2").words
    assert all(line in (home / "settings.toml").read_text() for line in (*bad.split("\n"), 'undo = "f2"'))


def test_keys_are_read_as_people_write_them():
    settings, slips = read_settings(
        '[Keys]\nWalk-Home = "o"\nundo = ["z", 9]\n"a b" = "\\u007f"\nredo = true'
    )
    assert settings.keys == {"walk_home": ("o",), "undo": ("z", "9"), "a b": ("\x7f",)}
    assert ["[keys], 'redo'" in slip for slip in slips] == [True]


def test_version_2_settings_open_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-2.toml", home / "settings.toml")
    keys = {"undo": ("z",), "hint": ("f1", "e")}
    assert load_settings() == (Settings(animation="slow", player_2="Bo", keys=keys), None)
