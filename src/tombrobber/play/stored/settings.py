"""The settings, kept in a file that a person can edit.

A slip in the file costs only its own line. A change made in the game is written into the file as it is at
that moment, so comments, slips and the changes of another running copy all stay.
"""

import json
import os
import re
from collections.abc import Callable, Mapping, MutableMapping
from pathlib import Path
from typing import NamedTuple

from tombrobber.core.errors import BadFile
from tombrobber.core.text import decode, harmless, quoted
from tombrobber.play import files

VERSION = 3
# Until version 3, heists had actions of their own in [keys].
_MERGED_ACTIONS = {
    "heist_hint": "hint",
    "heist_redo": "redo",
    "heist_restart": "restart",
    "heist_go_back": "go_back",
    "heist_par_line": "par_line",
    "heist_share": "copy",
}
LONGEST_NAME = 12
CHOICES = {
    "animation": ("normal", "fast", "off", "slow"),
    "palette": ("dark", "light", "colour-blind"),
    "colours": ("auto", "true", "256", "16", "8", "none"),
    "screen": ("auto", "full", "plain"),
}
_ADDRESS = re.compile(r"\d\.\d+\.\d|localhost|::|\b(host|bind|addr|ip\b)", re.IGNORECASE)
_NAME_LINE = re.compile(r"""\s*player_[12]\s*=\s*("[^"]*"|'[^']*')\s*$""")
_HIDDEN = "#tombrobber-hidden#"  # Hides a line that is not TOML from tomlkit, while the file is edited.

Table = MutableMapping[str, object]


class Settings(NamedTuple):
    """The player's choices.

    `unicode` turns Unicode on whatever the locale says, but `ascii` wins over it. `listen` is the address to
    host on: empty means all, and None that a slip may have lost the player's choice. `keys` has only the
    actions that were rebound, since the screens know the rest.
    """

    animation: str = "normal"
    palette: str = "dark"
    ascii: bool = False
    mouse: bool = True
    warnings: bool = True
    dead_end_notice: bool = True
    player_1: str = "Player 1"
    player_2: str = "Player 2"
    colours: str = "auto"
    unicode: bool = False
    screen: str = "auto"
    listen: str | None = ""
    landing_numbers: bool = False
    keys: Mapping[str, tuple[str, ...]] = {}

    def changed(self, name: str, value: str | bool) -> "Settings":
        return Settings._make(value if field == name else old for field, old in self._asdict().items())

    @property
    def author(self) -> str:
        """The author of a new puzzle: player 1's name, or "" if he has not given one."""
        return "" if self.player_1 == Settings().player_1 else self.player_1

    @property
    def names(self) -> tuple[str, str]:
        return self.player_1, self.player_2


def settings_path() -> Path:
    return files.settings_folder() / "settings.toml"


def clean_name(name: str) -> str:
    """Return a player's name made printable, stripped, and cut to `LONGEST_NAME` visible characters."""
    name = harmless(name).strip()
    if name.isascii():
        return name[:LONGEST_NAME].strip()
    from wcwidth import iter_graphemes

    return "".join(list(iter_graphemes(name))[:LONGEST_NAME]).strip()


def read_settings(text: str) -> tuple[Settings, list[str]]:
    """Return the settings in a file's text, and a message for each line that was passed over."""
    from tombrobber.core.toml import Section, read_past_errors

    document, errors = read_past_errors(text)
    if isinstance(version := document.get("format"), int) and version > VERSION:
        raise BadFile("key 'format': these settings are from a newer tombrobber")
    slips = list(errors.values())
    section, usual = Section(document, "", ("format", *Settings._fields), slips), Settings()
    section.number("format", VERSION)
    settings = Settings(
        animation=section.word("animation", CHOICES["animation"], usual.animation),
        palette=section.word("palette", CHOICES["palette"], usual.palette),
        ascii=section.flag("ascii", usual.ascii),
        mouse=section.flag("mouse", usual.mouse),
        warnings=section.flag("warnings", usual.warnings),
        dead_end_notice=section.flag("dead_end_notice", usual.dead_end_notice),
        player_1=clean_name(section.text("player_1")) or usual.player_1,
        player_2=clean_name(section.text("player_2")) or usual.player_2,
        colours=section.word("colours", CHOICES["colours"], usual.colours),
        unicode=section.flag("unicode", usual.unicode),
        screen=section.word("screen", CHOICES["screen"], usual.screen),
        listen=section.text("listen").strip(),
        landing_numbers=section.flag("landing_numbers", usual.landing_numbers),
        keys=_read_keys(section.table("keys"), slips),
    )
    was_read = any(key.lower() == "listen" and isinstance(value, str) for key, value in document.items())
    if slips and (len(slips) > 100 or sum(map(_may_be_listen, text.split("\n"))) > was_read):
        settings = settings._replace(listen=None)
    return settings, slips


def _may_be_listen(line: str) -> bool:
    """Return whether a line may be meant to set `listen`, as it has an address or a similar word."""
    from difflib import get_close_matches

    line = line.partition("#")[0][:200]
    if not line.strip() or _NAME_LINE.match(line):
        return False
    words = re.findall("[a-z]+", line.lower())
    return bool(_ADDRESS.search(line) or get_close_matches("listen", words, cutoff=0.7))


def _read_keys(table: Mapping[str, object], slips: list[str]) -> dict[str, tuple[str, ...]]:
    keys = {}
    for action, value in table.items():
        given = value if isinstance(value, list) else [value]
        if _normalised_key(action) in Settings._fields or _may_be_listen(f"{action}={value}"):
            slips.append(f"[keys], {quoted(action)}: a setting must stand above the [keys] heading")
        elif _normalised_key(action) in keys:
            slips.append(f"[keys], {quoted(action)}: it is given twice")
        elif all(type(key) in (str, int) for key in given):
            keys[_normalised_key(action)] = tuple(map(str, given))
        else:
            slips.append(f'[keys], {quoted(action)}: it must be a key in quotes, or a list like ["u", "z"]')
    for old, new in _MERGED_ACTIONS.items():
        if old in keys:
            keys[new] = tuple(dict.fromkeys((*keys.get(new, ()), *keys.pop(old))))
    return keys


def _normalised_key(key: str) -> str:
    return key.lower().replace("-", "_")


def usual_settings_text() -> str:
    lines = [f"format = {VERSION}"]
    for name, value in Settings()._asdict().items():
        remark = f"  # {', '.join(CHOICES[name])}" if name in CHOICES else ""
        if name != "keys":
            lines.append(f"{name} = {json.dumps(value)}{remark}")
    return "\n".join(lines) + "\n"


def load_settings() -> tuple[Settings, str | None]:
    """Return the settings, and a warning if any of the file was passed over or it cannot be written."""
    path, warnings = settings_path(), []
    if not os.path.lexists(path):
        return Settings(), None
    try:
        settings, slips = read_settings(decode(files.read_bytes(path)))
    except BadFile as error:
        cause = str(error).partition("\n")[0]
        warning = f"The usual settings are used, and changes will not be kept. {path.name}: {cause}"
        return Settings(listen=None), f"{warning} ({files.shown(path.parent)})"
    if slips:
        more = f"; and {len(slips) - 3} more" if len(slips) > 3 else ""
        warnings.append(f"Part of {path.name} is passed over: {'. '.join(slips[:3])}{more}")
    # The mode is checked too, because the superuser may write to anything.
    if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        warnings.append(f"Changes to settings will not be kept. {path.name}: it is read-only")
    return settings, f"{'. '.join(warnings)} ({files.shown(path.parent)})" if warnings else None


def store_setting(key: str, value: str | bool) -> bool:
    """Return False if it cannot be kept."""
    return _edit_file(lambda document: _put(document, key, value))


def store_keys(changes: Mapping[str, tuple[str, ...] | None]) -> bool:
    """Write these actions' keys to the file, where None removes a line. Return False if that fails."""

    return _edit_file(lambda document: _put_keys(document, changes))


def _put_keys(document: Table, changes: Mapping[str, tuple[str, ...] | None]) -> None:
    table = document.setdefault(_as_spelled(document, "keys"), {})
    if not isinstance(table, MutableMapping):
        raise BadFile("'keys' is not a table")
    for action, keys in changes.items():
        if keys is None:
            table.pop(_as_spelled(table, action), None)
        else:
            _put(table, action, keys[0] if len(keys) == 1 else list(keys))


def _merge_actions(document: Table, settings: Settings) -> None:
    """Write the keys of each action that is gone under the action that has taken its place."""
    table = document.get(_as_spelled(document, "keys"))
    for old, new in _MERGED_ACTIONS.items():
        if isinstance(table, Mapping) and _as_spelled(table, old) in table and new in settings.keys:
            _put_keys(document, {old: None, new: settings.keys[new]})


def _as_spelled(table: Mapping[str, object], key: str) -> str:
    return next((known for known in table if _normalised_key(known) == key), key)


def _put(table: Table, key: str, value: object) -> None:
    table[_as_spelled(table, key)] = value


def _edit_file(change: Callable[[Table], None]) -> bool:
    """Apply `change` to the settings file, keeping its comments and bad lines. Return False on failure."""
    import tomlkit

    from tombrobber.core.toml import mended, read_past_errors

    path = settings_path()
    try:
        with files.locked(path.parent):
            data = files.read_bytes(path) if os.path.lexists(path) else usual_settings_text().encode()
            text = decode(data)
            settings, _ = read_settings(text)  # Refuses a file from a newer release.
            bad_lines = read_past_errors(text)[1]
            lines = (_HIDDEN + line if n in bad_lines else line for n, line in enumerate(text.split("\n"), 1))
            document = tomlkit.parse(mended("\n".join(lines)))
            _put(document, "format", VERSION)
            _merge_actions(document, settings)
            change(document)
            text = tomlkit.dumps(document).replace(_HIDDEN, "")
            files.replace_file(path, (text.replace("\n", "\r\n") if b"\r\n" in data else text).encode())
    except (OSError, BadFile, tomlkit.exceptions.TOMLKitError):
        return False
    return True
