"""Reads SQLite's file format directly, since SQLite gives up on all that lies behind a bad page.

The format is described at https://sqlite.org/fileformat2.html. Nothing here writes.
"""

import struct
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from game.store.files import MAGIC, beside

_USUAL_SIZE = 4096
_SIZES = [512 << shift for shift in range(8)]
_LOCK_BYTE = 2**30  # SQLite never uses the page that holds it.
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = _KINDS = (2, 5, 10, 13)
_INTEGER_BYTES = (0, 1, 2, 3, 4, 6, 8)
_LOG_MAGIC = {0x377F0682: "<", 0x377F0683: ">"}  # Each names the byte order of the checksums.
_MALFORMED = (ValueError, IndexError, struct.error)


class Cell(NamedTuple):
    """A row of a table, or an entry of an index."""

    rowid: int | None
    values: list[Any]


class Pages:
    """A database's pages, numbered from 1, with those of its log laid over them."""

    def __init__(self, file: BinaryIO | None, log: BinaryIO | None) -> None:
        self._file, self._log = file, log
        header = file.read(100) if file else b""
        size = int.from_bytes(header[16:18]) if header.startswith(MAGIC) else 0
        self._size = 65536 if size == 1 else size if size in _SIZES else _USUAL_SIZE
        self._logged = _committed(log, self._size) if log else {}
        stored = -(-file.seek(0, 2) // self._size) if file else 0
        self.numbers = sorted({*range(1, stored + 1), *self._logged})
        first = self._read(1)
        self._header = first[:100] if first.startswith(MAGIC) and len(first) > 100 else bytes(100)
        self._usable = self._size - self._header[20]
        self.version = int.from_bytes(self._header[60:64], signed=True)

    def tree(self, root: int) -> tuple[list[int], bool]:
        """The pages that can be reached from a root, and whether those are all that it had."""
        found: dict[int, None] = {}
        waiting, whole = [root], True
        while waiting:
            number = waiting.pop()
            try:
                page, kind, places = self._node(number)
                if number in found:
                    raise ValueError("the tree has a loop")
            except _MALFORMED:
                whole = False
                continue
            found[number] = None
            if kind in (_INDEX_BRANCH, _TABLE_BRANCH):
                places = (*places, _start(number) + 8)  # The last child is named in the header.
                waiting += (int.from_bytes(page[at : at + 4]) for at in reversed(places))
        return list(found), whole

    def cells(self, number: int) -> list[Cell | None]:
        """What a page holds, with None for each cell that can't be read."""
        try:
            page, kind, places = self._node(number)
        except _MALFORMED:
            return []
        return [] if kind == _TABLE_BRANCH else [self._cell(page, kind, at) for at in places]

    def unused(self) -> set[int]:
        """The free pages, which may still hold rows as they once were."""
        free = {_LOCK_BYTE // self._size + 1}
        trunk = int.from_bytes(self._header[32:36])
        while trunk and trunk not in free:
            free.add(trunk)
            page = self._read(trunk)
            with suppress(struct.error):
                free.update(struct.unpack_from(f">{int.from_bytes(page[4:8])}I", page, 8))
            trunk = int.from_bytes(page[:4])
        return free

    def any_blank(self) -> bool:
        """SQLite's own check misses a page of zeros at the end of a long value."""
        free, blank = self.unused(), bytes(self._size)
        return any(self._read(number) == blank for number in self.numbers if number not in free)

    def _read(self, number: int) -> bytes:
        logged = self._logged.get(number)
        file, at = (self._log, logged) if logged else (self._file, (number - 1) * self._size)
        if file and number > 0:
            with suppress(OSError):  # A bad sector costs only its page.
                file.seek(at)
                return file.read(self._size)
        return b""

    def _node(self, number: int) -> tuple[bytes, int, tuple[int, ...]]:
        """A page of a tree, its kind, and where its cells are."""
        page, start = self._read(number), _start(number)
        kind, count = struct.unpack_from(">BxxH", page, start)
        if kind not in _KINDS:
            raise ValueError("not a page of a tree")
        header = 8 if kind in (_INDEX_LEAF, _TABLE_LEAF) else 12
        return page, kind, struct.unpack_from(f">{count}H", page, start + header)

    def _cell(self, page: bytes, kind: int, at: int) -> Cell | None:
        try:
            length, at = _varint(page, at + 4 if kind == _INDEX_BRANCH else at)
            if kind != _TABLE_LEAF:
                most = (self._usable - 12) * 64 // 255 - 23
                return Cell(None, _values(self._payload(page, at, length, most)))
            rowid, at = _varint(page, at)
            values = _values(self._payload(page, at, length, self._usable - 35))
        except _MALFORMED:
            return None
        return Cell(rowid - (rowid >> 63 << 64), values)

    def _payload(self, page: bytes, at: int, length: int, most: int) -> bytes:
        """Past `most` bytes, a record goes on in a chain of overflow pages."""
        if length <= most:
            return page[at : at + length]
        least = (self._usable - 12) * 32 // 255 - 23
        here = least + (length - least) % (self._usable - 4)
        end = at + (here if here <= most else least)
        data, link, met = bytearray(page[at:end]), page[end : end + 4], set()
        while len(data) < length:
            more = self._read(int.from_bytes(link))
            if link in met or not any(more):
                raise ValueError("the chain is broken")
            met.add(link)
            data += more[4 : self._usable]
            link = more[:4]
        return bytes(data[:length])


@contextmanager
def read_pages(path: Path) -> Iterator[Pages]:
    """A file or a log that is missing has no pages."""
    with ExitStack() as stack:
        file, log = (
            stack.enter_context(each.open("rb", buffering=0)) if each.exists() else None
            for each in (path, beside(path, "-wal"))
        )
        yield Pages(file, log)


def _start(number: int) -> int:
    return 100 if number == 1 else 0


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and the place after it."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9


def _values(record: bytes) -> list[Any]:
    values: list[Any] = []
    header_end, at = _varint(record, 0)
    end = header_end
    while at < header_end:
        kind, at = (record[at], at + 1) if record[at] < 0x80 else _varint(record, at)
        start = end
        if kind >= 12:
            end += (kind - 12) // 2
            data = record[start:end]
            values.append(data.decode(errors="replace") if kind % 2 else data)
        elif 0 < kind < 7:
            end += _INTEGER_BYTES[kind]
            values.append(int.from_bytes(record[start:end], signed=True))
        elif kind == 7:
            end += 8
            values += struct.unpack(">d", record[start:end])
        elif kind < 10:
            values.append(kind - 8 if kind else None)
        else:
            raise ValueError("no such type")
    if end != len(record) or not values:
        raise ValueError("the values do not fill the record")
    return values


def _committed(log: BinaryIO, size: int) -> dict[int, int]:
    """Where the log holds each page, as of its last whole transaction."""
    header = log.read(32)
    order = _LOG_MAGIC.get(int.from_bytes(header[:4]))
    if not order or len(header) < 32 or int.from_bytes(header[8:12]) != size:
        return {}
    sums = _summed(header[:24], order, (0, 0))
    places: dict[int, int] = {}
    pending = {}
    while len(frame := log.read(24 + size)) == 24 + size and frame[8:16] == header[16:24]:
        sums = _summed(frame[:8] + frame[24:], order, sums)
        if sums != struct.unpack_from(">II", frame, 16):
            break
        pending[int.from_bytes(frame[:4])] = log.tell() - size
        if any(frame[4:8]):
            places |= pending
            pending = {}
    return places


def _summed(data: bytes, order: str, sums: tuple[int, int]) -> tuple[int, int]:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}II", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second
