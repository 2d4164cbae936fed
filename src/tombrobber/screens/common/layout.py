"""A game's screen: the scene, a panel beside it and messages under both."""

from typing import NamedTuple

from tombrobber.toolkit.canvas import Box, Canvas


class Layout(NamedTuple):
    scene: Box
    panel: Box
    messages: Box


def game_layout(canvas: Canvas) -> Layout:
    _, _, width, height = canvas.box
    lines = max(2, min(4, height // 12 + 1))
    side = 24 if width < 110 else 32
    rows = height - 2 - lines
    return Layout(
        Box(0, 1, width - side, rows),
        Box(width - side + 1, 2, side - 2, rows - 1),
        Box(1, 1 + rows, width - 2, lines),
    )
