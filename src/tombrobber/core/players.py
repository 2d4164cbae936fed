"""The two players of a game are numbered 1 and 2."""


def other_player(number: int) -> int:
    return 2 if number == 1 else 1
