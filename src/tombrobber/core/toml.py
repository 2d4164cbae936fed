"""Read TOML as people type it, with errors that name the line or the key."""

import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

from tombrobber.core.errors import BadFile
from tombrobber.core.text import harmless, quoted, suggest

Word = TypeVar("Word", bound=str)
Default = TypeVar("Default")

_MAX_DEPTH = 16
_MAX_DIGITS = 100
_MOST_BAD_LINES = 10
_MOST_CHARACTERS_REREAD = 32_000
_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?|'
    r"'''.*?(?:'{3,5}|\Z)|"
    r'"(?:[^"\\\n]|\\.)*+"?|'
    r"'[^'\n]*+'?|#[^\n]*+"
)
_TYPING_SLIPS = r"[“”„][^“”\n]*+[“”]?|[\xa0\u2007\u202f\u3000]|(?<![\w-])(?i:true|false)(?![\w-])"


class _SyntaxError(BadFile):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"line {number}: {cause}")
        self.number = number


def read_toml(text: str) -> dict[str, Any]:
    """Return a TOML document's table, forgiving common typing slips. Raise `BadFile` at the first error."""
    text = mended(text)
    bare = re.sub(_STRING_OR_COMMENT, lambda match: "\n" * match[0].count("\n"), text, flags=re.DOTALL)
    _check_limits(bare)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        match = re.search(r"line (\d+)", place)
        number = int(match[1]) if match else text.rstrip().count("\n") + 1
        line = text.split("\n")[number - 1].strip()
        advice = "; words need quotes" if re.search(r"=\s*\[?\s*[A-Za-z]", line) and "value" in cause else ""
        raise _SyntaxError(number, f"{harmless(cause.lower(), 80)} in {quoted(line)}{advice}") from None


def read_past_errors(text: str) -> tuple[dict[str, Any], dict[int, str]]:
    """Return a document's table without the lines that are not TOML, and their errors by line number.

    Each bad line costs another reading. So `BadFile` is raised if there are many, or if the text is long.
    """
    lines, errors = text.split("\n"), dict[int, str]()
    while True:
        try:
            return read_toml("\n".join(lines)), errors
        except _SyntaxError as error:
            number = _statement_start(lines, error.number) if len(text) <= _MOST_CHARACTERS_REREAD else None
            if number is None or len(errors) == _MOST_BAD_LINES:
                raise BadFile("\n".join([*errors.values(), str(error)])) from None
            unclosed = f"line {number}: {quoted(lines[number - 1].strip())} is not closed properly"
            errors[number] = str(error) if number == error.number else unclosed
            lines[number - 1] = ""


def _statement_start(lines: list[str], number: int) -> int | None:
    """Return the number of the line to blame for an error on line `number`, or None if none is near.

    It may be an earlier line, since an open bracket is noticed only on a later one.
    """
    for start in range(number, max(0, number - _MOST_BAD_LINES), -1):
        with suppress(BadFile):
            read_toml("\n".join(lines[: start - 1]))
            return start
    return None


def mended(text: str) -> str:
    """Return TOML text with curly quotes, odd spaces and `True` corrected, except in strings and comments."""
    return re.sub(f"{_STRING_OR_COMMENT}|{_TYPING_SLIPS}", _mend, text, flags=re.DOTALL)


def _mend(match: re.Match[str]) -> str:
    found = match[0]
    if found[0] in "\"'#":
        return found
    if found[0] in "“”„":
        return re.sub("[“”„]", '"', found)
    return " " if found.isspace() else found.lower()


def _check_limits(bare: str) -> None:
    """Raise `BadFile` if TOML text is nested too deeply, or has a number with too many digits.

    `bare` is the text without its strings and comments. tomllib would take deep nesting and long dotted keys
    at a cost in memory that has no bound.
    """
    depth = 0
    for number, line in enumerate(bare.split("\n"), 1):
        for bracket in re.findall(r"[][{}]", line):
            depth += 1 if bracket in "[{" else -1
            if depth > _MAX_DEPTH:
                break
        if depth > _MAX_DEPTH or line.count(".") > _MAX_DEPTH:
            raise _SyntaxError(number, f"nested too deeply; the limit is {_MAX_DEPTH} levels")
        if re.search(rf"[0-9a-fA-F_]{{{_MAX_DIGITS}}}", line):
            raise _SyntaxError(number, "a number has too many digits")


class Section:
    """Reads the values of one table, whose keys and fixed words may be in any letter case.

    A bad key or value adds a message to `faults` and reads as its default, so that all are found at once.
    `place` begins each message.
    """

    def __init__(self, table: dict[str, Any], place: str, known: Sequence[str], faults: list[str]) -> None:
        self._place, self._faults = place, faults
        self._values: dict[str, Any] = {}
        for key, value in table.items():
            if key.lower() not in known:
                self.report(key, f"unknown key; {self._suggestion(key, known)}")
            elif key.lower() in self._values:
                self.report(key, "it is given twice")
            else:
                self._values[key.lower()] = value

    def report(self, key: str, cause: str) -> None:
        self._faults.append(f"{self._place}key {quoted(key)}: {cause}")

    def text(self, key: str) -> str:
        value = self._values.get(key, "")
        if isinstance(value, str):
            return value
        self.report(key, f"it must be text in quotes, not {quoted(value)}")
        return ""

    def table(self, key: str) -> dict[str, Any]:
        value = self._values.get(key, {})
        if isinstance(value, dict):
            return value
        self.report(key, f"it must be a table, headed [{key}]")
        return {}

    def number(self, key: str, default: int, high: int = 1_000_000) -> int:
        """Accept a whole number from 1 to `high`. `default` may be outside that range."""
        value = self._values.get(key, default)
        if key in self._values and (type(value) is not int or not 1 <= value <= high):
            kind = "the text " if isinstance(value, str) else ""
            self.report(key, f"it must be a whole number from 1 to {high:,}, not {kind}{quoted(value)}")
            return default
        return int(value)

    def flag(self, key: str, default: bool) -> bool:
        value = self._values.get(key, default)
        if isinstance(value, str):
            value = {"true": True, "false": False}.get(value.lower(), value)
        if isinstance(value, bool):
            return value
        self.report(key, f"it must be true or false, not {quoted(value)}")
        return default

    def word(self, key: str, known: Sequence[Word], default: Default) -> Word | Default:
        """A number needs no quotes, as in `colours = 256`."""
        if key not in self._values:
            return default
        return self._match_word(key, str(self._values[key]), known) or default

    def words(self, key: str, known: Sequence[Word]) -> tuple[Word, ...]:
        """Return the known words that the key gives, alone or in a list, in the order of `known`."""
        value = self._values.get(key, [])
        values = value if isinstance(value, list) else [value]
        given = {self._match_word(key, str(word), known) for word in values}
        return tuple(word for word in known if word in given)

    def _match_word(self, key: str, given: str, known: Sequence[Word]) -> Word | None:
        for word in known:
            if word == given.strip().lower():
                return word
        self.report(key, f"{quoted(given)} is unknown; {self._suggestion(given, known)}")
        return None

    def _suggestion(self, word: str, known: Sequence[str]) -> str:
        """Suggesting is slow, so it stops once there are so many faults that this one will not be shown."""
        return suggest(word, known) if len(self._faults) < 100 else ""
