"""Heist files as people save and paste them, and share codes."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.test_share_codes import LETTERS
from tests.helpers import SAMPLES, small_heist
from tombrobber.core.codes import LONGEST, code_in, sealed
from tombrobber.core.errors import BadFile
from tombrobber.core.heist.heist import MOST_THINGS_IN_A_CELL, THINGS, TILES, Heist, Spot, flaws
from tombrobber.core.heist.heist_file import read_heist, read_unfinished, write_heist
from tombrobber.core.heist.share_code import read_code, write_code
from tombrobber.core.text import decode, printable

TEXT = """\
title: Pit, Stop
runs: 2

stone  conveyor-left+treasure  floor
exit   air                     floor+key+rope
"""
HEIST = read_heist(TEXT)
CODE = write_code(HEIST)


def test_a_file_is_read_whole_and_written_back_the_same():
    assert (HEIST.title, HEIST.runs, HEIST.width, HEIST.height) == ("Pit, Stop", 2, 3, 2)
    assert (HEIST.rows[1][2], write_heist(HEIST)) == (Spot("floor", ("key", "rope")), TEXT)


SHEET = 'title,"Pit, Stop",\nruns,2,\n,,\nstone,conveyor-left+treasure,floor\nexit,air,floor+key+rope\n'


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        "\ufeff" + TEXT.rstrip(),
        TEXT.replace("  ", "\t"),
        TEXT.replace("  ", "\xa0\u200b "),
        TEXT.replace("\n", "  \n\n    "),
        TEXT.replace("stone", "Stone").replace("exit", "EXIT").replace("runs:", "Runs ="),
        TEXT.replace("+", " + ").replace("-", "\u2013"),
        TEXT.replace("key+rope", "rope+key"),
        TEXT.replace("title: ", ""),
        TEXT.replace("runs: 2\n", "") + "runs: 2\n",
        SHEET,
        "sep=;\n" + SHEET.replace(",", ";").replace("Pit; ", "Pit, "),
        f"Try this one!\n```heist\n{TEXT}```\nGood luck",
        "On Monday, Jo wrote:\n" + "".join(f"> {line}\n" for line in TEXT.split("\n")) + "Thanks",
        f"From: Jo\nSubject: a puzzle\n\n{TEXT}\n-- \nJo",
        "runs: 2\n```\n" + TEXT.replace("runs: 2", "") + "```",
    ],
    ids=range(16),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert read_heist(decode(text.encode())) == HEIST


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("air", "ari", "line 5: 'ari' is not a tile; did you mean 'air'"),
        ("air", "open", "line 5: 'open' is not a tile; did you mean 'air'"),
        (
            "+key",
            "+kee",
            "line 5: 'kee' in 'floor+kee+rope' is not an item or a creature; did you mean 'key'",
        ),
        ("air", "shiny", "line 5: 'shiny' belongs to the duel"),
        ("+key", "+flare", "line 5: 'flare' belongs to the duel"),
        ("+key", "+lit-bomb", "line 5: 'lit-bomb' in"),
        ("+key", "+tied-rope", "line 5: 'tied-rope' in"),
        ("+key", "+", "line 5: '' in 'floor++rope'"),
        ("air", "bomb", "line 5: 'bomb' does not begin with a tile; write 'floor+bomb'"),
        ("air", "air+ladder", "line 5: 'air+ladder' has two tiles"),
        ("air", "exit", "line 5: 'exit' gives a second exit"),
        ("air", "air+treasure", "line 5: 'air+treasure' gives a second treasure"),
        ("+treasure", "", "lines 4 to 5: there is no treasure"),
        ("exit", "floor", "lines 4 to 5: there is no exit"),
        ("stone", "stone+gun", "line 4: 'stone+gun' is not allowed: nothing lies in stone"),
        ("exit", "exit+snake", "line 5: 'exit+snake' is not allowed: no creature"),
        ("+key", "+key" * 20, "line 5: 'floor+key"),
        ("air ", "", "line 5: the row that ends in 'floor+key+rope' has 2 cells; others have 3"),
        ("air ", "air,,", "line 5: the cell after 'air' is empty"),
        ("air", "air " * 11, "line 5: 'floor+key+rope' is past the limit of 12"),
        ("\nexit", "\nair air air" * 7 + "\nexit", "line 12: a heist has at most 8 rows"),
        ("runs: 2", "runs: 4", "line 2: 'runs' must be a whole number from 1 to 3, not '4'"),
        ("runs: 2", "run: 2", "line 2: unknown key 'run'; did you mean 'runs'"),
        ("runs: 2", "wave: 2", "line 2: unknown key 'wave'"),
        ("title: Pit, Stop\nruns: 2", "2 runs", "line 1: '2 runs' is unclear"),
        ("runs: 2", "runs: 2\nruns: 3", "line 3: 'runs' was already given on line 2"),
        ("title: Pit, Stop", "rock rock rock", "line 1: 'rock' is not a tile"),
        ("title: Pit, Stop", "# #", "line 1: '#' is not a tile"),
        ("runs: 2", "Good luck to you", "line 2: 'Good luck to you' is neither a row"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_its_word(old, new, message):
    with pytest.raises(BadFile) as refused:
        read_heist(TEXT.replace(old, new))
    assert message in str(refused.value)


def test_the_editor_gets_all_that_can_be_read_and_is_told_the_rest():
    heist, faults = read_unfinished(TEXT.replace("air", "ari+gun").replace("  floor\n", "\n"))
    assert (heist.rows[1][1], heist.rows[0][2], len(faults)) == (Spot("?", ("gun",)), Spot("?"), 2)


@given(
    st.lists(st.sampled_from([*TILES, *THINGS, *'+++   \n\n,;"`>:\t-', "runs", "2", "é", "\x1b"])),
    st.integers(0, 99),
)
def test_any_text_gives_a_sound_heist_or_a_refusal(pieces, at):
    with suppress(BadFile):
        heist = read_heist(TEXT[:at] + "".join(pieces) + TEXT[at:])
        assert (list(flaws(heist)), read_heist(write_heist(heist)).layout) == ([], heist.layout)


@given(st.integers(), st.text("abc é墓:,>`#-", max_size=30))
def test_a_heist_comes_back_from_its_file_and_from_its_code(seed, words):
    heist = replace(small_heist(seed), hint=" ".join(words.split()), par=seed % 900 + 1)
    assert read_heist(write_heist(heist)) == read_code(write_code(heist)) == heist


def test_every_piece_has_a_code_and_the_largest_heist_fits_in_one():
    tiles = [Spot(name) for name in TILES]
    full = Spot("gas", tuple(sorted((THINGS[1:] * 2)[:MOST_THINGS_IN_A_CELL])))
    spots = [*tiles, Spot("air", ("treasure",)), *[full] * 96]
    rows = tuple(tuple(spots[y * 12 : y * 12 + 12]) for y in range(8))
    heist = Heist(rows, 3, par=999, **dict.fromkeys(("title", "author", "hint"), "墓" * 300))
    assert len(code := write_code(heist)) <= LONGEST
    assert read_code(code_in(code)) == heist


def test_a_released_code_still_reads():
    assert read_code((SAMPLES / "code-2.txt").read_text().strip()) == HEIST


def test_every_slip_of_one_letter_in_a_code_is_refused():
    for at in range(2, len(CODE)):
        for slip in {CODE[:at], *(CODE[:at] + letter + CODE[at + 1 :] for letter in LETTERS)} - {CODE}:
            with pytest.raises(BadFile, match="cut short or mistyped"):
                read_code(slip)


@given(st.text(LETTERS, max_size=300), st.integers(0, len(CODE)))
def test_a_forged_code_gives_a_sound_heist_or_a_refusal(digits, kept):
    for code in (sealed("ts2" + digits), sealed("ts2" + digits[:kept] + CODE[3:-6][kept:])):
        with suppress(BadFile):
            heist = read_code(code)
            assert list(flaws(heist)) == []
            assert printable(words := heist.title + heist.author + heist.hint) == words
