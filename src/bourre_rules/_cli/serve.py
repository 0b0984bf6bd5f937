"""`bourre-rules serve`."""

import sys
from collections.abc import Iterator
from typing import BinaryIO

import click

_LINE_BYTES = 4_100_000
"""More than the longest message can take in UTF-8, so a line that is cut here is refused."""


@click.command()
def serve() -> None:
    """Answer JSON-RPC 2.0 on standard input and output.

    Each message is one line of UTF-8. A method is one of the library's functions, such as deal,
    apply or view. It keeps no state, reads no file, and ends at the end of its input.
    """
    from bourre_rules.rpc import handle

    output = sys.stdout.buffer
    for line in _lines(sys.stdin.buffer):
        try:
            text = line.decode("utf-8-sig")
        except UnicodeDecodeError:
            # Replacing the bad bytes could change a name, so pass on text that is refused.
            text = repr(line)
        if text.strip() and (reply := handle(text)):
            output.write(reply.encode() + b"\n")
            output.flush()


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, cut short if it is endless, so that memory stays bounded."""
    while line := stream.readline(_LINE_BYTES):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(_LINE_BYTES)
        yield line
