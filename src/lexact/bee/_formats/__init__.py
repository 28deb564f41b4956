"""Reading past puzzles, found words and the official hints."""
