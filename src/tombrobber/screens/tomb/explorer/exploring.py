"""The part of the explorer's turn that a duel and a heist share."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial

from tombrobber.core.errors import Refused
from tombrobber.core.grid import SIDES, Cell, Side, around, side_toward
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import GIVE_UP, GO, PASS, SWITCH, Move
from tombrobber.core.tomb.names import ThingName, Verb
from tombrobber.core.tomb.table import EXIT, Pile
from tombrobber.screens.common import actions
from tombrobber.screens.common.game_screen import game_layout
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.looking import Looking
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.toolkit.interface.keys import Key, arrows
from tombrobber.toolkit.interface.menu import Choice
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.tomb import tiles as words
from tombrobber.words.tomb.legend import label

_ITEM_RANKS: dict[ThingName | None, int] = {"treasure": -2, "rope": -1, "bomb": 1}


def _item_rank(move: Move) -> int:
    """Return a sort key that puts first the moves whose item the player most likely means."""
    return _ITEM_RANKS.get(move.item, 0)


def _item_name(move: Move) -> str:
    return label(move.item) if move.item else ""


class Exploring(Mode):
    """The explorer steps, handles items or gives up."""

    about_stepping = "Step; that flips a face-down tile"

    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen)
        self._legal = engine.options(self.view)

    def question(self) -> object:
        """Return None, so that the same key may be pressed quickly for several steps."""
        return None

    @cached_property
    def _ways(self) -> dict[Side, words.StepPreview]:
        return {side: words.preview_step(self.view, side, brief=True) for side in SIDES}

    def _verb_keys(self) -> dict[Verb, Key]:
        """Return the key for each kind of move other than a step."""
        load = self.view.table.carrying
        return {
            "take": Key(actions.TAKE, self._take),
            "drop": Key(actions.DROP, partial(self._choose_item, "drop", load, "You carry nothing.")),
            "throw": Key(actions.THROW, self._throw),
            "switch": Key(actions.SWITCH, partial(self._try, SWITCH)),
            "pass": Key(actions.PASS, partial(self._try, PASS)),
            "give-up": Key(actions.GIVE_UP, partial(self._try, GIVE_UP)),
        }

    def keys(self) -> list[Key]:
        screen = self.screen
        return [
            *arrows(self.keymap, lambda side: self._try(GO[side]), "move", self.about_stepping),
            *self._verb_keys().values(),
            Key(actions.LOOK, self._look, "look", "Look at any cell, and walk there"),
            Key(actions.WALK_HOME, partial(screen.walk, EXIT), "home"),
        ]

    def _look(self, cell: Cell | None = None) -> None:
        self.screen.set_mode(Looking(self.screen, self, cell))

    def click(self, cell: Cell) -> None:
        at = self.view.table.at
        if cell in around(at):
            self._try(GO[side_toward(at, cell)])
        elif cell in self.view.table.tiles and cell != at:
            self.screen.walk(cell)
        else:
            self._look(cell)

    def _options(self, verb: Verb) -> list[Move]:
        return sorted((move for move in self._legal if move.verb == verb), key=_item_rank)

    @cached_property
    def _swaps(self) -> list[Move]:
        """The takes that would become legal if the explorer first dropped the one thing that he holds.

        There are none if he can take something already, or if he holds a bomb, which dropping would light.
        """
        drops = self._options("drop")
        if len(drops) != 1 or drops[0].item == "bomb" or self._options("take"):
            return []
        after = engine.options(foresee(self.view, drops[0]).view)
        return sorted(
            (move for move in after if move.verb == "take" and move.item != drops[0].item), key=_item_rank
        )

    def _take(self) -> None:
        """Take an item from this cell, or swap the load for one, asking which if there are several."""
        if self._swaps:
            drop = self._options("drop")[0]
            self._choose("Swap for", {_item_name(take): (drop, take) for take in self._swaps})
        else:
            self._choose_item("take", self.view.table.here, "There is nothing here to take.")

    def _choose_item(self, verb: Verb, pile: Pile, if_empty: str) -> None:
        """Take or drop an item of `pile`, asking which if several are legal.

        If none is, refuse: with the engine's reason, or with `if_empty` when the pile is empty.
        """
        if options := self._options(verb):
            self._choose(verb.capitalize(), {_item_name(move): (move,) for move in options})
        elif pile:
            self._try(Move(verb, item=pile[-1].name))  # The engine refuses this, and gives the reason.
        else:
            raise Refused(if_empty)

    def _choose(self, title: str, options: Mapping[str, Sequence[Move]]) -> None:
        if len(options) == 1:
            self._play_all(*options.values())
            return
        app = self.screen.app
        acts = [(text, partial(self._play_all, moves)) for text, moves in options.items()]
        app.open(Choice(app, title, acts, foot_of=lambda canvas: game_layout(canvas).panel))

    def _play_all(self, moves: Sequence[Move]) -> None:
        """Play several moves as one action, showing each as it is made."""
        for _ in self.seat.play_as_one(moves):
            self.screen.catch_up()

    def _why_no_throw(self) -> str:
        left, right = (engine.objection(self.view, Move("throw", side)) or "" for side in ("left", "right"))
        return left if left == right else f"{left} {right}"

    def _throw(self) -> None:
        """Throw the rope, asking which way if need be."""
        raise NotImplementedError

    def _try(self, move: Move) -> None:
        """Play `move`, or raise `Refused`."""
        self.screen.play(str(move))

    def draw_panel(self, column: Column) -> None:
        super().draw_panel(column)
        if self.scene.moving:
            return
        panel.draw_ways(column, self._ways)
        for verb, key in self._verb_keys().items():
            if offer := self._offer(verb):
                column.key(key.name(self.keymap), offer, key.act)

    def _offer(self, verb: Verb) -> str | None:
        """Return a few words for the panel on what this verb's key would do, or None if it can do nothing."""
        options = self._options(verb)
        if verb == "take" and self._swaps:
            return f"swap for {_item_name(self._swaps[0])}" if len(self._swaps) == 1 else "swap for…"
        if not options:
            return None
        if options == [Move("drop", item="bomb")]:
            return "light the bomb"
        if options[0].item:
            return f"{verb} the {_item_name(options[0])}" if len(options) == 1 else f"{verb}…"
        return {"throw": "throw the rope", "give-up": "give up"}.get(verb, verb)
