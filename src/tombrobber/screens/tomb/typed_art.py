"""Types one cell of the tomb from its layers, for terminals that cannot paint."""

from tombrobber.screens.tomb.layers import Layers, name_of
from tombrobber.screens.tomb.palettes import inks
from tombrobber.screens.tomb.typed_sprites import INKS, TYPED
from tombrobber.toolkit.canvas import BOLD, MARKED, Glyph
from tombrobber.toolkit.colour import Colour
from tombrobber.toolkit.pixels import label
from tombrobber.toolkit.theme import Display

_WIDTH, _HEIGHT = 8, 4
_Rows = list[list[Glyph]]


def typed(layers: Layers, palette: str, display: Display) -> _Rows:
    theme = display.theme
    drawn: _Rows = [[(" ", theme.text, theme.paper, 0)] * _WIDTH for _ in range(_HEIGHT)]

    def colour(name: str) -> Colour:
        if layers.card:
            return theme.dim
        return inks(palette)[INKS.get(name, "g")] if theme.is_dark else theme.text

    if layers.scenery == ("wall",):
        label(drawn, 1, 1, ":    :", theme.faint)  # or open air would look like no tile at all
    for name in layers.scenery:
        for y, line in enumerate(TYPED.get(name, ())):
            label(drawn, 0, y, line.replace(" ", "\0"), colour(name))
    if layers.card:
        _card(drawn, layers, display)
    for name, shift in _things(layers):
        _figure(drawn, name, shift, 0, colour(name))
    if layers.explorer:
        across, down = layers.explorer
        _figure(drawn, "explorer", across + 1, down // 2, colour("explorer"), BOLD | MARKED)
    if "right" in layers.scenery:
        for y in range(_HEIGHT):
            label(drawn, _WIDTH - 1, y, "#", colour("right"))
    if layers.effect:
        _figure(drawn, layers.effect, 0, 0, colour(layers.effect))
    _labels(drawn, layers, display)
    return drawn


def _things(layers: Layers) -> list[tuple[str, int]]:
    """Those that there is room for, each with its place across. The most urgent is last, and so on top."""
    if layers.explorer == (0, 0):
        return []
    shifts = (1,) if layers.climbable else (1, -2)  # a second thing would hide the ladder
    return list(zip(layers.things, shifts, strict=False))[::-1]


def _figure(drawn: _Rows, name: str, across: int, down: int, colour: Colour, flags: int = 0) -> None:
    """Scenery is see-through, but a figure hides what is behind it."""
    for y, line in enumerate(TYPED[name], down):
        if 0 <= y < _HEIGHT and line.strip():
            label(drawn, len(line) - len(line.lstrip()) + across, y, line.strip(), colour, flags=flags)


def _card(drawn: _Rows, layers: Layers, display: Display) -> None:
    assert layers.card is not None
    player, _, note = layers.card
    if not layers.scenery:
        inside = "" if layers.things else "?"
        for y, line in enumerate(("+------+", f"|{inside:^6}|", "|      |", "+------+")):
            label(drawn, 0, y, line, display.theme.faint)
        label(drawn, (_WIDTH - len(note)) // 2, 2, note, display.theme.dim)
    label(drawn, 0, 0, layers.card_mark, display.theme.players[player - 1], flags=BOLD | MARKED)


def _labels(drawn: _Rows, layers: Layers, display: Display) -> None:
    theme, stood_on = display.theme, layers.explorer == (0, 0)
    if layers.load and stood_on and not layers.tag and not layers.effect:
        label(drawn, 0, 0, f"+{name_of(layers.load)}"[:_WIDTH].rjust(_WIDTH, "\0"), theme.text)
    for y, (text, purpose, underfoot) in enumerate(layers.labels(), layers.first_label_row):
        colour = theme.bad if purpose in ("ends the run", "blocks") else theme.accent
        if underfoot:
            y, text = -1, text.rjust(_WIDTH, "\0")
        elif layers.card:
            text = text.rjust(_WIDTH, "\0")
        else:
            text = (f" {text} " if len(text) < 6 else text).center(_WIDTH, "\0")
        label(drawn, 0, y, text, colour, flags=BOLD)
