"""Paints one cell of the tomb from its layers."""

from functools import cache, lru_cache
from math import hypot

from tombrobber.screens.tomb.layers import Layers
from tombrobber.screens.tomb.palettes import TORCH, VOID, inks
from tombrobber.screens.tomb.sprites import SPRITES
from tombrobber.screens.tomb.typed_sprites import INKS, TYPED
from tombrobber.toolkit.canvas import BOLD, MARKED, Glyph, Picture
from tombrobber.toolkit.colour import BLACK, GREY, Colour, darker, mix
from tombrobber.toolkit.pixels import Pixels, Sprite, doubled, glyphs, label, stamp
from tombrobber.toolkit.theme import Display

SIZE = 8  # pixels, or characters, across a cell at scale 1
TORCH_REACH = 3
_SHADOW = GREY << 24


@lru_cache(maxsize=768)
def picture(layers: Layers, palette: str, display: Display, scale: int = 1) -> Picture:
    drawn = (
        glyphs(_pixels(layers, palette, display, scale))
        if display.pixels
        else _typed(layers, palette, display)
    )
    if layers.squeeze == SIZE and (layers.veiled or (layers.scenery == ("back",) and not layers.things)):
        _query(drawn, layers, inks(palette)["9"] if display.pixels else display.theme.dim)
    if layers.caption and not layers.effect:
        _caption(drawn, layers, palette, display)
    return drawn


def _caption(drawn: list[list[Glyph]], layers: Layers, palette: str, display: Display) -> None:
    ink, text = inks(palette), layers.caption[: len(drawn[0])]
    if not display.pixels:
        fore, back = display.theme.accent, display.theme.paper
    elif layers.urgent:
        fore, back = ink["w"], ink["R"]
    else:
        fore, back = ink["y"], ink["k"]
    # The explorer's head is where a caption would be, so by him it goes under his feet.
    y = -1 if layers.explorer == (0, 0) else 0
    label(drawn, (len(drawn[0]) - len(text)) // 2, y, text, fore, back, BOLD)


def _query(drawn: list[list[Glyph]], layers: Layers, colour: Colour) -> None:
    if layers.veiled:
        label(drawn, 0 if layers.caption else len(drawn[0]) // 2 - 1, 0, "?", colour, flags=BOLD)
    elif len(drawn[0]) == SIZE:  # a large back has one painted on
        label(drawn, 3, 1, "?", colour, flags=BOLD)


@cache
def sprite(name: str, scale: int, mirrored: bool = False) -> Sprite:
    drawn: Sprite
    if scale == 1:
        drawn = SPRITES[name]
    else:
        from tombrobber.screens.tomb.large_sprites import LARGE

        drawn = LARGE.get(name) or doubled(SPRITES[name])
    return [line[::-1] for line in drawn] if mirrored else drawn


def _figures(layers: Layers, scale: int = 1) -> list[tuple[str, int, int]]:
    """The things and the explorer, each with its offset in eighths, standing side by side."""
    if layers.explorer == (0, 0) and scale == 1:
        layers = layers._replace(things=())  # he would be lost among them; a glint stands for them
    beside_him = layers.explorer == (0, 0) and bool(layers.things)
    shifts = (2, -2) if beside_him or len(layers.things) > 1 else (0,)
    figures = [(name, shift, 0) for name, shift in zip(layers.things, shifts, strict=False)][::-1]
    if layers.explorer:
        across, down = layers.explorer
        figures = [*figures[-1:], ("explorer", across - 1 if beside_him else across, down)]
    if layers.effect:
        figures.append((layers.effect, 0, 0))
    return figures


def _pixels(layers: Layers, palette: str, display: Display, scale: int) -> Pixels:
    size, ink = SIZE * scale, inks(palette)
    pixels = [[VOID] * size for _ in range(size)]
    for name in layers.scenery:
        stamp(pixels, sprite(name, scale), ink)
    if layers.light and layers.scenery and display.colours > 256:  # with fewer, a shade changes the hue
        _light(pixels, layers.light, glow="back" not in layers.scenery)
    figures = _figures(layers, scale)
    if figures and layers.explorer in (None, (0, 0)):
        _recede(pixels, layers, scale, display)
    ink = ink | {"X": display.theme.players[layers.player - 1]}
    for name, across, down in figures:
        mirrored = name == "explorer" and layers.facing_left and not layers.things
        if scale > 1 and name in layers.things and across:  # room for both, if the thing is small
            stamp(pixels, sprite(name, 1), ink, SIZE if across > 0 else 0, SIZE - 1)
        else:
            stamp(pixels, sprite(name, scale, mirrored), ink, across * scale, down * scale)
    if layers.explorer == (0, 0) and scale == 1 and layers.things:
        stamp(pixels, ["xx", "xx"], {"x": ink[INKS.get(layers.things[0], "g")]}, SIZE - 2, SIZE - 3)
    if layers.veiled:
        pixels = [[mix(pixel, ink["7"], 0.5) for pixel in row] for row in pixels]
        pixels[:2] = [[ink["8"]] * (size - 1) + [VOID] for _ in range(2)]  # a strip of its back
    if layers.squeeze < SIZE:
        margin = (SIZE - layers.squeeze) * scale // 2
        kept = [x * size // (size - 2 * margin) for x in range(size - 2 * margin)]
        pixels = [[VOID] * margin + [row[x] for x in kept] + [VOID] * margin for row in pixels]
    return pixels


def _recede(pixels: Pixels, layers: Layers, scale: int, display: Display) -> None:
    """Whatever is behind a figure steps back into shadow, or the two would run together."""
    if set(layers.scenery) <= {"wall", "floor", "hatch", "left", "right"}:
        return
    for row in pixels[:-scale]:
        inner = row[scale:-scale]
        if display.colours >= 256:
            row[scale:-scale] = [
                darker(pixel, 0.55 if layers.explorer or scale == 1 else 0.3) for pixel in inner
            ]
        else:
            row[scale:-scale] = [VOID if pixel >> 24 == BLACK else _SHADOW for pixel in inner]


def _light(pixels: Pixels, torch: tuple[int, int], glow: bool) -> None:
    size = len(pixels)
    shade = min(0.42, 0.15 * max(0, hypot(*torch) - 1))
    near = glow and max(map(abs, torch)) <= 1
    for y, row in enumerate(pixels):
        if shade:
            row[:] = [darker(pixel, shade) for pixel in row]
        for x in range(size) if near else ():
            away = hypot((x + 0.5) / size - 0.5 - torch[0], (y + 0.5) / size - 0.4 - torch[1])
            if steps := round(9 * max(0, 1 - away / 1.35) ** 2):
                row[x] = mix(row[x], TORCH, steps / 30)


def _typed(layers: Layers, palette: str, display: Display) -> list[list[Glyph]]:
    theme, ink = display.theme, inks(palette)
    drawn: list[list[Glyph]] = [[(" ", theme.text, theme.paper, 0)] * SIZE for _ in range(SIZE // 2)]
    scenery = [(name, 0, 0) for name in layers.scenery if name not in ("wall", "earth")]
    if layers.scenery == ("wall",):
        label(drawn, 1, 1, ":    :", theme.faint)  # or open air would look like no tile at all
    veil = [("known", 0, 0)] if layers.veiled else []
    for name, across, down in [*scenery, *_figures(layers), *veil]:
        colour = ink[INKS.get(name, "g")] if theme.paper >> 24 == 0 else theme.text
        colour = theme.dim if layers.veiled else colour
        for y, line in enumerate(TYPED[name], down // 2):
            if 0 <= y < len(drawn) and line.strip():
                start = len(line) - len(line.lstrip())
                # Scenery is see-through; a figure hides what is behind it.
                text = (
                    line.strip()
                    if name not in (*layers.scenery, "known")
                    else line.strip().replace(" ", "\0")
                )
                label(
                    drawn, start + across, y, text, colour, flags=BOLD | MARKED if name == "explorer" else 0
                )
    return drawn
