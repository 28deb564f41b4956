"""The only caller of the exact kernel."""
