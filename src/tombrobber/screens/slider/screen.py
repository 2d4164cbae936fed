"""This module holds the screen on which Treasure Slider is played."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import WAIT, Move
from tombrobber.core.slider.state import Event
from tombrobber.play.sessions.session import News
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game import Exits, GameScreen, game_layout
from tombrobber.screens.common.puzzles import hint_remark
from tombrobber.screens.slider import panel, remarks
from tombrobber.screens.slider.aim import DIGITS, Aim
from tombrobber.screens.slider.ending import Ending
from tombrobber.screens.slider.helper import Helper
from tombrobber.screens.slider.pictures.legend import entries
from tombrobber.screens.slider.scene import BoardScene
from tombrobber.screens.slider.typing_cells import name_of, with_column_keys
from tombrobber.toolkit.drawing.canvas import Box, Canvas, Picture, wrapped
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import Key, arrows, heading
from tombrobber.toolkit.interface.widgets import Column, Span, header, messages
from tombrobber.words.puzzles import Hint
from tombrobber.words.slider import coaching
from tombrobber.words.slider import game as words

# This many steps of the look-ahead run before the first frame, so that marks seldom change in sight.
_MARKING_AT_ONCE = 60
_ROWS_FOR_A_PATH = 30  # In a smaller window the path is left out, so that an aim sends few bytes.


def _is_tethered(moves: Sequence[str]) -> bool:
    """Return whether the last of these moves was made with the tether."""
    return bool(moves) and engine.parse(moves[-1]).tethered


class SliderScreen(GameScreen[SliderSeat, Event]):
    """A `SliderScreen` lets a player aim and make moves, and shows the help that searches find.

    `offers_sharing` says whether the footer of a finished game lists the key that shares the board.
    """

    title = "Treasure Slider"
    offers_sharing = True
    always_shows_path = False

    def __init__(self, app: PlayerApp, seat: SliderSeat, exits: Exits) -> None:
        super().__init__(app, seat, exits)
        self.scene = BoardScene(seat.state)
        self._reach_shown = False
        self._crosses = coaching.Crosses(seat, lambda: app.settings)
        self._hints = coaching.Hints(seat)
        self._ending = Ending(app, seat, self.offers_sharing)
        self._take_up_position(tethered=_is_tethered(seat.moves))
        self.retell()

    def retell(self) -> None:
        """Reset the story to that of the last move."""
        self.story = [words.sentence(event) for event in self.seat.last_events()]

    def _take_up_position(self, tethered: bool) -> None:
        """Start a new helper and aim for the seat's position, and put it on the scene."""
        self._start_helper()
        self.aim = Aim(self.seat.state, self.helper.moves, self.seat.waiting, tethered)
        self.scene.state = self.seat.state
        self.app.print_on_quitting(self._ending.line_to_share())

    def _start_helper(self) -> None:
        """Make a new helper, let it mark the first landings at once, and leave the rest to a job."""
        self.helper = Helper(self.seat, self.app.settings, self._crosses.on, self._redraw)
        for _ in islice(self.helper.mark_landings(), _MARKING_AT_ONCE):
            pass
        self.job = self.helper.watch()

    def _redraw(self) -> None:
        """Ask the app for a new frame."""
        self.app.stale = True

    def show(self, news: News[Event]) -> None:
        """Take in a change of position: reset the aim, update the story and animate any move."""
        if news.kind != "move":
            undone = self.seat.redoable
            self._take_up_position(tethered=_is_tethered([undone] if undone else self.seat.moves))
            self.story = [f"Now at turn {self.seat.state.turn}."]
            if self.seat.place.rival == "other screen":
                self.story.insert(
                    0, self.undo_remark(news) if news.kind == "undo" else self._who_went_back(news)
                )
            return
        travel = next((event for event in news.events if event.is_travel), None)
        self._take_up_position(travel.tethered if travel else self.aim.tethered)
        self.story = [words.sentence(event) for event in news.events]
        self.animate(self.scene.animate(news.events))
        if self.seat.status != "playing":
            self.app.guard()

    def _who_went_back(self, news: News[Event]) -> str:
        """Return a sentence that says which player went back to an earlier turn."""
        who = self.others_name if news.player == self.seat.place.other_player else "You"
        return f"{who} went back."

    def history(self) -> list[str]:
        """Return a line for each move so far, headed by its turn's number."""
        return [
            f"{turn}. {words.story(news.events)}" for turn, news in enumerate(self.seat.log, 1) if news.events
        ]

    def legend(self, display: Display) -> Sequence[tuple[Picture, str, str]]:
        """Return the help's legend, as a picture, a name and a meaning for each entry."""
        return entries(display)

    @property
    def _numbered(self) -> bool:
        return self.app.settings.landing_numbers

    def keys(self) -> list[Key]:
        """Return all the keys that work now. On the player's turn, the columns' letters begin a cell."""
        keys = super().keys()
        if not self.seat.to_move or self.asked:
            return keys
        return with_column_keys(
            keys, self.seat.state.board.width, self.aim, self.app.keymap, not self._numbered
        )

    def own_keys(self) -> list[Key]:
        """Return the keys for the state of play: waiting for the partner, moving, or finished."""
        seat = self.seat
        keys = [] if self.helper.last_hope is None else [Key(actions.GO_BACK, self._go_back, "rewind")]
        if seat.waiting:
            return keys + self._waiting_keys()
        if seat.status == "playing":
            return keys + self._playing_keys()
        undo = Key(actions.UNDO, seat.undo, "undo" if seat.status == "lost" else "")
        return [*keys, *self._ending.keys(), undo, Key(actions.RESTART, self._restart), *self.exits.ending()]

    def _waiting_keys(self) -> list[Key]:
        return [
            *arrows(self.app.keymap, self.aim.roam, "cursor", "Move your cursor"),
            Key(actions.POINT, self.aim.point, "point"),
            Key(actions.UNDO, self.seat.undo, "undo"),
            Key(actions.RESTART, self._restart),
            *(Key(action, self._not_yet, long="") for action in (actions.MOVE, actions.WAIT)),
        ]

    def _not_yet(self) -> None:
        """Refuse a move, because it is the partner's turn."""
        raise Refused(f"It is {self.others_name}'s move.")

    def after_press(self) -> None:
        """Catch up with the game after a key, and tell the partner where the player aims or points."""
        super().after_press()
        self.wants_mouse = not self._ending.has_just_copied  # Without the mouse, the line can be selected.
        self.seat.show_partner(self.aim.move, self.aim.pointing_at)

    def _playing_keys(self) -> list[Key]:
        seat, state = self.seat, self.seat.state
        tether = "let go" if self.aim.tethered else "tether"
        return [
            *arrows(self.app.keymap, self.aim.jump, "aim", "Jump from landing to landing"),
            heading("e5", "", "Type a cell to aim at it, and + to tether"),
            *([heading("0-9", "", "Aim at the landing with that number")] if self._numbered else []),
            *(Key(fixed(digit), partial(self.aim.type_digit, digit, self._numbered)) for digit in DIGITS),
            Key(fixed("+"), self.aim.tether),
            Key(actions.NEXT_LANDING, self.aim.cycle),
            Key(actions.MOVE, self._enter, "move"),
            Key(actions.TETHER, self.aim.switch_tether, tether if engine.can_tether(state) else ""),
            Key(actions.WAIT, partial(self._try, WAIT), "wait" if WAIT in self.helper.moves else ""),
            Key(actions.UNDO, seat.undo, "undo"),
            Key(actions.HINT, self._hint, "hint"),
            Key(actions.RESTART, self._restart, "restart" if state.played else ""),
            Key(actions.REACH, self._toggle_reach, "reach"),
            Key(actions.CROSSES, self._toggle_crosses),
            Key(actions.REDO, seat.redo, "redo" if seat.redoable else ""),
        ]

    def before_press(self) -> None:
        """Prepare for a key: clear the alert, age any half-typed cell, and forget any copy."""
        super().before_press()
        self.aim.before_press()
        self._ending.has_just_copied = False

    def _toggle_crosses(self) -> None:
        """Turn on or off the crosses that mark landings doomed by the wave."""
        self._crosses.switch()
        self._start_helper()

    def _toggle_reach(self) -> None:
        """Show or hide the cells on which the waiting token could land."""
        self._reach_shown = not self._reach_shown

    def _enter(self) -> None:
        """Try the aimed move. With none aimed, wait if that is hinted or forced, and otherwise refuse."""
        if self.aim.move:
            self._try(self.aim.move)
        elif self.helper.hint.move == WAIT or self.helper.moves == [WAIT]:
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
        if move in self.helper.moves and not confirmed and (stranded := self.helper.stranded(move)):
            self.ask(
                move, f"{words.wave_warning(stranded)} Enter plays it anyway.", partial(self.play, str(move))
            )
        else:
            self.play(str(move))

    def _restart(self) -> None:
        """Ask whether to start the board again, since the moves made so far would not be kept."""
        if self.seat.state.played:
            self.ask("restart", "Start this board again? Enter does it.", self.seat.restart)
        else:
            self.seat.restart()  # The seat refuses this, and gives the reason.

    def _go_back(self) -> None:
        """Go back to the last position that is not proved lost."""
        self.seat.go_back_to(self.helper.last_hope or 0)

    def _hint(self) -> None:
        """Start a background search for the next hint."""
        self.helper.hint = Hint("Thinking…")
        self.job = self._aim_at(self.helper.find_hint(self._hints))

    def _aim_at(self, hint: Search[None]) -> Search[None]:
        """Run the search for a hint as a background job, and then aim at its move if it names one."""
        yield from hint
        if move := self.helper.hint.move:
            state = self.seat.state
            self.aim.cursor = move.to or state.at[state.mover]
            if move != WAIT:
                self.aim.tethered = move.tethered
            self.seat.show_partner(self.aim.move, None)

    def _mark_cells(self) -> None:
        """Put the cursor, the landings, the aimed path and the partner's marks on the scene."""
        scene, spelled = self.scene, self.others_presence.aim
        partners_aim = engine.parse(spelled) if spelled else None
        aim, scene.cursor = partners_aim or self.aim.move, self.aim.cursor
        marks = self.helper.marks(aim.tethered if aim else self.aim.tethered)
        if partners_aim and partners_aim.to:
            marks[partners_aim.to] = "hint"
        scene.marks, scene.path = marks, engine.path_of(self.seat.state, aim) if aim else ()
        scene.tethered = self.aim.tethered
        scene.numbers = self.aim.numbers if self._numbered and not self.seat.waiting else {}
        scene.partners_reach = self.helper.partners_reach() if self._reach_shown else ()
        scene.pointed = self.others_presence.pointing_at or self.aim.pointing_at

    def draw(self, canvas: Canvas) -> None:
        seat, scene, layout = self.seat, self.scene, game_layout(canvas)
        state, playing = seat.state, seat.status == "playing"
        par = f" · par {seat.score.par}" if seat.score.par else ""
        solved = f"{seat.sitting_score.games} solved · " if seat.talk and seat.sitting_score.games else ""
        header(canvas, self.title, self.header_subject(seat.title), f"{solved}turn {state.turn}{par}")
        scene.shows_path = self.always_shows_path or canvas.box.height >= _ROWS_FOR_A_PATH
        self._mark_cells()
        scene.draw(canvas, layout.scene, self._click if playing else None)
        column = Column(canvas, layout.panel)
        if playing:
            panel.draw_position(column, state, words.movers_name(self.seat, self.names))
            self.draw_advice(column)
        else:
            panel.draw_ending(column, seat, self.app.progress.best(state.board), self._ending.streak)
        self._draw_messages(canvas, layout.messages)
        self.draw_talk(canvas)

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
            line = remarks.aim_line(self.aim, self.helper, self.app.keymap, canvas.theme)
            story = [(" ".join(self.story), canvas.theme.dim)] if spare == 0 else []
            Column(canvas, box._replace(y=y, height=1)).line(*(line or story))

    def draw_advice(self, column: Column) -> None:
        """Write in the panel about the tether and the marks, or which token a waiting player has."""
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
                    f"Type {key}", "to hide ×" if self._crosses.on else "for warnings", self._toggle_crosses
                )

    def remarks(self, canvas: Canvas) -> list[Span]:
        """Return the coloured messages under the story: a warning alone, or else notices and advice."""
        theme, helper, keymap = canvas.theme, self.helper, self.app.keymap
        partner = remarks.partner(
            self.others_name, self.others_presence, self.aim.pointing_at, self.seat.waiting
        )
        if self.warning:
            return [(self.warning, theme.bad)]
        said: list[Span] = [(remarks.dead_end(self.seat, helper, keymap), theme.bad)] if helper.lost else []
        said.append((self.absence_remark(), theme.bad) if self.absence_remark() else (partner, theme.accent))
        said.append((hint_remark(helper.hint, keymap.name(actions.HINT)), theme.accent))
        if self.seat.status != "playing":
            said += self.closing_remarks(canvas)
        elif not (helper.hint.text or self.seat.waiting):
            said.append((self.advice(), theme.text))
        return said

    def advice(self) -> str:
        """Return the advice that suits the position, or "" if there is none."""
        return remarks.advice(self.helper, self.aim.tethered, self.app.keymap)

    def closing_remarks(self, canvas: Canvas) -> list[Span]:
        """Return a finished game's messages: the board's trick, a line to share and how to play again."""
        return self._ending.remarks(canvas.theme, self.play_again_remark(canvas))
