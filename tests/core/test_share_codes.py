"""A code gives back its board, or is refused."""

import string
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import SAMPLES, run, small_board
from tombrobber.core.codes import LONGEST, code_in, sealed
from tombrobber.core.errors import BadFile
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.core.slider.share_code import read_code, write_code
from tombrobber.core.text import printable
from tombrobber.play.content.library import load_board
from tombrobber.play.slider.campaign import CAMPAIGN

LETTERS = string.ascii_letters + string.digits
CODE = write_code(load_board("low-tide"))


def test_every_bundled_board_fits_in_one_short_word_with_its_hint():
    for board in map(load_board, CAMPAIGN.names):
        code = write_code(board)
        assert (len(code) <= 120, code.isalnum(), code.isascii(), read_code(code)) == (
            True,
            True,
            True,
            board,
        )


def test_even_a_standard_board_with_no_open_cell_fits():
    rows = ("RRrrr###bbbBB", "RR#+#+#+#+#BB", *["+#" * 6 + "+"] * 7)
    assert len(write_code(Board(rows, 7, title="The Last Door", par=44))) <= 120


def test_version_1_codes_open_whole():
    code, _, text = (SAMPLES / "code-1.txt").read_text(encoding="utf-8").partition("\n")
    assert read_code(code) == read_board(text)


@given(st.integers(0, 999), st.text(max_size=20), st.text(max_size=40), st.text(max_size=300))
def test_any_words_come_back_as_they_would_from_a_file(seed, title, author, hint):
    board = replace(small_board(seed), title=printable(title), author=printable(author), hint=printable(hint))
    assert read_code(write_code(board)) == read_board(write_board(board))


def test_the_largest_board_has_a_code():
    rows = ("RBr" + "#" * 23, *["#" * 26] * 25)
    board = Board(rows, 99, par=999, **dict.fromkeys(("title", "author", "hint", "trick"), "墓" * 300))
    assert read_code(write_code(board)) == board


def test_every_slip_of_one_letter_is_refused():
    slips = {CODE[:at] for at in range(len(CODE))}
    for at in range(2, len(CODE)):
        slips |= {CODE[:at] + letter + CODE[at + gone :] for letter in LETTERS for gone in (0, 1)}
        slips |= {CODE[:at] + CODE[at + 1 :], CODE[:at] + CODE[at : at + 2][::-1] + CODE[at + 2 :]}
    for slip in slips - {CODE}:
        with pytest.raises(BadFile, match="cut short or mistyped"):
            read_code(slip)


@pytest.mark.parametrize(
    ("code", "cause"),
    [("ts3" + CODE[3:], "newer tombrobber"), ("ts1" + "z" * LONGEST, "too long")],
    ids=range(2),
)
def test_a_refusal_names_its_cause(code, cause):
    with pytest.raises(BadFile, match=cause):
        read_code(code)


@given(st.text(LETTERS, max_size=200), st.integers(0, len(CODE)), st.text(max_size=50))
def test_a_forged_code_gives_a_sound_board_or_a_refusal(digits, kept, noise):
    """The board's size and grid are in the last digits, so a forgery that keeps those gets furthest."""
    for code in (
        sealed("ts1" + digits),
        sealed("ts1" + digits[:kept] + CODE[3:-6][kept:]),
        CODE[:kept] + noise,
    ):
        with suppress(BadFile):
            board = read_code(code_in(code) or code)
            assert read_board(write_board(board)).rows == board.rows
            assert printable(words := board.title + board.author + board.hint) == words


@pytest.mark.parametrize(
    "message",
    ["{}", "Try this: `{}`. Fun!", "> tombrobber slider --board {} --plain", "„{}“", "ts1likethisone: {}"],
)
def test_a_code_is_found_in_a_message_even_when_wrapped_or_capitalised(message):
    for code in (CODE, f"{CODE[:30]}\r\n> {CODE[30:]}", f"{CODE[:5]}\n{CODE[5:]}", "T" + CODE[1:]):
        assert read_code(code_in(message.format(code))).title == "Low Tide"


def test_a_path_is_no_code():
    paths = (f"maps/{CODE[:20]}", CODE[:20] + ".txt", CODE[:20] + "/a", "ts1", "tsunami-beach")
    assert [code_in(text) for text in (CODE, CODE[:20], *paths)] == [CODE, CODE[:20]] + [None] * 5


@pytest.mark.parametrize("command", ["share", "slider --json --board", "add", "check", ""])
@pytest.mark.parametrize(
    "words",
    [
        [f"{CODE[:40]}\n{CODE[40:]}"],
        [CODE[:5], CODE[5:60] + "=", CODE[60:] + "."],
        [f"Try <{CODE[:40]}\r\n> {CODE[40:]}>!"],
    ],
    ids=["two lines", "three words", "in a message"],
)
def test_the_command_line_reads_a_code_as_the_launcher_does(command, words):
    result = run(*command.split(), *words)
    assert result.exit_code == 0, result.output
    assert any(part in result.output for part in (CODE, "Low Tide", "low-tide", "ok, a"))
