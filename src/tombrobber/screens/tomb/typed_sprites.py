"""The tomb's pictures in ASCII, eight characters by four, for few colours or none. Spaces are clear."""

from tombrobber.screens.tomb import features
from tombrobber.toolkit.pixels import sheet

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

  damsel    monster   snake     rubble
:                                o  . O
:   (")       (o o)      _o<    . O  o
:   /_\       /VVV\     (__~     .  o .
:                               oOo.OoOo
"""

TYPED = sheet(_SHEET, 8) | {name: drawing.typed for name, drawing in features.BY_NAME.items()}
INKS = {
    **dict.fromkeys(("stone", "floor", "hatch", "left", "right", "up", "down", "rubble"), "3"),
    **dict.fromkeys(("treasure", "key", "sparkle", "blast", "flare"), "y"),
    **dict.fromkeys(("ladder", "rope", "rope-coil", "hat", "whip", "trapdoor"), "n"),
    **dict.fromkeys(("lit-bomb", "monster", "wagon"), "r"),
    **dict.fromkeys(("damsel", "slippers"), "p"),
    **dict.fromkeys(("explorer", "dead"), "w"),
    "snake": "e",
    "exit": "c",
    **{name: drawing.ink for name, drawing in features.BY_NAME.items()},
}
