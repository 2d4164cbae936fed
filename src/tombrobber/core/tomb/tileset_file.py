"""Read and write tile set files, which are TOML."""

import json
import re
from typing import Any

from tombrobber.core.errors import BadFile, raise_faults
from tombrobber.core.grid import Side
from tombrobber.core.text import composed, harmless, is_word, quoted
from tombrobber.core.tomb.names import CREATURES, FEATURES, GROUNDS, ITEMS
from tombrobber.core.tomb.tileset import PALETTES, Kind, TileSet
from tombrobber.core.toml import Section, read_past_errors, read_toml
from tombrobber.core.wrapping import unwrapped

MAX_TILES = 5000
_SET_KEYS = (
    "title",
    "author",
    "description",
    "stall_limit",
    "turn_limit",
    "palette",
    "danger",
    "cave_in",
    "quitters_flare",
)
_TILE_KEYS = ("name", "count", "ground", "ladder", "walls", "feature", "holds", "value")
_WALLS: tuple[Side, ...] = ("left", "right")
_USUAL = TileSet(())
_OWN_LINE = re.compile(rf"\s*(\[+\s*tile\s*\]|({'|'.join(_SET_KEYS + _TILE_KEYS)})\s*=)", re.IGNORECASE)


def read_tileset(text: str) -> TileSet:
    """Return the tile set in a file's text, or raise a `BadFile` that names all of its mistakes."""
    document, faults = _read_document(text)
    # [[Tile]] and [[tile]] are two arrays to TOML, and one to us.
    arrays = [document.pop(key) for key in list(document) if key.lower() == "tile"]
    head = Section(document, "", (*_SET_KEYS, "tile"), faults)
    if not arrays or not all(isinstance(a, list) and all(isinstance(t, dict) for t in a) for a in arrays):
        faults.append("key 'tile': each kind of tile needs a table headed [[tile]], with double brackets")
        arrays = []
    tileset = TileSet(
        title=harmless(head.text("title"), 300),
        author=harmless(head.text("author"), 300),
        description=harmless(head.text("description"), 600),
        stall_limit=head.number("stall_limit", _USUAL.stall_limit),
        turn_limit=head.number("turn_limit", _USUAL.turn_limit),
        palette=head.word("palette", PALETTES, _USUAL.palette),
        danger=head.number("danger", 0, high=5) or None,
        cave_in=head.flag("cave_in", False),
        quitters_flare=head.flag("quitters_flare", False),
        counts=_read_tiles([table for array in arrays for table in array], faults),
    )
    raise_faults(faults)
    if not any(kind.holds == "treasure" for kind, _ in tileset.counts):
        raise BadFile("key 'holds': no tile holds a treasure, so nobody could win")
    return tileset


def _read_document(text: str) -> tuple[dict[str, Any], list[str]]:
    """Return the TOML in a file or a message, and the errors of the lines that had to be left out."""
    try:
        return read_toml(text), []
    except BadFile:
        # A description may itself hold a fence, so nothing is unwrapped while the text reads as it is.
        text = unwrapped(text, lambda line: bool(_OWN_LINE.match(line)))
    document, errors = read_past_errors(text)
    lines, faults = text.split("\n"), []
    for number, error in errors.items():
        faults.append(error)
        if lines[number - 1].lstrip().startswith("["):
            raise_faults(faults)  # Without this heading its keys join the tile above, and seem wrong too.
    return document, faults


def _read_tiles(tables: list[dict[str, Any]], faults: list[str]) -> tuple[tuple[Kind, int], ...]:
    """Return each kind of tile with its count, sorted by name. Add any mistakes to `faults`."""
    counts: dict[str, tuple[Kind, int]] = {}
    total = 0
    for number, table in enumerate(tables[: MAX_TILES + 1], 1):
        name = next((value for key, value in table.items() if key.lower() == "name"), None)
        place = f"tile {quoted(name) if isinstance(name, str) else number}, "
        tile = Section(table, place, _TILE_KEYS, faults)
        kind, count = _read_kind(tile), tile.number("count", 1)
        # After another fault, a name that is missing may only be the result of that one.
        if not is_word(kind.name) and (kind.name or name == "" or not faults):
            tile.report("name", "a tile needs a name made of letters, digits and hyphens")
        elif kind.name.lower() == "exit":
            tile.report("name", "that name belongs to the exit")
        elif kind.name and kind.name in counts:
            tile.report("name", "two tiles have this name")
        if total <= MAX_TILES < total + count:
            tile.report("count", f"that makes {total + count:,} tiles; the limit is {MAX_TILES:,}")
        total += count
        counts[kind.name] = kind, count
    return tuple(sorted(counts.values()))


def _read_kind(tile: Section) -> Kind:
    name = composed(tile.text("name").strip())
    kind = Kind(
        name=name,
        ground=tile.word("ground", GROUNDS, "floor"),
        ladder=tile.flag("ladder", False),
        walls=tile.words("walls", _WALLS),
        feature=tile.word("feature", FEATURES, None),
        holds=tile.word("holds", (*ITEMS, *CREATURES), None),
        value=tile.number("value", Kind(name).value),
    )
    for key in ("ladder", "walls", "feature", "holds"):
        if kind.ground == "stone" and getattr(kind, key):
            tile.report(key, "stone is solid, and can have nothing else")
    return kind


def write_tileset(tileset: TileSet) -> str:
    lines = [_line(key, getattr(tileset, key)) for key in _SET_KEYS if getattr(tileset, key)]
    for kind, count in tileset.counts:
        lines += ["", "[[tile]]", _line("name", kind.name), _line("count", count)]
        pairs = zip(Kind._fields, kind, Kind(kind.name), strict=True)
        lines += [_line(key, value) for key, value, usual in pairs if value != usual]
    return "\n".join(lines) + "\n"


def _line(key: str, value: object) -> str:
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"
