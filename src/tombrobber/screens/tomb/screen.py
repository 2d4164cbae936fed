"""The screen on which a duel of Tomb Robber is played."""

from collections.abc import Callable, Sequence

from tombrobber.core.errors import Refused
from tombrobber.core.tomb.names import Phase
from tombrobber.core.tomb.state import Event, first_of
from tombrobber.core.tomb.table import Table
from tombrobber.play.sessions.session import News
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import Exits
from tombrobber.screens.tomb.dm.interrupting import Caving, Steering
from tombrobber.screens.tomb.dm.placing import LookAway, Placing
from tombrobber.screens.tomb.ending import Ending
from tombrobber.screens.tomb.explorer.duel import DuelExploring
from tombrobber.screens.tomb.explorer.exploring import Exploring
from tombrobber.screens.tomb.explorer.starting import Starting
from tombrobber.screens.tomb.looking import Looking
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.screens.tomb.overview import Overview
from tombrobber.screens.tomb.pictures.legend import entries
from tombrobber.screens.tomb.standing import draw_roles, draw_score
from tombrobber.screens.tomb.table_screen import TableScreen
from tombrobber.screens.tomb.waiting import Waiting, Watching
from tombrobber.toolkit.drawing.canvas import Canvas, Picture
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.widgets import Column, Span, header
from tombrobber.words.sitting import record
from tombrobber.words.tomb.events import headlines, house_rules, opening, sentences, standing, waiting_step
from tombrobber.words.tomb.legend import Topic, meaning, topics_of

_MODES: dict[Phase, Callable[[ModalScreen], Mode]] = {
    "start": Starting,
    "place": Placing,
    "explore": DuelExploring,
    "snake": Steering,
    "cave-in": Caving,
    "over": Ending,
}


class TombScreen(TableScreen):
    """Chooses the mode for each position of a duel, and tells the story."""

    title = "Tomb Robber"
    seat: TombSeat

    def __init__(self, app: PlayerApp, seat: TombSeat, exits: Exits) -> None:
        super().__init__(app, seat, exits)
        seat.give_names(app.settings.names)
        self._tip = ""
        self._overview = Overview(seat)
        self.retell()
        self.set_mode(self.mode_now())

    def retell(self) -> None:
        events = self.seat.last_events()
        self.story, self.headlines = self._sentences(events), headlines(events, self.names)
        if not self.seat.log and (rivalry := self.seat.rivalry) and rivalry.played:
            self.story.append(record(rivalry))

    def mode_now(self) -> Mode:
        seat = self.seat
        if seat.waiting:
            return Waiting(self) if seat.place.rival == "other screen" else Watching(self)
        if seat.table.phase == "place" and seat.must_look_away:
            return LookAway(self)
        return _MODES[seat.table.phase](self)

    def show(self, news: News[Event]) -> None:
        seat, events = self.seat, news.events
        if news.kind == "undo":
            self.story, self.headlines, self._tip = [self.undo_remark(news)], [], ""
        elif self._starts_a_story(news):
            self.story, self.headlines, self._tip = self._sentences(events), [], self.new_tip(events)
        else:
            self.story += self._sentences(events)
            self._tip = self.new_tip(events) or self._tip
        self.headlines += headlines(events, self.names)
        if news.kind == "next-game":
            self.scene.recentre()
        if news.kind == "next-game" and seat.place.rival == "other screen":
            # The other player may have started this game before the viewer had read the score.
            self.story.insert(0, standing(seat.match, self.names))
            self.headlines.append(self.story[0])
        if not self.skipping or first_of(events, "won"):
            self.animate(self.scene.animate(events))
        self.skipping = self.skipping and seat.waiting
        self.job = None
        self.set_mode(self._mode_after(news))
        flipped = first_of(events, "flipped") is not None
        rival_runs = seat.waiting and seat.table.phase == "explore"
        handed_over = news.player != seat.table.decider and news.kind != "undo"
        if (flipped or handed_over) and not rival_runs:
            self.app.guard(whole_motion=flipped)

    def _mode_after(self, news: News[Event]) -> Mode:
        """A player who is looking round when the other moves goes on looking.

        Otherwise his next arrow would be a step.
        """
        if (
            isinstance(self.mode, Looking)
            and self.seat.place.rival == "other screen"
            and news.player == self.seat.place.other_player
        ):
            return Looking(self, self.mode_now(), self.mode.cursor)
        return self.mode_now()

    def _starts_a_story(self, news: News[Event]) -> bool:
        """Return whether `news` replaces the story, instead of being added to it.

        The story runs from the viewer's last move. At a shared screen a placement is added to it, since the
        explorer looked away and has yet to read what his own move did.
        """
        if self.seat.must_look_away:
            return not first_of(news.events, "placed")
        return news.player is None or news.player in self.seat.place.players

    def _sentences(self, events: Sequence[Event]) -> list[str]:
        table = self.seat.table
        if events:
            return sentences(events, self.names)
        if self.seat.is_practice and not self.seat.log:
            return [f"This is practice, from turn {table.turn}."]
        return [waiting_step(table, self.names) if table.forced else opening(table, self.names)]

    def new_tip(self, events: Sequence[Event]) -> str:
        """Return a line that explains the first trap or item in `events` that is new to the player, or "".

        That topic is recorded as seen. Only what is public counts.
        """
        topics: list[Topic] = []
        for event in events:
            if event.kind == "flipped":
                topics += topics_of(event.table.tiles[event.cell].kind)
        if first_of(events, "new-run"):
            topics += ["bomb", "rope"]
        for topic in topics:
            if topic != "floor" and not self.app.progress.has_seen(topic):
                self.app.progress.see(topic)
                return meaning(topic)
        return ""

    def type_move(self) -> None:
        if isinstance(self.mode, LookAway):
            # A typed placement, or its refusal, is as secret as the hand.
            raise Refused(self.app.keymap.fill("The DM first shows the hand, with {show}."))
        super().type_move()

    def goal(self) -> str:
        rivalry = self.seat.rivalry
        return (
            "One of you explores a tomb, and wins by carrying a treasure to the exit. The other, the DM, "
            "lays its tiles face down: traps for now, and treasure for later, since you swap whenever the "
            "explorer dies or gives up. " + (record(rivalry) if rivalry and rivalry.played else "")
        )

    def legend(self, display: Display) -> Sequence[tuple[Picture, str, str]]:
        return entries(display)

    def draw(self, canvas: Canvas) -> None:
        self.draw_header(canvas, self.scene.table(self.mode.view))
        self.draw_talk(canvas)
        self.draw_body(canvas, self.layout(canvas))

    def draw_header(self, canvas: Canvas, table: Table) -> None:
        match, setup = self.seat.match, self.seat.setup
        game = f"game {match.game}/{match.games} · " if match.games > 1 else ""
        subject = (
            self.header_subject(table.tileset.title),
            "practice" if self.seat.is_practice else "",
            "open hands" if setup.hides_nothing else "",
            "house rules" if table.tileset.has_house_rules else "",
            setup.line_up.computers_level,
        )
        counts = f"{game}turn {table.turn} · {table.bag} in the bag"
        header(canvas, self.title, " · ".join(filter(None, subject)), counts)

    def mark_cells(self, canvas: Canvas) -> None:
        super().mark_cells(canvas)
        if self.table_talk and self.table_talk.pointed:
            self.scene.pointed = self.table_talk.pointed

    def fill_panel(self, column: Column) -> None:
        """The overview must not run ahead of an animation."""
        self._overview.draw(column, self.names, frozen=self.scene.moving)

    def draw_standing(self, column: Column, table: Table) -> None:
        draw_roles(column, table, self.names)
        self.draw_score(column)

    def draw_score(self, column: Column) -> None:
        draw_score(column, self.seat, self.names)

    def remarks(self, canvas: Canvas) -> list[Span]:
        theme = canvas.theme
        if trouble := self.warning or self.absence_remark():
            return [(trouble, theme.bad)]
        remarks = self.mode.remarks(canvas)
        if self.scene.zoomed_out:
            return remarks
        if self.seat.table.turn == 1 and isinstance(self.mode, Exploring):
            rules = house_rules(self.seat.table.tileset)[:1]
            remarks = remarks or [
                (text, theme.accent) for text in ("Find a treasure and carry it back to this exit.", *rules)
            ]
        if self.seat.table.phase in ("over", "start"):  # A tip would push the hat's question off the screen.
            return remarks
        return [(self._tip, theme.good), *remarks]
