"""Play heists in plain sentences and in JSON, and edit them in plain sentences."""
