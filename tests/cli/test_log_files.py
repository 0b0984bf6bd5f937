import os

import pytest

from bourre_rules._cli.log_files import find_logs
from bourre_rules._logs.reading.export_map import read_map
from tests.rigging import ROOT

HAND = '{"players": ["Ann", "Bo"]}'


def test_a_folder_names_what_it_passes_over(tmp_path, capsys):
    files = {"a.jsonl": HAND, "b.txt": HAND, "c.xlsx": "", ".hidden": ""}
    files |= {"notes.txt": "Bring chairs.", "old.jsonl.1": HAND, "~$c.xlsx": ""}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    logs = find_logs([str(tmp_path)]).names
    assert logs == [str(tmp_path / name) for name in ("a.jsonl", "b.txt", "c.xlsx")]
    told = [line.partition(": warning")[0] for line in capsys.readouterr().err.splitlines()]
    assert told == [str(tmp_path / name) for name in ("notes.txt", "old.jsonl.1", "~$c.xlsx")]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_or_a_linked_folder_is_read_only_when_named(tmp_path):
    os.mkfifo(pipe := tmp_path / "live.jsonl")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "a.json").write_text(HAND)
    found = find_logs([str(tmp_path)])
    assert found.names == [str(tmp_path / "a.json")]
    assert "a pipe" in found.passed_over[0].message
    assert "a link" in found.passed_over[1].message
    assert find_logs([str(pipe)]) == ([str(pipe)], [])


def test_a_folder_is_searched_with_the_map(tmp_path):
    examples = ROOT / "docs/examples"
    for name in ("a.csv", "b.txt"):
        (tmp_path / name).write_bytes((examples / "events.csv").read_bytes())
    found = find_logs([str(tmp_path)], read_map(examples / "events.toml"))
    assert found == ([str(tmp_path / "a.csv"), str(tmp_path / "b.txt")], [])
