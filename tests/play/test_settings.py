"""A settings file that a person has edited."""

import sys

import pytest

from tests.helpers import run
from tests.screens.player import Player
from tombrobber.play.stored.settings import Settings, load_settings, settings_path, store_keys, store_setting

GOOD = 'animation = "off"\nlisten = "127.0.0.1"\n'


def write(text):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(text.encode())


@pytest.mark.parametrize(
    ("slip", "named"),
    [
        ('palette = "color-blind"', "did you mean 'colour-blind'"),
        ('pallete = "dark"', "did you mean 'palette'"),
        ("palette = dark", "line 2: invalid value in 'palette = dark'; words need quotes"),
        ("mouse = 2", "key 'mouse'"),
        ('player_1 = "Bo', "line 2"),
        ('player_1 = """Bo', "line 2"),
        ('player_1 = ["Bo",', "line 2"),
        ("ascii = false", "line 2"),
        ("ASCII = false", "given twice"),
        ("." * 20, "line 2"),
        ("keys = 3", "key 'keys'"),
        ("these are my settings", "line 2"),
    ],
)
def test_one_slip_costs_one_line_and_is_named_and_survives_a_change(slip, named):
    write(f"ascii = true\n{slip}\n{GOOD}")
    settings, warning = load_settings()
    assert (settings, named in warning) == (Settings(animation="off", ascii=True, listen="127.0.0.1"), True)
    assert store_setting("warnings", False)
    assert load_settings()[0] == settings._replace(warnings=False)
    assert f"\n{slip}\n" in settings_path().read_text()


@pytest.mark.parametrize(
    "text",
    [
        "listen = 127.0.0.1",
        'listen: "mybox"',
        "listen = 5",
        'lisen = "mybox"',
        *(f'{key} = "mybox"' for key in ("bind", "lsiten", "listem", "liten", "my_listen")),
        'player_1 = "Sam" listen = "mybox"',
        'keys = {undo = "z", listen = "mybox"}',
        'listen = ""\n127.0.0.1',
        'where = "localhost"',
        'listen = ""\nlisten = "127.0.0.1"',
        '[keys]\nundo = "z"\nlisten = "127.0.0.1"',
        '[hosting]\nlisten = "127.0.0.1"',
        'format = 4\nlisten = "127.0.0.1"',
    ],
)
def test_hosting_is_refused_when_listen_may_have_been_lost(text, monkeypatch):
    monkeypatch.setitem(sys.modules, "tombrobber.hosting.host", None)  # Even a wrong result opens no port.
    write(text)
    result = run("slider", "--host", "--json")
    assert (result.exit_code, "may have lost 'listen'" in result.stderr) == (1, True)


def test_another_slip_does_not_keep_the_usual_address_from_being_used():
    write('# listen = "127.0.0.1"\nlisten = ""\npalette = "pink"\n[keys]\nlesson = "l"')
    assert load_settings()[0].listen == ""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_change_alters_only_its_own_value(newline):
    text = '# Mine.\nformat = 2\nPalette = "dark"  # For now.\n\n[Keys]\n# Near my hand.\nWalk-Home = "o"\n'
    write(text.replace("\n", newline))
    assert store_setting("palette", "light")
    assert store_keys({"walk_home": ("z",)})
    expected = (
        text.replace("= 2", "= 3").replace("dark", "light").replace('"o"', '"z"').replace("\n", newline)
    )
    assert settings_path().read_bytes() == expected.encode()


def test_a_new_setting_goes_above_the_keys_even_in_a_file_from_a_word_processor():
    write("player_1 = “Bo”\nascii = True\n[keys]\nundo = “z”")
    assert store_setting("mouse", False)
    assert load_settings() == (Settings(player_1="Bo", ascii=True, mouse=False, keys={"undo": ("z",)}), None)


def test_two_running_copies_keep_each_others_keys():
    one, two = (Player().click("Settings").click("Keys…") for _ in range(2))
    one.click("Undo").press("z")
    two.click("Seed").press("f2")
    assert load_settings()[0].keys == {"undo": ("z",), "seed": ("f2",)}
