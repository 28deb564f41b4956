"""Reading a board from a screenshot, in plain Python, so that it also runs in a browser."""
