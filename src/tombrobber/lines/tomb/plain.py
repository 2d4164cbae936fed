"""Tomb Robber in plain sentences.

Two people at one terminal both hear everything, so secrets are told only in the DM's hand and by `peek`.
"""

from collections.abc import Iterator

from tombrobber.ai.tomb.advice import access, way_home
from tombrobber.ai.tomb.cave_in_advice import cutting_cells
from tombrobber.core.text import harmless, listed, plural
from tombrobber.core.tomb.moves import parse_cell
from tombrobber.core.tomb.placing import tiles_to_lay
from tombrobber.core.tomb.state import Event
from tombrobber.lines.plain import Command, LineModes
from tombrobber.lines.tomb.explorer import ExplorerConversation
from tombrobber.lines.tomb.report import report
from tombrobber.play.sessions.session import News
from tombrobber.play.stored.settings import Settings
from tombrobber.play.tomb.recording import TombRecording
from tombrobber.play.tomb.review import reviews
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.words.rules import TOMB_IN_SHORT, paragraphs
from tombrobber.words.sitting import running_score
from tombrobber.words.tomb import odds
from tombrobber.words.tomb import tiles as words
from tombrobber.words.tomb.events import house_rules, outcome, standing, story, waiting_step
from tombrobber.words.tomb.review import discard, facts


class TombConversation(ExplorerConversation[TombSeat]):
    move_syntax = (
        "The explorer: up, left, right, down, pass, give-up, take rope, drop rope, throw left, switch. "
        "The DM: place up=stone left=floor. Cells are x,y from the exit; y grows downward."
    )

    def own_commands(self) -> dict[str, Command]:
        found = {
            "look": self.look_command(),
            "moves": Command(self._moves, "the legal moves"),
            "hint": Command(self._hint, "a suggested move or placement"),
            "peek": Command(self._peek, "the face-down tiles that you laid"),
            "bag": Command(self._bag, "the tiles that you have not seen, and their odds"),
            "summary": Command(self._summary, "the rules in short"),
            **self.walking_commands(),
        }
        if self.seat.talk:
            found["point"] = Command(self._point, "point out a cell to the other player, as in point 3,-2")
        return found

    def _point(self, where: str) -> None:
        assert self.seat.talk is not None
        cell = parse_cell(where)
        self.seat.talk.say(words.pointing(self.seat.table, cell), cell)

    def _summary(self, _: str) -> None:
        self.say(*(text for _, text in paragraphs(TOMB_IN_SHORT)))

    def greet(self) -> None:
        self.say(f"Tomb Robber: {harmless(self.seat.title)}. Bring a treasure to the exit, at 0,0.")
        self.say(*house_rules(self.seat.table.tileset))
        if self.seat.setup.hides_nothing:
            self.say("The hands are open: peek lists every face-down tile.")
        elif self.seat.must_look_away:
            self.say("Plain mode cannot hide the DM's hand: the explorer must look away, or not listen.")

    def tell(self, news: News[Event]) -> None:
        if news.kind == "next-game":
            self.say(f"{standing(self.seat.match, self.names)} Next: {self.seat.table.tileset.title}.")
            self.say(*house_rules(self.seat.table.tileset))
        elif news.kind == "move" and not news.events:
            self.say(waiting_step(self.seat.table, self.names))
        else:
            super().tell(news)

    def prompt(self) -> None:
        seat = self.seat
        if seat.table.decider is None:
            self._announce_result()
        elif seat.waiting:
            self.say(f"Waiting for {self.names[seat.table.decider - 1]}.")
        elif seat.table.phase == "place":
            self._prompt_dm()
        elif seat.table.phase == "explore":
            self.prompt_explorer(self.names[seat.table.explorer - 1])
        elif seat.table.phase == "cave-in":
            self._prompt_cave_in()
        else:
            self.say(f"{self.names[seat.table.decider - 1]} chooses: {', '.join(seat.legal())}.")

    def _announce_result(self) -> None:
        if self.seat.match.games > 1:
            self.say(standing(self.seat.match, self.names))
        else:
            self.say(f"Game over. {outcome(self.seat.table, self.names)}")
        if self.seat.sitting_score.games > self.seat.match.games:
            self.say(f"In this sitting: {running_score(self.seat.sitting_score, self.names)}.")
        self.offer_again()

    def _prompt_dm(self) -> None:
        view = self.seat.private_view()
        table = view.table
        sides = [
            side if how == "now" else f"{side} ({words.access_note(side, how)})"
            for side, how in access(view).items()
        ]
        self.say(f"{self.names[table.dm - 1]} places {plural(tiles_to_lay(table), 'tile')}: {listed(sides)}.")
        cards = []
        for kind in view.hand:
            name, parts = harmless(kind.name), ", ".join(words.kind_parts(table, kind))
            cards.append(name if name == parts else f"{name} ({parts})")
        self.say(f"Hand: {'; '.join(cards)}.")

    def _prompt_cave_in(self) -> None:
        view = self.seat.view().face_up_only
        example = self.seat.legal()[0]
        self.say(f"{self.names[view.table.dm - 1]} names a face-up tile, as in {example}, or says pass.")
        if trail := way_home(view):
            self.say(
                f"The explorer's way home: {'; '.join(words.cell_name(view.table, cell) for cell in trail)}."
            )
            cutting = [words.cell_name(view.table, cell) for cell in cutting_cells(view)]
            self.say(f"He could not walk round a gap at: {'; '.join(cutting) or 'none of these'}.")

    def _moves(self, _: str) -> None:
        """List the legal moves. Of the DM's placements, give only their number and an example."""
        legal = self.seat.legal()
        if legal and self.seat.table.phase == "place":
            self.say(f"{plural(len(legal), 'placement')}, such as: {harmless(legal[0])}")
        else:
            self.say(f"Moves: {', '.join(legal) or 'none'}.")

    def _hint(self, _: str) -> None:
        self.say(f"Suggestion: {harmless(str(self.seat.suggestion()), 2000)}")

    def _peek(self, _: str) -> None:
        view = self.seat.private_view()
        tiles = [f"{x},{y}: {words.cell_summary(view, (x, y))}." for x, y in sorted(view.known)]
        self.say(*tiles or ["You have none."])

    def _bag(self, _: str) -> None:
        view = self.seat.view()
        self.say(odds.summary(view))
        self.say(*(f"{row.name}: {row.left}, {row.share:.0%}." for row in odds.rows(view)))


def _replay(recording: TombRecording, settings: Settings) -> Iterator[str]:
    """Yield the facts that decided each finished game, and then a numbered line for each move."""
    names = recording.names(settings.names)
    for review in reviews(recording.frames()) if recording.finished else ():
        yield " ".join([outcome(review.table, names), *(fact.text for fact in facts(review, names))])
    for number in range(1, recording.last + 1):
        frame = recording.frame(number)
        told = f"{number}. {story(frame.events, names)}"
        yield f"{told} ({frame.move}){discard(frame)}" if frame.move else told


TOMB_LINES = LineModes(TombConversation, report, _replay)
