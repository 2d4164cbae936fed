"""Tomb Robber's line modes.

`plain` plays it in sentences, and `report` describes a seat's view as JSON, for `--json` and for programs.
`explorer` has the commands that heists share.
"""
