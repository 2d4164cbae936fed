"""Tile set files."""

import json
from typing import Any

from tombrobber.core.errors import BadFile
from tombrobber.core.grid import Side
from tombrobber.core.text import composed, harmless, is_word, quoted
from tombrobber.core.tomb.names import CREATURES, FEATURES, GROUNDS, ITEMS
from tombrobber.core.tomb.tileset import PALETTES, Kind, TileSet
from tombrobber.core.toml import Section, read_toml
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


def read_tileset(text: str) -> TileSet:
    try:
        document = read_toml(text)
    except BadFile:
        document = read_toml(unwrapped(text))  # only now, since a description may itself hold a fence
    # [[Tile]] and [[tile]] are two arrays to TOML, and one to us.
    arrays = [document.pop(key) for key in list(document) if key.lower() == "tile"]
    head = Section(document, "", (*_SET_KEYS, "tile"))
    if not arrays or not all(isinstance(a, list) and all(isinstance(t, dict) for t in a) for a in arrays):
        raise BadFile("key 'tile': each kind of tile needs a table headed [[tile]], with double brackets")
    return TileSet(
        counts=_read_tiles([table for array in arrays for table in array]),
        title=harmless(head.text("title"), 300),
        author=harmless(head.text("author"), 300),
        description=harmless(head.text("description"), 600),
        stall_limit=head.number("stall_limit", _USUAL.stall_limit),
        turn_limit=head.number("turn_limit", _USUAL.turn_limit),
        palette=head.word("palette", PALETTES, _USUAL.palette),
        danger=head.number("danger", 0, high=5) or None,
        cave_in=head.flag("cave_in", False),
        quitters_flare=head.flag("quitters_flare", False),
    )


def _read_tiles(tables: list[dict[str, Any]]) -> tuple[tuple[Kind, int], ...]:
    counts: dict[str, tuple[Kind, int]] = {}
    total = 0
    for number, table in enumerate(tables, 1):
        name = next((value for key, value in table.items() if key.lower() == "name"), None)
        tile = Section(table, f"tile {quoted(name) if isinstance(name, str) else number}, ", _TILE_KEYS)
        kind, count = _read_kind(tile), tile.number("count", 1)
        if kind.name in counts:
            raise tile.fault("name", "two tiles have this name")
        total += count
        if total > MAX_TILES:
            raise tile.fault("count", f"that makes {total:,} tiles; the limit is {MAX_TILES:,}")
        counts[kind.name] = kind, count
    if not any(kind.holds == "treasure" for kind, _ in counts.values()):
        raise BadFile("key 'holds': no tile holds a treasure, so nobody could win")
    return tuple(sorted(counts.values()))


def _read_kind(tile: Section) -> Kind:
    name = composed(tile.text("name").strip())
    if not is_word(name):
        raise tile.fault("name", "a tile needs a name made of letters, digits and hyphens")
    if name.lower() == "exit":
        raise tile.fault("name", "that name belongs to the exit")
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
            raise tile.fault(key, "stone is solid, and can have nothing else")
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
