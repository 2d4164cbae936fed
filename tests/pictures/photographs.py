"""A screen as an image. Needs the `dev` extra and the DejaVu Sans Mono font."""

from PIL import Image, ImageDraw, ImageFont

from tombrobber.toolkit.drawing.canvas import BOLD, MARKED

WIDTH, HEIGHT = 10, 20
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16) for weight in ("", "-Bold")]


def photograph(rows):
    """Each cell is its letter, its two colours in hex, and whether it is bold."""
    image = Image.new("RGB", (len(rows[0]) * WIDTH, len(rows) * HEIGHT))
    draw = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, (letter, fore, back, bold) in enumerate(row):
            left, top = x * WIDTH, y * HEIGHT
            draw.rectangle((left, top, left + WIDTH, top + HEIGHT), f"#{back}")
            if letter == "▄":  # terminals draw it edge to edge, and fonts do not
                draw.rectangle((left, top + HEIGHT // 2, left + WIDTH, top + HEIGHT), f"#{fore}")
            elif letter.strip():
                draw.text((left, top), letter, f"#{fore}", FONTS[bold])
    return image


def photograph_of(canvas):
    def cell(letter, fore, back, flags):
        colours = [f"{colour & 0xFFFFFF:06x}" for colour in (fore, back)]
        if not canvas.display.colours:
            colours = ["101010", "d0d0d0"] if flags & MARKED else ["d0d0d0", "101010"]
        return letter, *colours, flags & BOLD

    return photograph([[cell(*glyph) for glyph in row] for row in canvas.rows])


def photograph_terminal(terminal):
    screen = terminal.screen
    cells = [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]
    return photograph([[(cell.data, cell.fg, cell.bg, cell.bold) for cell in row] for row in cells])
