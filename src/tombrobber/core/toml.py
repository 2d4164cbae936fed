"""TOML as people type it, with errors that name the key."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any, TypeVar

from tombrobber.core.errors import BadFile
from tombrobber.core.text import harmless, quoted, suggest

Word = TypeVar("Word", bound=str)
Default = TypeVar("Default")

_MAX_DEPTH = 16
_MAX_DIGITS = 100
_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?|'
    r"'''.*?(?:'{3,5}|\Z)|"
    r'"(?:[^"\\\n]|\\.)*+"?|'
    r"'[^'\n]*+'?|#[^\n]*+"
)
_SLIPS = r"[“”„][^“”\n]*+[“”]?|[\xa0\u2007\u202f\u3000]|(?<![\w-])(?i:true|false)(?![\w-])"


def read_toml(text: str) -> dict[str, Any]:
    text = re.sub(f"{_STRING_OR_COMMENT}|{_SLIPS}", _mend, text, flags=re.DOTALL)
    _check_limits(
        re.sub(_STRING_OR_COMMENT, lambda match: "\n" * match[0].count("\n"), text, flags=re.DOTALL)
    )
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        match = re.search(r"line (\d+)", place)
        number = int(match[1]) if match else text.rstrip().count("\n") + 1
        line = text.split("\n")[number - 1].strip()
        advice = "; words need quotes" if re.search(r"=\s*\[?\s*[A-Za-z]", line) and "value" in cause else ""
        raise BadFile(f"line {number}: {harmless(cause.lower(), 80)} in {quoted(line)}{advice}") from None


def _mend(match: re.Match[str]) -> str:
    """Outside strings and comments: curly quotes, odd spaces and `True`."""
    found = match[0]
    if found[0] in "\"'#":
        return found
    if found[0] in "“”„":
        return re.sub("[“”„]", '"', found)
    return " " if found.isspace() else found.lower()


def _check_limits(bare: str) -> None:
    """tomllib takes deep nesting and long dotted keys at a cost in memory that has no bound."""
    depth = 0
    for number, line in enumerate(bare.split("\n"), 1):
        for bracket in re.findall(r"[][{}]", line):
            depth += 1 if bracket in "[{" else -1
            if depth > _MAX_DEPTH:
                break
        if depth > _MAX_DEPTH or line.count(".") > _MAX_DEPTH:
            raise BadFile(f"line {number}: nested too deeply; the limit is {_MAX_DEPTH} levels")
        if re.search(rf"[0-9a-fA-F_]{{{_MAX_DIGITS}}}", line):
            raise BadFile(f"line {number}: a number has too many digits")


class Section:
    """One table, whose keys and fixed words read in any letter case."""

    def __init__(self, table: dict[str, Any], place: str, known: Sequence[str]) -> None:
        self._place = place
        self._values: dict[str, Any] = {}
        for key, value in table.items():
            if key.lower() not in known:
                raise self.fault(key, f"unknown key; {suggest(key, known)}")
            if key.lower() in self._values:
                raise self.fault(key, "it is given twice")
            self._values[key.lower()] = value

    def fault(self, key: str, cause: str) -> BadFile:
        return BadFile(f"{self._place}key {quoted(key)}: {cause}")

    def text(self, key: str, default: str = "") -> str:
        value = self._values.get(key, default)
        if not isinstance(value, str):
            raise self.fault(key, f"it must be text in quotes, not {quoted(value)}")
        return value

    def table(self, key: str) -> dict[str, Any]:
        value = self._values.get(key, {})
        if not isinstance(value, dict):
            raise self.fault(key, f"it must be a table, headed [{key}]")
        return value

    def number(self, key: str, default: int, high: int = 1_000_000) -> int:
        value = self._values.get(key, default)
        if key in self._values and (type(value) is not int or not 1 <= value <= high):
            kind = "the text " if isinstance(value, str) else ""
            raise self.fault(key, f"it must be a whole number from 1 to {high:,}, not {kind}{quoted(value)}")
        return int(value)

    def flag(self, key: str, default: bool) -> bool:
        value = self._values.get(key, default)
        if isinstance(value, str):
            value = {"true": True, "false": False}.get(value.lower(), value)
        if not isinstance(value, bool):
            raise self.fault(key, f"it must be true or false, not {quoted(value)}")
        return value

    def word(self, key: str, known: Sequence[Word], default: Default) -> Word | Default:
        if key not in self._values:
            return default
        unquoted = isinstance(self._values[key], int)  # as in colours = 256
        return self._known(key, str(self._values[key]) if unquoted else self.text(key), known)

    def words(self, key: str, known: Sequence[Word]) -> tuple[Word, ...]:
        value = self._values.get(key, [])
        given = {
            self._known(key, str(word), known) for word in (value if isinstance(value, list) else [value])
        }
        return tuple(word for word in known if word in given)

    def _known(self, key: str, given: str, known: Sequence[Word]) -> Word:
        for word in known:
            if word == given.strip().lower():
                return word
        raise self.fault(key, f"{quoted(given)} is unknown; {suggest(given, known)}")
