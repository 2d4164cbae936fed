"""Riddles: which tricks a board needs, and making a board that needs one."""
