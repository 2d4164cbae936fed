"""A tomb from a picture (see `tombrobber.core.tomb.sketch`), with short ways to play it and look at it."""

import pytest

from tests.helpers import heist
from tombrobber.core.errors import Refused
from tombrobber.core.heist.heist import start
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.sketch import KINDS, lay_out, pile_of
from tombrobber.core.tomb.table import held_by
from tombrobber.core.tomb.tileset import Kind


class Tomb:
    """Rows are parted by ` / `. Keywords define more kinds of tile."""

    def __init__(self, picture, bag="", carrying="", limits=None, **more):
        kinds = KINDS | {name: Kind(name, **how) for name, how in more.items()}
        state = lay_out(picture.replace(" / ", "\n"), bag, kinds=kinds)
        load = [
            thing
            for name in carrying.split()
            for thing in (held_by(kinds[name]) if name in more else pile_of([name]))
        ]
        table = state.table._replace(
            carrying=tuple(sorted(load)), tileset=state.table.tileset._replace(**limits or {})
        )
        self.state = state._replace(table=table)
        self.events = []

    def __getattr__(self, name):
        return getattr(self.state.table, name)

    def play(self, moves):
        for move in moves.split("; "):
            self.state, events = engine.apply(self.state, engine.parse(move))
            self.events += events
        return self

    def refusal(self, move):
        with pytest.raises(Refused) as refused:
            engine.apply(self.state, engine.parse(move))
        return str(refused.value)

    def lying(self, x, y):
        return " ".join(thing.name for thing in self.pile((x, y)))

    def view(self, viewer):
        return engine.view(self.state, viewer)

    @property
    def legal(self):
        return sorted(map(str, engine.legal(self.state)))

    @property
    def load(self):
        return " ".join(thing.name for thing in self.carrying)

    @property
    def death(self):
        return next((event.cause for event in self.events if event.kind == "died"), None)


class Robbery(Tomb):
    """The same, for a heist."""

    def __init__(self, rows, runs=1):
        self.state, self.events = start(heist(rows, runs)), []
