"""The canvas that screens draw in, and the colours and pixel pictures that go on it.

Nothing here knows escape codes. A screen draws a whole new canvas for each frame, and the terminal's painter
works out what has changed.
"""
