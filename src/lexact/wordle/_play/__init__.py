"""Help with a game: advice, reviews, the book, share text and backtests."""
