"""The drawings of each feature, in each of its conditions."""

from typing import NamedTuple

from tombrobber.core.tomb.names import Condition, Feature
from tombrobber.toolkit.drawing.pixels import Sprite


class Drawing(NamedTuple):
    """The pictures of one feature in one condition.

    `ink` is the character in `palettes` that colours the typed picture. `tag` names the feature in up to
    seven letters, for when something covers its typed picture, and is empty if the feature does nothing.
    `pictures` is eight lines of pixels, with the typed picture after a bar on the first four.
    """

    ink: str
    tag: str
    pictures: str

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
    ("spikes", None): Drawing("r", "SPIKES", r"""
        ........  |
        ........  |
        ........  |/\/\/\/\
        .w..w..w  |
        .w..w..w
        .g..g..g
        gggggggg
        ........
    """),
    ("gas", None): Drawing("e", "GAS", r"""
        ........  | (~~~)
        ..eE....  |( GAS~)
        .eeeE.e.  | (~~~)
        .EeEeeeE  |
        eE.eeEe.
        .eeEe.E.
        ..EeE...
        ........
    """),
    ("stalactite", None): Drawing("r", "STALACT", r"""
        GggggggG  |\^^^^^^/
        .gwgggG.  |  \  /
        .gwggG..  |   \/
        ..wgG...  |
        ..wgG...
        ...r....
        ........
        ........
    """),
    ("stalactite", "spent"): Drawing("g", "", r"""
        ...GG...  |  ''''
        ........  |
        ........  | .o..o.
        ........  |
        ........
        ........
        ...G.G..
        ........
    """),
    ("shiny", None): Drawing("c", "SHINY", r"""
        ...w....  | \ | /
        ...c..w.  |- <*> -
        ..cwc...  | / | \
        wcwwwcw.  |
        ..cwc...
        .w.c....
        ...w....
        ........
    """),
    ("gate", None): Drawing("g", "GATE", r"""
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
        .g.g.g.g  ||      |
        G......G  ||      |
        G......G  |
        G......G
        G......G
        G......G
        ........
    """),
    ("locked-door", None): Drawing("n", "LOCKED", r"""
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
    ("one-way", None): Drawing("r", "ONE-WAY", r"""
        .rrrrrr.  | [1-WAY]
        .rwwwwr.  |    |
        .rrrrrr.  |    |
        ...G....  |
        ...G....
        ...G....
        ..GGG...
        ........
    """),
    ("one-way", "spent"): Drawing("g", "", r"""
        ........  |
        ........  |
        ........  |    ,
        ........  |
        ........
        ........
        ...GG...
        ........
    """),
    ("conveyor-left", None): Drawing("y", "<< BELT", r"""
        ..y...y.  |
        .yy..yy.  |
        yyy.yyy.  |
        .yy..yy.  |<<<<<<<<
        ..y...y.
        ........
        ........
        gGgGgGgG
    """),
    ("conveyor-right", None): Drawing("y", "BELT >>", r"""
        y...y...  |
        yy..yy..  |
        yyy.yyy.  |
        yy..yy..  |>>>>>>>>
        y...y...
        ........
        ........
        GgGgGgGg
    """),
    ("switch", None): Drawing("r", "SWITCH", r"""
        ........  |
        ..rr....  |   on o
        ..rr....  |    _/
        ..g.....  |
        .g......
        .g......
        GGG.....
        ........
    """),
    ("switch", "off"): Drawing("e", "SWITCH", r"""
        ........  |
        ee......  | o off
        ee......  |  \_
        .g......  |
        ..g.....
        ..g.....
        .GGG....
        ........
    """),
    ("crumbling", None): Drawing("3", "CRUMBLE", r"""
        ........  |
        ........  |
        ........  |
        ........  |=-.-,-.=
        ........
        ........
        ........
        4k4k4k4k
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
