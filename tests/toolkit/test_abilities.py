"""What real terminals tell of themselves, and what we make of it."""

import pytest

from tombrobber.toolkit.terminal.abilities import TRUE_COLOUR as TRUE
from tombrobber.toolkit.terminal.abilities import abilities
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes

TERMINALS = {
    "xterm": ("TERM=xterm", 256, True),
    "PuTTY": ("TERM=putty", 256, True),
    "GNOME Terminal": ("TERM=xterm-256color COLORTERM=truecolor", TRUE, True),
    "macOS Terminal": ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", 256, True),
    "kitty": ("TERM=xterm-kitty COLORTERM=truecolor", TRUE, True),
    "Ghostty, over ssh": ("TERM=xterm-ghostty", TRUE, True),
    "Alacritty, over ssh": ("TERM=alacritty", TRUE, True),
    "foot": ("TERM=foot-extra", TRUE, True),
    "st": ("TERM=st-256color", 256, True),
    "urxvt": ("TERM=rxvt-unicode-256color COLORTERM=rxvt", 256, True),
    "VTE by name": ("TERM=vte-256color", 256, True),
    "WSL in Windows Terminal": ("TERM=xterm-256color WT_SESSION=1", TRUE, True),
    "GNU screen in a true-colour terminal": (
        "TERM=screen.xterm-256color COLORTERM=truecolor STY=1",
        256,
        True,
    ),
    "GNU screen in a plain xterm": ("TERM=screen STY=1", 16, True),
    "GNU screen, renamed": ("TERM=xterm-256color COLORTERM=truecolor STY=1", 256, True),
    "GNU screen, under sudo": ("TERM=screen COLORTERM=truecolor", 256, True),
    "tmux": ("TERM=tmux-256color TMUX=1", 256, True),
    "tmux as screen, in true colour": ("TERM=screen-256color TMUX=1 COLORTERM=truecolor", TRUE, True),
    "xterm, told to use 16": ("TERM=xterm-16color", 16, True),
    "xterm, told to use none": ("TERM=xterm-mono", 0, True),
    "NO_COLOR": ("TERM=xterm-kitty NO_COLOR=1", 0, True),
    "the Linux console": ("TERM=linux", 8, False),
    "a VT220": ("TERM=vt220", 0, False),
    "a VT420": ("TERM=vt420", 0, False),
    "one not yet invented": ("TERM=../nova", 256, True),
}


def environment(text):
    return dict(pair.split("=") for pair in text.split())


@pytest.mark.parametrize("name", TERMINALS)
def test_terminals(name):
    env, colours, unicode = TERMINALS[name]
    found = abilities(environment(f"LANG=en_GB.UTF-8 {env}"))
    assert found[:3] == (True, colours, unicode)
    assert {"up", "enter"} <= set(EscapeCodes.of(found.family).keys().values())


@pytest.mark.parametrize("env", ["", "TERM=", "TERM=dumb", "TERM=unknown"])
def test_only_these_get_the_plain_mode(env):
    assert not abilities(environment(env)).full_screen


@pytest.mark.parametrize(
    ("env", "encoding", "unicode"),
    [
        ("LANG=en_IN", "UTF-8", True),
        ("LANG=en_IN LC_CTYPE=C.UTF-8", "UTF-8", True),
        ("LC_ALL=en_IN", "ANSI_X3.4-1968", True),
        ("LC_CTYPE=UTF-8", "ANSI_X3.4-1968", True),
        ("LC_CTYPE=C.UTF-8", "UTF-8", True),
        ("LANG=C LC_CTYPE=de_DE.utf8", "UTF-8", True),
        ("LANG=C LC_CTYPE=C.UTF-8", "UTF-8", False),
        ("LANG=en_US.UTF-8 LC_ALL=POSIX", "ANSI_X3.4-1968", False),
        ("LANG=de_DE", "ISO-8859-1", False),
        ("LANG=ru_RU.KOI8-R LC_CTYPE=C.UTF-8", "UTF-8", False),
    ],
)
def test_locales(env, encoding, unicode):
    assert abilities(environment(f"TERM=xterm {env}"), encoding).unicode == unicode


def test_windows_needs_no_name():
    assert abilities({}, "cp1252", windows=True)[:3] == (True, TRUE, True)
    assert abilities({"TERM": "xterm-256color"}, windows=True)[:3] == (True, 256, True)
    assert not abilities({"TERM": "dumb"}, windows=True).full_screen
