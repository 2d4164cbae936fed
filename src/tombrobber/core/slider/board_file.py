"""Write board files, and read them as people type them and as spreadsheets export them.

Reading has four steps. The wrapping of a chat or mail message is blanked. Each line is then taken as a key, a
row or a stray, and a stray above the grid may be the title. The rows are split into cells, either as typed or
by a spreadsheet's separator. Last, `flaws` checks that the grid can be played. Faults are collected on the
way, so that the author is told of them all at once, and the editor can open a file that has some.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tombrobber.core.errors import BadFile, raise_faults
from tombrobber.core.key_lines import (
    LARGEST_PAR,
    KeyLines,
    Line,
    StrayLineRules,
    fields,
    file_text,
    names_a_separator,
)
from tombrobber.core.puzzle import UNKNOWN, Flaw, cell_name
from tombrobber.core.slider.board import COLOURS, HOMES, ITEMS, STANDARD_WAVE, TOKENS, Board
from tombrobber.core.slider.tricks import TRICKS
from tombrobber.core.text import plural, quoted
from tombrobber.core.wrapping import unwrapped

SYMBOLS = ".+RBrb#"
KEYS = ("title", "author", "hint", "wave", "par", "trick")
MAX_SIDE = 26
MAX_ITEMS = 9
WAVES = range(2, 100)

# A first line such as "Trick, or treat" is a title, and was one before boards had tricks.
_KEY_IN_A_SHEET = rf'title|author|hint|wave|par|trick(?="?[,;\t]\W*(?:{"|".join(TRICKS)})\W*$)'
_ANY_KEY = "|".join(KEYS)
# Such a line is meant as a key, however it is spelt: "# hint: x", "wvae = 3", "wave every 3 turns".
_MEANT_AS_KEY = re.compile(
    rf"\W*+(?:(?:{_ANY_KEY})\W{{0,3}}[:=\uff1a]|"
    r"(?:(?:waves?|par)(?:[ _](?:every|period))?|(?:w|pa)\w*+\s*+[:=])\W*+\d{1,3}(?: turns)?\W*+$)",
    re.IGNORECASE,
)


class _Reading(NamedTuple):
    """A file as far as it could be read.

    The board has `UNKNOWN` for each cell that is wrong or missing, and `grid_faults` describes those cells.
    `lost_lines` has the faults of the lines that the board lacks.
    """

    board: Board
    rows: list[Line]
    lost_lines: list[str]
    grid_faults: list[str]


def read_board(text: str) -> Board:
    """Return the board in a file's text, or raise a `BadFile` that names all of its mistakes."""
    try:
        return _checked_board(_read_leniently(_without_wrapping(text)))
    except BadFile:
        with suppress(BadFile):
            return _checked_board(_read_leniently(text))  # The wrapping may really be the board's title.
        raise


def read_unfinished(text: str) -> tuple[Board, list[str]]:
    """Return a grid for the editor, playable or not, and the faults of the lines that had to be left out."""
    with suppress(BadFile):
        return read_board(text), []
    board, rows, lost_lines, _ = _read_leniently(_without_wrapping(text))
    long_rows = [row for row in rows if len(row.text) > board.width]
    return board, lost_lines + [row.message("the end of a row that is too long") for row in long_rows]


def _without_wrapping(text: str) -> str:
    """Return the text with a message's own lines blanked, but none that could be a key or a row."""
    inner = unwrapped(text)
    if inner == text:
        return text
    inside = (Line(0, line).marks for line in inner.split("\n")[: 100 * MAX_SIDE])
    widths = {len(marks) for marks in inside if marks and _is_row(marks)} or range(1, MAX_SIDE + 1)

    def belongs(line: str) -> bool:
        marks = Line(0, line).marks
        is_row = marks and _is_row(marks) and any(abs(len(marks) - width) <= 1 for width in widths)
        return bool(is_row or _MEANT_AS_KEY.match(line))

    return unwrapped(text, belongs)


def _checked_board(reading: _Reading) -> Board:
    board, rows, lost_lines, grid_faults = reading
    faults = lost_lines + grid_faults
    if not grid_faults:
        for cause, cell, cure in flaws(board):
            place = f"line {rows[cell[1]].number}" if cell else f"lines {rows[0].number} to {rows[-1].number}"
            faults.append(f"{place}: {cause}{cure}")
    raise_faults(faults)
    return board


def _read_leniently(text: str) -> _Reading:
    """Return as much of a board as the text gives, with its faults.

    Raise `BadFile` only if no grid of an allowed size can be made out.
    """
    lost: list[str] = []
    keys, lines = _keys_and_rows(text, lost)
    keys.separator = separator = _separator(lines)
    try:
        rows = _sheet_rows(lines, separator, headed=bool(keys.lines)) if separator else _typed_rows(lines)
        _check_size(rows)
    except BadFile as fault:
        raise BadFile("\n".join([*lost, str(fault)])) from None
    width = Counter(len(row.text) for row in rows).most_common(1)[0][0]
    cells = (re.sub(f"[^{SYMBOLS}]", UNKNOWN, row.text) for row in rows)
    board = Board(
        rows=tuple(row if len(row) == width else row[: width - 1].ljust(width, UNKNOWN) for row in cells),
        wave=keys.number("wave", WAVES[0], WAVES[-1]) or STANDARD_WAVE,
        par=keys.number("par", 1, LARGEST_PAR),
        title=keys.text("title"),
        author=keys.text("author"),
        hint=keys.text("hint"),
        trick=keys.text("trick").lower(),
    )
    return _Reading(board, rows, lost, keys.with_title_advice(list(_grid_faults(rows, width)), rows[0]))


def write_board(board: Board) -> str:
    wave = board.wave if board.wave != STANDARD_WAVE else None
    values = zip(KEYS, (board.title, board.author, board.hint, wave, board.par, board.trick), strict=True)
    return file_text(values, board.rows)


def _keys_and_rows(text: str, faults: list[str]) -> tuple[KeyLines, list[Line]]:
    """Return the lines that give keys, and the lines that may be rows. Add a fault for any other line."""
    keys = KeyLines(KEYS, _KEY_IN_A_SHEET, "wave|par", faults)
    rows: list[Line] = []
    strays: list[Line] = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = Line(number, raw)
        if (not raw.strip() and "\t" not in raw) or names_a_separator(raw):
            continue
        match = keys.match(line)
        if match and not (match[1] and set(match[1]) <= set(SYMBOLS)):  # "RR:.." is a row with a slip.
            keys.add(line, match)
        elif _is_row(line.marks):
            rows.append(line)
        else:
            strays.append(line)
        if len(rows) > 20 * MAX_SIDE:
            raise line.fault(f"a board has at most {MAX_SIDE} rows")
        if len(strays) + len(faults) > MAX_SIDE:
            break  # Enough has been found to say that the file is no board.
    first = next((row for row in rows if row.marks), Line(len(text), ""))
    rules = StrayLineRules(_MEANT_AS_KEY, _is_spoilt_row, "wave: 3", "a row of the symbols . + R B r b #")
    rows += keys.add_strays(strays, first, rules)
    # A spreadsheet's empty row between two keys is no part of the grid.
    head = max((line.number for line in keys.lines.values() if line.number < first.number), default=0)
    return keys, sorted(row for row in rows if row.marks or row.number > head)


def _is_spoilt_row(line: Line, first_row: Line) -> bool:
    """Return whether a line of the grid's width was drawn with other symbols, as in `ooxooxo`."""
    wrong = [mark for mark in line.marks if mark not in SYMBOLS]
    is_repetitive = len(wrong) > 2 * len(set(wrong)) or not any(map(str.isalnum, wrong))
    return len(line.marks) == len(first_row.marks) and is_repetitive


def _is_row(marks: str) -> bool:
    """Return whether a line's characters are meant as a row of the grid.

    Half of them being symbols is enough, since a row with a slip must be refused and not taken for a title.
    """
    symbols = sum(mark in SYMBOLS for mark in marks)
    return symbols == len(marks) or (2 * symbols >= len(marks) and not marks.isalpha())


def _separator(lines: list[Line]) -> str:
    """Return the comma, semicolon or tab that parts the cells of these rows, or "" if nothing does."""
    for separator in ",;":
        if any(separator in line.text for line in lines):
            return separator
    if any("\t" in line.text.strip() for line in lines):
        return "\t"
    # One symbol a row is no board as typed, but it is one as a tab-separated export.
    return "\t" if all(len(line.marks) < 2 for line in lines) else ""


def _typed_rows(lines: list[Line]) -> list[Line]:
    return [Line(line.number, line.marks) for line in lines if line.marks]


def _sheet_rows(lines: list[Line], separator: str, headed: bool) -> list[Line]:
    """Return the rows of a spreadsheet's export, with one symbol for each cell.

    An empty cell is open, unless it can only be padding. `headed` says that the file has keys too.
    """
    sheet = [[Line(0, cell).marks for cell in fields(line.text, separator)] for line in lines]
    if all(sum(map(bool, cells)) < 2 for cells in sheet) and any(len(c) > 1 for row in sheet for c in row):
        return _typed_rows(lines)  # Whole rows were typed into one column.
    few_are_separated = 2 * sum(separator in line.text for line in lines) < len(lines)
    if few_are_separated and max(len(cells[0]) for cells in sheet if cells) > 1:
        # The grid is typed, and the separator is only a wrong symbol in it.
        return [line._replace(text="".join(line.text.split())) for line in lines if line.text.strip()]
    for line, cells in zip(lines, sheet, strict=True):
        if crowded := next((cell for cell in cells if len(cell) > 1), None):
            raise line.fault(f"{quoted(crowded)} is in one cell; part all the cells in the same way")
    spelled = ["".join(cell or " " for cell in cells) for cells in sheet]
    if any("." in row for row in spelled) and not any(" " in row.strip() for row in spelled):
        return _dotted_rows(lines, spelled, separator, headed)
    return [Line(line.number, row.replace(" ", ".")) for line, row in zip(lines, spelled, strict=True)]


def _dotted_rows(lines: list[Line], spelled: list[str], separator: str, headed: bool) -> list[Line]:
    """Return the rows of a spreadsheet whose author writes dots for open cells, without their padding.

    In such a sheet, outer columns that are empty in every row are padding. `spelled` has each line's symbols,
    with a space for an empty cell.
    """
    if separator == "\t" and _is_only_indented(spelled):
        return _typed_rows(lines)
    if headed and not spelled[0].strip():
        raise lines[0].fault(
            "is this empty row a gap under the heading, or open cells? Delete it, or fill it with dots"
        )
    filled = [row for row in spelled if row.strip()]
    left = min(len(row) - len(row.lstrip()) for row in filled)
    right = max(len(row.rstrip()) for row in filled)
    return [Line(n, row[left:right].replace(" ", ".")) for (n, _), row in zip(lines, spelled, strict=True)]


def _is_only_indented(spelled: list[str]) -> bool:
    """Return whether the rows all begin in one column and have no empty row between them."""
    inner = "/".join(spelled).strip(" /").split("/")
    return all(map(str.strip, inner)) and len({len(r) - len(r.lstrip()) for r in spelled if r.strip()}) == 1


def _check_size(rows: list[Line]) -> None:
    if not rows:
        raise BadFile("there is no grid; a board needs rows of the symbols . + R B r b #")
    if len(rows) > MAX_SIDE:
        raise rows[MAX_SIDE].fault(f"a board has at most {MAX_SIDE} rows")
    for number, row in enumerate(rows, 1):
        if len(row.text) > MAX_SIDE:
            raise row.fault(f"row {number} has {len(row.text)} cells; the limit is {MAX_SIDE}")


def _grid_faults(rows: list[Line], width: int) -> Iterator[str]:
    for number, row in enumerate(rows, 1):
        if stray := next((mark for mark in row.text if mark not in SYMBOLS), None):
            yield row.message(f"{quoted(stray)} in row {number} is not one of the symbols . + R B r b #")
        if len(row.text) != width:
            yield row.message(f"row {number} has {plural(len(row.text), 'cell')}, but others have {width}")


def flaws(board: Board) -> Iterator[Flaw]:
    """Yield each reason why a grid cannot be played."""
    for cell in board.marked(UNKNOWN):
        yield Flaw(f"the file had no known symbol for {cell_name(cell)}, so paint that cell", cell)
    for token in TOKENS:
        colour, home, items = COLOURS[token], board.marked(HOMES[token]), board.marked(ITEMS[token])
        if not home:
            yield Flaw(f"there is no {colour} start zone", cure=f"; mark one with {HOMES[token]}")
        elif apart := [cell for cell in home if cell not in board.zones[home[0]]]:
            yield Flaw(f"{cell_name(apart[0])} begins a second {colour} start zone", apart[0])
        if len(items) > MAX_ITEMS:
            yield Flaw(f"{len(items)} {colour} items; the limit is {MAX_ITEMS}", items[MAX_ITEMS])
    if not board.items:
        yield Flaw("there is no item", cure="; mark at least one with r or b")
