"""Text that comes from the program as the manual is built, so that it cannot go out of date."""

import re
import sys
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner
from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from bourre_rules._cli import main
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


def public_signature(app, kind, name, value, options, signature, returns):
    """Say what a private base class or type variable stands for."""

    def public(text):
        text = re.sub(r"~?bourre_rules\._position\.Position", "Hand | View", text)
        return re.sub(r"~?bourre_rules\._json\.reading\.T", "~typing.T", text)

    return signature and public(signature), returns and public(returns)


def setup(app):
    app.setup_extension("sphinx.ext.autodoc")
    app.connect("autodoc-process-signature", public_signature)
    sys.path.append(str(EXAMPLES))  # the doctests import the examples
    app.config.doctest_global_setup += (
        f"\nimport pathlib; EXAMPLES = pathlib.Path({str(EXAMPLES)!r})"
    )
    app.add_directive("command-output", CommandOutput)
    app.add_directive("unchecked-ids", UncheckedIds)
    return {"parallel_read_safe": False}
