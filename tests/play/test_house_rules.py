"""The house rules, wherever a game goes."""

import pytest

from tests.core.tomb import Tomb
from tests.helpers import SAMPLES, objects, run, tomb_game, tomb_seat
from tests.screens.player import Player
from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.tomb.tileset_file import read_tileset
from tombrobber.play.games import sit
from tombrobber.play.line_up import ONE_KEYBOARD
from tombrobber.play.stored import saves
from tombrobber.play.tomb.session import TombSession
from tombrobber.play.tomb.setup import TombSetup
from tombrobber.words.commands import again

GOLD = '[[tile]]\nname = "gold"\ncount = 30\nholds = "treasure"\n'
TO_A_CAVE_IN = (
    "place up=gold left=gold right=gold down=gold\nright\nplace up=gold right=gold down=gold\n"
    "right\nplace up=gold right=gold down=gold\ntake treasure\n"
)


def lifted():
    state = Tomb("stone exit floor floor treasure@", limits={"cave_in": True}).state
    session = TombSession(TombSetup(ONE_KEYBOARD, "1"), [state.table.tileset], state)
    session.play("take treasure")
    return session


def test_each_is_a_key_of_a_tile_set():
    assert read_tileset(GOLD)[-2:] == (False, False)
    assert read_tileset(f"cave_in = true\n{GOLD}")[-2:] == (True, False)
    assert read_tileset(f"quitters_flare = true\n{GOLD}")[-2:] == (False, True)
    with pytest.raises(BadFile, match="cave_in"):
        read_tileset(f"cave_in = 3\n{GOLD}")


def test_the_option_overrules_the_tile_set_and_lasts_through_a_save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gold.toml").write_text(f"cave_in = false\n{GOLD}")
    command = "tomb", "--players", 2, "--tileset", "gold.toml", "--seed", 1
    assert objects(*command, typed=TO_A_CAVE_IN)[-1]["phase"] == "explore"
    last = objects(*command, "--house-rules", "--save", "a.save", typed=TO_A_CAVE_IN)[-1]
    assert (last["phase"], last["player"], last["legal"]) == ("cave-in", 2, ["cave-in 1,0", "pass"])
    plain = run("resume", "a.save", "--plain", typed="cave-in 1,0\ngive-up\n").output
    assert "way home: 1,0; the exit." in plain
    assert "The roof caves in at 1,0!" in plain
    assert "The flare shows" in plain
    assert "caves in" in run("replay", "a.save", "--plain", typed="\n" * 20).output


def test_the_option_is_kept_for_the_next_game_and_the_printed_command():
    setup = tomb_game(house_rules=True).setup
    assert setup.following("won").house_rules
    assert "--house-rules" in again(setup)


def test_the_plain_mode_tells_of_them_when_a_later_game_brings_them_in(tmp_path):
    (tmp_path / "short.toml").write_text(f"turn_limit = 1\n{GOLD}")
    sets = "--tileset", tmp_path / "short.toml", "--tileset", "restless-crypt"
    before, _, after = run("tomb", *sets, "--plain", typed="pass\n").output.partition("Next:")
    assert ("Cave-in:" in before, "Cave-in:" in after) == (False, True)


def test_the_sample_save_opens():
    session, _ = saves.load(SAMPLES / "tomb-2-house-rules.save")
    assert (session.setup.house_rules, session.moves[-1]) == (True, "cave-in 1,0")


def test_a_simulation_takes_the_option():
    classic, housed = (
        objects("simulate", "--games", 4, "--seed", 2, "--jobs", 1, *more)[0]
        for more in ((), ("--house-rules",))
    )
    assert (classic["cave_ins"], housed["cave_ins"] > 0) == (0, True)


@pytest.mark.parametrize("answer", ["pass", "cave-in -1,0"])
def test_undo_stops_at_a_cave_in(answer):
    session = lifted()
    seat = sit(session)
    with pytest.raises(Refused, match="cave-in"):
        seat.undo()
    seat.play(answer)
    seat.play("drop treasure")
    seat.undo()
    assert session.moves == ["take treasure", answer]
    with pytest.raises(Refused, match="cave-in"):
        seat.undo()


def test_on_two_screens_only_the_dm_may_answer():
    session = lifted()
    explorer, dm = tomb_seat(session, 1), tomb_seat(session, 2)
    assert (explorer.legal(), len(dm.legal())) == ([], 4)
    with pytest.raises(Refused):
        explorer.play("pass")


def test_the_screen_aims_at_his_way_home_and_says_what_would_follow():
    player = Player(lifted())
    assert "Bring down 2,0 (floor)? That cuts him off until you fill the gap." in player.words
    assert "The exit never caves in." in player.press("left left").words
    assert "It would cost him nothing." in player.press("left").words
    assert "The roof caves in at -1,0!" in player.press("enter").words
    assert "The roof holds." in Player(lifted()).press("0").words


def test_the_launcher_offers_them():
    player = Player().click("Tomb Robber").press("enter").click("House rules").click("First Dig")
    if not hasattr(player.screen, "seat"):
        player.press("enter")
    assert player.seat.table.tileset.cave_in
