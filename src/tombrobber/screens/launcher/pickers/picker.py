"""What the board picker and the tile set picker share."""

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
    """The last part of each path that begins so. A folder's ends in a separator."""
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
        if self.text == "~":
            self.set("~" + os.sep)
        start, names = os.path.basename(self.text), completions(self.text)
        names = [name for name in names if name.startswith(start)] or names
        if not names:
            raise Refused("No file begins so.")
        shared = os.path.commonprefix(names)  # noqa: RUF071 - letter by letter is what is wanted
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
    file_label = "File:"

    def __init__(self, navigator: Navigator, line_up: LineUp, seed: str | None) -> None:
        super().__init__(navigator, seed)
        self.line_up = line_up
        self._file_prompt = PathPrompt(self.app, self.file_label, self.open_file)  # it keeps what was typed

    def start(self, source: str) -> None:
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
        self, kind: ContentKind, load: Callable[[str], T], with_preview: Callable[[Entry, T], Entry]
    ) -> list[Entry]:
        """Each under its title, or under its name if the title is another's too."""
        shelved, entries = library.shelved(kind, load), []
        titles = Counter(found.title for *_, found in shelved if not isinstance(found, BadFile))
        for name, path, found in shelved:
            if isinstance(found, BadFile):
                entry = self._shelf_entry(path, harmless(path.name))
                entries.append(entry._replace(note="unreadable", about=str(found)))
            else:
                label = found.title if titles[found.title] == 1 else harmless(name)
                entries.append(with_preview(self._shelf_entry(path, label), found))
        return entries

    def playable_entry(self, label: str, source: str, *keys: Key) -> Entry:
        return Entry(label, partial(self.start, source), keys=keys)

    def _shelf_entry(self, path: Path, label: str) -> Entry:
        delete = Key(actions.DELETE, partial(self.ask_to_delete, label, path.unlink), "delete")
        return self.playable_entry(label, str(path), delete)
