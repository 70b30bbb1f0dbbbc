"""Fetches pages, and reads a link as a chat app does."""

import html.parser
import http.client
import struct
import zlib
from typing import NamedTuple

from support.client import Client


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


def read_answer(link: Client, method: str = "GET") -> Answer:
    status = int(link.lines.readline().split()[1])
    headers = http.client.parse_headers(link.lines)
    length = 0 if method == "HEAD" else int(headers.get("Content-Length", 0))
    return Answer(status, headers, link.lines.read(length))


def fetch(link: Client, path: str, method: str = "GET", **headers: str) -> Answer:
    """On a connection that has not spoken the protocol."""
    fields = "".join(f"{name.replace('_', '-')}: {value}\r\n"
                     for name, value in {"Host": "here", **headers}.items())
    link.socket.sendall(f"{method} {path} HTTP/1.1\r\n{fields}\r\n".encode())
    return read_answer(link, method)


def tags_in(document: bytes) -> dict[str, str]:
    tags: dict[str, str] = {}

    class Reader(html.parser.HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            given = dict(attrs)
            name = given.get("property") or given.get("name") or ""
            if tag == "meta" and name.startswith(("og:", "twitter:")):
                assert name not in tags and len(given) == 2
                tags[name] = given["content"] or ""

    Reader().feed(document.decode())
    return tags


class Picture:
    """An RGB PNG in which each row is stored as its difference from the one above."""

    def __init__(self, png: bytes) -> None:
        assert png.startswith(b"\x89PNG\r\n\x1a\n")
        chunks, at = {}, 8
        while at < len(png):
            end = at + 8 + int.from_bytes(png[at:at + 4])
            assert zlib.crc32(png[at + 4:end]) == int.from_bytes(png[end:end + 4])
            chunks[png[at + 4:at + 8]], at = png[at + 8:end], end + 4
        assert list(chunks) == [b"IHDR", b"IDAT", b"IEND"]
        self.width, self.height = struct.unpack_from(">II", chunks[b"IHDR"])
        self.rows, self.stride = zlib.decompress(chunks[b"IDAT"]), 3 * self.width + 1
        assert self.rows[::self.stride] == b"\2" * self.height

    def colour_at(self, x: int, y: int) -> list[int]:
        return [sum(self.rows[1 + 3 * x + part:(y + 1) * self.stride:self.stride]) % 256 for part in range(3)]
