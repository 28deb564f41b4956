"""The best hives, and new puzzles."""
