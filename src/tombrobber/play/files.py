"""Where things are stored, and how files are read and written safely."""

import errno
import os
import re
import stat
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tombrobber.core.errors import BadFile
from tombrobber.core.text import decode, harmless

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")

MEGABYTE = 1 << 20
HOME_VARIABLE = "TOMBROBBER_HOME"
_LOCK_SECONDS = 2  # The holder of the lock may be suspended, so nobody waits for it for ever.
_TEMPORARY = ".tombrobber-{}.tmp"


def data_folder() -> Path:
    """The folder of the player's saves, progress, drafts and shelf."""
    return _own_folders()[0]


def settings_folder() -> Path:
    return _own_folders()[1]


def _own_folders() -> tuple[Path, Path]:
    if home := os.environ.get(HOME_VARIABLE):
        return _expanded(home), _expanded(home)
    is_mac = sys.platform == "darwin"  # As a condition, mypy for macOS would call the rest unreachable.
    if is_mac:
        return _mac_folders(os.environ.get("XDG_DATA_HOME", ""), os.environ.get("XDG_CONFIG_HOME", ""))
    import platformdirs

    folders = platformdirs.PlatformDirs("tombrobber", appauthor=False)
    return _expanded(folders.user_data_dir), _expanded(folders.user_config_dir)


def _expanded(folder: str) -> Path:
    """Expand the `~` or `$HOME` that quotes or a service file leave in a variable."""
    return Path(os.path.expanduser(re.sub(r"^\$(HOME\b|\{HOME\})", "~", folder)))


@cache
def _mac_folders(xdg_data: str, xdg_config: str) -> tuple[Path, Path]:
    """Return the folders on macOS, after moving in any data that is under `XDG_DATA_HOME`.

    platformdirs follows the XDG variables there from version 4.6, and not before, so a player may have files
    in both places. Settings under `XDG_CONFIG_HOME` stay there, since people keep that folder in a
    repository.
    """
    own = _expanded("~/Library/Application Support/tombrobber")
    other_data, other_settings = (_expanded(base.strip()) / "tombrobber" for base in (xdg_data, xdg_config))
    if xdg_data.strip() and other_data.is_dir() and other_data.resolve() != own.resolve():
        with suppress(OSError):
            _move_files(other_data, own)
    has_other_settings = xdg_config.strip() and (other_settings / "settings.toml").exists()
    return own, other_settings if has_other_settings else own


def _move_files(source: Path, target: Path) -> None:
    """Move the files of one folder into another. One whose name is taken gets "-moved" and a number added."""
    from shutil import move

    for old in sorted(source.rglob("*")):
        if old.is_file() and old.name != "settings.toml":
            new = target / old.relative_to(source)
            others = (new.with_stem(f"{old.stem}-moved-{number}") for number in count(1))
            new.parent.mkdir(parents=True, exist_ok=True)
            move(old, next(path for path in chain([new], others) if not os.path.lexists(path)))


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
    return os.path.normcase(os.path.realpath(path)) == os.path.normcase(os.path.realpath(os.devnull))


def with_retries(attempt: Callable[[], T]) -> T:
    """On Windows, retry a `PermissionError` for half a second.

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
    try:
        return os.path.isfile(path) and read_bytes(path) == data
    except BadFile:
        return False


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    """Return a file's text. Raise `BadFile` if it is unreadable, too large, empty or not text."""
    return text_of(read_bytes(path, limit), limit)


def text_of(data: bytes, limit: int = MEGABYTE) -> str:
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
    temporary = path.with_name(_TEMPORARY.format(os.getpid()))
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    if mode is not None and not mode & 0o222:
        raise PermissionError(errno.EACCES, "It is read-only")
    with locked():
        _clear_strays_once(path.parent)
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


def clear_own_strays() -> None:
    """Delete the temporary files that a killed copy of the program has left in the player's own folders."""
    with suppress(OSError):
        for folder in (data_folder(), settings_folder(), *data_folder().glob("*/")):
            _clear_strays(folder)


def _clear_strays(folder: Path) -> None:
    with suppress(OSError):
        for stray in list(folder.glob(_TEMPORARY.format("*"))):
            with locked():  # A running copy has a temporary file only while it holds the lock.
                stray.unlink(missing_ok=True)


_clear_strays_once = cache(_clear_strays)


@contextmanager
def locked(folder: Path | None = None) -> Iterator[None]:
    """Keep the player's other copies of the program from writing during the block. Blocks may be nested.

    `folder` is created first. Raise `TimeoutError` if another copy does not let go. Where no lock can be
    made, as in a read-only home, the block runs without one.
    """
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(_lock_in(data_folder()))
        except TimeoutError:
            raise TimeoutError(errno.ETIMEDOUT, "Another copy of the game has locked the files") from None
        except (OSError, NotImplementedError):
            pass
        yield


@cache
def _lock_in(folder: Path) -> "BaseFileLock":
    from filelock import FileLock  # It takes a tenth of the time to start, and is not needed until a move.

    return FileLock(folder / ".lock", timeout=_LOCK_SECONDS)
