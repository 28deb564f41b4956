"""Past answers: the store, its files and syncing."""
