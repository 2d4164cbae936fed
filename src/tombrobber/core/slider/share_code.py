"""Version 1 of the share codes holds a board. Nothing in this module may change what a board's code is."""

from contextlib import suppress

from tombrobber.core.codes import BOARD_START, CodeReader, CodeWriter
from tombrobber.core.errors import BadFile
from tombrobber.core.puzzle import Format
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import read_board, read_unfinished, write_board

_PARS = 1000
_SIZES = 32, 32, 100, _PARS  # The width, the height, the wave and par are each below their own.
_CELLS = "." * 46 + "++++++###RRBBrrbb"


def write_code(board: Board) -> str:
    writer, par = CodeWriter(), board.par if board.par and board.par < _PARS else 0
    for value, size in zip((board.width, board.height, board.wave, par), _SIZES, strict=True):
        writer.number(value, size)
    for symbol in "".join(board.rows):
        writer.symbol(symbol, _CELLS)
    for text in (board.title, board.author, board.hint, board.trick):
        writer.text(text)
    return writer.code(BOARD_START)


def read_code(code: str) -> Board:
    """Return the board that a share code holds, or raise `BadFile`."""
    reader = CodeReader(code, BOARD_START)
    width, height, wave, par = map(reader.number, _SIZES)
    rows = tuple("".join(reader.symbol(_CELLS) for _ in range(width)) for _ in range(height))
    with suppress(BadFile):
        title, author, hint, trick = (reader.text() for _ in range(4))
        if wave and not reader.rest:
            # It goes by way of a file, so that a stranger's board meets every limit that any other does.
            board = Board(rows, wave, trick, title=title, author=author, hint=hint, par=par or None)
            return read_board(write_board(board))
    raise BadFile("this code holds no board that can be played")


BOARD_FORMAT = Format(read_board, read_unfinished, write_board, read_code, write_code)
