"""A board as one word of letters and digits: `ts`, the version, the board as a number, and a check.

Codes are kept in old chats, so nothing that shapes version 1 may change.
"""

import re
import string
from itertools import accumulate, islice
from zlib import crc32

from tombrobber.core.errors import BadFile
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.core.text import harmless

LONGEST = 6000  # more than the largest board needs, with the longest texts
_START = "ts1"
_SHAPE = re.compile(r"[Tt][Ss][0-9][0-9A-Za-z]{9,}")
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CHECK = 6  # digits
_MOST_STARTS = 10  # that are tried in one message
_MOST_LINES = 100  # over which one code is broken
_SIDES, _WAVES, _PARS, _LONGEST_TEXT = 32, 100, 1000, 300

# The more often a symbol stands in its alphabet, the less room it takes in a code.
_CELLS = "." * 46 + "++++++###RRBBrrbb"
_END, _ASCII, _UNICODE = "\0", "\1", "\2"
_LETTERS = "".join(
    letter * weight
    for weight, letters in (
        (20, " "),
        (12, "e"),
        (8, "aot"),
        (6, "hinrs"),
        (4, "dl" + _END + _ASCII + _UNICODE),
        (2, "cfgmpuwy."),
        (1, "bkvT,"),
    )
    for letter in letters
)
_RARE_LETTERS = {_ASCII: 0x80, _UNICODE: 0x110000}

_Field = tuple[int, int, int]  # of `size` values it takes `width`, from `start`: (start, width, size)


def write_code(board: Board) -> str:
    par = board.par if board.par and board.par < _PARS else 0
    fields = [(board.width, 1, _SIDES), (board.height, 1, _SIDES), (board.wave, 1, _WAVES), (par, 1, _PARS)]
    fields += [_field(_CELLS, symbol) for symbol in "".join(board.rows)]
    for text in (board.title, board.author, board.hint, board.trick):
        for letter in harmless(text, _LONGEST_TEXT) + _END:
            if letter in _LETTERS:
                fields.append(_field(_LETTERS, letter))
            else:
                kind = _ASCII if letter.isascii() else _UNICODE
                fields += [_field(_LETTERS, kind), (ord(letter), 1, _RARE_LETTERS[kind])]
    number = 0
    for start, width, size in reversed(fields):  # Duda's asymmetric numeral system
        number = number // width * size + start + number % width
    return sealed(_spelled(number))


def sealed(digits: str) -> str:
    return _START + digits + _spelled(crc32((_START + digits).encode())).rjust(_CHECK, "0")


def read_code(code: str) -> Board:
    if len(code) > LONGEST:
        raise BadFile("this is too long to be a board's code")
    if not _is_whole(code):
        newer = "" if code.lower().startswith(_START) else ", or comes from a newer tombrobber"
        raise BadFile(f"this code is cut short or mistyped{newer}; copy all of it again")
    try:
        # By way of a file, so that a stranger's board meets every limit that any other does.
        return read_board(write_board(_Reader(code[len(_START) : -_CHECK]).board()))
    except BadFile:
        raise BadFile("this code holds no board that can be played") from None


def mend_broken_codes(words: list[str]) -> list[str]:
    """Join the words of each code that a shell has split where mail had broken its line."""
    mended: list[str] = []
    while words:
        count = 1
        if re.search("[Tt][Ss][0-9]", words[0]):
            joined = enumerate(accumulate(words[:_MOST_LINES]), 1)
            count = next((count for count, text in joined if _is_whole(text.rpartition("=")[2])), 1)
        mended.append("".join(words[:count]))
        words = words[count:]
    return mended


def code_in(message: str) -> str | None:
    """The first whole one in a pasted message, even if broken over lines; or else a damaged one."""
    for start in islice(re.finditer("(?<![0-9A-Za-z])[Tt][Ss][0-9]", message), _MOST_STARTS):
        code = ""
        for piece in re.finditer("[0-9A-Za-z]+", message[start.start() : start.start() + 2 * LONGEST]):
            code += piece[0]
            if _is_whole(code):
                return code
    # Beside a slash, or before a suffix, such a word is part of a file's path.
    damaged = re.search(rf"(?<![\w/\\-]){_SHAPE.pattern}+(?![/\\]|\.\w{{3,4}}$)", message)
    return damaged[0] if damaged else None


def _is_whole(code: str) -> bool:
    """A phone may have made a capital of its first letter."""
    start, rest = code[: len(_START)].lower(), code[len(_START) :]
    return bool(_SHAPE.fullmatch(code)) and start + rest == sealed(rest[:-_CHECK])


def _field(alphabet: str, symbol: str) -> _Field:
    return alphabet.index(symbol), alphabet.count(symbol), len(alphabet)


def _spelled(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


class _Reader:
    def __init__(self, digits: str) -> None:
        self._rest = 0
        for digit in digits:
            self._rest = self._rest * len(_DIGITS) + _DIGITS.index(digit)

    def board(self) -> Board:
        width, height, wave, par = (self._number(size) for size in (_SIDES, _SIDES, _WAVES, _PARS))
        rows = tuple("".join(self._symbol(_CELLS) for _ in range(width)) for _ in range(height))
        title, author, hint, trick = (self._text() for _ in range(4))
        if self._rest or not wave:
            raise BadFile("no board is written so")
        return Board(rows, wave, title, author, hint, par or None, trick)

    def _number(self, size: int) -> int:
        self._rest, value = divmod(self._rest, size)
        return value

    def _symbol(self, alphabet: str) -> str:
        place = self._number(len(alphabet))
        start, width, _ = _field(alphabet, alphabet[place])
        self._rest = self._rest * width + place - start
        return alphabet[place]

    def _text(self) -> str:
        text = ""
        while (letter := self._symbol(_LETTERS)) != _END:
            text += chr(self._number(_RARE_LETTERS[letter])) if letter in _RARE_LETTERS else letter
            if len(text) > _LONGEST_TEXT:
                raise BadFile("a text has no end")
        return harmless(text, _LONGEST_TEXT)
