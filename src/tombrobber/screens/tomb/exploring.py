"""The explorer's turn."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from tombrobber.ai.tomb.warnings import danger
from tombrobber.core.errors import Refused
from tombrobber.core.grid import SIDES, Cell, Side, around, side_toward
from tombrobber.core.text import plural
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import GIVE_UP, GO, PASS, SWITCH, Move
from tombrobber.core.tomb.stages import burning
from tombrobber.core.tomb.table import EXIT, worth
from tombrobber.core.tomb.terrain import blast_area
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.looking import Looking, Peeking
from tombrobber.screens.tomb.mode import Mode
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key, arrows
from tombrobber.toolkit.widgets import Column, Span
from tombrobber.words import tomb as words
from tombrobber.words.tomb_legend import label

if TYPE_CHECKING:
    from tombrobber.screens.tomb.screen import TombScreen

_NOTHING = {
    "take": "There is nothing here to take.",
    "drop": "You carry nothing.",
    "throw": "You carry no rope.",
}


def _wish(move: Move) -> int:
    """Sorts the likeliest first."""
    return {"treasure": -2, "rope": -1, "bomb": 1}.get(move.item, 0)


class Exploring(Mode):
    def __init__(self, screen: "TombScreen") -> None:
        super().__init__(screen)
        self._legal = engine.options(self.view)
        self._asked: dict[str, Move] = {}  # an answer counts only while its question is on show

    @cached_property
    def _ways(self) -> dict[Side, tuple[str, str]]:
        return {side: words.way(self.view, side, "×") for side in SIDES}

    def _action_keys(self) -> dict[str, Key]:
        return {
            "take": Key(("t",), partial(self._act, "take"), "", "Take an item, or swap yours for it"),
            "drop": Key(("d",), partial(self._act, "drop"), "", "Drop an item; that lights a bomb"),
            "throw": Key(("r",), partial(self._act, "throw"), "", "Throw the rope onto the next tile"),
            "switch": Key(("s",), partial(self._try, SWITCH), "", "Work the switch"),
            "pass": Key((".",), partial(self._try, PASS), "", "Pass"),
            "give-up": Key(("g",), partial(self._try, GIVE_UP), "", "Give up this run, and swap roles"),
        }

    def keys(self) -> list[Key]:
        screen, asked = self.screen, self._asked.get(self.screen.alert)
        peek = Key(
            ("p",),
            lambda: screen.become(Peeking(screen)),
            "peek",
            "Peek at the face-down tiles that you laid",
        )
        return [
            *(
                [
                    Key(("enter", "y"), partial(screen.play, str(asked)), "do it"),
                    Key(("esc", "n"), self._relent, "no"),
                ]
                if asked
                else []
            ),
            *arrows(lambda side: self._try(GO[side]), "move", "Step; that flips a face-down tile"),
            *self._action_keys().values(),
            Key(
                ("x",),
                lambda: screen.become(Looking(screen, self)),
                "look",
                "Look at any cell, and walk there",
            ),
            Key(("w",), partial(screen.walk, EXIT), "home", "Walk home by a known safe way"),
            self.scene.map_key(),
            *([] if self.session.solo else [peek]),
            Key(("u",), screen.undo, "undo", "Undo, as far as the last placement or flip"),
        ]

    def click(self, cell: Cell) -> None:
        at = self.view.table.at
        if cell in around(at):
            self._try(GO[side_toward(at, cell)])
        elif cell in self.view.table.tiles and cell != at:
            self.screen.walk(cell)
        else:
            self.screen.become(Looking(self.screen, self, cell))

    def _options(self, verb: str) -> list[Move]:
        return sorted((move for move in self._legal if move.verb == verb), key=_wish)

    @cached_property
    def _swaps(self) -> list[Move]:
        """What he could take if he first dropped the one thing that he holds. A bomb would be lit by that."""
        drops = self._options("drop")
        if len(drops) != 1 or drops[0].item == "bomb" or self._options("take"):
            return []
        after = engine.options(foresee(self.view, drops[0]).view)
        return sorted(
            (move for move in after if move.verb == "take" and move.item != drops[0].item), key=_wish
        )

    @cached_property
    def _bridges(self) -> list[Move]:
        """The throws that would make a dangerous way safe."""
        risky = [move for move in self._options("throw") if self._ways[move.side][1] != "open"]
        return [move for move in risky if not danger(foresee(self.view, move).view, GO[move.side])]

    def _act(self, verb: str) -> None:
        options, table = self._options(verb), self.view.table
        if verb == "take" and self._swaps:
            drop = self._options("drop")[0]
            self.screen.choose("Swap for", {label(take.item): (drop, take) for take in self._swaps})
            return
        if verb == "throw" and len(self._bridges) == 1:
            options = self._bridges
        if options:
            self.screen.choose(verb.title(), {self._choice(move): (move,) for move in options})
        elif verb == "throw" and any(thing.name == "rope" for thing in table.carrying):
            raise Refused("A rope can be thrown only onto a face-up tile that you could step to.")
        elif pile := {"take": table.here, "drop": table.carrying}.get(verb):
            self._try(Move(verb, item=pile[-1].name))  # for the engine's reason
        else:
            raise Refused(_NOTHING[verb])

    def _choice(self, move: Move) -> str:
        if move.verb == "throw":
            return f"{panel.ARROWS[move.side]} {move.side}: {self._ways[move.side][0]}"
        return label(move.item)

    def _try(self, move: Move) -> None:
        """What cannot be taken back asks once. Only Enter answers: the same key again may be a slip."""
        if move in self._legal and (question := self._question(move)):
            question += " Enter does it anyway."
            self._asked = {question: move}
            self.screen.app.guard()
            raise Refused(question)
        self.screen.play(str(move))

    def _relent(self) -> None:
        self.screen.alert = ""

    def _question(self, move: Move) -> str | None:
        if not self.screen.app.settings.warnings:
            return None
        if move == GIVE_UP:
            return f"Giving up ends your run, and {self.screen.names[self.view.table.dm - 1]} explores."
        risk = danger(self.view, move)
        return (
            risk
            and {
                "death": f"That is certain death, by the {risk.cause}.",
                "no-way-back": "There is no known way back from down there.",
                "stall": "That flips nothing, so it would end your run.",
            }[risk.kind]
        )

    def mark_cells(self, canvas: Canvas) -> None:
        doomed = [cell for bomb in burning(self.view.table) for cell in blast_area(bomb)]
        self.scene.badges = dict.fromkeys(doomed, ("!", canvas.theme.bad))

    def remarks(self, canvas: Canvas) -> list[Span]:
        table = self.view.table
        if bombs := burning(table):
            fuse = min(
                thing.fuse for cell in bombs for thing in table.pile(cell) + table.carrying if thing.fuse
            )
            return [
                (
                    f"In {plural(fuse, 'move')} the bomb clears the cells marked !. The exit is safe.",
                    canvas.theme.bad,
                )
            ]
        if worth(table.carrying):
            return [("Now get it to the exit. w walks home, if a safe way is known.", canvas.theme.good)]
        if not self._options("go"):
            return [("There is no way to go. g gives up the run.", canvas.theme.accent)]
        if bridges := self._bridges:
            return [
                (f"Thrown {bridges[0].side} (r), the rope would make that way safe.", canvas.theme.accent)
            ]
        return []

    def draw_panel(self, column: Column) -> None:
        super().draw_panel(column)
        if self.scene.moving:
            return
        panel.ways(column, self._ways)
        if self._swaps:
            wanted = f" {label(self._swaps[0].item)}" if len(self._swaps) == 1 else "…"
            column.key(self._action_keys()["take"], f"swap for{wanted}")
        for verb, key in self._action_keys().items():
            if options := self._options(verb):
                subject = {"throw": " the rope", "take": "…", "drop": "…"}.get(verb, "")
                if len(options) == 1 and options[0].item:
                    subject = f" the {label(options[0].item)}"
                lights = options == [Move("drop", item="bomb")]
                column.key(key, ("light" if lights else verb.replace("-", " ")) + subject)
