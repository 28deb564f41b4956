"""One loop that ranks entrants, with its limits, checkpoints and workers."""
