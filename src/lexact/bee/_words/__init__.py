"""The words in play, their odds, and what was learned of them."""
