"""`bourre-rules diagnose`."""

import json
from decimal import Decimal

import click

from bourre_rules._cli.as_text import finding_text
from bourre_rules._cli.log_files import file_entries, find_logs
from bourre_rules._cli.shared_options import chip_value_option, chosen_map, map_option
from bourre_rules._logs.reporting.report import is_unreadable_file


@click.command()
@chip_value_option
@map_option
@click.option(
    "--output",
    type=click.Choice(["text", "json"]),
    default="text",
    help="Text for people, or one JSON object.",
)
@click.option(
    "--sample",
    "size",
    metavar="N",
    type=click.IntRange(min=1),
    default=2000,
    show_default=True,
    help="Read no more than the first N hands.",
)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def diagnose(
    chip_value: Decimal, map_file: str | None, output: str, size: int, files: tuple[str, ...]
) -> None:
    """Find the house rules that a log was really played by, whatever it claims.

    It gives the nearest preset, the fewest changes that explain the log, the evidence on each
    option, and the findings that no house rule explains. FILE is as for validate.

    The exit status is 0 if nothing is left unexplained; 1 if something is; 2 if a hand is
    malformed, a file cannot be read or holds no hand, or the call is wrong.
    """
    click.get_current_context().exit(_run(files, map_file, chip_value, size, output == "json"))


def _run(
    files: tuple[str, ...], map_file: str | None, chip_value: Decimal, size: int, as_json: bool
) -> int:
    from bourre_rules._cli.diagnosis_report import plain, text
    from bourre_rules._logs.diagnose import diagnosis
    from bourre_rules._logs.diagnose.sample import Sample

    export_map = chosen_map(map_file, chip_value)
    logs = (
        (name, file_entries(name, None, export_map)) for name in find_logs(files, export_map).names
    )
    sample = Sample(logs, export_map.chip_value or chip_value, size, export_map.hand_ids)
    skipped = sample.malformed
    complaints = [report for report in skipped if is_unreadable_file(report)]
    for report in complaints or (skipped[:1] if not sample.hands else []):
        click.echo(finding_text(report, report.findings[0]), err=True)
    if not sample.hands:
        click.echo("There is no hand to diagnose.", err=True)
        return 2
    try:
        found = diagnosis.diagnose(sample)
    except diagnosis.MixedChips:
        message = "The hands differ in chip_value, so no one set of amounts suits them all."
        click.echo(f"{message} Diagnose each stake by itself.", err=True)
        return 2
    click.echo(json.dumps(plain(found, map_file)) if as_json else text(found, map_file))
    malformed = skipped or any(report.verdict == "malformed" for report in found.reports)
    return 2 if malformed else int(bool(found.unexplained))
