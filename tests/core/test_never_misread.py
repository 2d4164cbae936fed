"""A file is read as it was meant, or refused with the cause. It is never read as something else."""

from dataclasses import replace
from pathlib import Path
from textwrap import wrap
from unicodedata import normalize

import pytest

from tests.helpers import heist, run
from tombrobber.core.errors import BadFile
from tombrobber.core.heist.heist_file import read_heist, write_heist
from tombrobber.core.slider.board_file import read_board
from tombrobber.play.content.library import format_of, load_heist, load_puzzle, named
from tombrobber.play.heist.campaign import HEISTS

GRIDS = {read_board: "RR.B\n....\n....\nr...", read_heist: "exit floor floor+treasure\nstone stone stone"}


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("floor+rope,exit,,floor+treasure / stone,stone,,stone", "line 1: the cell after 'exit' is empty"),
        ("exit,,floor+treasure / stone,,stone", "line 2: the cell after 'stone' is empty"),
        ("exit,,floor+treasure / stone,stone,", "line 1: the cell after 'exit' is empty"),
        ("exit,,floor+treasure / floor+rope,stone,", "line 1: the cell after 'exit' is empty"),
        ("exit,,floor+treasure / stone,stone", "line 1: the cell after 'exit' is empty"),
        (",exit,floor,ladder / floor+treasure,floor,ladder,", "line 1: the cell before 'exit' is empty"),
        (",exit,floor,ladder / floor+treasure,floor,ladder", "line 1: the cell before 'exit' is empty"),
        ('"exit","","floor+treasure" / "stone","","stone"', "line 1: the cell after 'exit' is empty"),
        ("exit,floor+treasure / , / stone,stone", "line 2: this row is empty"),
    ],
)
def test_an_empty_cell_of_a_heist_is_refused_by_name(rows, fault, separator):
    with pytest.raises(BadFile, match=fault):
        read_heist(rows.replace(" / ", "\n").replace(",", separator))


@pytest.mark.parametrize("separator", ",;\t")
def test_empty_cells_round_the_whole_grid_are_padding(separator):
    text = ",,,\n,exit,floor+treasure,\n,stone,stone,\n,,,".replace(",", separator)
    assert read_heist(text) == heist("exit floor+treasure / stone stone")


@pytest.mark.parametrize("tab", [4, 8])
def test_words_that_are_lined_up_with_tabs_still_read(tab):
    for original in map(load_heist, HEISTS.names):
        widths = [
            max(len(str(spot)) for spot in column) // tab + 1 for column in zip(*original.rows, strict=True)
        ]
        rows = [
            "".join(
                str(spot) + "\t" * (width - len(str(spot)) // tab)
                for spot, width in zip(row, widths, strict=True)
            )
            for row in original.rows
        ]
        assert read_heist("\n".join(row.rstrip() for row in rows)).rows == original.rows
        assert read_heist(write_heist(original).replace("  ", "\t")).rows == original.rows


@pytest.mark.parametrize(
    ("rows", "grid"), [(",R,.,B / r,.,.,", ".R.B r..."), ("R,.,B / ,, / r,.,.", "R.B ... r..")]
)
@pytest.mark.parametrize("separator", ",\t")
def test_an_empty_cell_of_a_board_is_open_whatever_parts_the_cells(rows, grid, separator):
    assert read_board(rows.replace(" / ", "\n").replace(",", separator)).rows == tuple(grid.split())


@pytest.mark.parametrize("read", GRIDS)
@pytest.mark.parametrize(
    ("head", "line"),
    [
        ("hint: Go round by the\nlong way first", 2),
        ("hint: Go round.\n\nThen come back", 3),
        ("author: Ann Smith and\nBo Jones", 2),
        ("Hint - go round", 1),
        ("Hint go round", 1),
        ("Clue \u2013 go round", 1),
        ("Author Ann", 1),
        ("Solution - go round", 1),
        ("Clue go round", 1),
        ("Par five", 1),
    ],
)
def test_a_line_that_may_be_part_of_a_key_is_no_title(read, head, line):
    with pytest.raises(BadFile, match=f"line {line}: "):
        read(f"{head}\n{GRIDS[read]}")


@pytest.mark.parametrize(
    ("read", "head"),
    [
        (read_heist, "Two runs"),
        (read_heist, "Runs x2"),
        (read_board, "A wave every fifth turn"),
        (read_heist, "You have 3 runs"),
        (read_board, "The wave comes every three turns"),
    ],
)
def test_nor_is_a_setting_in_words(read, head):
    with pytest.raises(BadFile, match=r"line 1: .* is unclear"):
        read(f"{head}\n{GRIDS[read]}")


@pytest.mark.parametrize(
    ("read", "title"), [(read_heist, "Rope Trick"), (read_heist, "The Exit"), (read_board, "B.B. Two")]
)
def test_a_title_that_looks_like_a_row_is_told_to_say_so(read, title):
    with pytest.raises(BadFile, match=r"line 1: .*write 'title:'"):
        read(f"{title}\n{GRIDS[read]}")


@pytest.fixture(params=["low-tide", "mousetrap"])
def puzzle(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return load_puzzle(request.param)


def code_of(puzzle):
    return format_of(puzzle.folder).write_code(puzzle)


@pytest.mark.parametrize("name", ["code.txt", "code.heist", "code"])
@pytest.mark.parametrize("form", ["{}", "\ufeff{}\r\n", "Try this:\n{}\nJo"])
def test_a_file_that_holds_only_a_code_is_read(puzzle, name, form):
    Path(name).write_text(form.format("\n".join(wrap(code_of(puzzle), 40))), encoding="utf-8")
    assert load_puzzle(name) == puzzle
    assert [run(command, name).exit_code for command in ("check", "add")] == [0, 0]
    assert puzzle.title in run("edit", name, "--plain").output


def test_a_code_in_a_file_does_not_stand_in_for_a_grid_with_a_mistake(puzzle):
    Path("mine.txt").write_text(f"hint: after {code_of(puzzle)[:250]}\nR.x\nr.B")
    assert "'x' in row 1" in run("check", "mine.txt").output


@pytest.mark.parametrize("command", [[], ["solve"], ["edit"], ["add"]])
def test_a_code_that_is_wrapped_and_cut_short_is_said_to_be_incomplete(puzzle, command):
    result = run(*command, *wrap(code_of(puzzle)[:-9], 30))
    assert (result.exit_code, result.output.count("cut short")) == (1, 1)


def test_a_title_has_one_code_however_its_accents_are_stored(puzzle):
    assert (
        len({code_of(replace(puzzle, title=normalize(form, "Trésor à clé"))) for form in ("NFC", "NFD")}) == 1
    )


@pytest.mark.parametrize("read", GRIDS)
@pytest.mark.parametrize("title", ["Hints of Gold", "Author's Revenge"])
def test_a_title_may_begin_like_a_key(read, title):
    assert read(f"{title}\n{GRIDS[read]}").title == title


def test_wide_commas_hide_no_empty_cell():
    with pytest.raises(BadFile, match="is empty"):
        read_heist("exit,,floor+treasure\nstone,,stone".replace(",", "\uff0c"))


def test_a_tile_set_that_mentions_a_code_is_still_a_tile_set(puzzle):
    tiles = named("tilesets", "first-dig").read_text(encoding="utf-8")
    Path("set.toml").write_text(f"# Try {code_of(puzzle)}\n{tiles}", encoding="utf-8")
    assert "a tile set of" in run("check", "set.toml").output


def test_a_cut_code_in_short_pieces_is_said_to_be_incomplete(puzzle):
    assert "cut short" in run("solve", *wrap(code_of(puzzle)[:20], 8)).output
