"""How the library is called: its exports, and the checks on their arguments."""
