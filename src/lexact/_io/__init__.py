"""Users' files, the dates in them, and the data folder."""
