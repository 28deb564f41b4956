"""Games built on Wordle: several boards at once, and Absurdle."""
