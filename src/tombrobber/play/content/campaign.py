"""The order of the bundled boards. Nothing is locked."""

from typing import NamedTuple


class Chapter(NamedTuple):
    title: str
    boards: tuple[str, ...]


CHAPTERS = (
    Chapter("Slide and shift", ("first-steps", "side-step", "zigzag")),
    Chapter("The wave", ("high-water", "two-islands", "short-fuse")),
    Chapter("Zones stop you", ("the-ford", "crossroads", "the-moat")),
    Chapter("The tether", ("rendezvous", "fair-trade", "ferry", "far-corners")),
    Chapter("Small riddles", ("low-tide", "the-alcove", "the-lintel", "the-cove", "the-stair", "far-shore")),
    Chapter("Pacing", ("no-way-back", "round-trip", "cul-de-sac", "the-long-way")),
    Chapter("One load for a pair", ("one-at-a-time", "full-hands", "two-trips")),
    Chapter("Letting go", ("parting-ways", "separate-errands", "drop-off", "the-nook")),
    Chapter("Walls", ("the-fence", "hourglass", "switchback", "courtyard")),
    Chapter("The full game", ("three-pools", "compass", "pillars", "colonnade", "crossing", "the-last-door")),
    Chapter(
        "Deep riddles",
        ("two-corners", "the-lighthouse", "odd-angles", "the-reef", "the-cellar", "spring-tide"),
    ),
)
CAMPAIGN = tuple(name for chapter in CHAPTERS for name in chapter.boards)
FIRST_TETHER = "rendezvous"
# A hint on these does without the tether if it can, since that has yet to be taught.
BEFORE_THE_TETHER = CAMPAIGN[: CAMPAIGN.index(FIRST_TETHER)]


def next_board(name: str) -> str | None:
    return CAMPAIGN[CAMPAIGN.index(name) + 1] if name in CAMPAIGN[:-1] else None
