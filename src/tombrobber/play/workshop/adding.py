"""Putting files and codes on the player's shelf."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

from tombrobber.core.errors import BadFile
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.core.tomb.tileset_file import read_tileset
from tombrobber.play import checking, files
from tombrobber.play.content import bundled, library
from tombrobber.play.content.shelf import Shelf, Shelved
from tombrobber.play.stored.saves import is_save


def add_board(board: Board) -> Shelved:
    return Shelf("boards").put(board.title, write_board(board).encode())


class Adder:
    """Adds any number of files, and reads the shelf only once."""

    def __init__(self) -> None:
        self._shelf = cache(Shelf)

    def add(self, source: str) -> tuple[Shelved, list[str]]:
        """Shelve a file or a code. Return its place, and warnings if it cannot be played to a win."""
        if library.code_of(source):
            board = library.load_board(source)
            return self._add_board(board, board.title)
        path = Path(files.as_typed(source))
        with files.naming(source):
            if not os.path.exists(path) and any(library.named(kind, source) for kind in bundled.SUFFIXES):
                raise BadFile("that is in your lists already")
            data = files.read_bytes(path)
            if is_save(data):
                raise BadFile("that is a saved game; the shelf is for boards and tile sets")
            text = files.text_of(data)
            if library.kind_of(path, text) == "tilesets":
                warnings = list(checking.tileset_warnings(read_tileset(text)))
                return self._shelf("tilesets").put(path.stem, data), warnings  # It keeps its comments.
            board = read_board(text)
        if there := self._shelf("boards").find(path):
            return there, []
        return self._add_board(replace(board, title=board.title or library.title_of(path)), path.stem)

    def _add_board(self, board: Board, name: str) -> tuple[Shelved, list[str]]:
        shelved = self._shelf("boards").put(name, write_board(board).encode())
        return shelved, [checking.UNWINNABLE] if checking.is_unwinnable(board) else []
