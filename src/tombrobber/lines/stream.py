"""Read and write lines on the standard streams, coping with any input."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

import click

_LONGEST_LINE = 1 << 20


def say(*lines: str) -> None:
    for line in lines:
        click.echo(line)


def warn(text: str) -> None:
    """Print on standard error, ignoring any failure to do so."""
    with suppress(OSError):
        click.echo(text, err=True)


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def unbuffered_input_lines() -> Iterator[str]:
    """Yield lines without reading ahead, which leaves those that follow for any other reader."""
    return input_lines(getattr(sys.stdin.buffer, "raw", None))


def enable_line_editing() -> None:
    """Give what is typed at a terminal the arrow keys and a history. Windows' console does that itself."""
    if at_a_terminal():
        with suppress(ImportError):
            import readline  # noqa: F401 - Importing it is what changes `input`.


def input_lines(stream: BinaryIO | None = None) -> Iterator[str]:
    """Yield stripped lines from `stream`, or else from standard input, until it ends.

    If line editing is enabled, they come from the terminal's line editor instead.
    """
    if "readline" in sys.modules and at_a_terminal():
        return _edited_lines()
    return _lines_of(stream or sys.stdin.buffer)


def _edited_lines() -> Iterator[str]:
    with suppress(EOFError, OSError):
        while True:
            yield input().strip()


def _lines_of(stream: BinaryIO) -> Iterator[str]:
    """Yield a stream's lines, decoded and stripped. An endless one is cut short, to spare the memory."""
    with suppress(OSError):  # The terminal may have gone.
        while line := stream.readline(_LONGEST_LINE):
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = stream.readline(_LONGEST_LINE) if len(rest) == _LONGEST_LINE else b""
            yield line.decode("utf-8-sig", "replace").strip()
