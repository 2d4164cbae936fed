"""The two hints for each trick that a riddle can need."""

from typing import NamedTuple


class Idea(NamedTuple):
    question: str
    answer: str


IDEAS = {
    "stuck": Idea(
        "Must a token that is out in the open always move?",
        "A token with no slide to make may wait, even in the open.",
    ),
    "let-go": Idea(
        "Once they have tethered, must they stay together?",
        "A pair that has tethered can let go, and one of them move alone.",
    ),
    "reunion": Idea(
        "Is one spell on the tether enough?", "A pair can let go, move apart, and then tether again."
    ),
    "ambush": Idea(
        "Where else could the two tokens meet?",
        "The tokens can meet and tether in the open, outside every zone.",
    ),
    "rescue": Idea(
        "How late can a token be pulled out of the wave's way?",
        "On the wave's own turn, a token can take its partner in tow, and pull both out of the open.",
    ),
    "tempo": Idea(
        "Must a pair take turns at towing?", "If one of a pair waits in a zone, the other tows twice running."
    ),
}
