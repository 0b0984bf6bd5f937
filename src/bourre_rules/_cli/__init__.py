"""The `bourre-rules` command."""

import click

from bourre_rules._cli.conformance import conformance
from bourre_rules._cli.convert import convert
from bourre_rules._cli.diagnose import diagnose
from bourre_rules._cli.exits import Commands
from bourre_rules._cli.explain import explain
from bourre_rules._cli.ledger import ledger
from bourre_rules._cli.play import play
from bourre_rules._cli.serve import serve
from bourre_rules._cli.show import show
from bourre_rules._cli.validate import validate


@click.group(
    cls=Commands,
    commands=[validate, show, ledger, convert, diagnose, explain, play, serve, conformance],
)
@click.version_option(package_name="bourre-rules")
def main() -> None:
    """Check logs of Bourré hands against the rules, or play a game."""
