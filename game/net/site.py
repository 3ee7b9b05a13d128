"""The web application: it checks each request, serves the files, and passes the rest to the game.

Everything here runs on the server's threads.
"""

import json
import queue
import re
import secrets
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from game.engine.pasted import plain
from game.i18n.language import first_known
from game.net.limits import Limits
from game.net.mailbox import Mailbox, Reply, Request

_KEY_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # Without 0, 1, I, L and O, which look alike.
_KEY_LENGTH = 6
_POLL_S = 20
_REPLY_S = 5
_JSON = "application/json"
_WITH_KEY = ("look", "join")
_WITH_TOKEN = ("poll", "pick", "start", "choose")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
]


class File(NamedTuple):
    """Something to send, with its media type."""

    content: bytes
    kind: str


class _Refusal(Exception):
    """A request is refused. The page has a text for some of the reasons."""

    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.reply = Reply(status, {"error": reason})


def new_key() -> str:
    return "".join(secrets.choice(_KEY_ALPHABET) for _ in range(_KEY_LENGTH))


class Site:
    """The WSGI application of one table."""

    def __init__(self, mailbox: Mailbox) -> None:
        self.key = new_key()
        self.host = ""  # The only Host that is answered, such as "192.168.0.7:8081".
        # The only files that are served, by their paths. The loop replaces these whole.
        self.files: Mapping[str, File] = {}
        self.texts: Mapping[str | None, File] = {}  # By language. None is the host's.
        self._mailbox, self._limits = mailbox, Limits()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            status, file = self._answer(environ)
        except _Refusal as refusal:
            status, file = _as_json(refusal.reply)
        # A picture's path says how it looks, so it may be kept.
        is_lasting = file.kind.startswith(("image/", "font/"))
        headers = [
            ("Content-Type", file.kind),
            ("Content-Length", str(len(file.content))),
            ("Cache-Control", "max-age=3600" if is_lasting else "no-store"),
        ]
        start_response(f"{status} {HTTPStatus(status).phrase}", headers + _HEADERS)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [file.content]

    def _answer(self, environ: WSGIEnvironment) -> tuple[int, File]:
        path, method = environ["PATH_INFO"], environ["REQUEST_METHOD"]
        token = environ.get("HTTP_X_TOKEN", "")
        if self._mailbox.knows(token):
            is_allowed = self._limits.by_seat.allows(token)
        else:
            is_allowed = self._limits.by_address.allows(environ["REMOTE_ADDR"])
        if not is_allowed:
            raise _Refusal(HTTPStatus.TOO_MANY_REQUESTS, "busy")
        own_origin = f"http://{self.host}"
        if environ.get("HTTP_HOST") != self.host:
            raise _Refusal(HTTPStatus.FORBIDDEN, "wrong host")
        if environ.get("HTTP_ORIGIN", own_origin) != own_origin:
            raise _Refusal(HTTPStatus.FORBIDDEN, "wrong origin")
        if method == "POST" and path.removeprefix("/api/") in _WITH_KEY + _WITH_TOKEN:
            return self._act(path.removeprefix("/api/"), environ, token)
        if method not in ("GET", "HEAD"):
            raise _Refusal(HTTPStatus.METHOD_NOT_ALLOWED, "no such request")
        file = self.texts[_language_of(environ)] if path == "/texts.json" else self.files.get(path)
        if file is None:
            raise _Refusal(HTTPStatus.NOT_FOUND, "no such file")
        return HTTPStatus.OK.value, file

    def _act(self, action: str, environ: WSGIEnvironment, token: str) -> tuple[int, File]:
        fields = _fields_of(environ)
        if action in _WITH_KEY:
            self._check_key(fields.get("key"), environ["REMOTE_ADDR"])
            token = secrets.token_urlsafe(18)  # The game accepts it if this is a join.
        elif not self._mailbox.knows(token):
            raise _Refusal(HTTPStatus.UNAUTHORIZED, "gone")
        if action == "poll":
            return self._poll(token, fields.get("after"))
        request = Request(action=action, fields=fields, token=token, language=_language_of(environ))
        if not self._mailbox.put(request):
            raise _Refusal(HTTPStatus.TOO_MANY_REQUESTS, "busy")
        if action in _WITH_TOKEN:  # What comes of it arrives in the next snapshot.
            return _as_json(Reply(HTTPStatus.ACCEPTED))
        try:
            return _as_json(request.replies.get(timeout=_REPLY_S))
        except queue.Empty:
            raise _Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "busy") from None

    def _poll(self, token: str, version: object) -> tuple[int, File]:
        known = version if isinstance(version, int) else 0
        if (text := self._mailbox.snapshot_after(token, known, _POLL_S)) is None:
            raise _Refusal(HTTPStatus.UNAUTHORIZED, "gone")
        return HTTPStatus.OK.value, File(text.encode(), _JSON)

    def _check_key(self, typed: object, address: str) -> None:
        """After too many wrong keys even the right one has to wait, or guessing would be quick."""
        if not self._limits.wrong_keys.allows(address):
            raise _Refusal(HTTPStatus.TOO_MANY_REQUESTS, "busy")
        key = re.sub(r"[^0-9A-Z]", "", plain(str(typed)).upper())
        if not secrets.compare_digest(key, self.key):
            raise _Refusal(HTTPStatus.FORBIDDEN, "wrongKey")
        self._limits.wrong_keys.give_back(address)


def _fields_of(environ: WSGIEnvironment) -> dict[str, Any]:
    """Another site's form can't send JSON, so nothing else is accepted."""
    if environ.get("CONTENT_TYPE", "").partition(";")[0] != _JSON:
        raise _Refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "not JSON")
    try:
        fields = json.loads(environ["wsgi.input"].read())
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise _Refusal(HTTPStatus.BAD_REQUEST, "not a JSON object")
    return fields


def _language_of(environ: WSGIEnvironment) -> str | None:
    """Browsers list their languages with the preferred one first."""
    wishes = environ.get("HTTP_ACCEPT_LANGUAGE", "").split(",")
    return first_known(wish.partition(";")[0].strip() for wish in wishes)


def _as_json(reply: Reply) -> tuple[int, File]:
    return int(reply.status), File(json.dumps(reply.fields).encode(), _JSON)
