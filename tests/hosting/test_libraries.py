"""Hosting leans on no private name of asyncssh, and prints none of its warnings."""

import subprocess
import sys
from types import SimpleNamespace

import asyncssh
import pyte
import pytest

from tests.helpers import slider_game, text_of
from tests.hosting.guests import hosted
from tombrobber.hosting.line_editing import EditedLines


def test_importing_the_host_prints_no_warning():
    result = subprocess.run([sys.executable, "-c", "import tombrobber.hosting.host"], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


async def test_a_guest_plays_on_if_asyncssh_loses_its_method_for_a_keep_alive(monkeypatch):
    monkeypatch.delattr(asyncssh.SSHServerConnection.__mro__[1], "_make_keepalive_request")
    async with hosted(slider_game("first-steps", players=2), animation="off") as host:
        guest = await host.guest()
        host.type("a5")
        await guest.expect("turn 2")


def edited(keys):
    """Return the lines that these keys give, and what the guest's terminal then shows."""
    screen, typed = pyte.Screen(20, 8), [keys.encode()]
    link = SimpleNamespace(
        size=(20, 8),
        input_ended=False,
        send=pyte.Stream(screen).feed,
        take_input=lambda: typed.pop() if typed else b"",
    )
    editor = EditedLines(link)
    lines = [line for _ in range(20) if (line := editor.next_line()) is not None]
    editor.show("News\n")
    return lines, text_of(screen).rstrip().split("\n"), editor.left


@pytest.mark.parametrize(
    ("keys", "lines", "shown"),
    [
        ("wait\r\nlo", ["wait"], ["wait", "News", "lo"]),
        ("wiat\x7f\x7f\x7fait\r", ["wait"], ["wait", "News"]),
        ("ait\x1b[Hw\x1b[Fs\x1b[D\x1b[3~\r", ["wait"], ["wait", "News"]),
        ("a5\rb3\r\x1b[A\x1b[A\x1b[B\r", ["a5", "b3", "b3"], ["a5", "b3", "b3", "News"]),
        ("say no\x17yes\rwrong\x15", ["say yes"], ["say yes", "News"]),
        ("say 墓墓\x7f!\x1b[2J\r", ["say 墓!"], ["say 墓!", "News"]),
        ("say " + "0123456789" * 3 + "\r", ["say " + "0123456789" * 3], ["1234567890123456789", "News"]),
    ],
)
def test_a_guests_line_is_edited_and_survives_news(keys, lines, shown):
    assert edited(keys) == (lines, shown, False)


@pytest.mark.parametrize(("keys", "left"), [("\x04", True), ("wait\x03", True), ("wait\x04", False)])
def test_he_leaves_by_ctrl_c_or_by_ctrl_d_on_an_empty_line(keys, left):
    assert edited(keys)[2] == left


def test_an_old_esc_takes_no_letter_and_a_tab_is_a_space(monkeypatch):
    typed = [b"say\thi\r", b"\x1b"]
    link = SimpleNamespace(size=(20, 8), input_ended=False, send=len, take_input=typed.pop)
    monkeypatch.setattr("tombrobber.hosting.line_editing.monotonic", lambda: 9 - len(typed))
    editor = EditedLines(link)
    assert [editor.next_line(), editor.next_line()] == [None, "say hi"]
