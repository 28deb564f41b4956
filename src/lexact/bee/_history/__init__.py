"""Learning from past puzzles, and testing against them."""
