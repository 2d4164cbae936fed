"""Runs the program under Wine, and copies its frames to a file, since Wine's console cannot show them.

Wine does not pass a pty's new size on to its console either. So when a file called `size` appears beside
the frames, the console is resized with the calls that Windows itself would make.
"""

import ctypes
import msvcrt
import sys
import threading
import time
from ctypes import wintypes
from pathlib import Path

from tombrobber.cli import main
from tombrobber.toolkit.terminal.base import Terminal

folder = Path(sys.argv.pop(1))
send = Terminal.send


def record(terminal, text):
    with (folder / "frames").open("ab") as frames:
        frames.write(text.encode())
    send(terminal, text[:100])  # Wine's console is slow, and shows nothing of use.


def resize_when_asked():
    while not (folder / "size").exists():
        time.sleep(0.05)
    columns, rows = map(int, (folder / "size").read_text().split())
    console = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdout.fileno()))
    kernel = ctypes.windll.kernel32
    kernel.SetConsoleScreenBufferSize(console, wintypes._COORD(columns, rows))
    kernel.SetConsoleWindowInfo(console, True, ctypes.byref(wintypes.SMALL_RECT(0, 0, columns - 1, rows - 1)))


Terminal.send = record
threading.Thread(target=resize_when_asked, daemon=True).start()
main()
