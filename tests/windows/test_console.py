"""The Windows console code, on jinxed's real structures. It needs neither Windows nor Wine."""

import json
import sys
from pathlib import Path

import pytest

if sys.platform == "win32":
    pytest.skip("needs a pty", allow_module_level=True)

from tests.terminal import Terminal

SHIFT, LEFT = 0x10, 0x25
MOVED, WHEELED = 1, 4


def typed(text):
    return [(way, char, 0, 1) for char in text for way in ("down", "up")]


def test_the_consoles_events_become_presses_and_nothing_is_asked_of_it(tmp_path):
    events = [
        ("down", "\0", SHIFT, 1),
        *typed("Aж\ud83d\ude00\x1a\x1b[B\r"),
        ("down", "\0", LEFT, 2),
        ("mouse", 3, 4, 0, MOVED),
        ("mouse", 3, 4, 1, 0),
        ("mouse", 5, 4, 1, MOVED),
        ("mouse", 5, 4, 0, 0),
        ("mouse", 5, 4, 0xFF880000, WHEELED),
        ("size", 100, 30),
    ]
    script = [sys.executable, Path(__file__).with_name("scripted_console.py")]
    with Terminal(json.dumps(events), tmp_path / "found", program=script, TERM=None) as terminal:
        assert terminal.wait() == 0, terminal.text
    found = json.loads((tmp_path / "found").read_text())
    keys = [
        "a",
        "ж",
        "😀",
        "ctrl-z",
        "down",
        "enter",
        "left",
        "left",
        "click",
        "drag",
        "wheel-down",
        "resize",
    ]
    assert [press[0] for press in found["presses"]] == keys
    assert (found["presses"][8][1:3], found["size"]) == ([3, 4], [100, 30])
    assert found["modes"][-1] == found["modes"][0] != found["modes"][1]
    assert not any(query in terminal.output for query in (b"$p", b"\x1b[6n", b"\x1b[c"))


def test_keys_still_come_if_blessed_renames_its_queue_of_events(tmp_path):
    script = [sys.executable, Path(__file__).with_name("scripted_console.py")]
    events = json.dumps([("down", "a", 65, 1)])
    with Terminal(events, tmp_path / "found", "renamed", program=script, TERM=None) as terminal:
        assert terminal.wait() == 0, terminal.text
    assert [press[0] for press in json.loads((tmp_path / "found").read_text())["presses"]] == ["a"]
