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

  damsel    monster   snake     rubble    tied-rope air
:                                o  . O    T           :
:   (")       (o o)      _o<    . O  o     S           v :
:   /_\       /VVV\     (__~     .  o .    S             v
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
    "exit": "d",
    "air": "A",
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

    is_occupied = layers.things or layers.explorer
    for name in (name for name in layers.scenery if name != "air" or not is_occupied):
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
    if layers.is_still:
        _labels(drawn, layers, display)
    return drawn


def _things(layers: Layers) -> list[tuple[str, int]]:
    """Return the name and the shift in columns of each thing that there is room to draw.

    The most urgent is last, so that it is drawn on top.
    """
    if layers.stood_on:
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
    if not layers.scenery:
        inside = "" if layers.things else "?"
        for y, line in enumerate(("+------+", f"|{inside:^6}|", "|      |", "+------+")):
            label(drawn, 0, y, line, display.theme.faint)
    label(drawn, 1, 0, layers.card.mark, display.theme.players[layers.card.player - 1], flags=BOLD | MARKED)


def _labels(drawn: _Rows, layers: Layers, display: Display) -> None:
    """Write a word in the top row, which no figure uses, and the marks in the corners."""
    theme, has_gold = display.theme, "treasure" in (*layers.things, layers.load)
    word = "EXIT" if layers.is_exit else layers.tag if layers.things or layers.stood_on else ""
    if not word and layers.stood_on and layers.load not in ("", "treasure"):
        word = "+" + name_of(layers.load).removeprefix("lit-")[: _WIDTH - 1]
    elif not word and layers.price:
        word = f"${layers.price}"
    if not layers.card:
        label(
            drawn, 0, 0, word.center(_WIDTH, "\0"), theme.bad if layers.threat else theme.accent, flags=BOLD
        )
    if layers.stood_on and has_gold:
        label(drawn, _WIDTH - 1, 1 if layers.load == "treasure" else 2, "$", theme.accent, flags=BOLD)
    if more := len(layers.things) - len(_things(layers)):
        label(drawn, _WIDTH - 2, -1, f"+{min(more, 9)}", theme.accent, flags=BOLD)
    if layers.threat == "ends the run":
        label(drawn, _WIDTH - 1, 0, "!", theme.bad, flags=BOLD | MARKED)
