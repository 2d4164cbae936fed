"""Treasure Slider's line modes.

`plain` plays it in sentences, `report` describes a position as JSON, and `editor` edits a board by typed
commands.
"""
