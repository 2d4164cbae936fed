"""The rules of both games. Standard library only; nothing here reads a file or prints."""
