"""Coverage-guided fuzzing of the log readers: `nox -s fuzz`. Arguments go to libFuzzer."""

import sys
from pathlib import Path
from tempfile import mkdtemp

import atheris

with atheris.instrument_imports(include=["bourre_rules"]):
    from tests.logs.any_bytes import check, seeds

if __name__ == "__main__":
    corpus = Path(mkdtemp(prefix="bourre-corpus-"))
    for number, seed in enumerate(seeds()):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup([*sys.argv, f"-artifact_prefix={corpus}/", "-timeout=10", str(corpus)], check)
    atheris.Fuzz()
