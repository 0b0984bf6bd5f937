"""The library's advice names the command's flags. The page has none, and says what it has."""

import re

_RULE_FLAG = r"--(?:set|default-rules|chip-value)\b"
_ADVICE = re.compile(
    r'(?P<quoted>"[^"\n]*")'  # text from a log stays as it is
    rf"|(?<= )(?P<rules>{_RULE_FLAG}(?: or {_RULE_FLAG})?)"
    r"|(?P<map>Save this map .* --map (?s:.*))"
)
_ON_THE_PAGE = {
    "rules": 'the panel "Rules, if a log states none"',
    "map": "This page takes no map. Rename the columns as in the manual, or use the command.",
}


def without_flags(said):
    """Plain values as they are, but with all advice in the page's terms."""
    if isinstance(said, str):
        return _ADVICE.sub(lambda found: _ON_THE_PAGE.get(found.lastgroup, found[0]), said)
    if isinstance(said, dict):
        return {key: without_flags(value) for key, value in said.items()}
    return list(map(without_flags, said)) if isinstance(said, list | tuple) else said
