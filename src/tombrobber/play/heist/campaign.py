"""The campaign of heists is the order of the bundled ones."""

from tombrobber.play.content.library import load_heist
from tombrobber.play.puzzles.scoring import Campaign, Chapter

HEISTS = Campaign(
    load_heist,
    Chapter(
        "Rope",
        (
            "first-rope",
            "rope-trick",
            "before-you-leap",
            "one-crossing",
            "the-far-side",
            "heavy-tread",
            "bed-of-nails",
            "by-separate-post",
        ),
    ),
    Chapter(
        "Doors",
        (
            "way-out",
            "tradesmans-entrance",
            "follow-me-down",
            "the-lid",
            "against-the-belt",
            "under-lock",
            "false-floor",
        ),
    ),
    Chapter(
        "Powder",
        (
            "parting-shot",
            "hot-potato",
            "depth-charge",
            "spanner-in-the-works",
            "eye-of-the-storm",
            "save-the-rope",
            "chain-reaction",
        ),
    ),
    Chapter(
        "Beasts",
        (
            "tiptoe",
            "through-the-ceiling",
            "dropping-in",
            "walled-up",
            "a-gift-for-the-snake",
            "sitting-duck",
            "once-bitten",
            "the-serpents-pit",
        ),
    ),
    Chapter("Gates", ("shut-the-gate", "sluice", "mousetrap", "time-lock", "the-drawbridge")),
    Chapter(
        "Full hands",
        (
            "room-for-two",
            "ladies-first",
            "flat-pack",
            "hats-off",
            "a-lift-home",
            "riding-shotgun",
            "pack-mule",
        ),
    ),
    Chapter(
        "Second lives",
        (
            "fresh-start",
            "hat-trick",
            "firedamp",
            "die-with-your-hat-on",
            "groundwork",
            "live-bait",
            "remote-control",
            "the-pharaohs-due",
        ),
    ),
)
