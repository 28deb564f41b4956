from lexact.cli._group import LazyGroup

command = LazyGroup(
    "wordle",
    package=__name__,
    names=[
        *("next", "assist", "review", "play", "stats", "history", "backtest"),
        *("boards", "absurdle"),
        *("find", "rank", "optimize", "verify", "letters", "openers", "simulate"),
    ],
    help="Play, review and solve Wordle.",
    epilog="Example: lexact wordle next crane:bybbg",
)
