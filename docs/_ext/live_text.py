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
    def run(self):
        standard, *others = map(plain_options, PRESETS.values())
        rows = [["Option", "Values", *(f"`{name}`" for name in PRESETS), "Meaning"], ["---"] * 6]
        for name, option in OPTIONS.items():
            usual = standard.get(name, option.default)
            values = [usual, *(preset.get(name, option.default) for preset in others)]
            cells = [f"`{json.dumps(v)}`" * (not at or v != usual) for at, v in enumerate(values)]
            meaning = f"{option.meaning} ({{ref}}`{option.clause}`)"
            rows.append([f"`{name}`", option.values.words, *cells, meaning])
        return self.parse_text_to_nodes("\n".join(f"| {' | '.join(row)} |" for row in rows))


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
