"""Read and write saved games.

A save is text: a heading of `key: value` lines, the board or the tile sets in full, the moves, and a CRC-32
of all that. It holds no state, so loading replays the moves.
"""

import json
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.text import decode, harmless, plural, quoted
from tombrobber.play.files import MEGABYTE, errors_about, read_bytes
from tombrobber.play.games import GAMES, restore
from tombrobber.play.sessions.session import PutAside, SomeSession
from tombrobber.play.setup import LEVELS, SavedSetup, Setup
from tombrobber.play.stored.settings import clean_name

# A save is written in the earliest version that can hold it. 3 added heists, and 4 the moves that are put
# aside and the names of two rivals.
VERSION = 4
MAGIC = "tombrobber save"
LIMIT = 16 * MEGABYTE
_FINISHED = re.compile(rb'\nstatus: "(won|lost|drawn)"')
# Each of these flags is written only if it is true, and maps to the version that added it.
_LATER_FLAGS = {"opponent": 2, "house_rules": 2, "riddle": 2, "open_hands": 3}


def _is_list_of_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(text, str) for text in value)


_VALIDATORS: dict[str, Callable[[object], bool]] = {
    "game": lambda value: isinstance(value, str) and value in GAMES,
    "players": lambda value: type(value) is int and value in (1, 2),
    "seed": lambda value: value is None or isinstance(value, str),
    "seed_is_secret": lambda value: isinstance(value, bool),
    "sources": _is_list_of_texts,
    "level": lambda value: value in LEVELS,
    "first": lambda value: type(value) is int and value in (1, 2),
    "daily": lambda value: isinstance(value, bool),
    "id": lambda value: isinstance(value, str) and bool(re.fullmatch(r"[0-9a-f-]{1,40}", value)),
    "title": lambda value: isinstance(value, str),
    "status": lambda value: value in ("playing", "won", "lost", "drawn"),
    "turn": lambda value: type(value) is int,
    "hints": lambda value: type(value) is int and value >= 0,
    "names": lambda value: isinstance(value, list) and len(value) in (0, 2) and _is_list_of_texts(value),
    "undone": _is_list_of_texts,
    "won_before": _is_list_of_texts,
    "attempts": lambda value: isinstance(value, list) and all(map(_is_list_of_texts, value)),
    **dict.fromkeys(_LATER_FLAGS, lambda value: isinstance(value, bool)),
}
# An id begins with the date, and before that with this mark if a program has played.
_BY_PROGRAM = "0-"


class Heading(NamedTuple):
    """The description of a saved game, so that a list of saves need not replay the moves."""

    setup: Setup
    id: str
    by_program: bool
    title: str
    status: str
    turn: int
    hints: int
    put_aside: PutAside
    names: list[str]


class Damaged(BadFile):
    """Raised for a save that is sound only in part. `rescued` is the game as far as it goes."""

    def __init__(self, cause: str, rescued: SomeSession) -> None:
        super().__init__(cause)
        self.rescued = rescued


class SaveWriter:
    """Gives one session's save again and again, and spells its puzzle or tile sets only once."""

    def __init__(self, session: SomeSession) -> None:
        self._session = session
        self._title = title_of(session)
        self._contents = "".join(
            f"[{session.setup.content}]\n" + "".join(f"| {line}\n" for line in text.split("\n") if line)
            for text in session.contents()
        )

    def data(self) -> bytes:
        session = self._session
        progress = _heading_lines({"status": session.status, "turn": session.turn, "hints": session.hints})
        fields = session.setup.saved()._asdict()
        choices = {key: value for key, value in fields.items() if key not in _LATER_FLAGS}
        added = {key: True for key in _LATER_FLAGS if fields[key]}
        game_id = _BY_PROGRAM + session.id[-30:] if session.by_program else session.id
        setup = _heading_lines({**choices, "id": game_id, **added, "title": self._title})
        lists = {"names": session.given_names, **session.put_aside._asdict()}
        put_aside = _heading_lines({key: value for key, value in lists.items() if value})
        version = max(
            session.setup.save_version, 4 if put_aside else 1, *(_LATER_FLAGS[key] for key in added)
        )
        moves = "\n".join(["[moves]", *session.moves, ""])
        body = f"{MAGIC} {version}\n{progress}{setup}{put_aside}{self._contents}{moves}".encode()
        return body + b"[end %08x]\n" % zlib.crc32(body)


def title_of(session: SomeSession) -> str:
    return harmless(session.title, 120)


def looks_finished(data: bytes) -> bool:
    """Judge by a save's first bytes alone, which is quick enough for hundreds of saves."""
    return _FINISHED.search(data, 0, 40) is not None


def _heading_lines(values: dict[str, object]) -> str:
    return "".join(f"{key}: {_as_json(value)}\n" for key, value in values.items())


def _as_json(value: object) -> str:
    """Return a value as JSON, with escapes for non-ASCII characters only if any is unprintable."""
    readable = json.dumps(value, ensure_ascii=False)
    return readable if readable.isprintable() else json.dumps(value)


def is_save(data: bytes) -> bool:
    """Return whether a file's bytes begin as a saved game does, in any encoding."""
    return MAGIC.encode() in data[:80].replace(b"\0", b"")[:20]


def load(path: Path) -> tuple[SomeSession, bytes]:
    """Return the session in a save file and the file's bytes, or raise `BadFile`."""
    with errors_about(path):
        data = read_bytes(path, LIMIT)
        return read_save(decode_save(data)), data


def decode_save(data: bytes) -> str:
    """A cut inside a character does not change how the rest is read."""
    if data.startswith(MAGIC.encode()):
        return data.decode(errors="replace").replace("\r\n", "\n")
    return decode(data)


def count_moves(text: str) -> int:
    return len(text.partition("\n[moves]")[2].partition("[end")[0].strip().splitlines())


def read_heading(text: str) -> Heading:
    """Return the heading of a save's text, or raise `BadFile` if it is incomplete or wrong."""
    lines = text.split("\n", len(_VALIDATORS) + 20)
    _check_version(lines[0].strip(), text)
    spellings = dict.fromkeys(_LATER_FLAGS, "false") | dict.fromkeys(("names", *PutAside._fields), "[]")
    for number, line in enumerate(map(str.strip, lines[1:-1]), 2):
        if line.startswith("["):
            break
        if line:
            key, _, spelled = line.partition(":")
            _check_value(number, key, spelled)
            spellings[key] = spelled
    if missing := [key for key in _VALIDATORS if key not in spellings]:
        raise BadFile(f"the heading has no '{missing[0]}'; the save was cut off or edited, and holds no game")
    values = {key: json.loads(spelled) for key, spelled in spellings.items()}
    values["sources"] = tuple(values["sources"])
    saved, game_id = SavedSetup(*(values[key] for key in SavedSetup._fields)), values["id"]
    return Heading(
        GAMES[saved.game].setup.from_saved(saved),
        game_id.removeprefix(_BY_PROGRAM),
        game_id.startswith(_BY_PROGRAM),
        values["title"],
        values["status"],
        values["turn"],
        values["hints"],
        PutAside(values["undone"], values["attempts"], values["won_before"]),
        [clean_name(name) for name in values["names"]],
    )


def _check_version(line: str, text: str) -> None:
    if not text.strip():
        raise BadFile("the file is empty")
    match = re.fullmatch(rf"{MAGIC} ([0-9]{{1,9}})", line)
    if not match:
        raise BadFile(f"line 1: this is not a saved game, which begins '{MAGIC}'")
    if not 1 <= int(match[1]) <= VERSION:
        age = "a newer tombrobber; upgrade to open it" if int(match[1]) > VERSION else "no known tombrobber"
        raise BadFile(f"line 1: save format version {int(match[1])} is from {age}")


def _check_value(number: int, key: str, spelled: str) -> None:
    if key not in _VALIDATORS:
        raise BadFile(f"line {number}: {quoted(key)} does not belong in a save's heading")
    with suppress(ValueError, RecursionError):
        if _VALIDATORS[key](json.loads(spelled)):
            return
    raise BadFile(f"line {number}: {quoted(spelled.strip())} is not a possible {key}")


def read_save(text: str) -> SomeSession:
    """Return the session in a save's text, with its moves replayed.

    Raise `Damaged` if a part of the game can be rescued, and `BadFile` if none can.
    """
    heading = read_heading(text)
    head, found, tail = text.partition("\n[moves]")
    head_lines = head.count("\n") + 1
    if not found:
        raise BadFile(f"line {head_lines}: the save is cut off before its moves, and holds no game")
    session = _begin(heading, head)
    ending = re.search(r"^\[end ([0-9a-f]{8})\]\s*\Z", tail, re.MULTILINE)
    # Without an end, the last line may be half a move that happens to be legal.
    moves = tail[: ending.start()] if ending else tail.rpartition("\n")[0]
    for number, move in enumerate(moves.split("\n"), head_lines + 1):
        try:
            if move.strip():
                session.play(move.strip())
        except Refused as refusal:
            raise Damaged(f"line {number}: the save was edited or damaged. {refusal}", session) from None
    last = head_lines + 1 + moves.count("\n")
    if not ending:
        raise Damaged(f"line {last}: the save is cut off after {plural(len(session.moves), 'move')}", session)
    if _checksum(head + found + moves) != int(ending[1], 16):
        raise Damaged(f"line {last}: the check fails, so the save was edited", session)
    session.put_aside = heading.put_aside
    return session


def _checksum(body: str) -> int:
    """Return the CRC-32 of a save's text, in which blank lines, indentation and line ends do not count."""
    lines = filter(None, (line.strip(" \t\r") for line in body.split("\n")))
    return zlib.crc32("".join(f"{line}\n" for line in lines).encode(errors="replace"))


def _begin(heading: Heading, head: str) -> SomeSession:
    """Return the saved game at its first move. `head` is the text of the save before its moves."""
    setup = heading.setup
    _, *sections = head.split(f"\n[{setup.content}]")
    if not 1 <= len(sections) <= setup.most_contents:
        raise BadFile(f"the save has {plural(len(sections), f'[{setup.content}] section')}")
    with errors_about(f"in the saved [{setup.content}]"):
        session = restore(setup, [_unquoted(section) for section in sections])
    session.id, session.by_program, session.hints = heading.id, heading.by_program, heading.hints
    if heading.names and all(heading.names):
        session.given_names = heading.names[0], heading.names[1]
    return session


def _unquoted(section: str) -> str:
    return re.sub(r"^\| ?", "", section.removeprefix("\n"), flags=re.MULTILINE)
