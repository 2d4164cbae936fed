"""This module says where things are stored, and reads and writes files safely."""

import errno
import os
import stat
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from tombrobber.core.errors import BadFile
from tombrobber.core.text import decode, harmless

if sys.platform != "win32":
    import fcntl

T = TypeVar("T")

MEGABYTE = 1 << 20
HOME_VARIABLE = "TOMBROBBER_HOME"


def data_folder() -> Path:
    """Return the folder that holds the player's saves, progress, drafts and shelf."""
    return _own_folders()[0]


def settings_folder() -> Path:
    return _own_folders()[1]


def _own_folders() -> tuple[Path, Path]:
    """Return the folder for the player's data, and the folder for his settings."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home), Path(home)
    import platformdirs

    folders = platformdirs.PlatformDirs("tombrobber", appauthor=False)
    return folders.user_data_path, folders.user_config_path


def as_typed(name: str) -> str:
    """Return the path that a player means.

    A shell leaves `~` alone after `=` or in quotes, and cmd.exe always does. A file that came from a Mac
    may have its accents stored apart from their letters, which no keyboard types.
    """
    if os.path.lexists(name):
        return name
    path = os.path.expanduser(name)
    spellings = (path, unicodedata.normalize("NFD", path), unicodedata.normalize("NFC", path))
    return next(filter(os.path.lexists, spellings), path)


def shortened(name: str, most_bytes: int) -> str:
    """Return a name cut to at most `most_bytes` bytes, between two letters, as file systems require."""
    return name.encode(errors="replace")[:most_bytes].decode(errors="ignore")


def is_null_device(path: Path) -> bool:
    """Return whether the path is the null device, by any spelling."""
    return os.path.normcase(os.path.realpath(path)) == os.path.normcase(os.path.realpath(os.devnull))


def with_retries(attempt: Callable[[], T]) -> T:
    """Call `attempt` and return its result. On Windows, retry a `PermissionError` for half a second.

    There a virus scanner or a backup that has a file open shuts others out, but not for long.
    """
    for _ in range(20 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return attempt()
        time.sleep(0.025)
    return attempt()


def shown(path: Path | str) -> str:
    """Return a path as text that is safe to print in a message."""
    return harmless(str(path), 300)


def cause(error: OSError) -> str:
    """Return the system's reason for an error in lower case, as in "permission denied"."""
    return (error.strerror or type(error).__name__).lower()


@contextmanager
def errors_about(path: Path | str) -> Iterator[None]:
    """Put the path in front of each line of any `BadFile` that is raised inside this `with` block."""
    try:
        yield
    except BadFile as error:
        error.args = ("\n".join(f"{shown(path)}: {fault}" for fault in str(error).split("\n")),)
        raise


def _check_size(data: bytes, limit: int) -> None:
    """Raise `BadFile` if the data is longer than `limit` bytes."""
    if len(data) > limit:
        raise BadFile(f"the file is too large; the limit is {limit // MEGABYTE} MB")


def read_bytes(path: Path, limit: int = MEGABYTE) -> bytes:
    """Return a file's content. Raise `BadFile` if it cannot be read, or is longer than `limit` bytes."""
    try:
        with with_retries(lambda: path.open("rb")) as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadFile(f"cannot read it: {cause(error)}") from None
    except ValueError:
        raise BadFile("that is not a possible file name") from None
    _check_size(data, limit)
    return data


def holds(path: Path, data: bytes) -> bool:
    """Return whether `path` is a readable file whose content is exactly `data`."""
    try:
        return os.path.isfile(path) and read_bytes(path) == data
    except BadFile:
        return False


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    """Return a file's text. Raise `BadFile` if it is unreadable, too large, empty or not text."""
    return text_of(read_bytes(path, limit), limit)


def text_of(data: bytes, limit: int = MEGABYTE) -> str:
    """Return the text in a file's bytes. Raise `BadFile` if they are too many, blank or not text."""
    _check_size(data, limit)
    text = decode(data)
    if not text.strip():
        raise BadFile("the file is empty")
    return text


def replace_file(path: Path, data: bytes) -> None:
    """Write a file so that, whenever the program dies, it holds all of its old content or all of the new.

    The data goes first to a temporary file. That is not named after the file, whose name may be too long to
    add to.
    """
    path = Path(os.path.realpath(path))
    temporary = path.with_name(f".tombrobber-{os.getpid()}.tmp")
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    if mode is not None and not mode & 0o222:
        raise PermissionError(errno.EACCES, "It is read-only")
    try:
        with temporary.open("wb") as file:
            if mode is not None:
                temporary.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with_retries(lambda: temporary.replace(path))
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Create the folder if need be, and lock it for the length of a `with` block.

    This keeps two games from reading, changing and replacing one file at the same instant. The block runs
    without the lock on Windows, and wherever it cannot be had within two seconds.
    """
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        yield
    else:
        handle = os.open(folder, os.O_RDONLY)
        try:
            # The holder may be suspended, so do not wait for ever. Some file systems have no locks at all.
            for _ in range(400):
                try:
                    fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    time.sleep(0.005)
                except OSError:
                    break
            yield
        finally:
            os.close(handle)
