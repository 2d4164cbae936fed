"""The table of each game's line modes, which are imported on first use."""

from pkgutil import resolve_name
from typing import cast

from tombrobber.lines.plain import LineModes
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.setup import GameName

LINE_MODES: dict[GameName, str] = {
    "slider": "tombrobber.lines.slider.plain:SLIDER_LINES",
    "tomb": "tombrobber.lines.tomb.plain:TOMB_LINES",
    "heist": "tombrobber.lines.heist.plain:HEIST_LINES",
}
EDITORS: dict[GameName, str] = {
    "slider": "tombrobber.lines.slider.editor:PlainBoardEditor",
    "heist": "tombrobber.lines.heist.editor:PlainHeistEditor",
}


def line_modes_of(game: GameName) -> LineModes[SomeSeat, object]:
    return cast("LineModes[SomeSeat, object]", resolve_name(LINE_MODES[game]))
