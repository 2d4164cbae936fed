"""How each feature is drawn, in each of its conditions."""

from typing import NamedTuple

from tombrobber.core.tomb.names import Condition, Feature
from tombrobber.toolkit.pixels import Sprite


class Drawing(NamedTuple):
    ink: str  # of `palettes`, for the typed picture and the sign
    sign: str  # on the map, if it matters there
    pictures: str  # eight lines of pixels. Beside the first four, behind a bar, is the typed picture

    @property
    def pixels(self) -> Sprite:
        return [line.strip()[:8] for line in self.pictures.strip().splitlines()]

    @property
    def typed(self) -> Sprite:
        return [line.partition("|")[2].ljust(8) for line in self.pictures.strip().splitlines()[:4]]


def picture_name(feature: Feature, condition: Condition | None) -> str:
    return f"{feature}-{condition}" if condition else feature


# fmt: off
DRAWINGS: dict[tuple[Feature, Condition | None], Drawing] = {
    ("spikes", None): Drawing("r", "^", r"""
        ........  |
        ........  |
        ........  |/\/\/\/\
        ...w....  |
        .w.g..w.
        .g.gG.g.
        gGggGggG
        ........
    """),
    ("gas", None): Drawing("e", "%", r"""
        ........  | (~~~)
        ..eE....  |( GAS~)
        .eeeE.e.  | (~~~)
        .EeEeeeE  |
        eE.eeEe.
        .eeEe.E.
        ..EeE...
        ........
    """),
    ("stalactite", None): Drawing("r", "V", r"""
        GggggggG  |\/\  /\/
        .gwg.gG.  |   \/
        .gwG..G.  |
        ..wG....  |
        ..g.....
        ........
        ........
        ........
    """),
    ("stalactite", "spent"): Drawing("g", "", r"""
        GG.GGG.G  |'^'  '^'
        .G......  |
        ........  | .o.oO.
        ........  |
        ........
        ....g...
        .gG.GgG.
        ........
    """),
    ("shiny", None): Drawing("c", "*", r"""
        ...w....  | \ | /
        ...c..w.  |- <*> -
        ..cwc...  | / | \
        wcwwwcw.  |
        ..cwc...
        .w.c....
        ...w....
        ........
    """),
    ("gate", None): Drawing("g", "T", r"""
        GGGGGGGG  |TTTTTTTT
        .g.g.g.g  ||+|+|+|+
        .g.g.g.g  ||+|+|+|+
        GGGGGGGG  |
        .g.g.g.g
        .g.g.g.g
        .g.g.g.g
        ........
    """),
    ("gate", "open"): Drawing("g", "", r"""
        GGGGGGGG  |TTTTTTTT
        .g.g.g.g  |
        ........  |
        ........  |
        ........
        ........
        ........
        ........
    """),
    ("locked-door", None): Drawing("n", "D", r"""
        ..NNNN..  | .----.
        .NnnnnN.  | | o- |
        .NnnnnN.  | |    |
        .NnyynN.  |
        .NnykyN.
        .NnyynN.
        .NnnnnN.
        ........
    """),
    ("locked-door", "spent"): Drawing("n", "", r"""
        ..NNNN..  | .----.
        .Nn...N.  | |/   |
        .Nn...N.  | |/   |
        .Nn...N.  |
        .Nn...N.
        .Nn...N.
        .Nn...N.
        ........
    """),
    ("one-way", None): Drawing("r", "1", r"""
        .GGGGGG.  | _/\/\_
        .G.yy.G.  | |1way|
        ..yyyy..  |
        ...yy...  |
        ...yy...
        ........
        ........
        ........
    """),
    ("one-way", "spent"): Drawing("g", "", r"""
        .GGGGGG.  | ______
        .G....G.  | |shut|
        .G....G.  |
        ........  |
        ........
        ........
        ........
        ........
    """),
    ("conveyor-left", None): Drawing("y", "<", r"""
        ........  |
        ..y.....  |
        .yyyyy..  |
        ..y.....  |<<<<<<<<
        ........
        ........
        gGyGgGyG
        GkGkGkGk
    """),
    ("conveyor-right", None): Drawing("y", ">", r"""
        ........  |
        .....y..  |
        ..yyyyy.  |
        .....y..  |>>>>>>>>
        ........
        ........
        GyGgGyGg
        kGkGkGkG
    """),
    ("switch", None): Drawing("r", "/", r"""
        ........  |
        ........  |   on o
        ......rr  |    _/
        .....grr  |
        ....g...
        ...GG...
        ..GGGG..
        ........
    """),
    ("switch", "off"): Drawing("e", "\\", r"""
        ........  |
        ........  | o off
        ee......  |  \_
        eeg.....  |
        ...g....
        ...GG...
        ..GGGG..
        ........
    """),
    ("crumbling", None): Drawing("3", "", r"""
        ........  |
        ........  |
        ........  |
        ........  |=-.-,-.=
        ........
        ........
        .2...4..
        4k3k2k3k
    """),
    ("crumbling", "spent"): Drawing("3", "", r"""
        ........  |
        ........  |
        ........  |
        ........  |'      '
        ........
        ........
        ........
        3......3
    """),
}
# fmt: on

BY_NAME = {picture_name(*key): drawing for key, drawing in DRAWINGS.items()}
