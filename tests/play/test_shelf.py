"""The player's own boards and tile sets."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from tests.helpers import ROOT, objects, run, slider_game
from tests.screens.player import Player
from tombrobber.cli.options import complete_board, complete_tileset
from tombrobber.core.slider.share_code import write_code
from tombrobber.play.content.library import load_board

POND = "title: Pond\nauthor: Åsa\nR.B\n...\n...\nr..\n"
CELLAR = '# A comment.\nauthor = "Bo"\n[[tile]]\nname = "a"\nholds = "treasure"\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pond.txt").write_text(POND, encoding="utf-8")
    Path("cellar.toml").write_text(CELLAR)


def test_what_is_added_is_listed_completed_and_played_by_name(home):
    assert run("add", "pond.txt", "cellar.toml").output.count("Added") == 2
    listed = run("list").output
    assert ("Pond, by Åsa" in listed, "cellar, by Bo" in listed) == (True, True)
    assert [item.value for item in complete_board(None, None, "po") + complete_tileset(None, None, "ce")] == [
        "pond",
        "cellar",
    ]
    assert objects("slider", "--board", "POND")[0]["title"] == "Pond"
    assert "tile set" in run("check", "cellar").output
    assert (home / "tilesets" / "cellar.toml").read_text() == CELLAR


def test_the_pickers_show_the_shelf_and_one_bad_file_hides_no_other(home):
    run("add", "pond.txt", "cellar.toml")
    for sort in ("boards", "tilesets"):
        (home / sort / "a-bad.txt").write_bytes(b"\0\1")
        (home / sort / "folder").mkdir()
    assert (run("list").output.count("unreadable"), "Pond" in run("list").output) == (2, True)
    boards, tombs = (
        Player().boards().go_to("Pond"),
        Player().press("up enter enter").click("cellar"),
    )
    assert ("by Åsa" in boards.text, "by Bo" in tombs.text) == (True, True)
    assert ("unreadable" in boards.text, "unreadable" in tombs.text) == (True, True)
    assert boards.press("enter").seat.title == "Pond"


def test_adding_never_replaces_and_never_doubles(home):
    run("add", "pond.txt")
    assert "Already on your shelf as pond." in run("add", "pond.txt").output
    Path("pond.txt").write_text(POND + "...", encoding="utf-8")
    assert "as pond-2." in run("add", "pond.txt").output
    assert [load_board(name).height for name in ("pond", "pond-2")] == [4, 5]


def test_a_bad_source_is_named_and_the_rest_are_added():
    result = run(
        "add", "gone.txt", ROOT / "tests/samples/slider-1.save", "ts1" + "a" * 20, "crossing", "pond.txt"
    )
    assert (result.exit_code, result.stderr.count("Error"), result.stdout.count("Added")) == (1, 4, 1)


@pytest.mark.parametrize(
    "title",
    ["../../x", "/etc/x", "C:\\x", "..", ".hidden", "NUL", "crossing", "墓" * 300, "-x"],
    ids=range(9),
)
def test_a_title_never_chooses_a_path(home, title):
    said = run("add", write_code(replace(load_board("low-tide"), title=title))).output
    (made,) = [path for path in home.rglob("*") if path.is_file() and path.name != ".lock"]
    assert (made.parent, made.stem[0].isalnum(), made.stem in ("nul", "crossing")) == (
        home / "boards",
        True,
        False,
    )
    assert load_board(said.removesuffix(".\n").rpartition(" ")[2]).title == title


def test_a_name_on_the_shelf_hides_neither_a_bundled_board_nor_a_file(home):
    (home / "boards").mkdir(parents=True)
    for name in ("crossing.txt", "mine.txt"):
        (home / "boards" / name).write_text(POND, encoding="utf-8")
    Path("mine").write_text("RrB")
    assert [load_board(name).title for name in ("crossing", "crossing.txt", "mine")] == [
        "Crossing",
        "Pond",
        "mine",
    ]


def test_a_code_works_wherever_a_name_does():
    code = run("share", "first-steps").output.strip()
    assert run("share", code).output == code + "\n"
    assert run("solve", code).output == run("solve", "first-steps").output
    assert "ok, a" in run("check", code).output
    assert f"--board {code}" in run("slider", "--board", code, "--plain", typed="a5\nb3\na2\ng4").output
    assert "First Steps" in run("edit", code).output
    assert "First Steps" in run("--plain", typed=f"slider\n1\n{code}").output


def test_the_end_screen_copies_a_code_and_a_friend_pastes_it():
    player = Player(slider_game("first-steps")).type("a5").type("b3").type("a2").type("g4").press("c")
    for keys in ("", "enter enter"):
        friend = Player().press(keys).tap("paste", text=f"Try {player.app.to_copy}!").settle()
        assert friend.press("enter").seat.title == "First Steps"
    assert "mistyped" in Player().tap("paste", text=player.app.to_copy[:-1]).text


def test_the_file_prompt_finds_a_code_in_a_message():
    player = Player().boards().press("o").tap("paste", text=f"`{write_code(load_board('crossing'))}`")
    assert "Shelve it" in player.press("enter").text


def test_a_tile_set_on_the_shelf_hides_no_bundled_board_and_a_backup_can_be_added(home):
    Path("crossing.toml").write_text(CELLAR)
    run("add", "crossing.toml", "pond.txt")
    assert " board with " in run("check", "crossing").output
    (home / "boards" / "old.bak").write_text(POND.replace("Pond", "Old"), encoding="utf-8")
    assert "Added" in run("add", str(home / "boards" / "old.bak")).output


def test_opening_a_file_completes_its_path_and_keeps_what_was_typed():
    player = Player().boards().press("o p o x enter")
    assert ("no such file" in player.text, "code: pox" in player.text) == (True, True)
    assert "code: pox" in player.press("esc o").text
    assert player.press("backspace tab enter").seat.title == "Pond"


def test_again_reloads_an_edited_file_and_does_without_one_that_has_gone():
    player = Player(slider_game("pond.txt")).type("wait").type("wait").type("wait").type("wait").type("a4")
    assert player.seat.status == "lost"
    Path("pond.txt").write_text("title: Edited\nwave: 2\nR..rB")
    assert player.press("a").seat.title == "Edited"
    player.type("wait").type("b1")
    os.remove("pond.txt")
    assert (player.seat.status, player.press("a").seat.status, player.seat.title) == (
        "lost",
        "playing",
        "Edited",
    )


def test_deleting_from_the_shelf_asks_first(home):
    run("add", "pond.txt")
    player = Player().boards().go_to("Pond")
    assert "Pond" in player.press("d enter").text
    assert "Pond" not in player.press("d down enter").text
    assert not list((home / "boards").iterdir())


def test_a_code_alone_plays_and_a_name_without_its_option_is_told_which():
    assert "Crossing" in run(write_code(load_board("crossing")), "--plain").output
    assert "put --board before it" in run("slider", "crossing").output
    assert "put --tileset before it" in run("tomb", "starter").output


def test_the_wrong_kind_of_file_and_a_title_for_a_name_are_explained():
    assert "looks like a tile set" in run("solve", "cellar.toml").output
    assert "low-tide" in run("solve", "Low Tide").output


def test_two_of_one_title_are_told_apart_by_name():
    Path("lake.txt").write_text(POND.replace("r..", "..r"), encoding="utf-8")
    run("add", "pond.txt", "lake.txt")
    assert "lake" in Player().boards().press("end").text


def test_a_board_that_never_could_be_won_does_not_blame_the_player():
    Path("shut.txt").write_text("R#r#B")
    assert "This board cannot be won." in run("slider", "--board", "shut.txt", "--plain").output
