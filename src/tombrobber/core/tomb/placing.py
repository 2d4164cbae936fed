"""List, check and make the DM's placements of face-down tiles around the explorer."""

from collections import Counter
from itertools import combinations, permutations

from tombrobber.core.grid import around, beside
from tombrobber.core.text import listed, plural, quoted
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import Back, Table
from tombrobber.core.tomb.terrain import reach
from tombrobber.core.tomb.turn import Turn


def tiles_to_lay(table: Table) -> int:
    return min(len(table.to_fill), table.bag)


def placements(view: View) -> list[Move]:
    """Return every distinct legal placement of the hand in the DM's view."""
    count = tiles_to_lay(view.table)
    orders = sorted(set(permutations([kind.name for kind in view.hand], count)))
    return [
        Move("place", tiles=tuple(zip(sides, names, strict=True)))
        for sides in combinations(view.table.to_fill, count)
        for names in orders
    ]


def objection(view: View, move: Move) -> str | None:
    sides, count = view.table.to_fill, tiles_to_lay(view.table)
    for side, _ in move.tiles:
        if side not in sides:
            return f"No tile goes {side} now; the cells to fill are {listed(sides)}."
    if len(move.tiles) != count:
        where = listed(sides, "and" if count == len(sides) else "or")
        return f"Place exactly {plural(count, 'tile')}: {where}."
    held = Counter(kind.name for kind in view.hand)
    for name, wanted in Counter(name for _, name in move.tiles).items():
        if wanted > held[name]:
            how_many = f"only {held[name]}" if held[name] else "no"
            return f"Your hand has {how_many} {quoted(name)}."
    return None


def lay(turn: Turn, move: Move) -> None:
    """Lay the tiles of a legal placement face down, and return the rest of the hand to the bag."""
    table, hand = turn.table, list(turn.secrets.hand)
    backs, face_down = dict(table.backs), dict(turn.secrets.face_down)
    cells = tuple(beside(table.at, side) for side, _ in move.tiles)
    for cell, (side, name) in zip(cells, move.tiles, strict=True):
        face_down[cell] = hand.pop([kind.name for kind in hand].index(name))
        backs[cell] = Back(table.dm, side, reach(table, side), table.turn)
    turn.secrets = turn.secrets._replace(face_down=face_down, hand=())
    turn.return_to_bag(hand)
    turn.set(backs=backs, bag=table.bag - len(cells), to_fill=(), forced=None)
    turn.emit("placed", cells=cells)
    turn.use_flares_and_gun(near for cell in cells for near in around(cell))
