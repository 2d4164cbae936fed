"""Makes the README's pictures by playing the real program: python -m docs.make_pictures.

Needs the `dev` extra and the DejaVu Sans Mono font.
"""

import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.helpers import suggestion, tomb_game
from tests.terminal import Terminal
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.progress import Progress

WIDTH, HEIGHT = 10, 20
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16) for weight in ("", "-Bold")]


def photograph(terminal, name):
    screen = terminal.settle(0.8).screen
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], x * WIDTH, y * HEIGHT
            draw.rectangle((left, top, left + WIDTH, top + HEIGHT), f"#{cell.bg}")
            if cell.data == "▄":  # terminals draw it edge to edge, and fonts do not
                draw.rectangle((left, top + HEIGHT // 2, left + WIDTH, top + HEIGHT), f"#{cell.fg}")
            elif cell.data.strip():
                draw.text((left, top), cell.data, f"#{cell.fg}", FONTS[cell.bold])
    image.save(Path(__file__).parent / "pictures" / f"{name}.png", optimize=True)


def tomb_in_progress(name, seed, moves, phase):
    session = tomb_game(name, seed=seed)
    while len(session.moves) < moves or session.table.phase != phase:
        session.follow(str(suggestion(session)))
    return Keeper(session, Progress()).path


def main():
    with Terminal(COLORTERM="truecolor") as terminal:
        photograph(terminal.expect("Settings"), "title")
    with Terminal("slider", "--board", "colonnade", COLORTERM="truecolor") as terminal:
        photograph(terminal.expect("? help").press("! ! enter " * 7 + "! !"), "slider")
    with Terminal(
        "resume", tomb_in_progress("first-dig", "3", 10, "place"), COLORTERM="truecolor"
    ) as terminal:
        photograph(terminal.expect("look away").press("space 1"), "hand")
    with Terminal(
        "resume",
        tomb_in_progress("pharaohs-hoard", "5", 36, "explore"),
        size=(160, 48),
        COLORTERM="truecolor",
    ) as terminal:
        photograph(terminal.expect("? help"), "tomb")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TOMBROBBER_HOME"] = home
        main()
