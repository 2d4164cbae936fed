"""Tell Tomb Robber's events as sentences."""

from collections.abc import Iterable
from itertools import groupby

from tombrobber.core.text import listed, plural
from tombrobber.core.tomb.names import Cause, Happening
from tombrobber.core.tomb.state import Event
from tombrobber.core.tomb.table import Table
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.play.tomb.match import Match
from tombrobber.words.tomb.features import WORDING
from tombrobber.words.tomb.tiles import TOWARD, Names, cell_name, kind_parts, pile_names


def outcome(table: Table, names: Names) -> str:
    if not table.winner:
        return f"Drawn: nobody brought a treasure home in {table.turn} turns."
    return f"{names[table.winner - 1]} wins with ${table.prize:,} on turn {table.turn}."


def standing(match: Match, names: Names) -> str:
    score = f"{names[0]} ${match.score[0]:,} to {names[1]} ${match.score[1]:,}"
    if not match.over:
        need = f" {needs(match, names)}." if needs(match, names) else ""
        return f"After game {len(match.results)} of {match.games}: {score}.{need}"
    if match.winner:
        return f"{names[match.winner - 1]} wins the match: {score}."
    return f"The match is drawn: {score}."


def needs(match: Match, names: Names) -> str:
    """Return what the player who is behind must still win, as in "Bo needs over $200", or ""."""
    one, two = match.score
    return "" if match.over or one == two else f"{names[one > two]} needs over ${abs(one - two):,}"


def tally(record: tuple[int, ...]) -> str:
    return "{} won, {} lost, {} drawn".format(*record)


_MOVED: dict[Cause | None, str] = {
    "chosen": "{who} goes {side}.",
    "snake": "{who} backs away {side}.",
    "conveyor": "The conveyor carries {who} {side}.",
    "fall": "{who} falls.",
}
_DIED: dict[Cause | None, str] = {"bomb": "{who} dies in the blast.", "monster": "The monster eats {who}."}
_HEADLINES: set[Happening] = {"died", "gave-up", "stalled", "swapped", "scared", "caved-in", "won", "drawn"}
_SENTENCES: dict[Happening, str] = {
    "placed": "{dm} lays {tiles}.",
    "blocked": "The way is barred by {cause}.",
    "passed": "{who} passes.",
    "started": "{who} starts at {cell}.",
    "took": "{who} takes the {things}.",
    "dropped": "{who} drops the {things}.",
    "threw": "{who} throws the rope {side}.",
    "freed": "The damsel walks free.",
    "let-go": "{who} lets go of the {things}.",
    "met-damsel": "{who} must carry the damsel.",
    "shot": "The gun kills the {things}.",
    "monster-moved": "The monster lunges {side}.",
    "scared": "A snake! {dm} may move {who}.",
    "spared": "{dm} leaves {who} standing.",
    "things-fell": "Down goes the {things}.",
    "gave-up": "{who} gives up.",
    "stalled": "No tile has been flipped for too long: {who}'s run ends.",
    "new-run": "{who} explores now; a new bomb and rope are on the exit.",
    "rumbled": "The tomb rumbles: {dm} may bring down a tile.",
    "caved-in": "The roof caves in at {cell}!",
    "roof-held": "The roof holds.",
    "flare-left": "The house rule leaves a flare on the exit.",
}
# In a heist these replace the duel's sentences, which speak of a rival.
_IN_A_HEIST: dict[Happening, str] = {
    "threw": "{who} throws the rope {side}, and it is tied fast.",
    "scared": "A snake!",
    "new-run": "A new run begins, with a bomb and a rope on the exit.",
    "won": "The treasure is out!",
    "lost": "No run is left.",
}
for _feature, _wording in WORDING.items():
    _SENTENCES |= _wording.events
    if _wording.death:
        _DIED[_feature] = _wording.death


def _template(event: Event) -> str:
    """Return the sentence for an event, with fields such as "{who}" still to be filled in."""
    if event.table.is_heist and event.kind in _IN_A_HEIST:
        return _IN_A_HEIST[event.kind]
    match event.kind:
        case "moved":
            return _MOVED[event.cause]
        case "died":
            return _DIED[event.cause]
        case "flipped":
            return "The flare shows: {tile}." if event.cause == "flare" else "Flipped {toward}: {tile}."
        case "switched":
            state = "off" if event.cell in event.table.switches_off else "on"
            return f"The switch is {state}: gates are {'open' if event.table.gates_open else 'closed'}."
        case "things-fell" if event.table.is_heist and len(set(event.things)) > 1:
            return "Down go the {things}."
        case "fuse":
            return f"The bomb goes off in {plural(min(thing.fuse for thing in event.things), 'turn')}."
        case "blast":
            return "The gas explodes!" if event.cause == "gas" else "The bomb goes off!"
        case "dropped" if event.things[0].name == "bomb":
            return "{who} lights the bomb."
    return _SENTENCES[event.kind]


def sentence(event: Event, names: Names) -> str:
    table = event.table
    if event.kind in ("won", "drawn") and not table.is_heist:
        return outcome(table, names)
    template, who = _template(event), names[table.explorer - 1]
    if table.is_heist:
        who = "The explorer" if template.startswith("{who}") else "the explorer"
    return template.format(
        who=who,
        dm=names[table.dm - 1],
        side=event.side,
        toward=TOWARD[event.side or "up"],
        cell=cell_name(event.table, event.cell),
        cause=event.cause,
        tiles=plural(len(event.cells), "tile"),
        things=listed(pile_names(event.things)),
        tile=", ".join(kind_parts(table, table.tiles[event.cell].kind)) if event.kind == "flipped" else "",
    )


def sentences(events: Iterable[Event], names: Names) -> list[str]:
    """Return a sentence for each event, without immediate repeats, so that a long fall is told once."""
    return [text for text, _ in groupby(sentence(event, names) for event in events)]


def headlines(events: Iterable[Event], names: Names) -> list[str]:
    return [sentence(event, names) for event in events if event.kind in _HEADLINES]


def story(events: Iterable[Event], names: Names) -> str:
    return " ".join(sentences(events, names))


def opening(table: Table, names: Names) -> str:
    explorer, dm = names[table.explorer - 1], names[table.dm - 1]
    return f"{explorer} explores first. {dm}, the dungeon master (DM), lays the tiles."


def house_rules(tileset: TileSet) -> list[str]:
    rules = []
    if tileset.cave_in:
        rules.append("Cave-in: when a treasure is first lifted in a run, the DM may bring down a tile.")
    if tileset.quitters_flare:
        rules.append("Quitter's flare: giving up or stalling leaves your rival a flare on the exit.")
    return rules


def waiting_step(table: Table, names: Names) -> str:
    """Return the sentence for a step that has no event yet, because the DM must first lay its tile."""
    return f"{names[table.explorer - 1]} heads for an empty cell, which {names[table.dm - 1]} must fill."
