"""Goes through every feature and thing, and names whatever it lacks."""

import random
from functools import cache

import pytest

from tests.core.tomb import Tomb
from tests.helpers import ROOT
from tombrobber.ai.tomb.search import trials
from tombrobber.ai.tomb.search.routes import RouteFinder
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.names import FEATURES, THINGS
from tombrobber.core.tomb.sketch import KINDS, pile_of
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.screens.tomb.pictures import art, legend, minimap
from tombrobber.screens.tomb.pictures.features import DRAWINGS
from tombrobber.screens.tomb.pictures.layers import of_cell, of_kind, pictures_of
from tombrobber.screens.tomb.pictures.sprites import SMALL, SPRITES
from tombrobber.screens.tomb.pictures.typed_art import INKS, TYPED
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.words.tomb.events import sentence
from tombrobber.words.tomb.features import WORDING
from tombrobber.words.tomb.legend import ENTRIES

features = pytest.mark.parametrize("feature", FEATURES)
LAID = [*FEATURES, *(thing for thing in THINGS if thing in KINDS)]


@cache
def trial_games(name):
    """Each position and its events, from random play in tombs that are full of one feature or thing."""
    counts = {"floor": 8, "ladder": 8, "shaft": 4, "air": 3, "key": 2, "switch": 2, "whip": 1, name: 6}
    tileset = TileSet(tuple(sorted((KINDS[kind], count) for kind, count in counts.items())))
    moments = []
    for seed in range(4):
        state, dice = engine.start(tileset, str(seed)), random.Random(seed)
        for _ in range(90):
            if moves := engine.legal(state):
                weights = [0.05 if move.verb == "give-up" else 1 for move in moves]
                state, events = engine.apply(state, dice.choices(moves, weights)[0])
                moments.append((state, events))
    return moments


def conditions_seen(feature):
    tables = [state.table for state, _ in trial_games(feature)]
    tiles = [(table, cell, tile) for table in tables for cell, tile in table.tiles.items()]
    return {table.condition(cell, tile) for table, cell, tile in tiles if tile.kind.feature == feature} - {
        None
    }


def pictures(layers):
    """At each size, painted and typed."""
    painted, typed = Display(), Display(colours=0, unicode=False)
    sizes = (*((painted, size) for size in art.SIZES), (typed, art.SIZE))
    return [art.picture(layers, "sandstone", display, size) for display, size in sizes]


def test_nothing_is_described_that_the_game_lacks():
    strays = {*WORDING, *(feature for feature, _ in DRAWINGS)} - set(FEATURES)
    assert not strays, f"{strays} is not a Feature in core/tomb/names.py"


@features
def test_it_does_something(feature):
    def crossing(tile):
        tomb, seen = Tomb(f"exit {tile} floor"), []
        for move in ("right", "pass", "right", "left"):
            seen.append(tomb.legal)
            if move in tomb.legal:
                tomb.play(move)
        return seen, [event.kind for event in tomb.events]

    assert crossing(feature) != crossing("floor"), (
        f"{feature} does nothing: see EFFECTS in core/tomb/effects.py"
    )


@features
def test_it_has_words(feature):
    where = "in words/tomb/features.py"
    assert feature in WORDING, f"{feature} has no Wording {where}"
    for condition in conditions_seen(feature):
        assert condition in WORDING[feature].conditions, (
            f"{feature} has no words for being {condition} {where}"
        )
    for _, events in trial_games(feature):
        for event in events:
            if event.kind == "died" and event.cause == feature:
                assert WORDING[feature].death, f"{feature} kills, but has no `death` sentence {where}"
            try:
                assert sentence(event, ("A", "B")).endswith((".", "!"))
            except KeyError:
                pytest.fail(f"{feature} tells the event {event.kind!r}, which has no sentence {where}")


@features
def test_it_is_drawn_in_each_condition_at_each_size(feature):
    for condition in (None, *conditions_seen(feature)):
        assert (feature, condition) in DRAWINGS, (
            f"no Drawing of {feature, condition} in screens/tomb/pictures/features.py"
        )
        drawing = DRAWINGS[feature, condition]
        assert [len(line) for line in drawing.pixels] == [8] * 8, f"{feature} is not eight pixels square"
    examples = trials.conditions(feature)
    assert set(examples) == conditions_seen(feature), (
        f"trials.conditions does not show {feature} in every way"
    )
    looks = [of_kind(KINDS["floor"]), of_kind(KINDS[feature]), *(of_cell(*at) for at in examples.values())]
    for size in zip(*map(pictures, looks), strict=True):
        assert len(set(map(repr, size))) == len(looks), (
            f"{feature} looks like bare floor, or like itself spent"
        )
    for width in (2, 4, 6):
        assert all(minimap.picture(layers, "sandstone", Display(), width) for layers in looks)
    assert 0 < len(DRAWINGS[feature, None].tag) <= 8, f"{feature} needs a tag of up to eight letters"


def letters(picture):
    return "".join(glyph[0] for row in picture for glyph in row)


@features
def test_it_shows_whatever_stands_on_it(feature):
    def covered(kind):
        piles = [of_kind(kind, lying=pile_of([thing, "bomb"])) for thing in THINGS]
        piles += [layers._replace(explorer=(0, 0), load="rope-coil") for layers in piles]
        return [pictures(layers) for layers in (*piles, of_kind(kind)._replace(explorer=(0, 0)))]

    for on_it, on_floor in zip(covered(KINDS[feature]), covered(KINDS["floor"]), strict=True):
        assert all(one != other for one, other in zip(on_it, on_floor, strict=True))
        assert DRAWINGS[feature, None].tag in letters(on_it[-1])


@pytest.mark.parametrize("thing", THINGS)
def test_a_thing_has_words_and_pictures(thing):
    assert thing in ENTRIES, f"{thing} has no LegendLine in words/tomb/legend.py"
    assert thing in SPRITES, f"{thing} has no picture in screens/tomb/pictures/sprites.py"
    assert set(pictures_of(pile_of([thing]))) <= {*SMALL, "tied-rope"}, (
        f"{thing} has no small picture in screens/tomb/pictures/sprites.py"
    )
    assert thing in TYPED, f"{thing} has no picture in screens/tomb/pictures/typed_art.py"
    assert INKS.get(thing, "g") in art.inks("sandstone")
    bare, with_it = (pictures(of_kind(KINDS["floor"], lying=pile_of(names))) for names in ([], [thing]))
    assert all(one != other for one, other in zip(bare, with_it, strict=True)), f"{thing} cannot be seen"


@pytest.mark.parametrize("name", [*FEATURES, *THINGS])
def test_it_has_a_line_in_the_legend(name):
    assert name in ENTRIES, f"{name} has no line for the legend"
    entries = legend.entries(Display(colours=0), in_a_heist=name == "tied-rope")
    assert ENTRIES[name].name.capitalize() in [title for _, title, _ in entries]


@features
def test_it_is_in_the_rules_and_has_a_test_of_its_own(feature):
    for path, spelled in (
        ("docs/rules/tomb.md", f"`{feature}`"),
        ("tests/core/test_tomb_effects.py", feature),
    ):
        assert spelled in (ROOT / path).read_text(encoding="utf-8"), f"{feature} is not in {path}"


@pytest.mark.parametrize("name", LAID)
def test_routes_agree_with_the_engine(name):
    compared = 0
    for state, _ in trial_games(name):
        if state.table.phase != "explore":
            continue
        view, finder = engine.view(state, "all"), RouteFinder()
        offered = {way.move: way.position for way in finder.steps(finder.position(view)) if not way.unknown}
        for move in engine.options(view):
            if move.verb != "go":
                continue
            outlook = foresee(view, move)
            if outlook.unknown or outlook.first("stalled"):
                continue
            compared += 1
            if outlook.first("died", "swapped", "scared") or not outlook.first("moved"):
                assert move not in offered, f"a route takes '{move}' to be safe, but by a {name} it is not"
            else:
                assert offered.get(move) == finder.position(outlook.view), (
                    f"by a {name}, '{move}' leads elsewhere"
                )
    assert compared > 50
