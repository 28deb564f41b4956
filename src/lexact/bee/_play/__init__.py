"""Solving a hive, and hints for it."""
