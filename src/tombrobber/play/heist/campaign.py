"""The order of the bundled heists."""

from tombrobber.play.content.library import load_heist
from tombrobber.play.scoring import Campaign, Chapter

HEISTS = Campaign(
    "Heists",
    "finale of 60 heists",
    load_heist,
    Chapter(
        "Rope",
        (
            "first-rope",
            "rope-trick",
            "before-you-leap",
            "one-crossing",
            "bed-of-nails",
            "the-far-side",
            "heavy-tread",
            "by-separate-post",
        ),
    ),
    Chapter(
        "Doors",
        (
            "way-out",
            "tradesmans-entrance",
            "under-lock",
            "against-the-belt",
            "follow-me-down",
            "the-lid",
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
            "second-helping",
        ),
    ),
    Chapter(
        "Beasts",
        (
            "tiptoe",
            "dumb-waiter",
            "dropping-in",
            "walled-up",
            "clear-shot",
            "a-gift-for-the-snake",
            "once-bitten",
        ),
    ),
    Chapter("Gates", ("shut-the-gate", "mousetrap", "time-lock", "the-drawbridge")),
    Chapter(
        "Full hands",
        ("ladies-first", "take-it-with-you", "last-of-all", "hats-off", "breakout", "the-serpents-pit"),
    ),
    Chapter(
        "Second lives",
        ("fresh-start", "die-with-your-hat-on", "live-bait", "firedamp", "hat-trick", "the-pharaohs-due"),
    ),
    Chapter(
        "Master heists",
        (
            "hold-my-hat",
            "down-tools",
            "pot-shot",
            "left-luggage",
            "both-ends",
            "the-far-corner",
            "clearing-the-air",
            "two-ways-down",
            "dug-in",
            "no-return",
            "shock-treatment",
            "false-economy",
            "leapfrog",
            "special-handling",
            "order-of-service",
        ),
    ),
)
