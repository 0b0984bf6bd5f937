"""The installed command, and what it makes of a stored file."""

import json
from contextlib import chdir
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
from click.testing import CliRunner

from tests.release.texts import text_of

MAIN = entry_points(group="console_scripts")["bourre-rules"].load()


def run(*arguments, log=None):
    """The lines of standard output. `log` is a stored file, with its map and its flags."""
    with TemporaryDirectory() as folder, chdir(folder):
        if log:
            arguments += (*log.get("flags", ()), *write_files(log))
        return CliRunner().invoke(MAIN, arguments, catch_exceptions=False).stdout.splitlines()


def write_files(log):
    """Put a log and its map in the working folder, and give the arguments that name them."""
    name = log.get("file", "log")
    if "sheets" in log:
        book = openpyxl.Workbook(write_only=True)
        for title, rows in log["sheets"].items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(name)
    else:
        Path(name).write_bytes(text_of(log).encode())
    if "map" not in log:
        return [name]
    Path("map.toml").write_bytes(log["map"].encode())
    return ["--map", "map.toml", name]


def records(log):
    return [json.loads(line) for line in run("convert", log=log)]


def reports(log):
    """All that the reports decide, and none of their wording."""
    seen = []
    for report in map(json.loads, run("validate", "--output", "json", log=log)):
        kept = only(report, "verdict table hand_number hand_id")
        for key in ("findings", "ignored"):
            kept[key] = [only(finding, "rule move line player legal") for finding in report[key]]
        if report["recap"]:
            kept["recap"] = only(report["recap"], "winners bourred pot net")
        if report["ruling"]:
            kept["ruling"] = only(report["ruling"], "offenders winner bourred pot net carry_out")
        seen.append(kept)
    return seen


def only(value, keys):
    return {key: value[key] for key in keys.split()}
