"""Typing the path of a file, with Tab to complete it."""

import os
from contextlib import suppress

from tombrobber.core.errors import Refused
from tombrobber.core.text import folded
from tombrobber.toolkit.keymap import fixed
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.prompt import PatientPrompt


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


class PathPrompt(PatientPrompt):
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
