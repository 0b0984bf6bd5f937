import gzip
import inspect
import os
import shutil
import subprocess
import sys
from typing import get_args, get_type_hints

import bourre_rules as br
from tests.release.stored import values
from tests.rigging import lines, with_tricks
from tests.typing import user_program


def test_it_passes_mypy(tmp_path):
    program = tmp_path / "program.py"
    shutil.copy(user_program.__file__, program)
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", os.devnull, program]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


def test_it_runs(tmp_path):
    stored, path = values(), tmp_path / "log.gz"
    user_program.the_library_gives_the_unions(stored["hand"])
    user_program.the_base_classes_still_serve(stored["hand"])
    path.write_bytes(
        gzip.compress(
            lines(br.to_log(with_tricks(br.new_table(["Ann", "Bo"]), Ann=3, Bo=2))).encode()
        )
    )
    assert user_program.verdicts(path) == ["valid", "valid"]


def test_the_signature_of_rules_has_each_options_own_type():
    shown = {name: it.annotation for name, it in inspect.signature(br.Rules).parameters.items()}
    assert shown == get_type_hints(br.Rules)


def test_the_unions_leave_out_no_class():
    classes = [value for _, value in inspect.getmembers(br, inspect.isclass)]
    for base, union in ((br.Action, br.AnyAction), (br.Event, br.AnyEvent)):
        assert {kind for kind in classes if issubclass(kind, base)} == {base, *get_args(union)}
