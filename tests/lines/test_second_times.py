"""Typed commands that are given a second time."""

import re
from pathlib import Path

from tests.helpers import run
from tests.screens.test_editor import POND
from tombrobber.play.content.library import load_board
from tombrobber.play.slider.draft import BoardDraft


def edited(*lines):
    return run("edit", "--plain", typed="\n".join(lines)).output


def test_each_new_board_in_the_plain_editor_keeps_the_one_before_and_all_are_named_on_leaving():
    said = edited("title One", "new", "title Two", "new", "title Three")
    assert sorted(kept.puzzle.title for kept in BoardDraft.kept()) == ["One", "Three", "Two"]
    assert said.count("tombrobber edit") == 3


def test_two_changes_are_undone_and_redone_twice_and_a_new_one_ends_redo():
    edited("title One", "title Two", *["undo", "undo", "redo", "redo"] * 2, "undo")
    assert [kept.puzzle.title for kept in BoardDraft.kept()] == ["One"]
    said = edited(*(f"title New\nundo\ntitle {other}\nredo" for other in ("Two", "Three")))
    assert said.count("nothing to redo") == 2


def test_a_second_save_to_its_own_file_asks_nothing_and_leaves_no_draft(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pond.txt").write_text(POND)
    typed = "title One\nsave over\ntitle Two\nsave\ntitle Three\nsave\n"
    said = run("edit", "pond.txt", "--plain", typed=typed).output
    assert (said.count("Saved"), load_board("pond.txt").title, BoardDraft.kept()) == (3, "Three", [])


def test_crosses_switch_each_time_and_a_hint_after_each_undo_starts_again_with_the_aim():
    typed = "wait\nwait\nwait\n" + "crosses\nmoves\n" * 3 + "undo\nhint\nhint\nundo\nhint\nhint\n"
    said = run("slider", "--board", "high-water", "--plain", typed=typed).output
    lists = said.split("The list of moves")[1:]
    assert ["caught by the wave" in moves for moves in lists] == [False, True, False]
    assert re.findall(r"Hint: (\w+)", said) == ["Fetch", "play"] * 2


def test_a_board_that_is_shelved_under_a_second_title_is_saved_there_from_then_on():
    edited("red-item e3", "title One", "shelve", "title Two", "shelve", "author Me", "save")
    assert (load_board("one").author, load_board("two").author) == ("", "Me")


def test_the_lines_that_could_not_be_read_are_warned_of_only_until_they_are_replaced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pond.txt").write_text("colour: green\n" + POND)
    said = run("edit", "pond.txt", "--plain", typed="title One\nsave\nsave over\ntitle Two\nsave\n").output
    assert (said.count("would lose"), load_board("pond.txt").title) == (1, "Two")
