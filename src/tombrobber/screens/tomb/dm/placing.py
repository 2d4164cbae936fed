"""The modes for the DM's turn: the look-away banner, and then the laying of tiles."""

from functools import partial

from tombrobber.ai.tomb.advice import access
from tombrobber.ai.tomb.computer.habits import category_of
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
from tombrobber.screens.tomb.pictures.layers import Card, Layers, of_kind
from tombrobber.screens.tomb.scene import scene_theme
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas, text_width
from tombrobber.toolkit.drawing.theme import Theme
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, FORWARD, Key, bare_arrows, heading
from tombrobber.toolkit.interface.widgets import Column, Span, messages
from tombrobber.words.tomb.legend import meaning, topics_of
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
    """The DM picks a card from his hand for each empty cell in turn, and then lays them all.

    The hand opens with the picks already `_suggested`, and his first pick of his own replaces them all.

    A card is known by its index in the hand. `_picks` has one for each cell dealt with so far, or None for a
    cell left empty. The line under the hand tells what has just happened until `_explaining` is set, and from
    then on explains the `_pointed` card.
    """

    seat: TombSeat

    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen)
        self.view = self.seat.private_view()
        self.scene.zoomed_out = False
        self._sides = self.view.table.to_fill
        self._access = access(self.view)
        self._picks: list[int | None] = []
        self._pointed = 0
        self._explaining = self._suggested = False
        if screen.suggests_placements:
            self._suggest()

    @property
    def _placed(self) -> dict[Side, int]:
        """The cards picked so far, by the side of the explorer on which each goes."""
        return {side: card for side, card in zip(self._sides, self._picks, strict=False) if card is not None}

    @property
    def _complete(self) -> bool:
        return len(self._placed) == tiles_to_lay(self.view.table)

    @property
    def _may_skip(self) -> bool:
        """Whether the next cell may be left empty, because there are more cells than tiles to lay."""
        spare_cells = len(self._sides) - tiles_to_lay(self.view.table)
        if self._suggested:
            return spare_cells > 0
        return not self._complete and self._picks.count(None) < spare_cells

    def question(self) -> object:
        """Return a value that changes with the last pick, so that a doubled Enter does not lay the tiles."""
        return self, self._complete

    def keys(self) -> list[Key]:
        cards = len(self.view.hand)
        short = "pick your own" if self._suggested else "" if self._complete else "pick"
        keys = [Key(ENTER, self._enter, "lay them" if self._complete else "", "DM: lay the tiles")]
        keys.append(heading(f"1-{cards}", short, "DM: a tile for the marked cell"))
        keys += [Key(fixed(str(card + 1)), partial(self._pick, card)) for card in range(cards)]
        if self._may_skip:
            keys.append(Key(fixed("0"), partial(self._pick, None), "leave empty", "DM: leave the cell empty"))
        keys += [
            Key(actions.SUGGEST, self._suggest, "" if self._suggested else "suggest"),
            Key(
                fixed("backspace", "delete"),
                self._take_back,
                "take back" if self._picks and not self._suggested else "",
                "DM: take one back",
            ),
            *bare_arrows(
                self._point, "explain" if self._suggested or not self._picks else "", "DM: explain each tile"
            ),
        ]
        if self.seat.talk:
            look = partial(self.screen.set_mode, Looking(self.screen, self))
            keys.append(Key(actions.POINT_IN_TOMB, look, "", "Choose a cell to point at"))
        if self.seat.must_look_away:
            keys.append(Key(actions.SHOW, self._hide, "hide", "DM: hide the hand again", also=(ESCAPE,)))
        return [*keys, self.scene.map_key()]

    def _hide(self) -> None:
        self.screen.set_mode(LookAway(self.screen, self))

    def _point(self, side: Side) -> None:
        if self._explaining:
            self._pointed = (self._pointed + (1 if side in FORWARD else -1)) % len(self.view.hand)
        self._explaining = True

    def _pick(self, card: int | None) -> None:
        """Pick the card with this index for the next cell, or with None leave it empty.

        Refuse if the card is used, or no more are needed.
        """
        if self._suggested:
            self._picks, self._suggested = [], False
        if card is None:
            self._picks.append(None)
            return
        self._pointed = card
        if self._complete:
            raise Refused("Every cell has its tile: Enter lays them.")
        if card in self._picks:
            raise Refused("That tile is placed already.")
        self._picks.append(card)

    def _take_back(self) -> None:
        del self._picks[-1:]
        self._suggested = False

    def _suggest(self) -> None:
        """Replace the picks with those that the computer would make."""
        names: list[str | None] = [kind.name for kind in self.view.hand]
        suggested = dict(self.seat.suggestion().tiles)
        self._picks, self._suggested = [], True
        for side in self._sides:
            card = names.index(suggested[side]) if side in suggested else None
            self._picks.append(card)
            if card is not None:
                names[card] = None

    def _enter(self) -> None:
        """Lay the tiles if all are picked. Otherwise pick the card that is pointed at."""
        if not self._complete:
            self._pick(self._pointed)
            free = [card for card in range(len(self.view.hand)) if card not in self._picks]
            self._pointed, self._explaining = free[0] if free else self._pointed, True
            return
        tiles = tuple((side, self.view.hand[card].name) for side, card in self._placed.items())
        self.screen.play(str(Move("place", tiles=tiles)))

    def click(self, cell: Cell) -> None:
        """Take back the pick for `cell`, with all those made after it."""
        cells = [beside(self.view.table.at, side) for side in self._sides]
        if cell in cells:
            del self._picks[cells.index(cell) :]
            self._suggested = False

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
        scene.marked = None if self._complete else beside(table.at, self._sides[len(self._picks)])

    def draw_panel(self, column: Column) -> None:
        super().draw_panel(column)
        theme = column.canvas.theme
        for index, side in enumerate(self._sides):
            now = index == len(self._picks) and not self._complete
            pick = "?" if now else str(self._placed[side] + 1) if side in self._placed else " "
            (note, colour), name = self._note(side, theme), ""
            if side in self._placed:
                name = card_name(self.view.table, self.view.hand[self._placed[side]])
                if note and self._access[side] == "no":
                    note = "no way in"  # This fits beside a name.
                if note:
                    name = _name_beside(note, name, column.box.width - 4)
            column.line((f"{panel.ARROWS[side]} {pick} ", theme.accent), (name, theme.text), (note, colour))
        spare = [card for card in range(len(self.view.hand)) if card not in self._picks]
        if self._complete and spare:
            column.line((f"× {spare[0] + 1} ", theme.accent), ("back in the bag", theme.dim))
        if self._suggested:
            at_stake = any(category_of(kind) != "other" for kind in self.view.hand)
            column.line(("This is a suggestion.", theme.good))
            column.line(("" if at_stake else "No treasure, no trap.", theme.good))
        elif not self._complete:
            column.line(("? ", theme.accent), ("which tile?", theme.text))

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
        about = meaning(topics_of(hand[self._pointed])[0])
        remarks = [
            (self.screen.alert or self.screen.absence_remark(), theme.bad),
            (about if self._explaining else "", theme.text),
            (self.screen.coach_advice(), theme.good),
        ]
        vital = [] if self._explaining else self.screen.vital_news()
        line = Box(1, tray.bottom - 1, tray.width - 2, 1)
        messages(canvas, line, self.screen.story, [remark for remark in remarks if remark[0]][:1], vital)

    def _draw_card(self, canvas: Canvas, box: Box, card: int, size: int) -> None:
        """Draw one clickable card of the hand, with its number and name. One that he picked is face down."""
        theme, table, kind = canvas.theme, self.view.table, self.view.hand[card]
        used = card in self._picks and not self._suggested
        layers = (
            Layers(card=Card(table.dm, self.seat.setup.line_up.initials[table.dm - 1]))
            if used
            else of_kind(kind, table)
        )
        canvas.paste(
            box.x + (box.width - size) // 2,
            box.y + 1,
            picture(layers, table.tileset.palette, canvas.display, size),
        )
        number = f" {panel.ARROWS[self._sides[self._picks.index(card)]] if used else card + 1} "
        tab = box._replace(height=1).centred(3, 1)
        canvas.fill(tab, theme.dim if used else theme.accent, MARKED)
        canvas.write(tab.x, tab.y, number, theme.paper, BOLD)
        name = card_name(table, kind)
        canvas.centre(
            box._replace(width=box.width - 1),
            box.bottom - 1,
            name,
            theme.accent if card == self._pointed and self._explaining else theme.text,
        )
        canvas.on_click(
            box, self._enter if self._complete and not self._suggested else partial(self._pick, card)
        )
