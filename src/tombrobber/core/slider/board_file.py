"""Board files, read as people type them and as spreadsheets export them."""

import csv
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from tombrobber.core.errors import BadFile
from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import COLOURS, HOMES, ITEMS, STANDARD_WAVE, TOKENS, Board, cell_name
from tombrobber.core.slider.tricks import TRICKS
from tombrobber.core.text import harmless, plural, quoted, suggest
from tombrobber.core.wrapping import unwrapped

SYMBOLS = ".+RBrb#"
KEYS = ("title", "author", "hint", "wave", "par", "trick")
MAX_SIDE = 26
MAX_ITEMS = 9
LONGEST_TEXT = 300
WAVES = range(2, 100)

# A first line such as "Trick, or treat" is a title, and was one before boards had tricks.
_IN_A_SHEET = rf'title|author|hint|wave|par|trick(?="?[,;\t]\W*(?:{"|".join(TRICKS)})\W*$)'
_KEY_LINE = re.compile(rf'"?(?:([^\W\d]{{2,30}})\s*:|({_IN_A_SHEET})"?(?=[,;\t]))', re.IGNORECASE)
_PACKAGING = re.compile(r'[\s,;"\u200b\ufeff]')


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def marks(self) -> str:
        """The line without its separators. NFKC undoes an editor's ellipsis."""
        return _PACKAGING.sub("", unicodedata.normalize("NFKC", self.text))

    def fault(self, cause: str) -> BadFile:
        return BadFile(f"line {self.number}: {cause}")


def read_board(text: str) -> Board:
    try:
        return _read(unwrapped(text))
    except BadFile:
        with suppress(BadFile):
            return _read(text)  # what looked like wrapping may be the board's own title
        raise


def _read(text: str) -> Board:
    keys, lines = _sort_lines(text)
    separator = _separator(lines)
    rows = _sheet_rows(lines, separator, headed=bool(keys)) if separator else _typed_rows(lines)
    _check_shape(rows)
    words = {key: harmless(_value(line.text, separator), LONGEST_TEXT) for key, line in keys.items()}
    board = Board(
        rows=tuple(row.text for row in rows),
        wave=_number(keys["wave"], "wave", words["wave"], WAVES[0], WAVES[-1])
        if "wave" in keys
        else STANDARD_WAVE,
        par=_number(keys["par"], "par", words["par"], 1, 1_000_000) if "par" in keys else None,
        title=words.get("title", ""),
        author=words.get("author", ""),
        hint=words.get("hint", ""),
        trick=words.get("trick", "").lower(),
    )
    _check_pieces(board, rows)
    return board


def write_board(board: Board) -> str:
    wave = board.wave if board.wave != STANDARD_WAVE else None
    values = zip(KEYS, (board.title, board.author, board.hint, wave, board.par, board.trick), strict=True)
    head = "".join(f"{key}: {value}\n" for key, value in values if value)
    grid = "".join(f"{row}\n" for row in board.rows)
    return f"{head}\n{grid}" if head else grid


def _sort_lines(text: str) -> tuple[dict[str, _Line], list[_Line]]:
    """The values of the keys, and the lines that may be rows."""
    keys: dict[str, _Line] = {}
    rows: list[_Line] = []
    title: dict[str, _Line] = {}
    for number, raw in enumerate(text.split("\n"), 1):
        line = _Line(number, raw)
        if (not raw.strip() and "\t" not in raw) or re.fullmatch(r'"?sep=."?', raw):
            continue
        if match := _KEY_LINE.match(raw.strip()):
            _add_key(keys, line, match)
        elif title or any(row.marks for row in rows) or _is_row(line.marks):
            rows.append(line)
        else:
            title["title"] = line
        if len(rows) > 20 * MAX_SIDE:
            raise line.fault(f"a board has at most {MAX_SIDE} rows")
    # A spreadsheet's empty row between two keys is no part of the grid.
    keys = title | keys
    first = next((row.number for row in rows if row.marks), 0)
    head = max((line.number for line in keys.values() if line.number < first), default=0)
    return keys, [row for row in rows if row.number > head]


def _add_key(keys: dict[str, _Line], line: _Line, match: re.Match[str]) -> None:
    key = (match[1] or match[2]).lower()
    if key not in KEYS:
        raise line.fault(f"unknown key {quoted(key)}; {suggest(key, KEYS)}")
    if key in keys:
        raise line.fault(f"'{key}' was already given on line {keys[key].number}")
    quote = '"' if match[0].startswith('"') and not match[0].endswith('"') else ""
    keys[key] = _Line(line.number, quote + match.string[match.end() :])


def _is_row(marks: str) -> bool:
    """A row with a slip in it must be refused, not taken for a title."""
    return all(mark in SYMBOLS for mark in marks) or (
        2 * sum(mark in SYMBOLS for mark in marks) >= len(marks) and not marks.isalpha()
    )


def _separator(lines: list[_Line]) -> str:
    for separator in ",;":
        if any(separator in line.text for line in lines):
            return separator
    if any("\t" in line.text.strip() for line in lines):
        return "\t"
    # One symbol a row is no board as typed, but it is one as a tab-separated export.
    return "\t" if all(len(line.marks) < 2 for line in lines) else ""


def _fields(text: str, separator: str) -> list[str]:
    try:
        return [field.strip() for field in next(csv.reader([text], delimiter=separator), [])]
    except csv.Error:
        return [text]


def _value(text: str, separator: str) -> str:
    if separator and (text.lstrip().startswith(('"', separator))):
        text = separator.join(_fields(text.strip(" "), separator))
    return " ".join(text.strip().strip(separator + " ").split())


def _typed_rows(lines: list[_Line]) -> list[_Line]:
    return [_Line(line.number, line.marks) for line in lines if line.marks]


def _sheet_rows(lines: list[_Line], separator: str, headed: bool) -> list[_Line]:
    """Rows of separated cells, where an empty cell is open unless it can only be padding."""
    sheet = [[_Line(0, cell).marks for cell in _fields(line.text, separator)] for line in lines]
    if all(sum(map(bool, cells)) < 2 for cells in sheet) and any(len(c) > 1 for row in sheet for c in row):
        return _typed_rows(lines)  # whole rows typed into one column
    for line, cells in zip(lines, sheet, strict=True):
        if crowded := next((cell for cell in cells if len(cell) > 1), None):
            raise line.fault(f"{quoted(crowded)} is in one cell; part all the cells in the same way")
    spelled = ["".join(cell or " " for cell in cells) for cells in sheet]
    if any("." in row for row in spelled) and not any(" " in row.strip() for row in spelled):
        return _dotted_rows(lines, spelled, separator, headed)
    return [_Line(line.number, row.replace(" ", ".")) for line, row in zip(lines, spelled, strict=True)]


def _dotted_rows(lines: list[_Line], spelled: list[str], separator: str, headed: bool) -> list[_Line]:
    """The author writes dots for open cells, so columns that are empty in every row are padding."""
    if separator == "\t":
        return _typed_rows(lines)
    if headed and not spelled[0].strip():
        raise lines[0].fault(
            "is this empty row a gap under the heading, or open cells? Delete it, or fill it with dots"
        )
    filled = [row for row in spelled if row.strip()]
    left = min(len(row) - len(row.lstrip()) for row in filled)
    right = max(len(row.rstrip()) for row in filled)
    return [_Line(n, row[left:right].replace(" ", ".")) for (n, _), row in zip(lines, spelled, strict=True)]


def _check_shape(rows: list[_Line]) -> None:
    if not rows:
        raise BadFile("there is no grid; a board needs rows of the symbols . + R B r b #")
    if len(rows) > MAX_SIDE:
        raise rows[MAX_SIDE].fault(f"a board has at most {MAX_SIDE} rows")
    widths = [len(row.text) for row in rows]
    usual = max(widths, key=widths.count)
    for number, row in enumerate(rows, 1):
        if stray := next((mark for mark in row.text if mark not in SYMBOLS), None):
            raise row.fault(f"{quoted(stray)} in row {number} is not one of the symbols . + R B r b #")
    for number, row in enumerate(rows, 1):
        if len(row.text) > MAX_SIDE:
            raise row.fault(f"row {number} has {len(row.text)} cells; the limit is {MAX_SIDE}")
        if len(row.text) != usual:
            raise row.fault(f"row {number} has {plural(len(row.text), 'cell')}, but others have {usual}")


def _check_pieces(board: Board, rows: list[_Line]) -> None:
    if found := flaw(board):
        cause, cell = f"{found.cause}{found.cure}", found.cell
        raise (
            rows[cell[1]].fault(cause)
            if cell
            else BadFile(f"lines {rows[0].number} to {rows[-1].number}: {cause}")
        )


class Flaw(NamedTuple):
    """Why a grid is not yet a board."""

    cause: str
    cell: Cell | None = None
    cure: str = ""  # in a file


def flaw(board: Board) -> Flaw | None:
    for token in TOKENS:
        colour, home, items = COLOURS[token], board.marked(HOMES[token]), board.marked(ITEMS[token])
        if not home:
            return Flaw(f"there is no {colour} start zone", cure=f"; mark one with {HOMES[token]}")
        if apart := [cell for cell in home if cell not in board.zones[home[0]]]:
            return Flaw(f"{cell_name(apart[0])} begins a second {colour} start zone", apart[0])
        if len(items) > MAX_ITEMS:
            return Flaw(f"{len(items)} {colour} items; the limit is {MAX_ITEMS}", items[MAX_ITEMS])
    if not board.items:
        return Flaw("there is no item", cure="; mark at least one with r or b")
    return None


def _number(line: _Line, key: str, value: str, low: int, high: int) -> int:
    match = re.fullmatch(r"([0-9]{1,9})(?:[.,]0{1,2})?", value)
    if not match or not low <= int(match[1]) <= high:
        raise line.fault(f"'{key}' must be a whole number from {low} to {high:,}, not {quoted(value)}")
    return int(match[1])
