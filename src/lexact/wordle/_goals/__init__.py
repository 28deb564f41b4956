"""The questions that set up a contest: the best opener, ranks, pairs and win rates."""
