"""Read and write the `key: value` lines that begin the file of a board or of a heist.

People type them in any letter case, with `=` for the colon, or in two cells of a spreadsheet.
"""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tombrobber.core.errors import BadFile
from tombrobber.core.puzzle import LONGEST_TEXT
from tombrobber.core.text import harmless, quoted, suggest

LARGEST_PAR = 1_000_000
_NUMBER = (
    r"x?\d+(?:x|nd|rd|th)?|once|twice|single|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|\w+teen|twenty|(?:second|third|\w+th) turn"
)
_LINK = "(?:is|of|comes|every|each|after|allowed)"
_IGNORED_CHARACTERS = re.compile(r'[\s,;"\u200b\ufe0f\ufeff]')


class Line(NamedTuple):
    """A line of the file, or a part of one, with the line's number."""

    number: int
    text: str

    @property
    def marks(self) -> str:
        """The text without spaces, separators and quotes. NFKC undoes an editor's ellipsis."""
        return _IGNORED_CHARACTERS.sub("", unicodedata.normalize("NFKC", self.text))

    def message(self, cause: str) -> str:
        return f"line {self.number}: {cause}"

    def fault(self, cause: str) -> BadFile:
        return BadFile(self.message(cause))


class StrayLineRules(NamedTuple):
    """How one kind of file judges a line that is plainly neither a key nor a row.

    `meant_as_key` matches a key that was written wrongly, and `is_spoilt_row` is given the line and the first
    row. `key_example` and `a_row` go into the messages.
    """

    meant_as_key: re.Pattern[str]
    is_spoilt_row: Callable[[Line, Line], bool]
    key_example: str
    a_row: str


class KeyLines:
    """Collects the lines of one file that give keys, and adds their mistakes to `faults`.

    `lines` holds the text after each key. `separator` is what parts the cells, if the file is a
    spreadsheet's.
    """

    def __init__(self, known: Sequence[str], in_a_sheet: str, numbers: str, faults: list[str]) -> None:
        """`in_a_sheet` is a pattern for the keys that need no colon there; `numbers` for the numeric ones."""
        self.lines: dict[str, Line] = {}
        self.separator = ""
        self._known, self._faults = known, faults
        self._key = re.compile(
            rf'"?(?:([^\W\d]{{2,30}})\s*:|({"|".join(known)})\s*[=\uff1a]|({in_a_sheet})"?(?=[,;\t]))',
            re.IGNORECASE,
        )
        # Such a line may be a key in other words, as "Hint - throw the rope" and "Two runs" are.
        self._key_in_words = re.compile(
            rf"\W*+(?:(?:hints?|clue|author)\b(?!['\u2019]s| of\b)"
            rf"|(?:{'|'.join(known)}|tip|idea|solution|answer)\s*+[-\u2010-\u2015>])"
            rf"|.*\b(?:(?:{_NUMBER})\W+(?:{numbers})s?|(?:{numbers})s?\W+(?:{_LINK}\W+)*(?:{_NUMBER}))\b",
            re.IGNORECASE,
        )
        self._second_key = re.compile(rf'[,;\t]"?({numbers}):?"?[,;\t]+\d', re.IGNORECASE)

    def match(self, line: Line) -> re.Match[str] | None:
        """Match the key that begins this line. Group 1 is any word before a colon, known or not."""
        return self._key.match(line.text.strip())

    def add(self, line: Line, match: re.Match[str]) -> None:
        """Store a key line's value, or add a fault if the key is unknown, repeated or not alone."""
        key, value = (match[1] or match[2] or match[3]).lower(), match.string[match.end() :]
        if key not in self._known:
            self._faults.append(line.message(f"unknown key {quoted(key)}; {suggest(key, self._known)}"))
        elif key in self.lines:
            self._faults.append(line.message(f"'{key}' was already given on line {self.lines[key].number}"))
        elif match[3] and self._second_key.search(line.text):
            self._faults.append(line.message("two keys stand in this row; give each a row of its own"))
        elif match[0].startswith('"') and not match[0].endswith('"'):
            # A spreadsheet has put the key and its value between one pair of quotes.
            self.lines[key] = Line(line.number, '"' + value)
        else:
            # The space shows `_value` that any quotes after it are the author's own.
            self.lines[key] = Line(line.number, " " + value)

    def add_strays(self, strays: Iterable[Line], first_row: Line, rules: StrayLineRules) -> list[Line]:
        """Take each stray line as a bare title or as a fault, but return those that are rows with a slip."""
        rows = []
        for line in strays:
            shown = quoted(line.text.strip())
            if rules.meant_as_key.match(line.text):
                cause = f"is unclear; write a key as in '{rules.key_example}'"
            elif rules.is_spoilt_row(line, first_row):
                rows.append(line)
                continue
            elif line.number < first_row.number and (key := self._text_above(line)):
                cause = f"is unclear; keep '{key}:' on one line, and write 'title:' before a title"
            elif "title" in self.lines or line.number > first_row.number:
                cause = f"is neither {rules.a_row} nor a key such as 'hint:'"
            elif self._key_in_words.match(line.text[:LONGEST_TEXT]):
                cause = f"is unclear; write a key as in '{rules.key_example}', and 'title:' before a title"
            else:
                self._add_bare_title(line, first_row)
                continue
            self._faults.append(line.message(f"{shown} {cause}"))
        return rows

    def _text_above(self, line: Line) -> str | None:
        """Return the nearest key above `line`, if its value is a text that `line` could be the rest of."""
        above = [(found.number, key) for key, found in self.lines.items() if found.number < line.number]
        return key if above and (key := max(above)[1]) in ("hint", "author") else None

    def with_title_advice(self, faults: list[str], first_row: Line) -> list[str]:
        """Return the grid's faults, with advice if its first row has one and so may be a title."""
        if "title" in self.lines or not (faults and faults[0].startswith(first_row.message(""))):
            return faults
        return [f"{faults[0]} (if this line is the title, write 'title:' before it)", *faults[1:]]

    def _add_bare_title(self, line: Line, first_row: Line) -> None:
        # A spreadsheet quotes a title that has a separator, and some quote every cell.
        from_a_sheet = re.search('[,;\t]|""', line.text + first_row.text)
        self.lines["title"] = line if from_a_sheet else line._replace(text=" " + line.text)

    def text(self, key: str) -> str:
        """Return a key's value, made safe to show, or "" if the file does not give it."""
        line = self.lines.get(key)
        value = unicodedata.normalize("NFC", _value(line.text, self.separator)) if line else ""
        return harmless(value, LONGEST_TEXT)

    def number(self, key: str, low: int, high: int) -> int | None:
        """Return a key's number, or None if it is missing or wrong. Add a fault if it is wrong."""
        match = re.fullmatch(r"([0-9]{1,9})(?:[.,]0{1,2})?", self.text(key))
        if match and low <= int(match[1]) <= high:
            return int(match[1])
        if key in self.lines:
            cause = f"'{key}' must be a whole number from {low} to {high:,}, not {quoted(self.text(key))}"
            self._faults.append(self.lines[key].message(cause))
        return None


def names_a_separator(line: str) -> bool:
    """Return whether this is the line, such as `sep=;`, with which a spreadsheet may begin its export."""
    return re.fullmatch(r'"?sep=."?', line) is not None


def fields(text: str, separator: str) -> list[str]:
    """Return the stripped CSV fields of one line, or the whole line as one field if it is not valid CSV."""
    try:
        return [field.strip() for field in next(csv.reader([text], delimiter=separator), [])]
    except csv.Error:
        return [text]


def _value(text: str, separator: str) -> str:
    """Return a key's value without a spreadsheet's quotes and padding. The author's own quotes stay."""
    if text.startswith('"') or (separator and text.lstrip(" ").startswith(separator)):
        text = (separator or ",").join(fields(text.strip(" "), separator or ","))
    return " ".join(text.strip().strip(separator + " ").split())


def file_text(values: Iterable[tuple[str, object]], rows: Iterable[str]) -> str:
    """Return the text of a puzzle's file: a line for each key that has a value, and then the rows."""
    head = "".join(f"{key}: {value}\n" for key, value in values if value)
    grid = "".join(f"{row}\n" for row in rows)
    return f"{head}\n{grid}" if head else grid
