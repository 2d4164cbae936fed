"""One line for each tile, trap, item and creature of Tomb Robber."""

from tombrobber.core.tomb.tileset import Kind

TERRAIN = {
    "exit": "Bring a treasure here to win. Nothing can harm you on it.",
    "floor": "Holds you up. The only way down is onto a ladder or rope below.",
    "ladder": "Lets you climb up, and stops a fall. It reaches through the floor above.",
    "open": "You fall through it, unless a ladder or rope is here. Falling does no harm.",
    "hatch": "A floor with a trapdoor: you may go down through it.",
    "stone": "Solid. Only a blast clears it.",
    "wall": "Blocks one side, both ways.",
}
FEATURES = {
    "spikes": "Kill you, unless the tile has a ladder or rope, or you carry a whip.",
    "stalactite": "Falls on the first to enter, and is then harmless.",
    "gas": "Explodes when entered, and takes the four tiles around it too.",
    "one-way": "The side that you come in by becomes a wall for good.",
    "shiny": "The players swap roles on the spot; the explorer keeps his load.",
    "conveyor-left": "Carries you one step to the left.",
    "conveyor-right": "Carries you one step to the right.",
    "crumbling": "Its floor drops away once you step off.",
    "locked-door": "Opens for good when you enter with a key.",
    "gate": "Stays shut unless some switch in the tomb is off.",
    "switch": "Turn it off to open every gate.",
}
THINGS = {
    "treasure": "Carry it to the exit to win.",
    "rope": "Lying, it works as a ladder. Drop it, or throw it over spikes or a gap.",
    "bomb": "Dropping lights it. After three moves it clears its tile and the four around.",
    "flare": "Turns up the face-down tiles next to it, carried or lying.",
    "gun": "Carried, it kills every creature on your tile or next to it.",
    "slippers": "Carried, they keep monsters and snakes from noticing you.",
    "whip": "Carried, it swings you over spikes.",
    "key": "Carried, it opens locked doors.",
    "wagon": "Carried, it lets you carry any number of items.",
    "trapdoor": "Lying, it lets you go down through the floor.",
    "hat": "A new run may start where it lies, for either player.",
    "damsel": "You drop everything to carry her, until the exit or a hat.",
    "monster": "Eats you on its tile, or from the next if it can get at you.",
    "snake": "You drop your load, and the DM may move you one step.",
}
MEANINGS = TERRAIN | FEATURES | THINGS | {"lit-bomb": "Get two steps away, or onto the exit."}


def label(word: str) -> str:
    names = {
        "open": "open air",
        "hatch": "trapdoor",
        "trapdoor": "portable trapdoor",
        "one-way": "one-way door",
    }
    return names.get(word, word.replace("-", " "))


def meaning(word: str) -> str:
    return f"{label(word).capitalize()}: {MEANINGS[word][0].lower()}{MEANINGS[word][1:]}"


def words_of(kind: Kind) -> list[str]:
    """The legend's entries for a kind of tile, the most telling first."""
    if kind.name == "exit":
        return ["exit"]
    ground = "hatch" if kind.ground == "trapdoor" else kind.ground
    words = [kind.feature, kind.holds, "ladder" * kind.ladder, "wall" * bool(kind.walls), ground]
    return [word for word in words if word]
