"""The screen that replays a game of Tomb Robber."""

from bisect import bisect_left, bisect_right
from functools import partial
from typing import get_args

from tombrobber.ai.search import Search
from tombrobber.core.tomb.state import seen_by
from tombrobber.play.tomb.duel import practice_seat
from tombrobber.play.tomb.recording import TombRecording
from tombrobber.play.tomb.review import MomentKind, Review, reviews
from tombrobber.play.tomb.slips import Slip, slips_in
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import game_layout
from tombrobber.screens.common.replay import Replay
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.pictures import legend
from tombrobber.screens.tomb.pictures.minimap import map_legend
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.screens.tomb.screen import TombScreen
from tombrobber.screens.tomb.standing import draw_roles
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas, wrapped
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, QUIT, Key, heading
from tombrobber.toolkit.interface.widgets import Column, header, messages
from tombrobber.words.tomb.events import outcome, sentences
from tombrobber.words.tomb.review import Fact, facts
from tombrobber.words.tomb.tiles import card_name

_SIGNS: dict[MomentKind, str] = {
    "won": "★",
    "died": "×",
    "caved-in": "▼",
    "lifted": "$",
    "hid": "?",
    "new-run": "│",
}
_SIGNS_LEGEND = "? treasure laid  $ lifted  × death  │ new run"


class _PracticeExits:
    def __init__(self, app: PlayerApp) -> None:
        self._back = Key(QUIT, app.close, "post-mortem", "Back to the post-mortem", also=(ESCAPE,))

    def leaving(self) -> list[Key]:
        return [self._back]

    def ending(self) -> list[Key]:
        return []


class TombReplay(Replay):
    """Steps through a recorded game or match.

    An unfinished one keeps its secrets. A finished one hides nothing, marks its notable moments on the
    timeline, and has a box of facts about each game, and opens on the latest. Its `_slips` are found between
    keys. One can be played on from any frame, as practice.
    """

    def __init__(self, app: PlayerApp, recording: TombRecording) -> None:
        super().__init__(app, "tomb", legend.entries)
        self._recording = recording
        self._reviews = reviews(recording.frames()) if recording.finished else []
        self._marks = [mark for review in self._reviews for mark in review.marks]
        self.index = self._reviews[-1].first if self._reviews else 0
        self._frame = recording.frame(self.index)
        self._slips: dict[Review, list[Slip]] = {}
        self._studied: Fact | None = None
        self._shows_better = False
        self.thought = self._find_slips()
        self._names = recording.names(app.settings.names)
        self._viewer = 0  # The player whose knowledge is shown, or 0 to show everything.
        self._scene = TombScene(recording.initials)
        self._facts_shown = recording.finished

    @property
    def last(self) -> int:
        return self._recording.last

    @property
    def _review(self) -> Review:
        """The review of the game to which the present frame belongs."""
        return next(review for review in self._reviews if self.index <= review.last)

    def _find_slips(self) -> Search[None]:
        for number in reversed(range(len(self._reviews))):
            self._slips[self._reviews[number]] = yield from slips_in(self._recording, self._reviews, number)
            self.app.stale = True

    def _facts(self) -> list[Fact]:
        """There are none until the slips are found, since those come first and would change the numbers."""
        review = self._review
        return facts(review, self._names, self._slips[review]) if review in self._slips else []

    def _go_to_fact(self, fact: Fact) -> None:
        """A slip is shown as its player saw it, so that he can look for the better move."""
        self.go(fact.frame)
        if fact.slip:
            self._studied, self._viewer, self._facts_shown = fact, fact.slip.player, False

    def _show_better(self) -> None:
        self._shows_better = True

    def _play_on(self) -> None:
        seat = practice_seat(self._recording, self.index, self._names)
        self.job, self._facts_shown = None, False
        self.app.open(TombScreen(self.app, seat, _PracticeExits(self.app)))

    def show(self) -> None:
        """On stopping at the start of a match's game, also open its facts."""
        self._frame = self._recording.frame(self.index)
        self._viewer = 0 if self._studied else self._viewer
        self._studied, self._shows_better = None, False
        self._facts_shown = len(self._reviews) > 1 and self.index == self._review.first and not self.job

    def animate(self) -> Motion:
        return self._scene.animate(self._frame.events)

    def own_keys(self) -> list[Key]:
        if not self._recording.finished:
            return [self._scene.map_key(), *self._scene.zoom_keys()]
        found, is_over = self._facts(), self._frame.view.table.phase == "over"
        better = [Key(actions.HINT, self._show_better, "better move", vital=True)] if self._studied else []
        return [
            *better,
            Key(
                ENTER,
                self._play_on,
                "" if is_over or self._facts_shown else "play on",
                "Play on from here, as practice",
                vital=True,
            ),
            Key(actions.NEXT_MOMENT, self._next_moment, "next moment"),
            Key(actions.LAST_MOMENT, self._previous_moment),
            Key(actions.FACTS, self._toggle_facts, "facts", vital=True),
            heading("1-5", "", "Jump to one of those facts"),
            *(
                Key(fixed(str(number)), partial(self._go_to_fact, fact))
                for number, fact in enumerate(found, 1)
            ),
            Key(actions.WHOSE_VIEW, self._next_viewer, "whose view"),
            self._scene.map_key(),
            *self._scene.zoom_keys(),
        ]

    def _next_moment(self) -> None:
        stops = [*(mark.frame for mark in self._marks), self.last]
        self.go(stops[min(bisect_right(stops, self.index), len(stops) - 1)])

    def _previous_moment(self) -> None:
        stops = [0, *(mark.frame for mark in self._marks)]
        self.go(stops[max(bisect_left(stops, self.index) - 1, 0)])

    def _toggle_facts(self) -> None:
        self._facts_shown, self.job = not self._facts_shown, None

    def _next_viewer(self) -> None:
        self._viewer, self._facts_shown = (self._viewer + 1) % 3, False

    def draw(self, canvas: Canvas) -> None:
        layout, view = game_layout(canvas), self._frame.view
        view = seen_by(view, self._viewer) if self._viewer else view
        table, column = self._scene.table(view), Column(canvas, layout.panel)
        games = self._recording.games if self._reviews else 0
        game = f"game {self._reviews.index(self._review) + 1}/{games} · " if games > 1 else ""
        header(
            canvas,
            "Post-mortem" if games else "Replay",
            table.tileset.title,
            f"{game}turn {table.turn} · move {self.index} of {self.last}",
        )
        self._scene.draw(canvas, layout.scene, view)
        if self._scene.zoomed_out:
            map_legend(column, table.tileset.palette, table.explorer)
        else:
            draw_roles(column, table, self._names)
            column.line()
            panel.draw_load_and_ground(column, table)
            self._draw_secrets(column)
        rest = self.draw_timeline(canvas, layout.messages)
        if self._reviews:
            self._draw_marks(canvas, rest._replace(y=rest.bottom, height=1))
        story = sentences(self._frame.events, self._names)
        key = f"{_SIGNS_LEGEND}  ▼ cave-in" if table.tileset.cave_in else _SIGNS_LEGEND
        remark = (key if self._facts_shown else "", canvas.theme.dim)
        if fact := self._studied:
            story, remark = (
                [],
                (fact.better if self._shows_better else f"{fact.text} What is better?", canvas.theme.accent),
            )
        messages(canvas, rest, story, [remark])
        if self._facts_shown:
            self._draw_facts(canvas, layout.scene)

    def _draw_secrets(self, column: Column) -> None:
        """Write the DM's hand, if the chosen viewer may see it, and say whose knowledge is shown."""
        theme, frame, table = column.canvas.theme, self._frame, self._frame.view.table
        if not self._recording.finished:
            column.paragraph("The game is unfinished, so it keeps its secrets.", theme.dim)
            return
        holder = frame.events[0].table.dm if frame.hand else table.dm
        cards = [(panel.ARROWS[side] if side else "×", kind, side is None) for side, kind in frame.laid]
        cards = cards or [("·", kind, False) for kind in frame.view.hand]
        if cards and self._viewer in (0, holder):
            column.line((f"{self._names[holder - 1]}'s hand", theme.players[holder - 1]))
            for sign, kind, discarded in cards:
                colour = theme.accent if kind.holds == "treasure" else theme.text
                column.line(
                    (f"{sign} ", theme.bad if discarded else theme.dim), (card_name(table, kind), colour)
                )
            column.line(("× is the discard" if any(discarded for *_, discarded in cards) else "", theme.dim))
        shown = f"what {self._names[self._viewer - 1]} knew" if self._viewer else "everything"
        column.paragraph(f"Showing {shown}.", theme.dim)

    def _draw_marks(self, canvas: Canvas, row: Box) -> None:
        """Draw the timeline, with each run in its explorer's colour and a clickable sign at each moment.

        Where moments share a column, the most important one shows.
        """
        theme, span = canvas.theme, row.width - 1
        explorers = [explorer for review in self._reviews for explorer in review.explorers]
        for x in range(row.width):
            explorer = explorers[round(x * self.last / span)]
            canvas.write(row.x + x, row.y, "─═"[explorer - 1], theme.players[explorer - 1])
        for mark in sorted(self._marks, key=lambda mark: -get_args(MomentKind).index(mark.sort)):
            spot = Box(row.x + span * mark.frame // self.last, row.y, 1, 1)
            colour = theme.accent if mark.sort in ("won", "lifted", "hid") else theme.text
            canvas.write(spot.x, spot.y, _SIGNS[mark.sort], colour, BOLD)
            canvas.on_click(spot, partial(self.go, mark.frame))
        canvas.paste(
            row.x + span * self.index // self.last, row.y, [[("●", theme.paper, theme.accent, MARKED)]]
        )

    def _draw_facts(self, canvas: Canvas, scene: Box) -> None:
        theme, review, width = canvas.theme, self._review, min(scene.width - 2, 70)
        found = self._facts()
        heights = [len(wrapped(fact.text, width - 7)) for fact in found]
        title = outcome(review.table, self._names)
        box = scene.centred(width, sum(heights) + len(wrapped(title, width - 4)) + 5)
        canvas.frame(box, theme.accent, theme.paper)
        column = Column(canvas, box.inset(2, 1))
        column.paragraph(title, theme.accent, BOLD)
        column.line()
        for number, (fact, height) in enumerate(zip(found, heights, strict=True), 1):
            place = column.rest._replace(height=min(height, column.rest.height))
            column.line((str(number), theme.accent))
            column.y = canvas.paragraph(
                place._replace(x=place.x + 3, width=place.width - 3),
                fact.text,
                theme.accent if fact.slip else None,
            )
            canvas.on_click(place, partial(self._go_to_fact, fact))
        column.line()
        about_facts = "A number jumps to it." if found else "Nothing stands out."
        if review not in self._slips:
            about_facts = "Thinking…"
        column.line((f"{about_facts} → steps from the start.", theme.dim))
