"""Sessions, and everything that is stored between them."""
