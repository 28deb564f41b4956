"""The exact search: the solver, the order of its work, checkpoints and clusters."""
