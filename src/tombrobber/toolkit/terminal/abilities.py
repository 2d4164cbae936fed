"""Work out what a terminal can do from its name and environment, since it might not answer if asked."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tombrobber.toolkit.drawing.colour import TRUE_COLOUR

# Terminals that cannot move the cursor with ANSI's codes: printers and the like, and those with their own.
_NOT_ANSI = re.compile(
    r"dumb|unknown|emacs|9term|glasstty|dialup|network|lpr|printer|tty\d+"
    r"|vt(5\d|61)h?|(adm|tvi|hp|hz|qvt)\d.*|hp|hpterm|[hz]19|(wy|wyse)([356]0|1[256]0|3[257]5|350)"
)
_TRUE_COLOUR_NAMES = ("alacritty", "contour", "foot", "ghostty", "iterm2", "kitty", "rio", "wezterm")
# The fonts of these consoles and old terminals lack too much for pictures. Each has its number of colours.
_OLD = {"vt100": 0, "vt102": 0, "vt220": 0, "vt320": 0, "linux": 8, "ansi": 8, "cons25": 8, "sun": 8}
_OWN_KEYS = ("screen", "tmux", "putty", "rxvt", "st")
_SUFFIXES = {
    "direct": TRUE_COLOUR,
    "256color": 256,
    "88color": 16,
    "16color": 16,
    "color": 8,
    "mono": 0,
    "m": 0,
}
_PYTHONS_OWN = ("C.UTF-8", "C.utf8")  # Under LANG=C, Python itself sets LC_CTYPE to one of these.


class Abilities(NamedTuple):
    """What a terminal can show.

    `family` is a terminal name that blessed knows, for keys and cursor moves. `may_draw_wide` is set for an
    East Asian terminal, which can be told to give our symbols two columns.
    """

    full_screen: bool = True
    colours: int = TRUE_COLOUR
    unicode: bool = True
    family: str = "xterm-256color"
    may_draw_wide: bool = False


def abilities(env: Mapping[str, str], encoding: str = "utf-8", windows: bool = False) -> Abilities:
    """`encoding` is the locale's, if we have it."""
    name = env.get("TERM", "").lower()
    stem, locale = name.replace(".", "-").split("-")[0], _locale(env)
    is_ansi = not _NOT_ANSI.fullmatch(stem)
    if windows:
        colours = _colours(name, env) if name else TRUE_COLOUR
        return Abilities(is_ansi, 0 if env.get("NO_COLOR") else colours, True, "vtwin10")
    if stem.startswith("vt") and stem[2:].isdigit():
        stem = stem if stem in _OLD else "vt100"
    return Abilities(
        full_screen=is_ansi and name != "",
        colours=0 if env.get("NO_COLOR") else _OLD.get(stem, _colours(name, env)),
        unicode=stem not in _OLD and _is_utf8(locale, encoding),
        family=stem if stem in _OLD or stem in _OWN_KEYS else Abilities().family,
        may_draw_wide=locale[:3] in ("ja_", "ko_", "zh_"),
    )


def _colours(name: str, env: Mapping[str, str]) -> int:
    parts = name.replace(".", "-").split("-")
    # GNU screen passes on the COLORTERM of the terminal outside it, but garbles true colour.
    if env.get("STY") or (parts[0] == "screen" and not env.get("TMUX")):
        # Its bare name means that the terminal outside claims few, and it reduces 256 to those very badly.
        return 16 if name == "screen" and not env.get("COLORTERM") else 256
    if env.get("COLORTERM", "").lower() in ("truecolor", "24bit") or env.get("WT_SESSION"):
        return TRUE_COLOUR
    if any(part in _TRUE_COLOUR_NAMES for part in parts):
        return TRUE_COLOUR
    # Whatever calls itself plain xterm or putty today has 256, though its terminfo entry says 8.
    return _SUFFIXES.get(parts[-1], 256)


def _locale(env: Mapping[str, str]) -> str:
    ctype, lang = env.get("LC_CTYPE", ""), env.get("LANG", "")
    if ctype in _PYTHONS_OWN and lang:
        ctype = ""
    return env.get("LC_ALL") or ctype or lang


def _is_utf8(locale: str, encoding: str) -> bool:
    if locale in ("C", "POSIX"):
        return False
    if "." in locale or "utf" in locale.lower():
        return "utf" in locale.lower()
    # Plain ASCII here means only that this machine lacks the locale.
    return "utf" in encoding.lower() or encoding.lower() in ("ansi_x3.4-1968", "ascii", "us-ascii")
