"""Tomb Robber by ear."""

from tombrobber.ai.tomb.routes import route
from tombrobber.core.errors import Refused
from tombrobber.core.grid import SIDES, Cell, beside, distance
from tombrobber.core.text import harmless, listed, plural
from tombrobber.core.tomb.moves import parse_cell
from tombrobber.core.tomb.placing import tiles_to_lay
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT
from tombrobber.core.tomb.terrain import explorer_obstacle
from tombrobber.lines.plain import Command, Talk
from tombrobber.lines.stream import say
from tombrobber.play.sessions.tomb import TombSession
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands
from tombrobber.words import tomb as words
from tombrobber.words.tomb_events import story


class TombTalk(Talk):
    spelling = (
        "The explorer: up, left, right, down, pass, give-up, take rope, drop rope, throw left, switch. "
        "The DM: place up=stone left=floor. Cells are x,y from the exit; y grows downward."
    )

    def __init__(self, keeper: Keeper, settings: Settings, session: TombSession) -> None:
        super().__init__(keeper, settings)
        self.session = session
        self.names = words.player_names(settings, session.solo)

    @property
    def view(self) -> View:
        """Two people hear all that is said, so it is the shared view, apart from a hand and `peek`."""
        return self.session.view()

    def own_commands(self) -> dict[str, Command]:
        return {
            "look": (self._look, "the whole tomb; with a direction or a cell, as in look 2,-1, that cell"),
            "moves": (self._moves, "the legal moves"),
            "hint": (self._hint, "a suggested move or placement"),
            "peek": (self._peek, "the face-down tiles that you laid"),
            "walk": (
                lambda where: self._walk(self._cell(where)),
                "go to a cell by a known safe way: walk 2,-1",
            ),
            "home": (lambda _: self._walk(EXIT), "walk to the exit"),
        }

    def greet(self) -> None:
        say(f"Tomb Robber: {harmless(self.session.title)}. Bring a treasure to the exit, at 0,0.")
        if not self.session.solo:
            say("Plain mode cannot hide the DM's hand: the explorer must look away, or not listen.")

    def move(self, text: str) -> None:
        say(story(self.session.play(text), self.names))

    def history(self) -> list[str]:
        return [story(played.events, self.names) for played in self.session.log if played.events]

    def prompt(self) -> None:
        session = self.session
        while (events := session.advance()) is not None:
            say(
                story(events, self.names)
                or f"{words.standing(session, self.names)} Next: {session.table.tileset.title}."
            )
        table = session.table
        if table.phase == "over":
            match = len(session.tilesets) > 1
            say(
                words.standing(session, self.names)
                if match
                else f"Game over. {words.outcome(table, self.names)}"
            )
            say(f"To play it again: {commands.again(session.setup)}")
        elif table.phase == "place":
            self._prompt_dm()
        elif table.phase == "explore":
            self._prompt_explorer()
        else:
            say(f"{self.names[(table.decider or 1) - 1]} chooses: {', '.join(session.legal())}.")

    def _prompt_dm(self) -> None:
        view = self.session.view(self.session.decider)
        table = view.table
        sides = [
            side + " (out of his reach)" * bool(explorer_obstacle(table, side)) for side in table.to_fill
        ]
        say(f"{self.names[table.dm - 1]} places {plural(tiles_to_lay(table), 'tile')}: {listed(sides)}.")
        described = [(harmless(kind.name), ", ".join(words.kind_parts(table, kind))) for kind in view.hand]
        say(
            f"Hand: {'; '.join(name if name == parts else f'{name} ({parts})' for name, parts in described)}."
        )

    def _prompt_explorer(self) -> None:
        table = self.view.table
        load = listed(words.pile_names(table.carrying)) or "nothing"
        who, where = self.names[table.explorer - 1], words.cell_name(table.at)
        here = words.glance(self.view, table.at)
        say(f"Turn {table.turn}. {who} is at {where}, carrying {load}. Here: {here}.")
        ways = [(side, *words.way(self.view, side)) for side in SIDES]
        say(" ".join(f"{side.title()}: {what}{f', {how}' * (how != 'open')}." for side, what, how in ways))
        if table.stall_in <= words.STALL_COUNTDOWN:
            say(f"The run ends in {plural(table.stall_in, 'turn')} unless a tile is flipped.")

    def _cell(self, where: str) -> Cell:
        at = self.view.table.at
        near: dict[str, Cell] = {"here": at, **{side: beside(at, side) for side in SIDES}}
        return near.get(where) or parse_cell(where)

    def _look(self, where: str) -> None:
        view = self.view
        if where:
            say(words.explain(view, self._cell(where), self.names))
            return
        table = view.table
        say(f"{plural(table.bag, 'tile')} in the bag. The tomb, nearest first:")
        for cell in sorted(
            {*table.tiles, *table.backs, *table.things}, key=lambda c: (distance(c, table.at), c)
        ):
            say(f"{cell[0]},{cell[1]}: {words.glance(view, cell)}.")
        self.prompt()

    def _moves(self, _: str) -> None:
        legal = self.session.legal()
        if self.view.table.phase == "place":
            say(f"{plural(len(legal), 'placement')}, such as: {harmless(legal[0])}")
        else:
            say(f"Moves: {', '.join(legal) or 'none'}.")

    def _hint(self, _: str) -> None:
        if self.session.decider is None:
            raise Refused("The game is over.")
        say(f"Suggestion: {harmless(str(self.session.suggestion()), 2000)}")

    def _peek(self, _: str) -> None:
        view = self.session.view(self.session.decider)
        say(*[f"{x},{y}: {words.glance(view, (x, y))}." for x, y in sorted(view.known)] or ["You have none."])

    def _walk(self, goal: Cell) -> None:
        for move in route(self.view, goal):
            self.move(str(move))
            if not self.session.walking_on:
                break
        self.prompt()
