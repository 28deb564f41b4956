"""The game itself: its rules, lists and clues, and a position."""
