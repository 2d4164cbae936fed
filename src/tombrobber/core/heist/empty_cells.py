"""Find the cells that a spreadsheet's export of a heist has left empty.

An empty cell may stand for air or for stone, and passing over it would move the cells after it, so it is
refused. Empty rows and columns round the whole grid are only padding.
"""

import re
from unicodedata import normalize

from tombrobber.core.key_lines import Line
from tombrobber.core.text import quoted

_TAB_WIDTHS = 8, 4
_CURE = "write 'air' or 'stone' there"


def empty_cells(text: str, rows: list[Line]) -> list[str]:
    """Return a message for each row that has an empty cell. `rows` are the grid's lines in `text`."""
    text, rows = normalize("NFKC", text), [Line(row.number, normalize("NFKC", row.text)) for row in rows]
    if any(re.search("[,;]", row.text) for row in rows):
        separator = "[,;]"
    elif any("\t" in row.text.strip() for row in rows):
        separator = "\t"
    else:
        return []
    between = enumerate(text.split("\n")[rows[0].number : rows[-1].number], rows[0].number + 1)
    faults = [
        line.message(f"this row is empty; delete it, or {_CURE}")
        for line in (Line(*numbered) for numbered in between)
        if re.search(separator, line.text) and not line.marks
    ]
    sheet = [
        [cell.strip(' "') if Line(0, cell).marks else "" for cell in re.split(separator, row.text)]
        for row in rows
    ]
    if separator == "\t" and not _is_an_export(sheet) and (_lined_up(rows) or _roughly_lined_up(rows)):
        return faults
    first_used = min(index for cells in sheet for index, cell in enumerate(cells) if cell)
    for row, cells in zip(rows, sheet, strict=True):
        filled = [index for index, cell in enumerate(cells) if cell]
        if gap := next((index for index in range(filled[0], filled[-1]) if not cells[index]), 0):
            faults.append(
                row.message(f"the cell after {quoted(cells[gap - 1].split()[-1])} is empty; {_CURE}")
            )
        elif filled[0] > first_used:
            faults.append(row.message(f"the cell before {quoted(cells[filled[0]])} is empty; {_CURE}"))
    return faults


def _is_an_export(sheet: list[list[str]]) -> bool:
    """Return whether every row has its tabs in the same places, or a last tab that makes up its length."""
    if len({tuple(index for index, cell in enumerate(cells) if cell) for cells in sheet}) == 1:
        return True
    return len(set(map(len, sheet))) == 1 and len({bool(cells[-1]) for cells in sheet}) == 2


def _lined_up(rows: list[Line]) -> bool:
    """Return whether the words of all the rows begin in the same columns, in some common editor."""
    for width in _TAB_WIDTHS:
        starts = {
            tuple(
                word.start() for word in re.finditer(r"(?:\S|(?<=\+) | (?=\+))+", row.text.expandtabs(width))
            )
            for row in rows
        }
        if len(starts) == 1:
            return True
    return False


def _roughly_lined_up(rows: list[Line]) -> bool:
    """Return whether extra tabs follow only words that are clearly shorter than others in their column."""
    indents = {row.text.removesuffix(row.text.lstrip()) for row in rows}
    if len(indents) > 1:
        return False
    for column in zip(*(re.findall(r"(\S+)(\s+)", row.text.strip()) for row in rows), strict=False):
        longest = max(len(word) for word, _ in column)
        if any(gap.count("\t") > 1 and len(word) + 2 > longest for word, gap in column):
            return False
    return True
