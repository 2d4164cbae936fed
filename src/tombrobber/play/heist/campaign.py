"""The campaign of heists is the order of the bundled ones."""

from tombrobber.play.content.library import load_heist
from tombrobber.play.puzzles.scoring import Campaign, Chapter

HEISTS = Campaign(
    load_heist,
    Chapter("Rope", ("back-door", "errand", "special-delivery")),
)
