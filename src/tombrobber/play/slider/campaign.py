"""The order of the bundled boards."""

from tombrobber.play.content.library import load_board
from tombrobber.play.scoring import Campaign, Chapter

CAMPAIGN = Campaign(
    "Slider campaign",
    "slider finale",
    load_board,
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

# A hint on these does without the tether if it can, since that has yet to be taught.
BEFORE_THE_TETHER = CAMPAIGN.names[: CAMPAIGN.names.index("rendezvous")]
