"""The key to the map, in the panel's place."""

from tombrobber.core.tomb.table import EXIT_KIND
from tombrobber.core.tomb.tileset import Kind
from tombrobber.screens.tomb import minimap
from tombrobber.screens.tomb.layers import Card, Layers, of_kind
from tombrobber.toolkit.widgets import Column


def map_legend(column: Column, palette: str, explorer: int) -> None:
    entries = {
        "here": of_kind(Kind(""))._replace(explorer=(0, 0), player=explorer),
        "exit": of_kind(EXIT_KIND),
        "gold": of_kind(Kind("", holds="treasure")),
        "danger": of_kind(Kind("", feature="spikes")),
        "climb": of_kind(Kind("", ladder=True)),
        "shut": of_kind(Kind("", feature="gate")),
        "floor": of_kind(Kind("")),
        "drop": of_kind(Kind("", "open")),
        "stone": of_kind(Kind("", "stone")),
        "hatch": of_kind(Kind("", "trapdoor")),
        "item": of_kind(Kind("", holds="key")),
        "unseen": Layers(card=Card(3 - explorer, "")),
    }
    canvas, box = column.canvas, column.rest
    down = 3 if box.height >= 17 else 2
    for index, (name, layers) in enumerate(entries.items()):
        x, y = box.x + index % 2 * (box.width // 2), box.y + index // 2 * down
        canvas.paste(x, y, minimap.picture(layers, palette, canvas.display, 4), box)
        canvas.write(x + 5, y, name, canvas.theme.dim)
