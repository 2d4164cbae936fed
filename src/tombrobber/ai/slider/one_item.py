"""Tell exactly, pacing included, whether one item could be brought home if it were alone.

The solver ignores pacing at first, so it is slow when pacing alone forbids every win: it must then try the
positions one by one. Usually a single item is to blame, and this search proves that quickly.

It is a breadth-first search over sets of positions (see `riddles.tables`), kept apart by both pacing bans. A
ban is held as the offset from the token to its banned cell, or 0 for none, so that it forbids the same shift
throughout a set. A `_Layer` is keyed first by whether the item is carried and by the partner's ban, and then
by the mover's ban. Each wave drops the positions that an earlier wave has already met with the same token to
move, so the search ends when a wave meets nothing new.
"""

from collections import defaultdict
from collections.abc import Iterator

from tombrobber.ai.riddles.tables import Geometry
from tombrobber.ai.search import Search
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import HOMES, ITEMS, Board

_Layer = dict[tuple[bool, int], dict[int, int]]


def can_fetch(board: Board, geometry: Geometry, item: Cell) -> Search[bool]:
    """Return whether `item`, if it were alone on the board, could be brought home in any number of turns."""
    owner = ITEMS.index(board.cells[item])
    on_item, at_home = geometry.on(owner, [item]), geometry.on(owner, board.marked(HOMES[owner]))
    layer: _Layer = {(False, 0): {0: 1 << geometry.bit(engine.start(board).at)}}
    seen: dict[object, int] = defaultdict(int)
    played = 0
    while layer:
        token, played = played % 2, played + 1
        following: _Layer = defaultdict(lambda: defaultdict(int))
        for (carrying, partners_ban), by_ban in layer.items():
            for own, partners, ends in _moves(geometry, token, by_ban, partners_ban):
                if played % board.wave == 0:
                    ends &= geometry.sheltered & ~seen[token, carrying, own, partners]
                    seen[token, carrying, own, partners] |= ends
                if carrying and ends & at_home:
                    return True
                laden = ends if carrying else ends & on_item
                for carries, positions in ((True, laden), (False, ends ^ laden)):
                    if positions:
                        following[carries, own][partners] |= positions
            yield
        layer = following
    return False


def _moves(
    geometry: Geometry, token: int, by_ban: dict[int, int], partners_ban: int
) -> Iterator[tuple[int, int, int]]:
    """Yield the mover's new pacing ban, the partner's, and the set of positions reached, for each move.

    `by_ban` maps the mover's present ban to the positions that have it. A position that is there `twice`,
    under two different bans, can make every slide.
    """
    slides = geometry.slides[token]
    once = twice = hindered = 0
    for ban, positions in by_ban.items():
        once, twice = once | positions, twice | once & positions
        hindered |= positions & slides.get(ban, 0)
    yield 0, partners_ban, once & geometry.free_waits[token] | hindered & geometry.waits[token]
    moves = [(offset, 0, once & mask) for offset, mask in geometry.steps[token].items()]
    for offset, mask in slides.items():
        moves.append((offset, -offset, (once ^ by_ban.get(offset, 0) | twice) & mask))
    for offset, ban, starts in moves:
        if starts:
            yield ban, partners_ban, _shifted(starts, offset * geometry.stride(token, tows=False))
        if pairs := starts & geometry.together:
            towed_ban = partners_ban - offset if partners_ban else 0
            yield ban, towed_ban, _shifted(pairs, offset * geometry.stride(token, tows=True))


def _shifted(bits: int, shift: int) -> int:
    return bits << shift if shift > 0 else bits >> -shift
