"""All of Treasure Slider that lies between its engine and the front ends.

`kind` turns a `setup` into a session, which is played from a `seat`, and `ideas` has the hints for each
trick. `campaign`, `marathon` and `lessons` say which boards are offered, and `book` reads the dailies that
were made ahead. In the editor, `draft` holds the board, `drawing` makes the changes to it, and `appraisal`
finds out whether it can be won.
"""
