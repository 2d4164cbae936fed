"""Draw one cell of the tomb in plain characters, for terminals that cannot show pixels."""

from tombrobber.screens.tomb.pictures import features
from tombrobber.screens.tomb.pictures.layers import Layers, name_of
from tombrobber.screens.tomb.pictures.palettes import inks
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Glyph
from tombrobber.toolkit.drawing.colour import Colour
from tombrobber.toolkit.drawing.pixels import label, sheet
from tombrobber.toolkit.drawing.theme import Display

_SHEET = r"""
  stone     floor     hatch     ladder    left      right     up        down      exit
: ########                       H        #                #  ########            /      \
: ########                       H        #                #                      |      |
: ########                       H        #                #                      |      |
: ########  ========  ===[_]==   H        #                #            ########

  explorer  dead      blast     smoke     sparkle   treasure  rope      rope-coil  bomb
:             .-.     \ \||/ /   . : .    *    *               S
:   (@)      (x.x)    - BOOM -  : . : .          *    .--.     S           __          ,
:   / \       |=|     / /||\ \   . : .     *          [$$]     S          (##)_      (_)
:                                               *              S

  lit-bomb  flare     gun       slippers  trapdoor  hat       whip      wagon     key
:
:    ,*       \|/                                      _n_      .--.      \___/
:   (!)        i       ,==-      c_ c_     [_v_]      =====     |  `~      o o     o-m
:

  damsel    monster   snake     rubble    tied-rope
:                                o  . O    T
:   (")       (o o)      _o<    . O  o     S
:   /_\       /VVV\     (__~     .  o .    S
:                               oOo.OoOo   S
"""

TYPED = sheet(_SHEET, 8) | {name: drawing.typed for name, drawing in features.BY_NAME.items()}
INKS = {
    **dict.fromkeys(("stone", "floor", "hatch", "left", "right", "up", "down", "rubble"), "3"),
    **dict.fromkeys(("treasure", "key", "sparkle", "blast", "flare"), "y"),
    **dict.fromkeys(("ladder", "rope", "tied-rope", "rope-coil", "hat", "whip", "trapdoor"), "n"),
    **dict.fromkeys(("lit-bomb", "monster", "wagon"), "r"),
    **dict.fromkeys(("damsel", "slippers"), "p"),
    **dict.fromkeys(("explorer", "dead"), "w"),
    "snake": "e",
    "exit": "c",
    **{name: drawing.ink for name, drawing in features.BY_NAME.items()},
}


_WIDTH, _HEIGHT = 8, 4
_Rows = list[list[Glyph]]


def typed(layers: Layers, palette: str, display: Display) -> _Rows:
    """Return the picture of one cell in plain characters, as four rows of eight."""
    theme = display.theme
    drawn: _Rows = [[(" ", theme.text, theme.paper, 0)] * _WIDTH for _ in range(_HEIGHT)]

    def colour(name: str) -> Colour:
        if layers.card:
            return theme.dim
        return inks(palette)[INKS.get(name, "g")] if theme.is_dark else theme.text

    if layers.scenery == ("wall",):
        label(drawn, 1, 1, ":    :", theme.faint)  # Otherwise open air would look like no tile at all.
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
    """Return the name and the shift in columns of each thing that there is room to draw.

    The most urgent is last, so that it is drawn on top.
    """
    if layers.explorer == (0, 0):
        return []
    shifts = (1,) if layers.climbable else (1, -2)  # A second thing would hide the ladder.
    return list(zip(layers.things, shifts, strict=False))[::-1]


def _figure(drawn: _Rows, name: str, across: int, down: int, colour: Colour, flags: int = 0) -> None:
    """Draw the named picture on `drawn`, shifted by `across` and `down`. Unlike scenery, it is opaque."""
    for y, line in enumerate(TYPED[name], down):
        if 0 <= y < _HEIGHT and line.strip():
            label(drawn, len(line) - len(line.lstrip()) + across, y, line.strip(), colour, flags=flags)


def _card(drawn: _Rows, layers: Layers, display: Display) -> None:
    """Draw a face-down tile's owner on `drawn` and, if the viewer does not know the tile, its back."""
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
