"""Find JSON that nests too deeply, before it is parsed.

The standard decoder recurses. In a browser it overflows the stack before Python can raise
`RecursionError`.
"""

import re

NESTING = 200
"""The most arrays and objects that may lie inside one another."""
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|([\[{])|([]}])')
_OPENING, _CLOSING = 1, 2


def too_deep_at(text: str) -> int | None:
    """The index of the bracket that takes the text's first value past the limit, if any does."""
    if text.count("[") + text.count("{") <= NESTING:
        return None
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token.lastindex == _OPENING:
            depth += 1
            if depth > NESTING:
                return token.start()
        elif token.lastindex == _CLOSING:
            depth -= 1
            if depth <= 0:
                break
    return None
