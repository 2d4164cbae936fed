"""Version 2 of the share codes holds a heist. Nothing in this module may change what a heist's code is."""

from contextlib import suppress

from tombrobber.core.codes import HEIST_START, CodeReader, CodeWriter
from tombrobber.core.errors import BadFile
from tombrobber.core.heist.heist import MOST_THINGS_IN_A_CELL, Heist, Spot
from tombrobber.core.heist.heist_file import read_heist, read_unfinished, write_heist
from tombrobber.core.puzzle import Format
from tombrobber.core.tomb.names import ThingName

_PARS = 1000
_SIZES = 13, 9, 4, _PARS  # The exclusive upper limits of the width, the height, the runs and par.
# The more often a name stands in its list, the less room it takes in a code.
_TILES = (
    *["stone"] * 10, *["floor"] * 8, *["air"] * 5, *["ladder"] * 4, "exit", "hatch", "shaft", "wall-left",
    "wall-right", "gas", "stalactite", "one-way", "spikes", "conveyor-left", "conveyor-right", "crumbling",
    "locked-door", "gate", "switch",
)  # fmt: skip
_THINGS: tuple[ThingName, ...] = (
    "treasure", "gun", "rope", "bomb", "slippers", "trapdoor", "hat", "whip", "wagon", "key", "damsel",
    "monster", "snake",
)  # fmt: skip
_ANOTHER_THING = (*[False] * 5, True)


def write_code(heist: Heist) -> str:
    writer, par = CodeWriter(), heist.par if heist.par and heist.par < _PARS else 0
    for value, size in zip((heist.width, heist.height, heist.runs, par), _SIZES, strict=True):
        writer.number(value, size)
    for spot in heist.spots.values():
        writer.symbol(spot.tile, _TILES)
        for name in spot.things:
            writer.symbol(True, _ANOTHER_THING)
            writer.symbol(name, _THINGS)
        writer.symbol(False, _ANOTHER_THING)
    for text in (heist.title, heist.author, heist.hint):
        writer.text(text)
    return writer.code(HEIST_START)


def read_code(code: str) -> Heist:
    """Return the heist that a share code holds, or raise `BadFile`."""
    reader = CodeReader(code, HEIST_START)
    width, height, runs, par = map(reader.number, _SIZES)
    rows = tuple(tuple(_read_spot(reader) for _ in range(width)) for _ in range(height))
    with suppress(BadFile):
        title, author, hint = (reader.text() for _ in range(3))
        if runs and not reader.rest:
            # It goes by way of a file, so that a stranger's heist meets every limit that any other does.
            heist = Heist(rows, runs, title=title, author=author, hint=hint, par=par or None)
            return read_heist(write_heist(heist))
    raise BadFile("this code holds no heist that can be played")


def _read_spot(reader: CodeReader) -> Spot:
    """Stop at one thing more than a cell may hold, which is enough for the heist to be refused."""
    spot = Spot(reader.symbol(_TILES))
    while len(spot.things) <= MOST_THINGS_IN_A_CELL and reader.symbol(_ANOTHER_THING):
        spot = spot.with_thing(reader.symbol(_THINGS))
    return spot


HEIST_FORMAT = Format(read_heist, read_unfinished, write_heist, read_code, write_code)
