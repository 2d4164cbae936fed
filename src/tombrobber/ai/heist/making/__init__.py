"""Make heists by search. Only `make_book` uses this; the game reads what it has made.

`climb` searches for one heist, guided by the `interest` of its shortest line. `candidates` tidies and judges
it, `difficulty` rates it, and `selection` chooses a book.
"""
