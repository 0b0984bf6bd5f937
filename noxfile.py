"""Every check. `nox` runs those that CI does; `nox -l` lists the rest."""

import shutil
from pathlib import Path

import nox

nox.options.sessions = [
    "lint",
    "types",
    "layers",
    "package",
    "tests",
    "proofs",
    "docs",
    "browser",
    "typescript",
]
PROJECT = nox.project.load_toml("pyproject.toml")


def build(session):
    """The source archive, and the wheel that is built from it."""
    folder = Path(session.create_tmp(), "dist")
    shutil.rmtree(folder, ignore_errors=True)
    session.install("build")
    session.run("python", "-m", "build", "--outdir", folder, silent=True)
    return next(folder.glob("*.tar.gz")), next(folder.glob("*.whl"))


def install_wheel(session, *others, extra="test"):
    _, wheel = build(session)
    session.install(f"{wheel}[{extra}]" if extra else str(wheel), *others)
    # In a reused environment the version is the same, though the code is not.
    session.install("--force-reinstall", "--no-deps", str(wheel))


def build_manual(session, builder):
    session.run(
        "sphinx-build", "-n", "-W", "-q", "-E", "-b", builder, "docs", f"docs/_build/{builder}"
    )


@nox.session
def lint(session):
    """Ruff, on all code."""
    session.install(*nox.project.dependency_groups(PROJECT, "lint"))
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")


@nox.session
def types(session):
    """Strict mypy on the source, and pyright on a program such as a user's."""
    session.install("mypy", "pydantic", "pyright", "-e", ".[strategies]")
    session.run("mypy", "--strict")
    session.run("pyright", "tests/typing/user_program.py")


@nox.session
def layers(session):
    """Imports run one way."""
    session.install("import-linter", "-e", ".")
    session.run("lint-imports")


@nox.session
def package(session):
    """The metadata is fit to publish."""
    session.install("twine")
    session.run("twine", "check", "--strict", *build(session))


@nox.session(python=["3.11", "3.12", "3.13", "3.14"])
def tests(session):
    """The tests, against the built wheel."""
    install_wheel(session)
    session.run("pytest", "-n", "auto", *session.posargs)


@nox.session
def proofs(session):
    """The proofs, with every enumeration complete."""
    install_wheel(session)
    session.run("pytest", "-n", "auto", "tests/proofs", env={"BOURRE_PROOFS": "full"})


@nox.session
def docs(session):
    """Run the manual's examples and build it. Needs npm."""
    install_wheel(session, *nox.project.dependency_groups(PROJECT, "docs"), extra="strategies")
    build_manual(session, "doctest")
    build_manual(session, "html")


@nox.session
def browser(session):
    """Drive the manual's browser page. Needs npm, Chromium and Firefox."""
    # Later releases of Playwright send a command that Firefox 153 does not know.
    install_wheel(session, "playwright==1.63.*", *nox.project.dependency_groups(PROJECT, "docs"))
    build_manual(session, "html")
    for kind in ("chromium", "firefox"):
        session.run("pytest", "tests/browser", *session.posargs, env={"BOURRE_BROWSER": kind})


@nox.session
def typescript(session):
    """Generate types from the schemas, and run the manual's TypeScript program. Needs npm."""
    install_wheel(session)
    session.run("pytest", "tests/typescript/check_types.py", *session.posargs)


@nox.session
def long(session):
    """The property tests, unseeded and thirty times as long."""
    install_wheel(session)
    session.run("pytest", *session.posargs, env={"HYPOTHESIS_PROFILE": "long"})


@nox.session
def mutants(session):
    """Mutation testing of the rules and the log checker. It takes an hour on one core."""
    install_wheel(session, "mutmut==3.10.*")
    session.run("python", "tests/mutation/run.py", *session.posargs)


@nox.session(python="3.11")
def fuzz(session):
    """Fuzz the log readers with atheris, for five minutes unless told otherwise."""
    install_wheel(session, "atheris")
    session.run("python", "-m", "tests.fuzz.readers", *session.posargs or ["-max_total_time=300"])


@nox.session
def benchmark(session):
    """Speed and memory, as ratios to OpenSpiel and python-chess."""
    install_wheel(session, "open_spiel", "chess", "psutil")
    session.run("python", "-m", "tests.benchmarks.peers")
    session.run("python", "-m", "tests.benchmarks.rpc")


@nox.session
def bots(session):
    """How well the computer players play. It takes half an hour."""
    install_wheel(session)
    session.run("python", "-m", "tests.benchmarks.bots", *session.posargs)


@nox.session
def scale(session):
    """A million hands, and hostile files."""
    install_wheel(session)
    session.run("python", "-m", "tests.benchmarks.scale", *session.posargs)
