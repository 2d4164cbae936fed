"""What the lists of boards, heists and tombs share: the shelf, and opening a file."""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.text import folded, harmless
from tombrobber.play.content import library
from tombrobber.play.content.bundled import ContentKind
from tombrobber.play.line_up import LineUp
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.menu import SeededMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.menu import Entry
from tombrobber.toolkit.interface.prompt import RetryingPrompt


def completions(typed: str) -> list[str]:
    """Return the sorted names of the files and folders that could finish the last part of a typed path.

    A folder's name ends in a separator. Hidden files are left out until a part of the name is typed.
    """
    folder, start = os.path.split(typed)
    with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder) or os.curdir) as entries:
        return sorted(
            entry.name + (os.sep if os.path.isdir(entry) else "")
            for entry in entries
            if folded(entry.name).startswith(folded(start)) and (start or not entry.name.startswith("."))
        )
    return []


class PathPrompt(RetryingPrompt):
    def keys(self) -> list[Key]:
        return [Key(fixed("tab"), self._complete, "complete"), *super().keys()]

    def _complete(self) -> None:
        """Extend the typed path as far as all its completions agree, and list them if there are several.

        Raise `Refused` if there is none.
        """
        if self.text == "~":
            self.set("~" + os.sep)
        start, names = os.path.basename(self.text), completions(self.text)
        names = [name for name in names if name.startswith(start)] or names
        if not names:
            raise Refused("No file begins so.")
        shared = os.path.commonprefix(names)  # noqa: RUF071 - It must compare letter by letter.
        self.set(self.text.removesuffix(start) + max(shared, start, key=len))
        if len(names) > 1:
            self.remark = "   ".join(names[:100])


class _Titled(Protocol):
    @property
    def title(self) -> str: ...


T = TypeVar("T", bound=_Titled)


def unquoted(path: str) -> str:
    return path.strip().strip("'\"")


class Picker(SeededMenu):
    """A menu of the boards, heists or tile sets that `line_up` can play."""

    file_label = "File:"

    def __init__(self, navigator: Navigator, line_up: LineUp, seed: str | None) -> None:
        super().__init__(navigator, seed)
        self.line_up = line_up
        self._file_prompt = PathPrompt(self.app, self.file_label, self.open_file)  # It keeps what was typed.

    def start(self, source: str) -> None:
        """Begin a game on the board, heist or tile set that `source` names."""
        raise NotImplementedError

    def own_keys(self) -> list[Key]:
        return [
            Key(actions.OPEN, self.ask_file, "open"),
            Key(actions.SEED, self.ask_seed, "seed"),
            *super().own_keys(),
        ]

    def ask_file(self) -> None:
        self.app.open(self._file_prompt)

    def open_file(self, text: str) -> None:
        if path := unquoted(text):
            self.start(path)

    def shelf_entries(
        self, kind: ContentKind, load: Callable[[str], T], with_preview: Callable[[Entry, T, str], Entry]
    ) -> list[Entry]:
        """Return an entry for each file of this kind on the player's shelf.

        Each is labelled with its title, or with its name if another has the same title. `with_preview`
        completes the entry of a file that `load` can read, given its content and its source, and any other is
        marked as unreadable.
        """
        shelved, entries = library.shelved(kind, load), []
        titles = Counter(found.title for *_, found in shelved if not isinstance(found, BadFile))
        for name, path, found in shelved:
            if isinstance(found, BadFile):
                entry = self._shelf_entry(path, harmless(path.name))
                entries.append(entry._replace(note="unreadable", about=str(found)))
            else:
                label = found.title if titles[found.title] == 1 else harmless(name)
                entries.append(with_preview(self._shelf_entry(path, label), found, str(path)))
        return entries

    def playable_entry(self, label: str, source: str, *keys: Key) -> Entry:
        """`keys` work while the entry is selected."""
        return Entry(label, partial(self.start, source), keys=keys)

    def _shelf_entry(self, path: Path, label: str) -> Entry:
        delete = Key(actions.DELETE, partial(self.ask_to_delete, label, path.unlink), "delete")
        return self.playable_entry(label, str(path), delete)
