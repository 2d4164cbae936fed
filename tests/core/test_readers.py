"""Boards and tile sets, as people save them."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import ROOT, SAMPLES, odd_tileset, slider_game, small_board
from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.slider import engine as slider
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.core.text import decode
from tombrobber.core.tomb import engine as tomb
from tombrobber.core.tomb.tileset_file import read_tileset, write_tileset
from tombrobber.play.stored.saves import read_save
from tombrobber.play.stored.settings import read_settings

ROWS = [".......", "RR.r..B", "RR.+#.B", "..b...."]
HEAD = ["title: Café, at night", "wave: 4"]
CLEAN = "\n".join([*HEAD, "", *ROWS, ""])


def sheet(separator, empty=".", pad=0):
    rows = [separator.join(row.replace(".", "_")).replace("_", empty) + separator * pad for row in ROWS]
    return "\r\n".join([f'"{HEAD[0]}"' + separator * 6, HEAD[1] + separator * 6, *rows, ""])


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


WRAPPINGS = {
    "a fence": lambda text: f"```\n{text}```\n",
    "a named fence in chatter": lambda text: (
        f"Try this one:\n\n```toml\n{text}```\nPar 7, I think. Good luck!"
    ),
    "a fence on the lines themselves": lambda text: f"```{text.strip()}```",
    "a fence left open": lambda text: f"~~~text\n{text}",
    "backticks": lambda text: f"`{text.strip()}`\n",
    "a reply": lambda text: f"Nice!\n\nOn Monday, Bo wrote:\n{quoted(text)}",
    "a reply to a reply, fenced": lambda text: quoted(quoted(f"```\n{text}```")),
    "a mail": lambda text: f"From: Bo\nSubject: mine\n\n{text}\n-- \nBo, of the north\n",
    "a phone": lambda text: f"{text}\nSent from my phone\n",
}
FORMS = {
    **{name: wrap(CLEAN).encode() for name, wrap in WRAPPINGS.items()},
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "notepad": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "no last newline": CLEAN.strip().encode(),
    "blank lines": CLEAN.replace("\n", "\n \n").encode(),
    "indented": CLEAN.replace("\n", "\n\t  ").encode(),
    "odd spaces": CLEAN.replace("\n", " \xa0\n").replace(": ", ":\xa0").encode(),
    "spaced cells": "\n".join([*HEAD, *map(" ".join, ROWS)]).encode(),
    "ellipsis": CLEAN.replace("...", "…").encode(),
    "upper-case keys": CLEAN.replace("title", "TITLE").replace("wave", "Wave ").encode(),
    "bare title": CLEAN.replace("title: ", "").encode(),
    "keys below": "\n".join([*ROWS, *HEAD]).encode(),
    "keys in two cells": sheet(",").replace('"title: ', 'title,"').replace("wave: ", "wave:,").encode(),
    "rows in one column": "\n".join([*HEAD, *(f"{row},,," for row in ROWS)]).encode(),
    **{f"parted by {s!r}": sheet(s).encode() for s in ",;\t"},
    **{f"empty cells and {s!r}": sheet(s, empty="").encode() for s in ",;\t"},
    **{f"padded with {s!r}": sheet(s, pad=3).encode() for s in ",;\t"},
}


@pytest.mark.parametrize("form", FORMS)
def test_a_board_reads_the_same_in_every_form(form):
    board = read_board(decode(FORMS[form]))
    assert (board.rows, board.title, board.wave) == (tuple(ROWS), "Café, at night", 4)


def test_a_row_of_bare_commas_is_a_row():
    assert read_board("R,.,r,B\n,,,\n.,.,.,.\n,,,").rows == ("R.rB", "....", "....", "....")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("R.rB\n...\n....", "line 2: row 2 has 3 cells, but others have 4"),
        ("..x.\nR.rB", "line 1: 'x' in row 1 is not"),
        ("titel: A\nR.rB", "line 1: unknown key 'titel'; did you mean 'title'"),
        ("wave: 1\nR.rB", "line 1: 'wave' must be a whole number from 2 to 99"),
        ("wave: 3\nwave: 4\nR.rB", "line 2: 'wave' was already given on line 1"),
        (f"par: {'9' * 5000}\nR.rB", "'par' must be a whole number"),
        ("R.r.", "no blue start zone"),
        ("R.rB\n.R..", "line 2: b2 begins a second red start zone"),
        ("R..B", "there is no item"),
        ("RB" + "r" * 10, "10 red items; the limit is 9"),
        ("RBr" + "." * 24, "row 1 has 27 cells; the limit is 26"),
        ("RBr\n" + "...\n" * 26, "line 27: a board has at most 26 rows"),
        ("Look:\n```\nR.rB\n..\n....\n```", "line 4: row 2 has 2 cells"),
        ("```\nR.rB\n```\n```\nRr.B\n```", "line 4: a second block"),
        ("title: A", "there is no grid"),
        ("title: A,,,\n,,,\nR,.,r,B", "line 2: is this empty row a gap"),
        ("R,.,r,B\n..,.,.", "line 2: '..' is in one cell"),
    ],
)
def test_a_bad_board_names_the_place_and_the_cause(text, message):
    with pytest.raises(BadFile, match=message):
        read_board(text)


GOLD = '[[tile]]\nname = "gold"\nholds = "treasure"\n'


def test_a_tile_set_reads_in_any_letter_case_and_with_a_word_processors_slips():
    messy = 'Title = “Café”\n[[TILE]]\nNAME\xa0= "gold"\nHolds = "Treasure"\nLadder = True\nwalls = "LEFT"\n'
    clean = f'title = "Café"\n{GOLD}ladder = true\nwalls = ["left"]\n'
    assert read_tileset(decode(messy.replace("\n", "\r\n").encode("cp1252"))) == read_tileset(clean)


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_tile_set_reads_through_what_chat_and_mail_wrap_round_it(wrapping):
    assert read_tileset(WRAPPINGS[wrapping](GOLD)) == read_tileset(GOLD)


def test_what_only_looks_like_wrapping_is_kept():
    assert read_tileset(f'description = """\n```\n> a\n> b\n```"""\n{GOLD}').description == "``` > a > b ```"
    assert read_board("> Look\nR.rB").title == "> Look"


@pytest.mark.parametrize(
    ("name", "read"), [("हिंदी", "हिंदी"), ("cafe\u0301", "café"), ("\u212b", "\u212b")], ids=ascii
)
def test_a_tile_is_named_in_any_script_and_placed_as_it_was_typed(name, read):
    state = tomb.start(read_tileset(GOLD.replace("gold", name)), "")
    assert state.secrets.hand[0].name == read
    assert tomb.apply(state, tomb.parse(f"place up={name}"))[0].table.phase == "explore"


def test_a_tile_set_has_the_documented_defaults():
    tileset = read_tileset(GOLD)
    assert (tileset.stall_limit, tileset.turn_limit, tileset.palette, tileset.counts[0][0].value) == (
        50,
        500,
        "sandstone",
        100,
    )


def test_the_order_of_a_tile_sets_tables_does_not_matter():
    rock = '[[tile]]\nname = "rock"\n'
    assert read_tileset(GOLD + rock) == read_tileset(rock + GOLD)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GOLD + "cuont = 2", "tile 'gold', key 'cuont': unknown key; did you mean 'count'"),
        (GOLD + 'feature = "spike"', "key 'feature': 'spike' is unknown; did you mean 'spikes'"),
        (GOLD + "count = 0", "key 'count': it must be a whole number from 1"),
        (GOLD + "count = 2.5", "key 'count': it must be a whole number"),
        (GOLD + "count = true", "key 'count': it must be a whole number"),
        (GOLD + "count = 5001", "the limit is 5,000"),
        (GOLD + "count = 1\nCount = 2", "given twice"),
        (GOLD + 'ground = "stone"', "key 'holds': stone is solid"),
        (GOLD + GOLD, "two tiles have this name"),
        (GOLD.replace("gold", "exit"), "belongs to the exit"),
        (GOLD.replace("gold", "a\\u001b[2J"), r"tile 'a\?\[2J', key 'name'"),
        ('[[tile]]\nname = "rock"', "no tile holds a treasure"),
        ('[tile]\nname = "rock"', "double brackets"),
        (GOLD + "ground = open", "line 4: .*words need quotes"),
        ("a = " + "[" * 100_000, "line 1: nested too deeply"),
        ("a." * 200_000 + "a = 1", "line 1: nested too deeply"),
        (GOLD + "count = " + "9" * 100_000, "line 4: a number has too many digits"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_tile_set_names_the_place_and_the_cause(text, message):
    with pytest.raises(BadFile, match=message):
        read_tileset(text)


@given(st.integers(0, 10**6))
def test_what_is_written_reads_back(seed):
    board = replace(small_board(seed), title='"A", b; c', par=7)
    assert read_board(write_board(board)) == board
    assert read_tileset(write_tileset(odd_tileset(seed))) == odd_tileset(seed)


READERS = {
    "board": (read_board, CLEAN.encode()),
    "sheet": (read_board, FORMS["empty cells and ','"]),
    "tile set": (read_tileset, (ROOT / "tilesets" / "first-dig.toml").read_bytes()),
    "slider save": (read_save, (SAMPLES / "slider-1.save").read_bytes()),
    "tomb save": (read_save, (SAMPLES / "tomb-1.save").read_bytes()),
    "settings": (read_settings, (SAMPLES / "settings-1.toml").read_bytes()),
    "slider move": (slider.parse, b"e5+"),
    "tomb move": (tomb.parse, b"place up=stone left=floor"),
}
SPLICES = st.one_of(
    st.binary(max_size=4), st.text(" \n\t\"',;:=[]{}#.+-0159RBrb\\²٣", max_size=6).map(str.encode)
)


@pytest.mark.parametrize("reader", READERS)
@given(edits=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), SPLICES), max_size=5))
def test_a_reader_gives_a_value_or_our_own_error(reader, edits):
    read, data = READERS[reader]
    for where, cut, splice in edits:
        at = int(where * len(data))
        data = data[:at] + splice + data[at + cut :]
    with suppress(BadFile, Refused):
        assert read(decode(data)) is not None


@pytest.mark.parametrize("head", ["~~~ The Flood ~~~", "\nSent from the deep", "title: x\n--"])
def test_a_title_that_looks_like_wrapping_is_still_a_title(head):
    board = slider_game().puzzle
    assert read_board("\n".join([head, *board.rows])).rows == board.rows


GRID = "R..B\n.r..\n....\n"


@pytest.mark.parametrize(
    "text",
    [
        f"title: A\nwave = 3\n{GRID}",
        f"Wave=3\n{GRID}",
        f"wave\uff1a3\n{GRID}",
        f"{GRID}wave = 3",
        f"wave: 3\n```\n{GRID}```",
        f"Try it!\n```\n{GRID}```\nwave: 3",
        f"wave: 3\n{quoted(GRID)}",
        f"wave: 3\n{GRID}-- \nSam\n####\nTitle: Engineer\nwave: 9",
        f"From: Bo\nTo: Al\n t=17; x=17;\nSubject: mine\n\nwave: 3\n{GRID}",
        f"Par is 12 I think\n```\nwave: 3\n{GRID}```\nTitle says it all: enjoy",
        f"wave: 3\nFrom: Bo\nSubject: mine\n{GRID}",
        f"{GRID}--\nwave: 3",
        "> wave: 3\n> R..B\n> .r..\n....\n",
        "wave: 3\nR..B\n.r..\n--\n....\n",
    ],
)
def test_a_line_that_can_be_read_as_meant_is_never_dropped(text):
    board = read_board(text)
    assert (board.wave, board.rows) == (3, tuple(GRID.split()))


@pytest.mark.parametrize(
    "stray",
    [
        "wave 3",
        "wave - 3",
        "# wave: 3",
        "Wave every 3 turns",
        "waev = 3",
        "wave3",
        "oooo",
        "____",
        "**par:** 7",
    ],
)
@pytest.mark.parametrize("title", ["title: A", ""])
def test_a_line_that_may_be_a_key_or_a_row_is_refused_and_never_taken_for_a_title(title, stray):
    with pytest.raises(BadFile, match="line 2: "):
        read_board(f"{title}\n{stray}\n{GRID}")


@pytest.mark.parametrize("number", range(1, 6))
def test_any_other_stray_line_is_refused_wherever_it_stands(number):
    lines = ["title: A", *GRID.split()]
    lines.insert(number - 1, "good luck")
    with pytest.raises(BadFile, match=f"^line {number}: 'good luck' is neither"):
        read_board("\n".join(lines))


@pytest.mark.parametrize(
    "title",
    [
        "Wave Rider",
        "Par for the Course",
        "Barb",
        "Wave Rider 2",
        "Part 2",
        "Trick Shot: Part 2",
        "第一关\uff1a池塘",
        "1984",
        "Trick, or treat",
    ],
)
def test_a_bare_title_is_still_a_title(title):
    assert read_board(f"{title}\n{GRID}").title == title


@pytest.mark.parametrize("grid", ["R\nr\nB", "R,r,B", "R\tr\tB", "RrB"])
@pytest.mark.parametrize(
    ("line", "title"),
    [
        ('title: "Deep"', '"Deep"'),
        ('title:"Deep" water', '"Deep" water'),
        ('title: "Deep, dark"', '"Deep, dark"'),
        ('"title: ""Deep"", dark"', '"Deep", dark'),
    ],
)
def test_an_authors_quotes_stay_and_a_spreadsheets_go(grid, line, title):
    assert read_board(f"{line}\n{grid}").title == title


def test_a_tile_sets_lines_outside_its_wrapping_are_read():
    assert read_tileset(f"Try it!\nstall_limit = 9\n```\n{GOLD}```").stall_limit == 9
    assert read_tileset(f'{GOLD}--\n[[tile]]\nname = "rock"').size == 2


@pytest.mark.parametrize(
    ("read", "text", "parts"),
    [
        (read_tileset, f'danger = 9\n{GOLD}cuont = 2\nfeature = "spike"', ["danger", "cuont", "spike"]),
        (read_tileset, "[[tile]]\nname = gold\nholds = treasure\ncount = 0", ["line 2", "line 3", "count"]),
        (read_tileset, f'{GOLD}walls = ["left"\n[[tile]]\nname = "exit"', ["line 4", "the exit"]),
        (read_tileset, f'{GOLD}[[tile]\nname = "rock"', ["line 4"]),
        (read_board, "titel: A\nwave: 1\nR.xB\n.r.\n....", ["titel", "'wave'", "'x'", "row 2 has 3"]),
        (read_board, "....", ["no red start", "no blue start", "no item"]),
    ],
)
def test_all_of_a_files_mistakes_are_named_at_once_and_nothing_else(read, text, parts):
    with pytest.raises(BadFile) as caught:
        read(text)
    faults = str(caught.value).split("\n")
    assert [part in fault for part, fault in zip(parts, faults, strict=True)] == [True] * len(parts)


@pytest.mark.parametrize("line", ["..o.", ".....", "..b", "wvae: 3", "wave_period: 3", "wave3"])
@pytest.mark.parametrize("wrapped", [f"```\n{GRID}```\n", f"\n\n{quoted(GRID)}"], ids=["fenced", "quoted"])
def test_a_slip_just_outside_the_wrapping_is_refused_and_not_dropped(wrapped, line):
    with pytest.raises(BadFile, match="line 6: "):
        read_board(wrapped + line)


@pytest.mark.parametrize(
    "text", ["000010000\nR...r...B", "title,X,wave,3\nR,r,B", "R.,rB\n.....\n.....", "RR:..\n.r..B"]
)
def test_a_first_line_that_is_nearly_something_else_is_refused(text):
    with pytest.raises(BadFile, match=r"^line 1: "):
        read_board(text)


@pytest.mark.parametrize("head", ['"title:"\t"Two Ponds"', '"Two Ponds"'])
def test_a_sheet_that_quotes_every_text_reads_like_any_other(head):
    assert read_board(f"{head}\nR\tr\tB").title == "Two Ponds"
