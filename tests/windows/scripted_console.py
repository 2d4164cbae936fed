"""Runs the Windows terminal on any system, and prints what it makes of a list of console events.

Only kernel32 and msvcrt are stood in for. The records are jinxed's own structures, and they reach our
code through jinxed's and blessed's real Windows modules.
"""

import ctypes
import json
import os
import platform
import sys
import time
from contextlib import nullcontext
from types import SimpleNamespace
from unittest import mock

import blessed
import jinxed

queue, modes, size = [], [0x1F7], [80, 24]


def peek(handle, record, most, count):
    count._obj.value = min(1, len(queue))
    if queue:
        ctypes.pointer(record._obj)[0] = queue[0]
    return True


def read(*args):
    peek(*args)
    return queue.pop(0) is not None


kernel = mock.Mock(PeekConsoleInputW=peek, ReadConsoleInputW=read)
kernel.WaitForSingleObject.return_value = 0x102  # The time has run out.
kernel.GetConsoleMode.side_effect = lambda handle, mode: setattr(mode._obj, "value", modes[-1])
kernel.SetConsoleMode.side_effect = lambda handle, mode: handle == 0 and modes.append(mode)

import asyncio  # noqa: E402, F401 - blessed needs it, and it must load before there seems to be an msvcrt

from tombrobber.toolkit.drawing.theme import Display  # noqa: E402
from tombrobber.toolkit.interface.app import App  # noqa: E402
from tombrobber.toolkit.interface.keymap import KeyMap  # noqa: E402

with (
    mock.patch.dict(sys.modules, msvcrt=SimpleNamespace(get_osfhandle=int)),
    mock.patch.object(jinxed._util, "IS_WINDOWS", True),
    mock.patch.object(ctypes, "WinDLL", lambda *args, **options: kernel, create=True),
    mock.patch.object(platform, "version", lambda: "10.0.19045"),
):
    import blessed.win_terminal
    from jinxed import win32

    blessed.Terminal = blessed.win_terminal.Terminal
    with mock.patch.object(sys, "platform", "win32"):
        from tombrobber.toolkit.terminal.windows import WindowsTerminal

os.get_terminal_size = lambda descriptor: os.terminal_size(size)


def record(kind, *details):
    made = win32.INPUT_RECORD()
    if kind == "mouse":
        made.EventType, mouse = win32.MOUSE_EVENT, made.Event.MouseEvent
        mouse.dwMousePosition.X, mouse.dwMousePosition.Y, mouse.dwButtonState, mouse.dwEventFlags = details
    elif kind == "size":
        made.EventType, size[:] = win32.WINDOW_BUFFER_SIZE_EVENT, details
    else:
        made.EventType, key = win32.KEY_EVENT, made.Event.KeyEvent
        key.bKeyDown = kind == "down"
        key.uChar, key.wVirtualKeyCode, key.wRepeatCount = details
    return made


terminal = WindowsTerminal(App(Display(), KeyMap([])), "vtwin10", "cp437")
if len(sys.argv) > 3:  # This is a blessed that keeps its queue of events under another name.
    del terminal._term._event_buf
    blessed.Terminal.notify_on_resize = blessed.Terminal.mouse_enabled = lambda self: nullcontext()
    blessed.Terminal.kbhit = lambda self, timeout: bool(queue)
    blessed.Terminal.getch = lambda self, decode_latin1=False: queue.pop(0).Event.KeyEvent.uChar
with terminal.taken_over():
    terminal.wait(0)
    queue += [record(*event) for event in json.loads(sys.argv[1])]
    terminal.wait(0)
    presses = list(iter(lambda: terminal.console.keyboard.take(time.monotonic()), None))
found = {"presses": presses, "size": terminal.console.app.size, "modes": modes}
with open(sys.argv[2], "w") as file:
    json.dump(found, file)
