"""This package plays heists in plain sentences and in JSON, and edits them in plain sentences."""
