"""The tomb's pictures in ASCII, eight characters by four, for few colours or none. Spaces are clear."""

from tombrobber.toolkit.pixels import sheet

_SHEET = r"""
  stone     back      known     floor     hatch     ladder    left      right     up        down
: ########  +------+  .      .                        |--|    #                #  ########
: ########  |      |                                  |--|    #                #
: ########  |      |                                  |--|    #                #
: ########  +------+  '      '  ========  ==[__]==    |--|    #                #            ########

  exit      spikes    stalactite  fallen    gas       one-way   one-way-shut  shiny
: /      \            \/\  /\/    '^'  '^'   (~~~)     _/\/\_    ______        \ | /
: |      |               \/                 ( GAS~)    |1way|    |shut|       - <*> -
: |      |  /\/\/\/\               .o.oO.    (~~~)                             / | \
:

  conveyor-left  conveyor-right  crumbling  crumbled  locked-door  unlocked  gate      gate-open
:                                                      .----.       .----.   TTTTTTTT  TTTTTTTT
:                                                      | o- |       |/   |   |+|+|+|+
:                                                      |    |       |/   |   |+|+|+|+
: <<<<<<<<       >>>>>>>>        =-.-,-.=   '      '

  switch-on  switch-off  explorer  dead      blast     smoke     sparkle
:                           o        .-.     \ \||/ /   . : .    *    *
:    on o     o off        /|\      (x.x)    - BOOM -  : . : .          *
:     _/       \_          / \       |=|     / /||\ \   . : .     *
:                                                                      *

  treasure  rope      rope-coil  bomb      lit-bomb  flare     gun       slippers  trapdoor
:               S
:   .--.        S        __          ,        ,*       \|/
:   [$$]        S       (@@)_      (_)       (!)        i       ,==-      c_ c_     [_v_]
:               S

  hat       whip      wagon     key       damsel    monster   snake
:                                           (")      \^^^/
:    _n_      .--.    |___|/                /V\      (o o)       __o<
:   =====     |  `~    o o       o-m       /___\     /VVV\     ~(__
:
"""

TYPED = sheet(_SHEET, 8)
INKS = {
    **dict.fromkeys(("stone", "floor", "hatch", "left", "right", "up", "down", "crumbling", "crumbled"), "3"),
    **dict.fromkeys(("back", "known"), "8"),
    **dict.fromkeys(("treasure", "key", "sparkle", "blast", "flare", "conveyor-left", "conveyor-right"), "y"),
    **dict.fromkeys(
        ("ladder", "rope", "rope-coil", "hat", "whip", "trapdoor", "locked-door", "unlocked"), "n"
    ),
    **dict.fromkeys(("spikes", "stalactite", "lit-bomb", "monster", "switch-on", "wagon", "one-way"), "r"),
    **dict.fromkeys(("gas", "snake", "switch-off"), "e"),
    **dict.fromkeys(("exit", "shiny"), "c"),
    **dict.fromkeys(("damsel", "slippers"), "p"),
    **dict.fromkeys(("explorer", "dead"), "w"),
}
