"""Write heist files, and read them as people type them and as spreadsheets export them.

The wrapping of a chat or mail message is blanked, and each line is then taken as a key, a row or a stray. A
stray above the grid may be the title. Faults are collected on the way, so that the author is told of them all
at once, and the editor can open a file that has some.
"""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from tombrobber.core.errors import BadFile, raise_faults
from tombrobber.core.heist.empty_cells import empty_cells
from tombrobber.core.heist.heist import MAX_HEIGHT, MAX_WIDTH, MOST_RUNS, THINGS, TILES, Heist, Spot, flaws
from tombrobber.core.key_lines import (
    LARGEST_PAR,
    KeyLines,
    Line,
    StrayLineRules,
    file_text,
    names_a_separator,
)
from tombrobber.core.puzzle import UNKNOWN
from tombrobber.core.text import plural, quoted, suggest
from tombrobber.core.tomb.names import DUEL_ONLY
from tombrobber.core.wrapping import unwrapped

KEYS = ("title", "author", "hint", "runs", "par")
_ANY_KEY = "|".join(KEYS)
# Such a line is meant as a key, however it is spelt: "# hint: x", "run = 2", "2 runs".
_MEANT_AS_KEY = re.compile(
    rf"\W*+(?:(?:{_ANY_KEY})\W{{0,3}}[:=\uff1a]|(?:runs?|par)\W*+\d{{1,3}}\W*+$|\d\W*+runs?\W*+$)",
    re.IGNORECASE,
)
_KNOWN_NAMES = {*TILES, *THINGS, *DUEL_ONLY}
_LONGEST_ROW = 5000  # More characters than twelve full cells need.
_MOST_STRAYS = 10


class _Reading(NamedTuple):
    """A file as far as it could be read, with `UNKNOWN` for each wrong or missing tile.

    `faults` has a message for each part that could not be read, and `rows` has the line of each row.
    """

    heist: Heist
    rows: list[Line]
    faults: list[str]


def read_heist(text: str) -> Heist:
    """Return the heist in a file's text, or raise a `BadFile` that names the line of each mistake."""
    heist, rows, faults = _read_leniently(text)
    if not faults:
        for cause, cell, cure in flaws(heist):
            lines = sorted({rows[cell[1]].number} if cell else {rows[0].number, rows[-1].number})
            place = f"lines {lines[0]} to {lines[1]}" if len(lines) > 1 else f"line {lines[0]}"
            faults.append(f"{place}: {cause}{cure}")
    raise_faults(faults)
    return heist


def read_unfinished(text: str) -> tuple[Heist, list[str]]:
    """Return a heist for the editor, playable or not, and the faults of whatever had to be left out."""
    heist, _, faults = _read_leniently(text)
    return heist, faults


def write_heist(heist: Heist) -> str:
    runs = heist.runs if heist.runs > 1 else None
    values = zip(KEYS, (heist.title, heist.author, heist.hint, runs, heist.par), strict=True)
    widths = [max(len(str(spot)) for spot in column) for column in zip(*heist.rows, strict=True)]
    rows = ("  ".join(map(str.ljust, map(str, row), widths)).rstrip() for row in heist.rows)
    return file_text(values, rows)


def _read_leniently(text: str) -> _Reading:
    """Return as much of a heist as the text gives, with its faults.

    Raise `BadFile` only if no grid of an allowed size can be made out.
    """
    faults: list[str] = []
    text = unwrapped(text, _could_be_ours)
    keys, lines = _keys_and_rows(text, faults)
    if too_large := _size_fault(lines):
        raise BadFile("\n".join([*faults, too_large]))
    keys.separator = next((mark for mark in ",;\t" if any(mark in line.text for line in lines)), "")
    width = Counter(len(_words(line)) for line in lines).most_common(1)[0][0]
    word_faults: list[str] = []
    rows = [_read_row(line, word_faults) for line in lines]
    faults += keys.with_title_advice(word_faults, lines[0])
    faults += empty_cells(text, lines) or _uneven_rows(lines, width)
    longest = max(map(len, rows))
    heist = Heist(
        rows=tuple((*row, *[Spot(UNKNOWN)] * (longest - len(row))) for row in rows),
        runs=keys.number("runs", 1, MOST_RUNS) or 1,
        par=keys.number("par", 1, LARGEST_PAR),
        title=keys.text("title"),
        author=keys.text("author"),
        hint=keys.text("hint"),
    )
    return _Reading(heist, lines, faults)


def _keys_and_rows(text: str, faults: list[str]) -> tuple[KeyLines, list[Line]]:
    """Return the lines that give keys, and those that are meant as rows. Add a fault for any other line."""
    keys = KeyLines(KEYS, _ANY_KEY, "runs?|par", faults)
    rows: list[Line] = []
    strays: list[Line] = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = Line(number, raw)
        if not line.marks or names_a_separator(raw):
            continue
        if match := keys.match(line):
            keys.add(line, match)
        else:
            (rows if _is_row(line) else strays).append(line)
        if len(rows) > MAX_HEIGHT or len(strays) + len(faults) > _MOST_STRAYS:
            break  # Enough has been found to say that the file is no heist.
    first = rows[0] if rows else Line(len(text), "")
    rules = StrayLineRules(
        _MEANT_AS_KEY, _is_spoilt_row, "runs: 2", "a row of tiles, as in 'exit floor+treasure',"
    )
    rows += keys.add_strays(strays, first, rules)
    return keys, sorted(rows)


def _words(line: Line) -> list[str]:
    """Return the words of a row, in lower case and without what a spreadsheet or word processor adds."""
    text = unicodedata.normalize("NFKC", line.text[:_LONGEST_ROW]).lower()
    text = re.sub("[\u2010-\u2014\u2212]", "-", re.sub("[\u200b\ufeff]", "", text))
    return re.sub(r" ?\+ ?", "+", " ".join(re.sub('[,;"]', " ", text).split())).split()


def _is_row(line: Line) -> bool:
    """Return whether a line is meant as a row of the grid.

    It is enough that half of its words name tiles or things, since a row with a slip must be refused and not
    taken for a title.
    """
    words = _words(line)
    known = [word for word in words if not _KNOWN_NAMES.isdisjoint(word.split("+"))]
    return bool(known) and 2 * len(known) >= len(words)


def _is_spoilt_row(line: Line, first_row: Line) -> bool:
    """Return whether a line is a row that was written with wrong words, as in `rock rock rock`."""
    words = _words(line)
    if len(words) != len(_words(first_row)):
        return 0 < 2 * len(set(words)) <= len(words)
    has_capitals = line.text[1:] != line.text[1:].lower()
    return not has_capitals or len(set(words)) < len(words) or not _KNOWN_NAMES.isdisjoint(words)


def _could_be_ours(text: str) -> bool:
    """Return whether a line outside a message's quoting or code fence could be a part of the heist."""
    return _is_row(Line(0, text)) or _MEANT_AS_KEY.match(text) is not None


def _size_fault(rows: list[Line]) -> str | None:
    if not rows:
        return "there is no grid; a heist needs rows of tiles, as in 'exit floor+treasure'"
    if len(rows) > MAX_HEIGHT:
        return rows[MAX_HEIGHT].message(f"a heist has at most {MAX_HEIGHT} rows")
    for row in rows:
        if len(words := _words(row)) > MAX_WIDTH:
            return row.message(f"{quoted(words[MAX_WIDTH])} is past the limit of {MAX_WIDTH} cells in a row")
        if len(row.text.rstrip()) > _LONGEST_ROW:
            return row.message(f"a row has at most {_LONGEST_ROW:,} characters")
    return None


def _read_row(line: Line, faults: list[str]) -> list[Spot]:
    spots = []
    for word in _words(line):
        tile, *names = word.split("+")
        things = tuple(sorted(thing for name in names for thing in THINGS if thing == name))
        spots.append(Spot(tile if tile in TILES else UNKNOWN, things))
        if cause := _word_fault(word):
            faults.append(line.message(cause))
    return spots


def _uneven_rows(lines: list[Line], width: int) -> list[str]:
    return [
        line.message(
            f"the row that ends in {quoted(words[-1])} has {plural(len(words), 'cell')}; others have {width}"
        )
        for line in lines
        if len(words := _words(line)) != width
    ]


def _word_fault(word: str) -> str | None:
    """Return what is wrong with a word of the grid, or None if it is a tile with any things after it."""
    tile, *names = word.split("+")
    if duel_only := next((name for name in (tile, *names) if name in DUEL_ONLY), None):
        return f"{quoted(duel_only)} belongs to the duel, and means nothing in a heist"
    if tile in THINGS:
        hatch = ", or 'hatch' for one that is built in" if tile == "trapdoor" else ""
        return f"{quoted(word)} does not begin with a tile; write {quoted('floor+' + word)}{hatch}"
    if tile not in TILES:
        return f"{quoted(tile or word)} is not a tile; {suggest('air' if tile == 'open' else tile, TILES)}"
    for name in names:
        if name in TILES:
            return f"{quoted(word)} has two tiles; after a + comes an item or a creature"
        if name not in THINGS:
            return f"{quoted(name)} in {quoted(word)} is not an item or a creature; {suggest(name, THINGS)}"
    return None
