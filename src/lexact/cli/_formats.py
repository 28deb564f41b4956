"""`--json` and `--csv`: the flags, and what `--json` prints when nothing fits."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from lexact.cli._output import print_json
from lexact.cli._wording import worded
from lexact.errors import NoWordFitsError, OptionError

Command = Callable[..., Any]

_NOTHING: dict[str | None, dict[str, object]] = {
    "best": {"hives": (), "proven": True},
    "solve": {"words": (), "points": 0, "ranks": {}},
    "hints": {"words": 0, "points": 0, "pangrams": 0, "bingo": False, "grid": {}, "two_letter": {}},
    "make": {"puzzles": ()},
    "next": {"left": 0, "candidates": (), "suggestions": ()},
    "boards": {"boards": (), "suggestions": ()},
    "absurdle": {"replies": (), "finish": (), "proven": True},
    "find": {"words": (), "answers": ()},
    "openers": {"ranking": ()},
    "verify": {"valid": False, "total": None, "worst": None},
    "show": {"days": 0, "answers": ()},
    "optimize": {
        **{"feasible": False, "answers": 0, "proven": True, "ranking": ()},
        **dict.fromkeys(("guess", "total", "average", "worst", "lower_bound")),
    },
}


def _only_one(ctx: click.Context, param: click.Parameter, given: bool) -> bool:
    other = ctx.params.get("as_csv" if param.name == "as_json" else "as_json")
    if given is True and other is True and not ctx.resilient_parsing:
        raise OptionError("--json and --csv conflict: give one of them.")
    return given


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_only_one, help="Print one JSON object."
)
csv_option = click.option(
    "--csv", "as_csv", is_flag=True, callback=_only_one, help="Print the table as CSV."
)


def json_if_nothing_fits(command: Command) -> Command:
    """Exit code 1 is an answer too, so a script gets the usual keys, the game and the `reason`.

    Put it below the decorators that supply `lists` and `mode`, or `words` and `rules`.
    """

    @wraps(command)
    def run(**options: Any) -> Any:
        try:
            return command(**options)
        except NoWordFitsError as error:
            if options["as_json"]:
                keys = _NOTHING[click.get_current_context().command.name]
                print_json({**keys, **_game(options), "reason": worded(error)})
            raise

    return run


def _game(options: dict[str, Any]) -> dict[str, str]:
    if "lists" in options:
        return {"list": options["lists"].name, "mode": options.get("mode", "easy")}
    if "words" in options:
        from lexact.bee._words.dictionary import open_dictionary

        return {"list": open_dictionary(options["words"]).name, "rules": str(options["rules"])}
    return {}
