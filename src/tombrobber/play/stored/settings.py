"""Settings, in a file that a person can edit."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tombrobber.core.errors import BadFile
from tombrobber.core.text import decode, harmless, quoted
from tombrobber.play import files

VERSION = 2
LONGEST_NAME = 12
CHOICES = {
    "animation": ("normal", "fast", "off", "slow"),
    "palette": ("dark", "light", "colour-blind"),
    "colours": ("auto", "true", "256", "16", "8", "none"),
    "screen": ("auto", "full", "plain"),
}


class Settings(NamedTuple):
    animation: str = "normal"
    palette: str = "dark"
    ascii: bool = False
    mouse: bool = True
    warnings: bool = True
    dead_end_notice: bool = True
    player_1: str = "Player 1"
    player_2: str = "Player 2"
    colours: str = "auto"
    unicode: bool = False  # whatever the locale says; `ascii` wins over it
    screen: str = "auto"
    listen: str = ""  # for hosting; by default, every address of this machine
    keys: Mapping[str, tuple[str, ...]] = {}  # for the actions that were rebound; the screens know the rest

    @property
    def author(self) -> str:
        """Of a new board: the player's name, if he has given one."""
        return "" if self.player_1 == Settings().player_1 else self.player_1

    @property
    def names(self) -> tuple[str, str]:
        return self.player_1, self.player_2


def settings_path() -> Path:
    return files.settings_folder() / "settings.toml"


def clean_name(name: str) -> str:
    name = harmless(name).strip()
    if name.isascii():
        return name[:LONGEST_NAME].strip()
    from wcwidth import iter_graphemes

    return "".join(list(iter_graphemes(name))[:LONGEST_NAME]).strip()


def read_settings(text: str) -> Settings:
    from tombrobber.core.toml import Section, read_toml

    document = read_toml(text)
    if isinstance(version := document.get("format"), int) and version > VERSION:
        raise BadFile("key 'format': these settings are from a newer tombrobber")
    section, usual = Section(document, "", ("format", *Settings._fields)), Settings()
    section.number("format", VERSION)
    return Settings(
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
        keys=_read_keys(section.table("keys")),
    )


def _read_keys(table: dict[str, Any]) -> dict[str, tuple[str, ...]]:
    keys = {}
    for action, value in table.items():
        given = value if isinstance(value, list) else [value]
        if not all(type(key) in (str, int) for key in given):
            raise BadFile(f'[keys], {quoted(action)}: it must be a key in quotes, or a list like ["u", "z"]')
        keys[action.lower().replace("-", "_")] = tuple(map(str, given))
    return keys


def write_settings(settings: Settings) -> str:
    values = settings._asdict()
    del values["keys"]
    lines = [f"format = {VERSION}"]
    for name, value in values.items():
        remark = f"  # {', '.join(CHOICES[name])}" if name in CHOICES else ""
        lines.append(f"{name} = {_spelled(value)}{remark}")
    if settings.keys:
        lines += ["", "[keys]"]
    for action, keys in settings.keys.items():
        name = action if action.isascii() and action.isidentifier() else _spelled(action)
        lines.append(f"{name} = {_spelled(keys[0] if len(keys) == 1 else keys)}")
    return "\n".join(lines) + "\n"


def _spelled(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and a warning if the file is one that must be left alone."""
    path, settings = settings_path(), Settings()
    try:
        if os.path.exists(path):
            settings = read_settings(decode(files.read_bytes(path)))
            # The mode too, because the superuser may write to anything.
            if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
                raise BadFile("it is read-only")
    except BadFile as error:
        return (
            settings,
            f"Changes to settings will not be kept. {path.name}: {error} ({files.shown(path.parent)})",
        )
    return settings, None


def store_setting(key: str, value: Any) -> bool:
    """Whether it could be kept. The rest of the file stays as it is now, whoever changed it."""
    path = settings_path()
    try:
        with files.locked(path.parent):
            settings, warning = load_settings()
            if warning:
                return False
            files.replace_file(path, write_settings(settings._replace(**{key: value})).encode())
    except OSError:
        return False
    return True
