"""An ssh server that lets in one guest, and carries bytes to and from him. It knows no game."""
