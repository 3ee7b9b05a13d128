"""The bot protocol, which answers each line of JSON with one. docs/interfaces.md describes it."""

import json
import random
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from copy import copy
from datetime import date
from typing import IO, Any

from game.catalog import MODES
from game.engine.challenge import Challenge, message_for, race_figure
from game.engine.code_errors import why_refused
from game.engine.codes import BadCode
from game.engine.history import GameHistory
from game.engine.match import Match
from game.engine.mode import Fields, Mode
from game.engine.names import BadName
from game.engine.search import Verdict, run_to_end
from game.engine.state import RuleError, S, State

LONGEST_LINE = 64 * 1024

_LATEST = 2**53
_MOST_SEARCH_SLICES = 5_000
_GAMES_REMEMBERED = 20
_TYPE_NAMES = {str: "a string", int: "a whole number", bool: "true or false", list: "a list"}
_REQUESTS: dict[str, type] = {
    "new": str,
    "deal": str,
    "rules": int,
    "at": int,
    "move": str,
    "solve": bool,
    "review": bool,
    "challenge": str,
}


class BadRequest(ValueError):
    """A request that the protocol refuses. The message goes to the bot."""


class Bot:
    """One bot's session, with the game that it is playing and those that it has finished."""

    def __init__(self) -> None:
        self._match: Match[State] | None = None
        self._ghost: Challenge | None = None
        self._finished: dict[str, deque[GameHistory[State]]] = defaultdict(
            lambda: deque(maxlen=_GAMES_REMEMBERED)
        )
        self._options = {name: kind for mode in MODES for name, kind in _options_of(mode).items()}

    def answer(self, line: bytes) -> Fields:
        try:
            return self._serve(_parse(line, _REQUESTS | self._options))
        except BadCode as error:
            return {"error": why_refused(error)}
        except (BadRequest, BadName, RuleError) as error:
            return {"error": str(error)}

    def _serve(self, request: Fields) -> Fields:
        """Answers a parsed request.

        It plays on a copy of the game, so that an error changes nothing.
        """
        match, ghost = self._new_game(request) or (self._match and copy(self._match), self._ghost)
        if match is None:
            raise BadRequest(f'there is no game yet: begin with {{"new": "{MODES.names[0]}"}}')
        mode, was_over = match.mode, match.state.over
        if request.get("solve") and not mode.is_solvable:
            solvable = ", ".join(each.name for each in MODES if each.is_solvable)
            raise BadRequest(f"'solve' is for {solvable}, not for {mode.name}")
        _advance(match, request)
        reply = _state_of(match, ghost)
        if "challenge" in request:
            if not match.state.over:
                raise BadRequest("'challenge' is for a game that is over")
            reply["challenge"] = message_for(match, request["challenge"])
        self._match, self._ghost = match, ghost
        if match.state.over and not was_over:
            self._finished[mode.name].append(match.history)
        if request.get("solve"):
            answer = run_to_end(match.solve(_MOST_SEARCH_SLICES))
            reply["verdict"] = answer.verdict
            if answer.verdict is Verdict.WINNABLE:
                reply["solution"] = list(answer.solution)
            if par := run_to_end(mode.par(match.opening)):
                reply["par"] = par.score
        if request.get("review"):
            for each in MODES:
                current = match.history if each is mode else None
                reply |= each.bot_review(current, list(self._finished[each.name]))
        return reply

    def _new_game(self, request: Fields) -> tuple[Match[State], Challenge | None] | None:
        for one, other in (("new", "deal"), ("seed", "deck")):
            if one in request and other in request:
                raise BadRequest(f"give {one!r} or {other!r}, not both")
        mode = _mode(request["new"]) if "new" in request else None
        for option in filter(self._options.__contains__, request):
            if mode is None or option not in _options_of(mode):
                names = " or ".join(each.name for each in MODES if option in _options_of(each))
                raise BadRequest(f"{option!r} goes only with a new game of {names}")
        if mode:
            return _under_rules(_deal_requested(mode, request), request), None
        if "deal" in request:
            match, ghost = MODES.shared_deal(request["deal"])
            return _under_rules(match, request), ghost
        if "rules" in request:
            raise BadRequest("'rules' goes only with 'new' or 'deal'")
        return None


def serve(source: IO[bytes], output: IO[bytes]) -> None:
    bot = Bot()
    for line in _lines(source):
        if line.decode("utf-8-sig", "replace").strip() or len(line) > LONGEST_LINE:
            output.write(json.dumps(bot.answer(line)).encode() + b"\n")
            output.flush()


def _lines(source: IO[bytes]) -> Iterator[bytes]:
    """Reads lines. An overlong line is cut just past the limit, so that it uses little memory."""
    limit = LONGEST_LINE + 16
    while line := source.readline(limit):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(limit)
        yield line.removesuffix(b"\n").removesuffix(b"\r")


def _parse(line: bytes, known: dict[str, type]) -> Fields:
    if len(line) > LONGEST_LINE:
        raise BadRequest("the line is longer than 64 KiB")
    try:
        request = json.loads(line.decode("utf-8-sig"), object_pairs_hook=_without_duplicates)
    except BadRequest:
        raise
    except (ValueError, RecursionError) as error:
        raise BadRequest(f"the line is not JSON in UTF-8: {error}") from None
    if not isinstance(request, dict):
        raise BadRequest("a request is a JSON object")
    for name, value in request.items():
        if name not in known:
            raise BadRequest(f"{name!r} is not a field; the fields are {', '.join(known)}")
        if isinstance(value, float) and value.is_integer():
            request[name] = value = int(value)
        if type(value) is not known[name]:
            raise BadRequest(f"{name!r} must be {_TYPE_NAMES[known[name]]}")
    if not 0 <= request.get("at", 0) <= _LATEST:
        raise BadRequest(f"'at' must be from 0 to {_LATEST}")
    return request


def _without_duplicates(pairs: list[tuple[str, Any]]) -> Fields:
    fields: Fields = {}
    for name, value in pairs:
        if name in fields:
            raise BadRequest(f"{name!r} is given twice")
        fields[name] = value
    return fields


def _advance(match: Match[State], request: Fields) -> None:
    try:
        if "move" in request:
            match.play(request["move"], request.get("at"))
        elif "at" in request:
            match.wait(request["at"])
    except RuleError as error:
        raise BadRequest(match.mode.explain(error, match.option)) from None


def _state_of(match: Match[State], ghost: Challenge | None) -> Fields:
    mode, state = match.mode, match.state
    fields: Fields = {"mode": mode.name, "deal": match.code, "over": state.over}
    fields |= {
        **mode.option(match.option).fields,
        **mode.bot_fields(match.option, state),
        **state.result(),
    }
    if goals := mode.goals(match.history):
        fields["goals"] = [
            {"text": goal.text, "met": goal.met, "failed": goal.failed} for goal in goals
        ]
    if ghost:
        name, own = race_figure(state)
        fields["ghost"] = {"name": ghost.name, name: ghost.tally_at(own.time_ms)}
        declared = {"with_help": ghost.had_help, "replay": ghost.is_replay}
        fields["ghost"] |= {flag: True for flag, is_set in declared.items() if is_set}
    return fields


def _seed_name(mode: Mode[S]) -> str:
    return "level" if mode.is_numbered else "seed"


def _options_of(mode: Mode[S]) -> dict[str, type]:
    options: dict[str, type] = {"date": str} if mode.is_daily else {_seed_name(mode): int}
    options |= {name: type(value) for each in mode.options for name, value in each.fields.items()}
    return options | {"deck": list} if mode.accepts_deck else options


def _mode(name: str) -> Mode[State]:
    if name not in MODES.names:
        raise BadRequest(f"{name!r} is not a game; the games are {', '.join(MODES.names)}")
    return MODES[name]


def _deal_requested(mode: Mode[S], request: Fields) -> Match[State]:
    option = _option_requested(mode, request)
    if "deck" in request:
        if not all(isinstance(name, str) for name in request["deck"]):
            raise BadRequest("'deck' must be a list of cards, each a string")
        return Match(mode, *mode.deal_from_deck(option, request["deck"]))
    if mode.is_daily:
        day = _date(request["date"]) if "date" in request else date.today()
        return Match.deal(mode, option, day.toordinal())
    name, seeds = _seed_name(mode), mode.seeds
    seed = request.get(name, seeds[0] if mode.is_numbered else random.choice(seeds))
    if seed not in seeds:
        raise BadRequest(f"{name!r} must be from {seeds[0]} to {seeds[-1]}")
    return Match.deal(mode, option, seed)


def _option_requested(mode: Mode[S], request: Fields) -> str:
    asked = {
        name: request[name] for each in mode.options for name in each.fields if name in request
    }
    for option in (mode.option(mode.default_option), *mode.options):
        if asked.items() <= option.fields.items():
            return option.name
    for name, value in asked.items():
        choices = dict.fromkeys(each.fields[name] for each in mode.options if name in each.fields)
        if value not in choices:
            raise BadRequest(
                f"{value!r} is no choice of {name}: {', '.join(map(str, choices))} are"
            )
    raise BadRequest(f"give {' or '.join(map(repr, asked))}, not both")


def _under_rules(match: Match[State], request: Fields) -> Match[State]:
    if "rules" not in request:
        return match
    if request["rules"] not in match.mode.rules_versions:
        raise BadRequest(f"'rules' must be from 1 to {match.mode.rules_version}")
    return match.again(request["rules"])


def _date(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise BadRequest(f"'date' must be a day written like 2027-01-31, not {text!r}")
