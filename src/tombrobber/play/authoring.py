"""Check a player's file, and add it to his shelf."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from tombrobber.ai.search import MEMORY_LIMIT, WORK_LIMIT, Budget, Solution, finish
from tombrobber.core.errors import BadFile
from tombrobber.core.puzzle import Puzzle
from tombrobber.core.text import harmless, plural
from tombrobber.core.tomb.names import Feature, Item
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.core.tomb.tileset_file import read_tileset
from tombrobber.play import files
from tombrobber.play.content import bundled, library
from tombrobber.play.content.shelf import Shelf, Shelved
from tombrobber.play.games import puzzle_kind
from tombrobber.play.stored import saves


class ShelfAdder:
    """Puts any number of files on the player's shelf, and reads the shelf only once."""

    def __init__(self) -> None:
        self._shelf = cache(Shelf)

    def add(self, source: str) -> tuple[Shelved, list[str]]:
        """Put a file or a code on the shelf. Return its place there, and any warnings about playing it."""
        if library.code_of(source):
            puzzle = library.load_puzzle(source)
            return self._add_puzzle(puzzle, puzzle.title)
        path = Path(files.as_typed(source))
        with files.errors_about(source):
            if not os.path.exists(path) and any(library.named(kind, source) for kind in bundled.CONTENT):
                raise BadFile("that is in your lists already")
            data = files.read_bytes(path)
            if saves.is_save(data):
                raise BadFile("that is a saved game; the shelf is for boards, heists and tile sets")
            text = files.text_of(data)
            kind = library.kind_of(path, text)
            if kind == "tilesets":
                warnings = list(_tileset_warnings(read_tileset(text)))
                return self._shelf("tilesets").put(path.stem, data), warnings  # It keeps its comments.
            puzzle = library.read_puzzle(path, text, kind)
        if there := self._shelf(kind).find(path):
            return there, []
        return self._add_puzzle(replace(puzzle, title=puzzle.title or library.title_of(path)), path.stem)

    def _add_puzzle(self, puzzle: Puzzle, name: str) -> tuple[Shelved, list[str]]:
        shelved = self._shelf(puzzle.folder).put(
            name, library.format_of(puzzle.folder).write(puzzle).encode()
        )
        return shelved, [_unwinnable(puzzle)] if _solved_briefly(puzzle).result == "unwinnable" else []


def check(source: str) -> tuple[str, list[str]]:
    """Return a description of a puzzle, tile set or save, and any warnings. Raise `BadFile` if it is bad."""
    source = files.as_typed(source)
    if library.named("tilesets", source) and source.lower() not in bundled.by_name("boards"):
        return _check_tileset(library.load_tileset(source))
    if library.named("boards", source) or not os.path.exists(source):
        return _check_puzzle(library.load_puzzle(source))
    path = Path(source)
    with files.errors_about(source):
        data = files.read_bytes(path, saves.LIMIT)  # It is read only once, since it may be a pipe.
        if saves.is_save(data) or path.suffix == ".save":
            session = saves.read_save(saves.decode_save(data))
            moves = plural(len(session.moves), "move")
            return f"a save of {harmless(session.title, 60)}, {moves}, {session.status}", []
        text = files.text_of(data)
        kind = library.kind_of(path, text)
        if kind == "tilesets":
            return _check_tileset(read_tileset(text))
        return _check_puzzle(library.read_puzzle(path, text, kind))


def _check_tileset(tileset: TileSet) -> tuple[str, list[str]]:
    described = f"a tile set of {plural(tileset.size, 'tile')} in {plural(len(tileset.counts), 'kind')}"
    return described, list(_tileset_warnings(tileset))


def _check_puzzle(puzzle: Puzzle) -> tuple[str, list[str]]:
    kind, solution = puzzle_kind(puzzle.folder), _solved_briefly(puzzle)
    warnings = [*_par_warnings(puzzle, solution), *kind.warnings(puzzle, solution)]
    return f"a {puzzle.width} x {puzzle.height} {kind.describe(puzzle)}", warnings


def _solved_briefly(puzzle: Puzzle) -> Solution[object]:
    return finish(puzzle_kind(puzzle.folder).solve(puzzle, Budget(WORK_LIMIT / 4, MEMORY_LIMIT)))


def _unwinnable(puzzle: Puzzle) -> str:
    return f"this {puzzle.noun} cannot be won"


def _par_warnings(puzzle: Puzzle, solution: Solution[object]) -> Iterator[str]:
    if solution.result == "unwinnable":
        yield _unwinnable(puzzle)
    elif solution.result == "unknown":
        yield "no win was found in a short search; the solve command looks longer"
    elif solution.par and puzzle.par not in (None, solution.par):
        yield f"the file says par {puzzle.par}, but par is {solution.par}"


def _tileset_warnings(tileset: TileSet) -> Iterator[str]:
    kinds = [kind for kind, _ in tileset.counts]
    present = {kind.feature for kind in kinds} | {kind.holds for kind in kinds}
    openers: dict[Feature, Feature | Item] = {"locked-door": "key", "gate": "switch"}
    for feature, opener in openers.items():
        if feature in present and opener not in present:
            yield f"there is a {feature} but no {opener}, so it never opens"
    sealed = {"gas", *(feature for feature, opener in openers.items() if opener not in present)}
    treasures = [kind for kind in kinds if kind.holds == "treasure"]
    if all(kind.feature in sealed for kind in treasures):
        yield "every treasure is on a tile that is deadly or never opens"
    if tileset.turn_limit < 2:
        yield "turn_limit is too short for anyone to fetch a treasure and return"
    if tileset.stall_limit < 3:
        yield "stall_limit is so low that a run ends on the way home"
    if sum(count for kind, count in tileset.counts if kind in treasures) == 1 and tileset.size > 4:
        yield "with a single treasure the DM can keep it out of the tomb until the bag runs out"
