"""Tomb Robber in plain sentences.

Two people at one terminal both hear everything, so secrets are told only in the DM's hand and by `peek`.
"""

from collections.abc import Iterator

from tombrobber.ai.search import finish
from tombrobber.ai.tomb.advice import access, way_home
from tombrobber.ai.tomb.cave_in_advice import cutting_cells
from tombrobber.core.errors import Refused
from tombrobber.core.text import harmless, listed, plural
from tombrobber.core.tomb.moves import parse_cell
from tombrobber.core.tomb.placing import tiles_to_lay
from tombrobber.core.tomb.state import Event
from tombrobber.lines.plain import Command, LineModes
from tombrobber.lines.tomb.explorer import ExplorerConversation
from tombrobber.lines.tomb.report import report
from tombrobber.play.sessions.session import News
from tombrobber.play.stored.settings import Settings
from tombrobber.play.tomb.duel import practice_seat
from tombrobber.play.tomb.recording import TombRecording
from tombrobber.play.tomb.review import Review, reviews
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.play.tomb.slips import slips_in
from tombrobber.words.rules import TOMB_IN_SHORT, paragraphs
from tombrobber.words.sitting import record
from tombrobber.words.tomb import odds
from tombrobber.words.tomb import tiles as words
from tombrobber.words.tomb.events import house_rules, outcome, standing, story, waiting_step
from tombrobber.words.tomb.review import Fact, discard, facts
from tombrobber.words.tomb.suggestions import reason


class TombConversation(ExplorerConversation[TombSeat]):
    move_syntax = (
        "The explorer: up, left, right, down, pass, give-up, take rope, drop rope, throw left, switch. "
        "The DM: place up=stone left=floor. Cells are x,y from the exit; y grows downward."
    )

    _practice: "TombConversation | None" = None

    def own_commands(self) -> dict[str, Command]:
        found = {
            "look": self.look_command(),
            "moves": Command(self._moves, "the legal moves"),
            "hint": Command(self._hint, "a suggested move or placement"),
            "peek": Command(self._peek, "the face-down tiles that you laid"),
            "bag": Command(self._bag, "the tiles that you have not seen, and their odds"),
            "summary": Command(self._summary, "the rules in short"),
            "review": Command(self._review, "the post-mortem of the last game that has ended"),
            "better": Command(self._better, "the better move at a slip of the review, as in better 1"),
            "retry": Command(self._retry, "play on from a fact of the review, as practice: retry 1"),
            **self.walking_commands(),
        }
        if self.seat.talk:
            found["point"] = Command(self._point, "point out a cell to the other player, as in point 3,-2")
        return found

    def handle_line(self, line: str) -> None:
        """A practice game takes every line until it is quit."""
        if self._practice is None:
            super().handle_line(line)
            return
        self._practice.handle_line(line)
        if self._practice.over:
            self._practice = None
            self.say("The practice is over. Back in the real game.")
            self.prompt()

    def _last_games_facts(self) -> list[Fact]:
        recording = self.seat.finished_games()
        games = reviews(recording.frames())
        return _facts(recording, games, len(games) - 1, self.names)

    def _review(self, _: str) -> None:
        found = self._last_games_facts()
        self.say(*(f"{number}. {fact.text}" for number, fact in enumerate(found, 1)))
        self.say(
            "Type retry 1 to play on from a fact, or better 1 for a slip's answer."
            if found
            else "Nothing stands out."
        )

    def _fact(self, number: str) -> Fact:
        found = self._last_games_facts()
        if number not in map(str, range(1, len(found) + 1)):
            raise Refused("Give the number of a fact that review lists.")
        return found[int(number) - 1]

    def _better(self, number: str) -> None:
        self.say(self._fact(number).better or "That was no slip.")

    def _retry(self, number: str) -> None:
        seat = practice_seat(self.seat.finished_games(), self._fact(number).frame, self.names)
        self.say("This is practice, which no record counts. Type quit to leave it.")
        self._practice = TombConversation(seat, self.settings, self.progress, self._write)
        self._practice.begin()

    def _point(self, where: str) -> None:
        assert self.seat.talk is not None
        cell = parse_cell(where)
        self.seat.talk.say(words.pointing(self.seat.table, cell), cell)

    def _summary(self, _: str) -> None:
        self.say(*(text for _, text in paragraphs(TOMB_IN_SHORT)))

    def greet(self) -> None:
        self.seat.give_names(self.settings.names)
        self.say(f"Tomb Robber: {harmless(self.seat.title)}. Bring a treasure to the exit, at 0,0.")
        self.say(*house_rules(self.seat.table.tileset))
        if (rivalry := self.seat.rivalry) and rivalry.played:
            self.say(record(rivalry))
        if self.seat.setup.hides_nothing:
            self.say("The hands are open: peek lists every face-down tile.")
        elif self.seat.must_look_away:
            self.say("Plain mode cannot hide the DM's hand: the explorer must look away, or not listen.")

    def tell(self, news: News[Event]) -> None:
        if news.kind == "next-game":
            self.say(f"{standing(self.seat.match, self.names)} Next: {self.seat.table.tileset.title}.")
            self.say("Type review for the last game's post-mortem.")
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
        if self.seat.is_practice:
            return
        if rivalry := self.seat.rivalry:
            self.say(record(rivalry))
        if self.seat.is_hinted and self.seat.status == "won":
            self.say("It counts as a win with a hint.")
        self.say("Type review for the post-mortem.")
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
            only = f"He could not walk round a gap at: {'; '.join(cutting)}."
            self.say(only if cutting else "He could walk round a gap at any of these.")

    def _moves(self, _: str) -> None:
        """List the legal moves. Of the DM's placements, give only their number and an example."""
        legal = self.seat.legal()
        if legal and self.seat.table.phase == "place":
            self.say(f"{plural(len(legal), 'placement')}, such as: {harmless(legal[0])}")
        else:
            self.say(f"Moves: {', '.join(legal) or 'none'}.")

    def _hint(self, _: str) -> None:
        suggestion = self.seat.suggestion()
        self.say(f"Suggestion: {harmless(str(suggestion.move), 2000)}", reason(self.seat.table, suggestion))

    def _peek(self, _: str) -> None:
        view = self.seat.private_view()
        tiles = [f"{x},{y}: {words.cell_summary(view, (x, y))}." for x, y in sorted(view.known)]
        self.say(*tiles or ["You have none."])

    def _bag(self, _: str) -> None:
        view = self.seat.view()
        self.say(odds.summary(view))
        self.say(*(f"{row.name}: {row.left}, {row.share:.0%}." for row in odds.rows(view)))


def _facts(recording: TombRecording, games: list[Review], number: int, names: tuple[str, str]) -> list[Fact]:
    return facts(games[number], names, finish(slips_in(recording, games, number)))


def _replay(recording: TombRecording, settings: Settings) -> Iterator[str]:
    """Yield the facts that decided each finished game, and then a numbered line for each move."""
    names = recording.names(settings.names)
    games, better = reviews(recording.frames()) if recording.finished else [], dict[int, str]()
    for number, game in enumerate(games):
        found = _facts(recording, games, number, names)
        better |= {fact.frame + 1: f" {fact.better}" for fact in found if fact.slip}
        yield " ".join([outcome(game.table, names), *(fact.text for fact in found)])
    for number in range(1, recording.last + 1):
        frame = recording.frame(number)
        told = f"{number}. {story(frame.events, names)}"
        yield f"{told} ({frame.move}){discard(frame)}{better.get(number, '')}" if frame.move else told


TOMB_LINES = LineModes(TombConversation, report, _replay)
