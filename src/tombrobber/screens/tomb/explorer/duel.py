"""The mode for the explorer's turn in a duel."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from tombrobber.ai.tomb.advice import danger
from tombrobber.core.errors import Refused
from tombrobber.core.text import plural
from tombrobber.core.tomb import cave_in
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import GIVE_UP, GO, Move
from tombrobber.core.tomb.stages import lit_bomb_cells
from tombrobber.core.tomb.table import BOMB, EXIT, worth
from tombrobber.play.tomb.match import undo_limit
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.screens.common import actions
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.explorer.exploring import Exploring
from tombrobber.screens.tomb.explorer.peeking import Peeking
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import ENTER, Key
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words.tomb.suggestions import reason
from tombrobber.words.tomb.tiles import BLAST_PREVIEW

if TYPE_CHECKING:
    from tombrobber.ai.tomb.computer.suggesting import Suggestion


class DuelExploring(Exploring):
    """In a duel a move can seldom be undone, so the explorer is warned before a bad one, and is advised."""

    seat: TombSeat
    _suggested: "Suggestion | None" = None

    @cached_property
    def _saving_throws(self) -> list[Move]:
        """The throws of the rope that would make a dangerous way safe."""
        risky = [move for move in self._options("throw") if self._ways[move.side].verdict != "open"]
        return [move for move in risky if not danger(foresee(self.view, move).view, GO[move.side])]

    def keys(self) -> list[Key]:
        screen = self.screen
        keys = super().keys()
        if self._suggested:
            keys.insert(0, Key(ENTER, partial(screen.play, str(self._suggested.move)), "play it", vital=True))
        short = "advice" if self._may_be_advised else ""
        keys.append(
            Key(actions.HINT, self._suggest, short, "Advice, which marks a win as hinted", vital=True)
        )
        keys += [self.scene.map_key(), self.unseen_key()]
        if self.seat.must_look_away:
            keys.append(Key(actions.PEEK, lambda: screen.set_mode(Peeking(screen)), "peek"))
        limit = undo_limit(self.seat.table.tileset)
        return [*keys, Key(actions.UNDO, self.seat.undo, "undo", f"Undo, as far as the last {limit}")]

    @property
    def _may_be_advised(self) -> bool:
        return bool(self.seat.setup.line_up.computers_level) or self.seat.is_practice

    def _suggest(self) -> None:
        if not self._may_be_advised:
            raise Refused("The explorer gets advice only against the computer, or in practice.")
        self._suggested = self._suggested or self.seat.suggestion()

    def mark_cells(self, canvas: Canvas) -> None:
        super().mark_cells(canvas)
        self.scene.pointed = self._suggested.cell if self._suggested else None

    def _throw(self) -> None:
        """Throw the rope, asking which way unless only one is legal or only one removes a danger."""
        options = self._saving_throws if len(self._saving_throws) == 1 else self._options("throw")
        if options:
            labels = (f"{panel.ARROWS[m.side]} {m.side}: {self._ways[m.side].what}" for m in options)
            self._choose("Throw", {text: (move,) for text, move in zip(labels, options, strict=True)})
        else:
            raise Refused(self._why_no_throw())

    def _try(self, move: Move) -> None:
        """Play `move`, but first ask for confirmation if it earns a warning.

        Only Enter confirms, since the same key pressed again may be a slip.
        """
        play = partial(self.screen.play, str(move))
        if move in self._legal and (warning := self._warning(move)):
            self.screen.ask(move, f"{warning} Enter does it anyway.", play)
        else:
            play()

    def _warning(self, move: Move) -> str | None:
        """Return a sentence that warns against `move`, or None if it is safe or warnings are off."""
        if not self.screen.app.settings.warnings:
            return None
        if move == GIVE_UP:
            table = self.view.table
            gift = " with a flare" if table.tileset.quitters_flare else ""
            return f"Giving up ends your run, and {self.screen.names[table.dm - 1]} explores{gift}."
        risk = danger(self.view, move)
        if risk is None:
            return None
        if risk.kind == "death":
            return f"That is certain death, by the {risk.cause}."
        if risk.kind == "stall":
            return "That flips nothing, so it would end your run."
        return "There is no known way back from down there."

    def remarks(self, canvas: Canvas) -> list[Span]:
        """Return the one most pressing piece of advice for the explorer, if there is any."""
        table, theme, fill = self.view.table, canvas.theme, self.keymap.fill
        if self._suggested:
            return [(f"Advice: {self._suggested.move}. {reason(table, self._suggested)}", theme.accent)]
        if bombs := lit_bomb_cells(table):
            things = [thing for cell in bombs for thing in table.pile(cell) + table.carrying]
            moves = plural(min(thing.fuse for thing in things if thing.fuse), "move")
            return [(f"In {moves} the bomb clears the numbered cells. The exit is safe.", theme.bad)]
        if worth(table.carrying):
            return [
                (fill("Now get it to the exit. {walk_home} walks home, if a safe way is known."), theme.good)
            ]
        if worth(table.here) and cave_in.threatens(table) and table.at != EXIT:
            return [("When you lift it, the DM may bring down one tile behind you.", theme.accent)]
        if not self._options("go"):
            return [(fill("There is no way to go. {give_up} gives up the run."), theme.accent)]
        if self._saving_throws:
            side, key = self._saving_throws[0].side, self.keymap.name(actions.THROW)
            return [(f"Thrown {side} ({key}), the rope would make that way safe.", theme.accent)]
        return [(BLAST_PREVIEW, theme.text)] if BOMB in table.carrying else []
