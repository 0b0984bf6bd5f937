"""`bourre-rules serve`."""

import sys
from codecs import iterdecode
from collections import deque
from collections.abc import Iterator
from typing import BinaryIO

import click

_LINE_BYTES = 4_100_000
"""More than the longest message can take in UTF-8, so a line that is cut here is refused."""


@click.command()
def serve() -> None:
    """Answer JSON-RPC 2.0 on standard input and output.

    Each message is one line of UTF-8, with no Content-Length header. A method is one of the
    library's functions, such as deal, apply or view. It keeps no state, opens none of your files,
    and ends at the end of its input.
    """
    output = sys.stdout.buffer
    while line := sys.stdin.buffer.readline(_LINE_BYTES):
        if reply := _reply(line, sys.stdin.buffer):
            output.write(reply.encode() + b"\n")
            output.flush()


def _reply(line: bytes, stream: BinaryIO) -> str:
    from bourre_rules._rpc_errors import too_large
    from bourre_rules.rpc import handle

    if len(line) == _LINE_BYTES:
        pieces = _pieces(line, stream)
        reply = too_large(iterdecode(pieces, "utf-8-sig", "replace"))
        deque(pieces, maxlen=0)  # whatever is left of the line is no new message
        return reply
    try:
        text = line.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Replacing the bad bytes could change a name, so pass on text that is refused.
        text = repr(line)
    return handle(text) if text.strip() else ""


def _pieces(piece: bytes, stream: BinaryIO) -> Iterator[bytes]:
    """The line that starts with this piece, a piece at a time, so that memory stays bounded."""
    yield piece
    while not piece.endswith(b"\n") and (piece := stream.readline(_LINE_BYTES)):
        yield piece
