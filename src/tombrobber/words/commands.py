"""Commands that a player can type. Each works as it is printed, in the shell that he is likely to have."""

import os
import re
import shlex
import sys
import traceback
from functools import cache
from pathlib import Path
from shutil import which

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
    # The escapes of bash and zsh, for what a terminal must not be sent.
    return "$'" + "".join(f"\\x{byte:02x}" for byte in word.encode(errors="surrogateescape")) + "'"


def for_windows(word: str) -> str:
    """For cmd.exe, which knows no single quotes, and reads %NAME% even between double ones."""
    if re.fullmatch(r"[\w.:\\/+~-]+", word):
        return word
    parts = printable(word).split("%") if word.count("%") > 1 else [printable(word)]
    parts = [re.sub(r'(\\+)("|$)', r"\1\1\2", part).replace('"', '""') for part in parts]
    return "^%".join(f'"{part}"' for part in parts)


def _typed(word: str) -> str:
    return for_windows(word) if sys.platform == "win32" else for_posix(word)


def _nearby(path: str) -> str:
    """As short as it can be from this folder, and never like an option or a bundled name."""
    try:
        near = Path(os.path.abspath(path)).relative_to(Path.cwd())
    except (OSError, ValueError):
        return os.path.abspath(path)
    plain = re.match(r"[\w.]", str(near)) and (near.suffix or len(near.parts) > 1)
    return str(near) if plain else os.path.join(os.curdir, near)


@cache
def program() -> str:
    """The README starts the game without putting it on the path."""
    started = Path(sys.argv[0])
    if which(NAME):
        return NAME
    if started.stem == NAME:
        return _typed(_nearby(str(started)))
    if started.parent.name == NAME:
        return f"{_typed(_nearby(sys.executable))} -m {NAME}"
    return NAME


def shortly(source: str) -> str:
    """The shortest way to name a board or a tile set from this folder."""
    if not library.is_path(source):
        return source
    return library.shelf_name(Path(source)) or _nearby(source)


def again(setup: Setup) -> str | None:
    """None if no command would give this game, as when its file has gone."""
    options = setup.options()
    # Only the seed of an edited save can hold these characters, which no shell could pass on.
    if setup.line_up == AGAINST_PROGRAM or re.search("[\0\ud800-\udc7f\udd00-\udfff]", "".join(options)):
        return None
    words: list[str] = [setup.game]
    for source in setup.sources:
        if library.is_path(source) and not os.path.isfile(source):
            return None
        words += [f"--{setup.content}", shortly(source)]
    return " ".join([program(), *map(_typed, (*words, *options))])


def resume(path: Path, recover: bool = False) -> str:
    command = "resume --recover" if recover else "resume"
    return f"{program()} {command} {_typed(_nearby(str(path)))}"


def edit_draft(path: Path) -> str:
    return f"{program()} edit --draft {_typed(path.stem)}"


def go_on(autosaver: Autosaver) -> str:
    return " ".join([resume(autosaver.path), *map(_typed, autosaver.options)])


def not_saved(autosaver: Autosaver) -> str:
    return f"The latest moves could not be saved to {files.shown(autosaver.path)}: {autosaver.trouble}."


def apology(error: BaseException, autosaver: Autosaver | None) -> str:
    """For a fault of ours: enough to report it, and the way back into the game."""
    places = traceback.extract_tb(error.__traceback__)[-1:]
    where = "".join(f" in {Path(place.filename).name}, line {place.lineno}" for place in places)
    return with_way_back(f"tombrobber has an internal error: {type(error).__name__}{where}.", autosaver)


def with_way_back(text: str, autosaver: Autosaver | None) -> str:
    return (
        f"{text}\nYour game is saved. To go on: {go_on(autosaver)}" if autosaver and autosaver.saved else text
    )
