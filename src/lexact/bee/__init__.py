"""The NYT Spelling Bee."""
