"""Connect an `App` to a terminal.

Bytes pass through the `Decoder` and the `Keyboard` to become presses, and the `Painter` turns each canvas
into the bytes that change the screen. A `Console` joins these for one app, and serves a guest's terminal as
well as our own. `posix` and `windows` read and write our own terminal, and `loop` runs it.
"""
