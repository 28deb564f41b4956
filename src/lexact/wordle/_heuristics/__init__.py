"""Methods that do not search: letter counts, one-step measures and simulated strategies."""
