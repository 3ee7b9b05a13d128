"""The bot protocol: one JSON object a line in, one out. docs/interfaces.md describes it."""

import json
import random
import re
from collections import deque
from collections.abc import Iterator
from datetime import date
from typing import IO, Any, TypeAlias

from game.cards import pack as cards
from game.cards.pack import NotATriple
from game.cards.words import Style, why_not
from game.engine.codes import BadCode
from game.engine.match import Match, match_for_code
from game.engine.mode import DAILY, GROUPS, MEGA_STARS, MODES, TRAIN, TRIPLE_STARS, TRIPLES, Mode
from game.engine.search import Verdict, finish
from game.engine.state import RuleError
from game.engine.words import why_refused
from game.groups.coach import review_groups
from game.groups.rules import CLASSIC
from game.stars import pack as playing_cards
from game.stars.layouts import THREE_PEAKS
from game.stars.rules import PRACTICE, Level
from game.triples.blind_spots import RECENT_GAMES, blind_spot
from game.triples.kinds import KINDS
from game.triples.coach import Take, takes_of

Json: TypeAlias = dict[str, Any]

LONGEST_LINE = 64 * 1024
_LATEST = 2**53
_SLICES = 5_000
_FIELDS: dict[str, type] = {
    "new": str,
    "deal": str,
    "at": int,
    "move": str,
    "solve": bool,
    "review": bool,
    "seed": int,
    "deck": list,
    "difficulty": str,
    "practice": bool,
    "date": str,
    "kind": str,
}
_TYPE_NAMES = {str: "a string", int: "a whole number", bool: "true or false", list: "a list"}
_OPTIONS = {
    "seed": (TRIPLES, GROUPS, TRIPLE_STARS, MEGA_STARS, TRAIN),
    "deck": (TRIPLES, GROUPS, TRIPLE_STARS),
    "difficulty": (GROUPS,),
    "practice": (TRIPLE_STARS, MEGA_STARS),
    "date": (DAILY,),
    "kind": (TRAIN,),
}


class BadRequest(ValueError):
    pass


class Bot:
    def __init__(self) -> None:
        self._match: Match[Any] | None = None
        self._finished: deque[list[Take]] = deque(maxlen=RECENT_GAMES)

    def answer(self, line: bytes) -> Json:
        try:
            return self._serve(_parse(line))
        except NotATriple as error:
            in_groups = self._match is not None and self._match.mode is GROUPS
            why = why_not(error.faults, Style(compact=in_groups))
            return {"error": f"Not a {'group' if in_groups else 'triple'}. {why}"}
        except BadCode as error:
            return {"error": why_refused(error)}
        except (BadRequest, RuleError) as error:
            return {"error": str(error)}

    def _serve(self, request: Json) -> Json:
        """Everything that can fail comes before anything that lasts."""
        match = _new_match(request) or self._match
        if match is None:
            raise BadRequest('there is no game yet: begin with {"new": "triples"}')
        if request.get("solve") and match.mode.solve is None:
            raise BadRequest(f"'solve' is for Groups and Stars, not for {match.mode.name}")
        if "move" in request:
            match.play(request["move"], request.get("at"))
            if match.mode is TRIPLES and match.state.over:
                self._finished.append(takes_of(match))
        elif "at" in request:
            match.wait(request["at"])
        self._match = match

        state = match.state
        reply = {"mode": match.mode.name, "deal": match.code, "over": state.over}
        reply |= match.mode.describe(match.option) | match.mode.view(state) | state.result()
        if request.get("solve") and match.mode.solve:
            answer = finish(match.mode.solve(state, match.seed, _SLICES))
            reply["verdict"] = answer.verdict
            if answer.verdict is Verdict.WINNABLE:
                reply["solution"] = list(answer.solution)
        if request.get("review"):
            reply |= {"lost_at": _lost_at(match), "blind_spot": self._blind_spot()}
        return reply

    def _blind_spot(self) -> Json | None:
        if (name := finish(blind_spot(self._finished))) is None:
            return None
        return {"differ": differ} if (differ := KINDS[name].differ) else {"property": name}


def serve(source: IO[bytes], sink: IO[bytes]) -> None:
    bot = Bot()
    for line in _lines(source):
        if line.strip() or len(line) > LONGEST_LINE:
            sink.write(json.dumps(bot.answer(line)).encode() + b"\n")
            sink.flush()


def _lines(source: IO[bytes]) -> Iterator[bytes]:
    """Of an overlong line, only enough is kept to tell that it is."""
    limit = LONGEST_LINE + 16
    while line := source.readline(limit):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(limit)
        yield line.removeprefix(b"\xef\xbb\xbf").removesuffix(b"\n").removesuffix(b"\r")


def _parse(line: bytes) -> Json:
    if len(line) > LONGEST_LINE:
        raise BadRequest("the line is longer than 64 KiB")
    try:
        request = json.loads(line.decode(), object_pairs_hook=_fields)
    except BadRequest:
        raise
    except (ValueError, RecursionError) as error:
        raise BadRequest(f"the line is not JSON in UTF-8: {error}") from None
    if not isinstance(request, dict):
        raise BadRequest("a request is a JSON object")
    for name, value in request.items():
        if name not in _FIELDS:
            raise BadRequest(f"{name!r} is not a field; the fields are {', '.join(_FIELDS)}")
        if isinstance(value, float) and value.is_integer():
            request[name] = value = int(value)
        if type(value) is not _FIELDS[name]:
            raise BadRequest(f"{name!r} must be {_TYPE_NAMES[_FIELDS[name]]}")
    if not 0 <= request.get("at", 0) <= _LATEST:
        raise BadRequest(f"'at' must be from 0 to {_LATEST}")
    return request


def _fields(pairs: list[tuple[str, Any]]) -> Json:
    fields: Json = {}
    for name, value in pairs:
        if name in fields:
            raise BadRequest(f"{name!r} is given twice")
        fields[name] = value
    return fields


def _new_match(request: Json) -> Match[Any] | None:
    for one, other in (("new", "deal"), ("seed", "deck")):
        if one in request and other in request:
            raise BadRequest(f"give {one!r} or {other!r}, not both")
    mode = MODES.get(request.get("new", ""))
    if "new" in request and mode is None:
        raise BadRequest(f"{request['new']!r} is not a game; the games are {', '.join(MODES)}")
    for option, modes in _OPTIONS.items():
        if option in request and mode not in modes:
            names = " or ".join(each.name for each in modes)
            raise BadRequest(f"{option!r} goes only with a new game of {names}")
    if mode is None:
        return match_for_code(request["deal"]) if "deal" in request else None
    option = _option(mode, request)
    if "deck" in request:
        return _given_deck(mode, option, request["deck"])
    return Match.deal(mode, option, _seed(mode, request))


def _option(mode: Mode[Any], request: Json) -> str:
    if request.get("practice"):
        return PRACTICE
    option: str = request.get(mode.option_name, next(iter(mode.letters)))
    if option not in mode.letters:
        raise BadRequest(f"{option!r} is not a {mode.option_name}: {', '.join(mode.letters)} are")
    return option


def _seed(mode: Mode[Any], request: Json) -> int:
    if mode is DAILY:
        return (_date(request["date"]) if "date" in request else date.today()).toordinal()
    seed: int = request.get("seed", random.choice(mode.seeds))
    if seed not in mode.seeds:
        raise BadRequest(f"'seed' must be from 0 to {mode.seeds[-1]}")
    return seed


def _date(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise BadRequest(f"'date' must be a day written like 2027-01-31, not {text!r}")


def _given_deck(mode: Mode[Any], option: str, names: list[Any]) -> Match[Any]:
    if not all(isinstance(name, str) for name in names):
        raise BadRequest("'deck' must be a list of cards, each a string")
    if mode is TRIPLE_STARS:
        return Match(mode, option, Level(THREE_PEAKS, playing_cards.PACK.deck(names)).write())
    dealt = cards.PACK.write(cards.PACK.deck(names))
    return Match(mode, CLASSIC if mode is GROUPS else option, dealt)


def _lost_at(match: Match[Any]) -> int | None:
    step = finish(review_groups(match, _SLICES)).step if match.mode is GROUPS else None
    return step.index if step else None
