"""A share code spells a puzzle as one word of letters and digits: `ts`, a version, a number, and a check.

The number packs a list of fields with Duda's asymmetric numeral system. Each field is one choice out of a
range, and a common choice is given a wider share of its range, so that it adds fewer digits. Each kind of
puzzle has its own version, which says what its fields are. Codes are kept in old chats, so nothing that
shapes a released version may change.
"""

import re
import string
from collections.abc import Callable, Sequence
from itertools import accumulate, islice, takewhile
from typing import TypeVar
from unicodedata import normalize
from zlib import crc32

from tombrobber.core.errors import BadFile
from tombrobber.core.text import harmless

T = TypeVar("T")

BOARD_START, HEIST_START = "ts1", "ts2"
LONGEST = 6000  # More than the largest puzzle needs, with the longest texts.
_START = re.compile("(?<![0-9A-Za-z])[Tt][Ss][0-9]")
_SHAPE = re.compile(r"[Tt][Ss][0-9][0-9A-Za-z]{9,}")
_PIECE = re.compile(r"(?![Tt][Ss][0-9])(?:>+|[0-9A-Za-z]+[.,…]*)")  # Mail may quote each piece with ">".
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_START_LENGTH, _CHECK_LENGTH, _LONGEST_TEXT = 3, 6, 300
_MOST_STARTS_TRIED, _MOST_LINES = 10, 100

# The more often a symbol stands in its alphabet, the less room it takes in a code.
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


class CodeWriter:
    """Collects fields, and packs them into a share code.

    Each field is kept as (start, width, size): it takes `width` of `size` values, from `start`.
    """

    def __init__(self) -> None:
        self._fields: list[tuple[int, int, int]] = []

    def number(self, value: int, size: int) -> None:
        """`value` must be below `size`."""
        self._fields.append((value, 1, size))

    def symbol(self, symbol: T, alphabet: Sequence[T]) -> None:
        """The more often the symbol stands in `alphabet`, the less room it takes."""
        self._fields.append((alphabet.index(symbol), alphabet.count(symbol), len(alphabet)))

    def text(self, text: str) -> None:
        """Add a text, composed, made printable and cut to 300 characters, and then a mark for its end."""
        for letter in harmless(normalize("NFC", text), _LONGEST_TEXT) + _END:
            kind = letter if letter in _LETTERS else _ASCII if letter.isascii() else _UNICODE
            self.symbol(kind, _LETTERS)
            if kind != letter:
                self.number(ord(letter), _RARE_LETTERS[kind])

    def code(self, start: str) -> str:
        number = 0
        for first, width, size in reversed(self._fields):
            number = number // width * size + first + number % width
        return sealed(start + _in_base_62(number))


class CodeReader:
    """Gives back a code's fields, in the order in which they were written.

    `rest` is the part of the number that is still unread, and is 0 after the last field.
    """

    def __init__(self, code: str, start: str) -> None:
        """Raise `BadFile` unless the code is whole and begins with `start`."""
        if len(code) > LONGEST:
            raise BadFile("this is too long to be a puzzle's code")
        if not (_is_whole(code) and code.lower().startswith(start)):
            newer = "" if code.lower().startswith(start) else ", or comes from a newer tombrobber"
            raise BadFile(f"this code is cut short or mistyped{newer}; copy all of it again")
        self.rest = 0
        for digit in code[_START_LENGTH:-_CHECK_LENGTH]:
            self.rest = self.rest * len(_DIGITS) + _DIGITS.index(digit)

    def number(self, size: int) -> int:
        self.rest, value = divmod(self.rest, size)
        return value

    def symbol(self, alphabet: Sequence[T]) -> T:
        place = self.number(len(alphabet))
        symbol = alphabet[place]
        self.rest = self.rest * alphabet.count(symbol) + place - alphabet.index(symbol)
        return symbol

    def text(self) -> str:
        """Raise `BadFile` if the text runs past the longest allowed."""
        text = ""
        while (letter := self.symbol(_LETTERS)) != _END:
            text += chr(self.number(_RARE_LETTERS[letter])) if letter in _RARE_LETTERS else letter
            if len(text) > _LONGEST_TEXT:
                raise BadFile("a text has no end")
        return harmless(text, _LONGEST_TEXT)


def sealed(unchecked: str) -> str:
    """Return a code's start and number with their check, a CRC-32, after them."""
    return unchecked + _in_base_62(crc32(unchecked.encode())).rjust(_CHECK_LENGTH, "0")


def mend_broken_codes(words: list[str], is_known: Callable[[str], bool]) -> list[str]:
    """Return a command line's words, with the pieces of any code that mail broke up joined into one.

    If the pieces never make a whole code, all that could be pieces are joined, so that the code is refused as
    incomplete.
    """
    mended: list[str] = []
    while words:
        count, between = 1, " "
        if start := _START.search(words[0]):
            first_pieces = [words[0][start.start() :], *words[1:_MOST_LINES]]
            joined = enumerate(accumulate(re.sub("[^0-9A-Za-z]", "", piece) for piece in first_pieces), 1)
            count = next((count for count, text in joined if _is_whole(text)), 0)
        if not count:
            rest = takewhile(lambda word: _PIECE.fullmatch(word) and not is_known(word), words[1:])
            pieces, between = [words[0], *rest], ""
            count = len(pieces) if code_in("".join(pieces)) and not is_known(words[0]) else 1
        mended.append(between.join(words[:count]))
        words = words[count:]
    return mended


def code_in(message: str) -> str | None:
    """Return the first whole code in a pasted message, even if it is broken over lines.

    Failing that, return a word that looks like a damaged code, or None if there is none.
    """
    for start in islice(_START.finditer(message), _MOST_STARTS_TRIED):
        code = ""
        for piece in re.finditer("[0-9A-Za-z]+", message[start.start() : start.start() + 2 * LONGEST]):
            code += piece[0]
            if _is_whole(code):
                return code
    # Beside a slash, or before a suffix, such a word is part of a file's path.
    damaged = re.search(rf"(?<![\w/\\-]){_SHAPE.pattern}+(?![/\\]|\.\w{{3,4}}$)", message)
    return damaged[0] if damaged else None


def _is_whole(code: str) -> bool:
    """Return whether the code's check is right. A phone may have made a capital of its first letter."""
    code = code[:_START_LENGTH].lower() + code[_START_LENGTH:]
    return bool(_SHAPE.fullmatch(code)) and code == sealed(code[:-_CHECK_LENGTH])


def _in_base_62(number: int) -> str:
    """Zero gives the empty string."""
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))
