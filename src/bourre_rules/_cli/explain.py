"""`bourre-rules explain`: a clause of the specification, in the terminal."""

# ruff: noqa: RUF001

import difflib
import shutil
import sys
import textwrap

import click

from bourre_rules._cli.formulas import formulas
from bourre_rules._spec.clauses import CLAUSES, Clause

WIDEST = 88
# An operator on sets stays one character wide, so that a formula keeps its columns.
# fmt: off
IN_ASCII = str.maketrans({
    "∈": "in", "∉": "not in", "⊆": "within", "∪": "U", "∩": "&", "∖": "\\",
    "∅": "{}", "∧": "and", "∨": "or", "¬": "not ", "≠": "!=", "≤": "<=", "≥": ">=", "−": "-",
    "é": "e",
})
# fmt: on


@click.command()
@click.argument("rule_id", required=False)
def explain(rule_id: str | None) -> None:
    """Print the rule that a finding or a refusal cites.

    RULE_ID is an id such as play.beat. Without one, list them all.
    """
    width = max(40, min(shutil.get_terminal_size().columns, WIDEST))
    text = _index(width) if rule_id is None else _page(find_clause(rule_id), width)
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        text = text.translate(IN_ASCII)
    click.echo(text)


def find_clause(rule_id: str, last_hint: str = "Give no id to list them all.") -> Clause:
    wanted = rule_id.strip().lower()
    if wanted in CLAUSES:
        return CLAUSES[wanted]
    # Half an id ("cinch", "draw") is a better clue than a likeness of spelling.
    near = [known for known in CLAUSES if wanted in known.split(".")]
    near = near or difflib.get_close_matches(wanted, CLAUSES, n=1)
    hint = f"Did you mean {' or '.join(near)}?" if near else last_hint
    raise click.UsageError(f"There is no rule {rule_id!r}. {hint}")


def _index(width: int) -> str:
    margin = max(map(len, CLAUSES)) + 2
    return "\n".join(
        click.style(clause.id.ljust(margin), bold=True)
        + _wrap(clause.summary, width, margin).lstrip()
        for clause in CLAUSES.values()
    )


def _page(clause: Clause, width: int) -> str:
    sections = {
        clause.id: _wrap(f"{clause.summary}\n\n{clause.words}", width),
        "Formally": _formally(clause, width),
        "Allowed": _wrap(clause.allowed, width),
        "Refused": _wrap(clause.refused, width),
        "Source": _wrap(clause.source, width),
    }
    return "\n\n".join(
        f"{click.style(title, bold=True)}\n{text}" for title, text in sections.items() if text
    )


def _formally(clause: Clause, width: int) -> str:
    if not clause.code:
        return ""
    where = _wrap(f"In the executable specification: {', '.join(clause.code)}.", width)
    try:
        text = formulas(clause.code)
    except (ImportError, OSError):  # a frozen app has no source to print them from
        text = ""
    return f"{where}\n\n{textwrap.indent(text, '  ')}".rstrip()


def _wrap(markdown: str, width: int, margin: int = 2) -> str:
    indent = " " * margin
    return "\n\n".join(
        textwrap.fill(
            paragraph,
            width,
            initial_indent=indent,
            subsequent_indent=indent,
            break_on_hyphens=False,
        )
        for paragraph in markdown.replace("`", "").split("\n\n")
    )
