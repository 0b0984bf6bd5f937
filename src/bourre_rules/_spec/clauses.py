"""The clauses in words, for the manual, `explain` and the validator's reports."""

import tomllib
from collections.abc import Mapping, Sequence
from importlib.resources import files
from types import MappingProxyType

from attrs import field, frozen


def _trim(text: str) -> str:
    return text.strip()


@frozen(kw_only=True)
class Clause:
    id: str
    summary: str  # the rule in one short sentence
    words: str = field(converter=_trim)  # the rule in full; paragraphs of Markdown
    allowed: str = field(converter=_trim)
    refused: str = field(converter=_trim)
    source: str = field(converter=_trim)
    code: Sequence[str] = ()  # where the executable specification has it: "module.function"


_TEXT = files(__package__).joinpath("clauses.toml").read_text(encoding="utf-8")

CLAUSES: Mapping[str, Clause] = MappingProxyType(
    {entry["id"]: Clause(**entry) for entry in tomllib.loads(_TEXT)["clause"]}
)
