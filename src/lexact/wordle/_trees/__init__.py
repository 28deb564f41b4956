"""Strategy trees, their formats and their checker."""
