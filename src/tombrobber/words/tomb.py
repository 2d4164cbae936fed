"""Tomb Robber's tiles and positions in words, from a view alone."""

from collections import Counter

from tombrobber.ai.tomb.warnings import danger
from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.text import listed
from tombrobber.core.tomb.moves import GO
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT, Pile, Table, Thing, Tile, held_by
from tombrobber.core.tomb.terrain import explorer_obstacle
from tombrobber.core.tomb.tileset import Kind
from tombrobber.play.sessions.tomb import TombSession
from tombrobber.play.stored.settings import Settings
from tombrobber.words.tomb_legend import label, meaning, words_of

Names = tuple[str, str]

STALL_COUNTDOWN = 10
TOWARD: dict[Side, str] = {"up": "above", "left": "to the left", "right": "to the right", "down": "below"}
_SPENT = {
    "stalactite": "fallen stalactite",
    "one-way": "shut one-way door",
    "locked-door": "unlocked door",
    "crumbling": "crumbled floor",
}


def player_names(settings: Settings, solo: bool) -> Names:
    return settings.player_1, "Computer" if solo else settings.player_2


def cell_name(cell: Cell) -> str:
    return "the exit" if cell == EXIT else f"{cell[0]},{cell[1]}"


def thing_name(thing: Thing) -> str:
    if thing.value:
        return f"${thing.value:,} treasure"
    return f"lit bomb ({thing.fuse})" if thing.fuse else label(thing.name)


def pile_names(pile: Pile, times: str = "x") -> list[str]:
    return [thing_name(thing) + f" {times}{count}" * (count > 1) for thing, count in Counter(pile).items()]


def tile_parts(table: Table, cell: Cell, tile: Tile) -> list[str]:
    """The most telling first."""
    if tile.kind.name == "exit":
        return ["the exit"]
    feature = _SPENT[tile.kind.feature] if tile.spent else label(tile.feature)
    if feature == "gate":
        feature = "open gate" if table.switches_off else "closed gate"
    elif feature == "switch":
        feature = "switch, off" if cell in table.switches_off else "switch, on"
    shaft = tile.kind.ladder and tile.ground == "open"
    ground = {"open": "ladder shaft" if shaft else "open air"}.get(tile.ground, tile.ground)
    parts = [
        feature,
        "ladder" * (tile.kind.ladder and not shaft),
        *(f"wall {TOWARD[side]}" for side in tile.walls),
    ]
    parts = [part for part in parts if part]
    return parts if parts and ground == "floor" else [*parts, ground]


def kind_parts(table: Table, kind: Kind) -> list[str]:
    parts = tile_parts(table, EXIT, Tile.new(kind))
    return pile_names(held_by(kind)) + ([] if kind.holds and parts == ["floor"] else parts)


def glance(view: View, cell: Cell, times: str = "x") -> str:
    """What a cell holds, in a few words."""
    table = view.table
    things = pile_names(table.pile(cell), times)
    if cell in table.tiles:
        parts = tile_parts(table, cell, table.tiles[cell])
        return ", ".join(things + ([] if things and parts == ["floor"] else parts))
    if cell in view.known:
        return f"({', '.join(things + kind_parts(table, view.known[cell]))})"
    return ", ".join([*things, "face down" if cell in table.backs else "empty"])


def explain(view: View, cell: Cell, names: Names) -> str:
    table, where = view.table, cell_name(cell).capitalize()
    laid = f"laid by {names[table.backs[cell].laid_by - 1]}" if cell in table.backs else ""
    if cell in table.tiles:
        tile = table.tiles[cell]
        plain = tile.kind._replace(holds="", feature=tile.feature, ground=tile.ground)
        words = [thing.name for thing in table.pile(cell)] + words_of(plain)
        what = "" if cell == EXIT and not table.pile(cell) else f": {glance(view, cell)}"
        return f"{where}{what}. {meaning(words[0])}"
    if cell in view.known:
        return f"{where}: face down {glance(view, cell)}, {laid}. {meaning(words_of(view.known[cell])[0])}"
    return f"{where}: {glance(view, cell)}{f', {laid}' if laid else ''}."


def way(view: View, side: Side, times: str = "x") -> tuple[str, str]:
    """What lies in a direction, and whether it is `open`, `blocked`, `deadly` or has `no way back`."""
    if reason := explorer_obstacle(view.table, side):
        return reason, "blocked"
    risk = danger(view, GO[side]) if view.table.phase == "explore" else None
    if risk and risk.kind == "death":
        return risk.cause, "deadly"
    verdict = "no way back" if risk and risk.kind == "no-way-back" else "open"
    return glance(view, beside(view.table.at, side), times), verdict


def outcome(table: Table, names: Names) -> str:
    if not table.winner:
        return f"Drawn: nobody brought a treasure home in {table.turn} turns."
    return f"{names[table.winner - 1]} wins with ${table.prize:,} on turn {table.turn}."


def standing(session: TombSession, names: Names) -> str:
    score = listed((f"{name} ${total:,}" for name, total in zip(names, session.score, strict=True)), "to")
    if session.status == "playing":
        return f"After game {len(session.results)} of {len(session.tilesets)}: {score}."
    verdict = f"{names[session.winner - 1]} wins the match" if session.winner else "The match is drawn"
    return f"{verdict}: {score}."


def tally(record: tuple[int, ...]) -> str:
    return "{} won, {} lost, {} drawn".format(*record)
