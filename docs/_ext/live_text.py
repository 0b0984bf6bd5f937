"""Text that comes from the program as the manual is built, so that it cannot go out of date."""

import json
import re
import sys
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner
from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from bourre_rules._cli import main
from bourre_rules._game.options import OPTIONS, PRESETS, plain_options
from bourre_rules._logs.checking.hand import UNCHECKED

EXAMPLES = Path(__file__).parent.parent / "examples"


class CommandOutput(SphinxDirective):
    """Runs `bourre-rules` in the examples folder."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self):
        with chdir(EXAMPLES):
            result = CliRunner().invoke(main, self.arguments[0], catch_exceptions=False)
        if result.exit_code > 1:
            raise self.error(result.output)
        text = f"$ bourre-rules {self.arguments[0]}\n{result.output.rstrip()}"
        return [nodes.literal_block(text, text, language="console")]


class UncheckedIds(SphinxDirective):
    def run(self):
        rows = [f"| `{key}` | {what[0].upper()}{what[1:]} |" for key, what in UNCHECKED.items()]
        return self.parse_text_to_nodes("\n".join(["| Id | Not checked |", "|---|---|", *rows]))


class OptionsTable(SphinxDirective):
    """Two columns, so that a phone shows each meaning without scrolling sideways."""

    def run(self):
        presets = {preset: plain_options(rules) for preset, rules in PRESETS.items()}
        rows = [["Option", "Meaning"], ["---", "---"]]
        for name, option in OPTIONS.items():
            values = {p: json.dumps(it.get(name, option.default)) for p, it in presets.items()}
            usual = values["standard"]
            others = "".join(f"; `{v}` in `{p}`" for p, v in values.items() if v != usual)
            meaning = f"{option.meaning} ({{ref}}`{option.clause}`)"
            choices = f"**Values:** {option.values.words}. **Default:** `{usual}`{others}."
            rows.append([f"`{name}`", f"{meaning}<br>{choices}"])
        table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        return self.parse_text_to_nodes(f":::{{container}} options\n{table}\n:::")


def public_signature(app, kind, name, value, options, signature, returns):
    """Say what a private type variable stands for."""

    def public(text):
        return re.sub(r"~?bourre_rules\._stored\.reading\.T", "~typing.T", text)

    return signature and public(signature), returns and public(returns)


def setup(app):
    app.setup_extension("sphinx.ext.autodoc")
    app.connect("autodoc-process-signature", public_signature)
    sys.path.append(str(EXAMPLES))  # the doctests import the examples
    app.config.doctest_global_setup += (
        f"\nimport pathlib; EXAMPLES = pathlib.Path({str(EXAMPLES)!r})"
    )
    app.add_directive("command-output", CommandOutput)
    app.add_directive("options-table", OptionsTable)
    app.add_directive("unchecked-ids", UncheckedIds)
    return {"parallel_read_safe": False}
