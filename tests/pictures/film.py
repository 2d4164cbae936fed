"""The README's animation: the real program on a pty, played with its own keys."""

from PIL import Image

from tests.helpers import suggestion, tomb_game
from tests.pictures.photographs import photograph_terminal
from tests.terminal import Terminal
from tombrobber.ai.search import finish
from tombrobber.ai.slider.solver import solve
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.play.content.library import load_board
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.progress import Progress

BOARD, TOMB, SEED = "low-tide", "serpent-temple", "13"
STEP = 60  # milliseconds for each frame of a movement


class Film:
    def __init__(self):
        self.frames, self.times = [], []

    def begin(self, terminal):
        self.frames.append(photograph_terminal(terminal.expect("? help").settle(0.8)))
        self.times.append(1200)

    def shoot(self, terminal, key, hold):
        """All that follows one key. The bytes are gathered first, since photographing is slower than play."""
        terminal.send(key)
        for burst in terminal.bursts():
            terminal.show(burst)
            self.frames.append(photograph_terminal(terminal))
            self.times.append(STEP)
        self.times[-1] += hold

    def save(self, path):
        """With one palette, so that each frame need hold only what has changed."""
        samples = self.frames[::4]
        width, height = samples[0].size
        sheet = Image.new("RGB", (width, height * len(samples)))
        for place, frame in enumerate(samples):
            sheet.paste(frame, (0, place * height))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=self.times, loop=0)


def riddle(film):
    state, tethered = engine.start(load_board(BOARD)), False
    with Terminal("slider", "--board", BOARD, COLORTERM="truecolor") as terminal:
        film.begin(terminal)
        for move in finish(solve(state)).moves:
            if move.to is None:
                film.shoot(terminal, ".", 300)
            else:
                if move.tethered != tethered:
                    tethered = move.tethered
                    film.shoot(terminal, "t", 400)
                film.shoot(terminal, cell_name(move.to), 400)
                film.shoot(terminal, "enter", 200)
            state = engine.advance(state, move)
        film.times[-1] += 1500
        assert "SOLVED" in terminal.text


def last_keys(seed, count):
    """A game against the computer, so many decisions before its end, and the keys that finish it."""
    whole, decisions = tomb_game(TOMB, seed=seed, players=1), []
    while whole.status == "playing":
        if whole.decider in whole.movers:
            whole.movers[whole.decider]()
        else:
            decisions.append(len(whole.moves))
            whole.play(str(suggestion(whole)))
    session = tomb_game(TOMB, seed=seed, players=1)
    for move in whole.moves[: decisions[-count]]:
        session.play(move)
    return session, [whole.moves[at].replace("take treasure", "t") for at in decisions[-count:]]


def duel(film):
    session, keys = last_keys(SEED, 11)
    with Terminal("resume", Autosaver(session, Progress()).path, COLORTERM="truecolor") as terminal:
        film.begin(terminal)
        for key in keys:
            film.shoot(terminal, key, 350)
        film.times[-1] += 2000
        assert "again" in terminal.text


def make(path):
    film = Film()
    riddle(film)
    duel(film)
    film.save(path)
