"""Putting a file or a code on the player's shelf."""

import os
from dataclasses import replace
from pathlib import Path

from tombrobber.core.errors import BadFile
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.core.tomb.tileset_file import read_tileset
from tombrobber.play import files
from tombrobber.play.content import bundled, library, shelf
from tombrobber.play.stored.saves import is_save


def add_board(board: Board) -> tuple[Path, bool]:
    """Gives where it is, and whether it is new there."""
    return shelf.put("boards", board.title, write_board(board).encode())


def add(source: str) -> tuple[Path, bool]:
    if library.is_code(source):
        return add_board(library.load_board(source))
    path = Path(files.as_typed(source))
    with files.naming(source):
        if not os.path.exists(path) and any(library.named(kind, source) for kind in bundled.SUFFIXES):
            raise BadFile("that is in your lists already")
        data = files.read_bytes(path)
        if is_save(data):
            raise BadFile("that is a saved game; the shelf is for boards and tile sets")
        text = files.text_of(data)
        if library.kind_of(path, text) == "tilesets":
            read_tileset(text)
            return shelf.put("tilesets", path.stem, data)  # as it is, with its comments
        board = read_board(text)
    for shelved in shelf.by_name("boards").values():
        if shelved.resolve() == path.resolve():
            return shelved, False
    titled = replace(board, title=board.title or library.title_of(path))
    return shelf.put("boards", path.stem, write_board(titled).encode())
