from lexact.cli._group import LazyGroup

command = LazyGroup(
    "bee",
    package=__name__,
    names=["solve", "hints", "play", "make", "best", "learn", "backtest"],
    help="Solve, hint, make and rank Spelling Bee puzzles.",
    epilog="Example: lexact bee hints ladiptu",
)
