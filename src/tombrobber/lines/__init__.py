"""The line modes, --plain and --json."""
