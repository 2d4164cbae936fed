"""Lines in and out, whatever arrives."""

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
    """A warning that cannot be given is no reason to stop."""
    with suppress(OSError):
        click.echo(text, err=True)


def heard_singly() -> Iterator[str]:
    """It reads nothing ahead, and so leaves the lines that follow for any other reader."""
    return heard(getattr(sys.stdin.buffer, "raw", None))


def heard(stream: BinaryIO | None = None) -> Iterator[str]:
    """Until the input ends. An endless line is cut, so that it cannot fill the memory."""
    stream = stream or sys.stdin.buffer
    try:
        while line := stream.readline(_LONGEST_LINE):
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = stream.readline(_LONGEST_LINE) if len(rest) == _LONGEST_LINE else b""
            yield line.decode("utf-8-sig", "replace").strip()
    except OSError:
        return  # the terminal has gone
