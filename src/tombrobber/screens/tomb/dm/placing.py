"""The modes for the DM's turn: the look-away banner, and then the laying of tiles."""

from functools import partial

from tombrobber.ai.tomb.advice import access
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.text import plural
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.placing import tiles_to_lay
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.game_screen import Layout, game_layout
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.looking import Looking
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.screens.tomb.pictures.art import SIZE, picture
from tombrobber.screens.tomb.pictures.layers import of_kind
from tombrobber.screens.tomb.scene import scene_theme
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas, text_width
from tombrobber.toolkit.drawing.theme import Theme
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, Key, arrows, heading
from tombrobber.toolkit.interface.widgets import Column, Span, messages
from tombrobber.words.tomb.legend import meaning, topics_of
from tombrobber.words.tomb.suggestions import reason
from tombrobber.words.tomb.tiles import access_note, card_name

_TRAY_TEXT_ROWS = 3  # A rule with the cards' numbers, their names, and a line of messages.


def _card_widths(name_widths: list[int], size: int, room: int) -> list[int]:
    """Return how many columns each card of the hand gets, out of `room`.

    Each is wide enough for its name and for a picture of `size`. If they do not all fit, the widest are cut.
    """
    widths = [max(size + 4, name + 2) for name in name_widths]
    while sum(widths) > room:
        widths[widths.index(max(widths))] -= 1
    return widths


def _card_size(canvas: Canvas) -> int:
    """Return the width in pixels of the pictures on the DM's cards."""
    if not canvas.display.pixels or canvas.box.width < 110:
        return SIZE
    return 16 if canvas.box.height >= 48 else 12 if canvas.box.height >= 36 else SIZE


def _name_beside(note: str, name: str, room: int) -> str:
    """Return the first part of a card's name and a comma, or only its last word if `note` would not fit."""
    first_part = f"{name.partition(',')[0]}, "
    return first_part if len(first_part + note) <= room else f"{first_part.split()[-1]} "


def _tray(canvas: Canvas) -> Box:
    """Return the box, just above the footer, in which the DM's hand is drawn."""
    height = _TRAY_TEXT_ROWS + _card_size(canvas) // 2
    return Box(0, canvas.box.height - 1 - height, canvas.box.width, height)


class LookAway(Mode):
    """Keeps the DM's hand hidden at a shared screen, until he asks to see it.

    `hidden` is the mode that he has put away, with his picks so far, if he has seen the hand before.
    """

    def __init__(self, screen: ModalScreen, hidden: Mode | None = None) -> None:
        super().__init__(screen)
        self._hidden = hidden

    def keys(self) -> list[Key]:
        return [Key(actions.SHOW, self._show, "show the hand", "DM: show the hand")]

    def _show(self) -> None:
        self.screen.set_mode(self._hidden or Placing(self.screen))

    def mark_cells(self, canvas: Canvas) -> None:
        table = self.view.table
        self.scene.slots = {beside(table.at, side): ((), canvas.theme.dim) for side in table.to_fill}

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        doing = f"places {plural(tiles_to_lay(self.view.table), 'tile')}"
        self.draw_look_away(canvas, layout, self.view.table.dm, doing, "the hand", self._show)


class Placing(Mode):
    """The DM puts the cards that he cares about in cells, Enter fills the rest, and Enter again lays them.

    Every hand opens alike, with nothing placed. A card is known by its index in the hand, and `_placed` has
    those placed so far by their side of the explorer, the latest last. The next goes on the side `_marked`.
    `_remark` is the line under the hand, once it no longer tells what has just happened.
    """

    seat: TombSeat

    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen)
        self.view = self.seat.private_view()
        self.scene.zoomed_out = False
        self._sides = self.view.table.to_fill
        self._access = access(self.view)
        self._placed: dict[Side, int] = {}
        self._marked = self._sides[0]
        self._explained: int | None = None
        self._remark = ""

    @property
    def _complete(self) -> bool:
        return len(self._placed) == tiles_to_lay(self.view.table)

    def question(self) -> object:
        """Return a value that changes with the last pick, so that a doubled Enter does not lay the tiles."""
        return self, self._complete

    def keys(self) -> list[Key]:
        cards, look = len(self.view.hand), partial(self.screen.set_mode, Looking(self.screen, self))
        enter = "lay them" if self._complete else "fill the rest" if self._placed else "fill"
        keys = [
            heading(f"1-{cards}", "place", "DM: put that tile in the marked cell"),
            *(Key(fixed(str(card + 1)), partial(self._pick, card)) for card in range(cards)),
            Key(
                ENTER, self._enter, enter, "DM: fill the cells that are left; then lay the tiles", vital=True
            ),
            *arrows(
                self.keymap,
                self._mark,
                "cell" if len(self._sides) > 1 else "",
                "DM: mark the cell on that side",
            ),
            Key(
                actions.HINT,
                self._advise,
                "advice",
                "DM: a whole placement, and why",
                also=(actions.SUGGEST,),
            ),
            Key(
                fixed("backspace", "delete"),
                self._take_back,
                "take back" if self._placed else "",
                "DM: take one back",
            ),
            Key(actions.LOOK, look, "look"),
            self.unseen_key(),
            Key(actions.EXPLAIN, self._explain_next, "explain"),
        ]
        if self.seat.talk:
            keys.append(Key(actions.POINT_IN_TOMB, look, "", "Choose a cell to point at"))
        if self.seat.must_look_away:
            keys.append(Key(actions.SHOW, self._hide, "hide", "DM: hide the hand again", also=(ESCAPE,)))
        return [*keys, self.scene.map_key()]

    def _hide(self) -> None:
        self.screen.set_mode(LookAway(self.screen, self))

    def _mark(self, side: Side) -> None:
        if side not in self._sides:
            raise Refused("That side needs no tile.")
        self._marked = side

    def click(self, cell: Cell) -> None:
        """Mark a cell that is to be filled, or look at any other."""
        sides = {beside(self.view.table.at, side): side for side in self._sides}
        if cell in sides:
            self._marked = sides[cell]
        else:
            self.screen.set_mode(Looking(self.screen, self, cell))

    def _explain_next(self) -> None:
        self._explained = 0 if self._explained is None else (self._explained + 1) % len(self.view.hand)
        self._remark = meaning(topics_of(self.view.hand[self._explained])[0])

    def _pick(self, card: int) -> None:
        """Put a card in the marked cell, even if it or the cell is taken, and mark the next empty one."""
        kept = {side: other for side, other in self._placed.items() if other != card and side != self._marked}
        self._placed = {**kept, self._marked: card}
        self._marked = next((side for side in self._sides if side not in self._placed), self._marked)
        self._explained, self._remark = None, ""

    def _take_back(self) -> None:
        if self._placed:
            self._marked, self._remark = self._placed.popitem()[0], ""

    def _fill(self, move: Move) -> None:
        """Add the tiles of `move` that are not placed yet."""
        for side, name in move.tiles:
            spare = (
                card
                for card, kind in enumerate(self.view.hand)
                if kind.name == name and card not in self._placed.values()
            )
            if side not in self._placed:
                self._placed[side] = next(spare)

    def _advise(self) -> None:
        suggestion, self._placed = self.seat.suggestion(), {}
        self._fill(suggestion.move)
        self._explained, self._remark = None, f"Advice: {reason(self.view.table, suggestion)}"

    def _enter(self) -> None:
        picks = {
            side: self.view.hand[self._placed[side]].name for side in self._sides if side in self._placed
        }
        if self._complete:
            self.screen.play(str(Move("place", tiles=tuple(picks.items()))))
        else:
            self._fill(self.seat.completed(picks))

    def _note(self, side: Side, theme: Theme) -> Span:
        """Return a coloured phrase for the cell on this side, unless the explorer may simply step in."""
        if self.view.table.forced:
            return "he will enter", theme.bad
        return access_note(side, self._access[side]), theme.accent

    def mark_cells(self, canvas: Canvas) -> None:
        table, scene, placed = self.view.table, self.scene, self._placed
        for side in self._sides:
            cell, (note, colour) = beside(table.at, side), self._note(side, scene_theme(canvas))
            if side in placed:
                scene.overrides[cell] = of_kind(self.view.hand[placed[side]], table)
                scene.badges[cell] = str(placed[side] + 1), scene_theme(canvas).accent
            else:
                scene.slots[cell] = note.rsplit(maxsplit=1), colour
        scene.covered_rows = max(0, game_layout(canvas).scene.bottom - _tray(canvas).y)
        if self._marked in placed:
            scene.pointed = beside(table.at, self._marked)
        else:
            scene.marked = beside(table.at, self._marked)

    def draw_panel(self, column: Column) -> None:
        super().draw_panel(column)
        theme = column.canvas.theme
        for side in self._sides:
            pick = (
                str(self._placed[side] + 1) if side in self._placed else "?" if side == self._marked else " "
            )
            note, colour = self._note(side, theme)
            name = "which tile?" if pick == "?" and not note else ""
            if side in self._placed:
                name = card_name(self.view.table, self.view.hand[self._placed[side]])
                if note and self._access[side] == "no":
                    note = "no way in"  # This fits beside a name.
                if note:
                    name = _name_beside(note, name, column.box.width - 4)
            column.line((f"{panel.ARROWS[side]} {pick} ", theme.accent), (name, theme.text), (note, colour))
        spare = [card for card in range(len(self.view.hand)) if card not in self._placed.values()]
        if self._complete and spare:
            column.line((f"× {spare[0] + 1} ", theme.accent), ("back in the bag", theme.dim))

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """Draw the DM's hand across the foot of the screen, with one line of messages under it."""
        theme, hand, size, tray = canvas.theme, self.view.hand, _card_size(canvas), _tray(canvas)
        canvas.fill(tray, theme.paper)
        canvas.write(0, tray.y, "─" * tray.width, theme.players[self.view.table.dm - 1])
        widths = _card_widths(
            [text_width(card_name(self.view.table, kind)) for kind in hand], size, tray.width
        )
        left = max(0, layout.scene.width - sum(widths)) // 2
        for card, width in enumerate(widths):
            self._draw_card(
                canvas, Box(left + sum(widths[:card]), tray.y, width, tray.height - 1), card, size
            )
        remarks = [
            (self.screen.alert or self.screen.absence_remark(), theme.bad),
            (self._remark, theme.text if self._explained is not None else theme.accent),
            (self.screen.coach_advice(), theme.good),
        ]
        vital = [] if self._remark else self.screen.vital_news()
        line = Box(1, tray.bottom - 1, tray.width - 2, 1)
        messages(canvas, line, self.screen.story, [remark for remark in remarks if remark[0]][:1], vital)

    def _draw_card(self, canvas: Canvas, box: Box, card: int, size: int) -> None:
        """Draw one clickable card of the hand, with its number and name."""
        theme, table, kind = canvas.theme, self.view.table, self.view.hand[card]
        side = next((side for side, placed in self._placed.items() if placed == card), None)
        canvas.paste(
            box.x + (box.width - size) // 2,
            box.y + 1,
            picture(of_kind(kind, table), table.tileset.palette, canvas.display, size),
        )
        number = f" {card + 1}{panel.ARROWS[side] if side else ' '}"
        tab = box._replace(height=1).centred(3, 1)
        canvas.fill(tab, theme.dim if side else theme.accent, MARKED)
        canvas.write(tab.x, tab.y, number, theme.paper, BOLD)
        name = card_name(table, kind)
        canvas.centre(
            box._replace(width=box.width - 1),
            box.bottom - 1,
            name,
            theme.accent if card == self._explained else theme.text,
        )
        canvas.on_click(box, partial(self._pick, card))
