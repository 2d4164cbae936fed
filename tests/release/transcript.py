"""Whole games as the command line plays them.

A transcript is `$ tombrobber ARGS`, then all that was printed, with each typed line behind `> `.
`python -m tests.release.transcript` rewrites the plain ones after a rewording; the JSON ones never change.
"""

import contextlib
import gzip
import io
import os
import shlex
import sys
import tempfile
from pathlib import Path

from click.testing import CliRunner

from tombrobber.cli import program

FOLDER = Path(__file__).parent / "transcripts"


class Keyboard(io.BytesIO):
    """Shows each line at the moment when it is read."""

    def readline(self, *limit):
        line = super().readline(*limit)
        if line:
            print(f"> {line.decode()}", end="", flush=True)
        return line


def record(command, typed):
    keyboard = Keyboard("".join(f"{line}\n" for line in typed).encode())
    with contextlib.chdir(FOLDER):
        args = [*shlex.split(command), "--save", os.devnull]
        result = CliRunner().invoke(program, args, input=keyboard, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return [f"$ tombrobber {command}", *result.stdout.splitlines()]


def read(path):
    data = path.read_bytes()
    if path.suffix == ".gz":
        data = gzip.decompress(data)
    return data.decode().splitlines()


def play_again(lines):
    typed = [line.removeprefix("> ") for line in lines if line.startswith("> ")]
    return record(lines[0].removeprefix("$ tombrobber "), typed)


if __name__ == "__main__":
    for path in sorted(FOLDER.glob("*.plain.txt")):
        with tempfile.TemporaryDirectory() as home:
            os.environ["TOMBROBBER_HOME"] = home
            path.write_text("\n".join(play_again(read(path))) + "\n", encoding="utf-8")
        print(path.name, file=sys.stderr)
