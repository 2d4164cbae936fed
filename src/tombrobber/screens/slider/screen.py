"""The screen on which Treasure Slider is played."""

from functools import partial

from tombrobber.ai.search import Search, briefly
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import WAIT, Move
from tombrobber.core.slider.state import Event, State
from tombrobber.play.sessions.session import RESTART, News
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import Exits
from tombrobber.screens.puzzles.picture import Looks
from tombrobber.screens.puzzles.scores import draw_result
from tombrobber.screens.puzzles.screen import PuzzleScreen
from tombrobber.screens.slider import panel, remarks
from tombrobber.screens.slider.aim import DIGITS, Aim
from tombrobber.screens.slider.landings import Landings
from tombrobber.screens.slider.pictures.legend import entries
from tombrobber.screens.slider.scene import BoardPicture, BoardScene
from tombrobber.screens.slider.typing_cells import name_of, with_column_keys
from tombrobber.toolkit.drawing.canvas import Box, Canvas, wrapped
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ESCAPE, Key, arrows, heading
from tombrobber.toolkit.interface.widgets import Column, Span, messages
from tombrobber.words.slider import sentences as words
from tombrobber.words.slider.wording import BOARD_WORDING

# Steps of the look-ahead that run before the first frame, so that marks seldom change in sight.
_MARKING_AT_ONCE = 60


class SliderScreen(PuzzleScreen[State, Move, Event]):
    looks = Looks(BoardPicture, BOARD_WORDING, entries)
    seat: SliderSeat
    aim: Aim

    def __init__(self, app: PlayerApp, seat: SliderSeat, exits: Exits) -> None:
        self.scene = BoardScene(seat.state)
        self._reach_shown = False
        super().__init__(app, seat, exits)

    def take_up(self, news: News[Event] | None) -> None:
        """The tether stays as it was for the last move, or for the one that was undone."""
        seat = self.seat
        if news and news.kind == "move":
            tethered = next((event.tethered for event in news.events if event.is_travel), self.aim.tethered)
            self.animate(self.scene.animate(news.events))
        else:
            last = seat.redoable if news and seat.redoable != RESTART else None
            last = last or next(reversed(seat.moves), None)
            tethered = last is not None and engine.parse(last).tethered
        self._find_landings()
        self.aim = Aim(seat.state, self.landings.moves, seat.waiting, tethered)
        self.scene.state = seat.state
        frames = seat.recording().frames if seat.status == "won" else ()
        self.scene.journeys = [event for frame in frames for event in frame.events if event.is_travel]

    @property
    def _shows_crosses(self) -> bool:
        return self.seat.shows_crosses(self.app.settings.warnings)

    def _find_landings(self) -> None:
        """Mark the first landings at once, and leave the rest to a job."""
        self.landings = Landings(self.seat.state, self.seat.adviser.survival if self._shows_crosses else None)
        self.job = marking = self._mark_landings()
        briefly(marking, _MARKING_AT_ONCE)

    def _mark_landings(self) -> Search[None]:
        yield from self.landings.look_ahead()
        self.app.stale = True

    @property
    def _numbered(self) -> bool:
        return self.app.settings.landing_numbers

    def goal(self) -> str:
        return (
            "You are on the same side, and you move Blue. Take turns to slide, fetch each item to its own "
            "colour's zone, and be in a zone whenever the wave comes."
        )

    def keys(self) -> list[Key]:
        """On the player's turn, the columns' letters also begin a cell's name."""
        keys = super().keys()
        if not self.seat.to_move or self.asked:
            return keys
        return with_column_keys(
            keys, self.seat.state.board.width, self.aim, self.app.keymap, not self._numbered
        )

    def move_keys(self) -> list[Key]:
        return self._waiting_keys() if self.seat.waiting else self._playing_keys()

    def _waiting_keys(self) -> list[Key]:
        return [
            *arrows(self.app.keymap, self.aim.roam, "cursor", "Move your cursor"),
            Key(actions.POINT, self.aim.point, "point"),
            *(Key(action, self._not_yet, long="") for action in (actions.MOVE, actions.WAIT)),
        ]

    def _not_yet(self) -> None:
        raise Refused(f"It is {self.others_name}'s move.")

    def after_press(self) -> None:
        super().after_press()
        self.seat.show_partner(self.aim.move, self.aim.pointing_at)

    def _playing_keys(self) -> list[Key]:
        state = self.seat.state
        tether = "let go" if self.aim.tethered else "tether"
        return [
            *arrows(self.app.keymap, self.aim.jump, "aim", "Jump from landing to landing"),
            heading("e5", "", "Type a cell to aim at it, and + to tether"),
            *([heading("0-9", "", "Aim at the landing with that number")] if self._numbered else []),
            *(Key(fixed(digit), partial(self.aim.type_digit, digit, self._numbered)) for digit in DIGITS),
            Key(fixed("+"), self.aim.tether),
            Key(actions.NEXT_LANDING, self.aim.cycle),
            Key(actions.MOVE, self._enter, "move", vital=True),
            Key(actions.TETHER, self.aim.switch_tether, tether if engine.can_tether(state) else ""),
            Key(actions.WAIT, partial(self._try, WAIT), "wait" if WAIT in self.landings.moves else ""),
            *([Key(ESCAPE, self.aim.drop, long="Drop the aim")] if self.aim.move or self.aim.typed else []),
            Key(actions.REACH, self._toggle_reach, "reach"),
            Key(actions.CROSSES, self._toggle_crosses),
        ]

    def before_press(self) -> None:
        super().before_press()
        self.aim.before_press()

    def _toggle_crosses(self) -> None:
        self.seat.switch_crosses(self.app.settings.warnings)
        self._find_landings()

    def _toggle_reach(self) -> None:
        self._reach_shown = not self._reach_shown

    def _enter(self) -> None:
        if self.aim.move:
            self._try(self.aim.move)
        elif self.hinted_move == WAIT or self.landings.moves == [WAIT]:
            self._try(WAIT)
        else:
            raise Refused("Aim at a landing first: type its cell, or use the arrows.")

    def _click(self, cell: Cell) -> None:
        """Try a move to `cell`, or a wait if the mover is on it. On the partner's turn, point at it."""
        state = self.seat.state
        if self.seat.waiting:
            if cell in state.board.cells:
                self.aim.cursor = self.aim.pointing_at = cell
            return
        if cell in self.aim.landings:
            self.aim.cursor = cell
        self._try(WAIT if cell == state.at[state.mover] else Move(cell, self.aim.tethered))

    def _try(self, move: Move) -> None:
        """Play `move`, but first ask once for confirmation if the wave would be sure to catch a token."""
        confirmed = self.asked is not None and self.asked.about == move
        if move in self.landings.moves and not confirmed and (stranded := self.landings.stranded(move)):
            self.ask(
                move, f"{words.wave_warning(stranded)} Enter plays it anyway.", partial(self.play, str(move))
            )
        else:
            self.play(str(move))

    def show_move(self, move: Move) -> None:
        state = self.seat.state
        self.aim.cursor = move.to or state.at[state.mover]
        if move != WAIT:
            self.aim.tethered = move.tethered
        self.seat.show_partner(self.aim.move, None)

    def _mark_cells(self) -> None:
        scene, spelled = self.scene, self.others_presence.aim
        partners_aim = engine.parse(spelled) if spelled else None
        aim, scene.cursor = partners_aim or self.aim.move, self.aim.cursor
        marks = self.landings.marks(aim.tethered if aim else self.aim.tethered, self.hinted_move)
        if partners_aim and partners_aim.to:
            marks[partners_aim.to] = "hint"
        scene.marks, scene.path = marks, engine.path_of(self.seat.state, aim) if aim else ()
        scene.tethered = self.aim.tethered
        scene.numbers = self.aim.numbers if self._numbered and not self.seat.waiting else {}
        scene.partners_reach = self.landings.partners_reach() if self._reach_shown else ()
        scene.pointed = self.others_presence.pointing_at or self.aim.pointing_at

    def draw_puzzle(self, canvas: Canvas) -> None:
        seat, scene, layout = self.seat, self.scene, self.layout(canvas)
        state, playing = seat.state, seat.status == "playing"
        self._mark_cells()
        scene.draw(canvas, layout.scene, self._click if playing else None)
        column = Column(canvas, layout.panel)
        if playing:
            panel.draw_position(column, state, words.movers_name(self.seat, self.names))
            self.draw_advice(column)
        else:
            draw_result(column, seat, BOARD_WORDING, self.app.progress)
            panel.draw_position(column, state)
        self._draw_messages(canvas, layout.messages)

    def _draw_messages(self, canvas: Canvas, box: Box) -> None:
        """Write the remarks and, as far as there is room, the aim's line, the story and the moves so far.

        The aim has a line to itself even while nothing is aimed at, so that aiming moves no other text. A
        story that has no other room borrows that line.
        """
        seat, said = self.seat, [remark for remark in self.remarks(canvas) if remark[0]]
        rest, spare = box, box.height - sum(len(wrapped(text, box.width)) for text, _ in said)
        has_aim_line = seat.to_move and not self.warning and spare > 0
        if has_aim_line:
            rest, spare = rest._replace(height=rest.height - 1), spare - 1
        if seat.status == "playing" and seat.state.played and spare > 1:
            panel.draw_moves_so_far(canvas, rest._replace(height=1), seat.moves, seat.state.board.wave)
            rest = rest._replace(y=rest.y + 1, height=rest.height - 1)
        y = messages(canvas, rest, self.story, said)
        if has_aim_line:
            line = remarks.aim_line(self.aim, self.landings, self.app.keymap, canvas.theme)
            story = [(" ".join(self.story), canvas.theme.dim)] if spare == 0 else []
            Column(canvas, box._replace(y=y, height=1)).line(*(line or story))

    def draw_advice(self, column: Column) -> None:
        scene, keymap = self.scene, self.app.keymap
        if self.seat.waiting:
            column.line((f"You are {words.TOKEN[1 - self.seat.state.mover]}", column.canvas.theme.dim))
        else:
            panel.draw_advice(
                column,
                self.seat.state,
                self.aim.tethered,
                "doomed" in scene.marks.values(),
                keymap.name(actions.TETHER),
                self.aim.example(self._numbered),
            )
            if self.seat.state.board.trick:
                key = name_of(actions.CROSSES, self.seat.state.board.width, keymap, not self._numbered)
                column.key(
                    key, "hide the ×" if self._shows_crosses else "show warnings", self._toggle_crosses
                )

    def remarks(self, canvas: Canvas) -> list[Span]:
        theme, seat = canvas.theme, self.seat
        if self.warning:
            return [(self.warning, theme.bad)]
        partner = remarks.partner(self.others_name, self.others_presence, self.aim.pointing_at, seat.waiting)
        said = [(self.absence_remark(), theme.bad) if self.absence_remark() else (partner, theme.accent)]
        coach = self.coach_remarks(canvas)
        return [*said, *coach] if coach or not seat.to_move else [*said, (self.advice(), theme.text)]

    def advice(self) -> str:
        return remarks.advice(self.landings, self.aim.tethered, self.app.keymap)


SLIDER_SCREENS = SliderScreen.factories()
