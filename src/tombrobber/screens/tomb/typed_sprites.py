"""The tomb's pictures in ASCII, eight characters by four, for few colours or none. Spaces are clear."""

from tombrobber.screens.tomb import features
from tombrobber.toolkit.pixels import sheet

_SHEET = r"""
  stone     back      known     floor     hatch     ladder    left      right     up
: ########  +------+  .      .                        |--|    #                #  ########
: ########  |      |                                  |--|    #                #
: ########  |      |                                  |--|    #                #
: ########  +------+  '      '  ========  ==[__]==    |--|    #                #

  down      exit      explorer  dead      blast     smoke     sparkle   treasure  rope
:           /      \     o        .-.     \ \||/ /   . : .    *    *                  S
:           |      |    /|\      (x.x)    - BOOM -  : . : .          *    .--.        S
:           |      |    / \       |=|     / /||\ \   . : .     *          [$$]        S
: ########                                                          *                 S

  rope-coil  bomb      lit-bomb  flare     gun       slippers  trapdoor  hat       whip
:
:    __          ,        ,*       \|/                                      _n_      .--.
:   (@@)_      (_)       (!)        i       ,==-      c_ c_     [_v_]      =====     |  `~
:

  wagon     key       damsel    monster   snake
:                       (")      \^^^/
: |___|/                /V\      (o o)       __o<
:  o o       o-m       /___\     /VVV\     ~(__
:
"""

TYPED = sheet(_SHEET, 8) | {name: drawing.typed for name, drawing in features.BY_NAME.items()}
INKS = {
    **dict.fromkeys(("stone", "floor", "hatch", "left", "right", "up", "down"), "3"),
    **dict.fromkeys(("back", "known"), "8"),
    **dict.fromkeys(("treasure", "key", "sparkle", "blast", "flare"), "y"),
    **dict.fromkeys(("ladder", "rope", "rope-coil", "hat", "whip", "trapdoor"), "n"),
    **dict.fromkeys(("lit-bomb", "monster", "wagon"), "r"),
    **dict.fromkeys(("damsel", "slippers"), "p"),
    **dict.fromkeys(("explorer", "dead"), "w"),
    "snake": "e",
    "exit": "c",
    **{name: drawing.ink for name, drawing in features.BY_NAME.items()},
}
