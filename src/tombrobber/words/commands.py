"""The shell commands that a player is offered, and the messages that hold them.

Each command works exactly as it is printed, in the shell that he is likely to have.
"""

import os
import re
import shlex
import sys
from functools import cache
from pathlib import Path

from tombrobber.core.text import printable
from tombrobber.play import files
from tombrobber.play.content import library
from tombrobber.play.line_up import AGAINST_PROGRAM
from tombrobber.play.setup import Setup
from tombrobber.play.stored.autosaver import Autosaver

NAME = "tombrobber"


def for_posix(word: str) -> str:
    if printable(word) == word:
        return shlex.quote(word)
    # Characters that must not be sent to a terminal are written with the escapes of bash and zsh.
    return "$'" + "".join(f"\\x{byte:02x}" for byte in word.encode(errors="surrogateescape")) + "'"


def for_windows(word: str) -> str:
    """Quote for cmd.exe, which knows no single quotes, and expands %NAME% even between double ones."""
    if re.fullmatch(r"[\w.:\\/+~-]+", word):
        return word
    parts = printable(word).split("%") if word.count("%") > 1 else [printable(word)]
    parts = [re.sub(r'(\\+)("|$)', r"\1\1\2", part).replace('"', '""') for part in parts]
    return "^%".join(f'"{part}"' for part in parts)


def _shell_quoted(word: str) -> str:
    return for_windows(word) if sys.platform == "win32" else for_posix(word)


def _short_path(path: str) -> str:
    """Return a path relative to the current folder if it lies within it, and absolute otherwise.

    The result never looks like an option, or like the name of a bundled board or tile set.
    """
    try:
        near = Path(os.path.abspath(path)).relative_to(Path.cwd())
    except (OSError, ValueError):
        return os.path.abspath(path)
    plain = re.match(r"[\w.]", str(near)) and (near.suffix or len(near.parts) > 1)
    return str(near) if plain else os.path.join(os.curdir, near)


@cache
def program() -> str:
    """Return what the player must type to start tombrobber, which need not be on his PATH."""
    from shutil import which

    started = Path(sys.argv[0])
    if which(NAME):
        return NAME
    if started.stem == NAME:
        return _shell_quoted(_short_path(str(started)))
    if started.parent.name == NAME:
        return f"{_shell_quoted(_short_path(sys.executable))} -m {NAME}"
    return NAME


def shortest_name(source: str) -> str:
    """Return the shortest name or path by which a command in this folder can name a board or tile set."""
    if not library.is_path(source):
        return source
    return library.shelf_name(Path(source)) or _short_path(source)


def again(setup: Setup) -> str | None:
    """Return the command that plays this setup again, or None if there is none, as when its file has gone."""
    options = setup.options()
    # Only the seed of an edited save can hold these characters, which no shell could pass on.
    if setup.line_up == AGAINST_PROGRAM or re.search("[\0\ud800-\udc7f\udd00-\udfff]", "".join(options)):
        return None
    words: list[str] = [setup.game]
    for source in setup.sources:
        if library.is_path(source) and not os.path.isfile(source):
            return None
        words += setup.source_words(shortest_name(source))
    return " ".join([program(), *map(_shell_quoted, (*words, *options))])


def resume(path: Path, recover: bool = False) -> str:
    command = "resume --recover" if recover else "resume"
    return f"{program()} {command} {_shell_quoted(_short_path(str(path)))}"


def edit_draft(path: Path) -> str:
    return f"{program()} edit --draft {_shell_quoted(path.stem)}"


def go_on(autosaver: Autosaver) -> str:
    """Return the command that resumes the autosaver's game, with its options for a guest or a program."""
    return " ".join([resume(autosaver.path), *map(_shell_quoted, autosaver.options)])


def not_saved(autosaver: Autosaver) -> str:
    return f"The latest moves could not be saved to {files.shown(autosaver.path)}: {autosaver.trouble}."


def internal_error_message(error: BaseException, autosaver: Autosaver | None) -> str:
    """Return the message for a bug of ours: the error's type and place, and how to resume a saved game."""
    import traceback

    places = traceback.extract_tb(error.__traceback__)[-1:]
    where = "".join(f" in {Path(place.filename).name}, line {place.lineno}" for place in places)
    return with_way_back(f"tombrobber has an internal error: {type(error).__name__}{where}.", autosaver)


def with_way_back(text: str, autosaver: Autosaver | None) -> str:
    return (
        f"{text}\nYour game is saved. To go on: {go_on(autosaver)}" if autosaver and autosaver.saved else text
    )
