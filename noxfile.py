"""Every check. `nox` runs those that CI does; `nox -l` lists the rest."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import nox

nox.options.sessions = [
    "lint",
    "types",
    "layers",
    "package",
    "tests-3.14",
    "proofs",
    "docs",
    "browser",
    "typescript",
]
nox.options.default_venv_backend = "uv|virtualenv"
PROJECT = nox.project.load_toml("pyproject.toml")
FIRST_RELEASE = "0a3b445"


def once_a_run(make):
    """The first session that needs a thing makes it, and the later ones share it."""
    made = []

    def shared(session):
        if not made:
            made.append(make(session))
        return made[0]

    return shared


@once_a_run
def build(session):
    """The source archive, and the wheel that is built from it."""
    folder = Path(session.create_tmp(), "dist").resolve()
    shutil.rmtree(folder, ignore_errors=True)
    session.install("build")
    session.run("python", "-m", "build", "--outdir", folder, silent=True)
    return next(folder.glob("*.tar.gz")), next(folder.glob("*.whl"))


def install_wheel(session, *others, extra="test"):
    _, wheel = build(session)
    # uv compiles nothing as it installs, so without this every process might compile it all anew.
    session.env["PYTHONDONTWRITEBYTECODE"] = None
    session.install(f"{wheel}[{extra}]" if extra else str(wheel), *others)
    # In a reused environment the version is the same, though the code is not.
    session.install("--force-reinstall", "--no-deps", str(wheel))


def sphinx(session, builder, *flags):
    # The builders share their doctrees, so only the first reads the pages.
    folders = "-d", "docs/_build/doctrees", "docs", f"docs/_build/{builder}"
    session.run("sphinx-build", "-n", "-W", "-q", "-b", builder, *flags, *folders)


@once_a_run
def build_manual(session):
    sphinx(session, "html", "-E")


@nox.session
def lint(session):
    """Ruff, on all code."""
    session.install(*nox.project.dependency_groups(PROJECT, "lint"))
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")


@nox.session
def types(session):
    """Strict mypy on the source, and pyright on a program such as a user's."""
    install_wheel(session, "mypy", "pydantic", "pyright", extra="strategies")
    session.run("mypy", "--strict")
    session.run("pyright", "tests/typing/user_program.py")


@nox.session
def layers(session):
    """Imports run one way."""
    session.install("import-linter>=2.18")
    session.run("lint-imports", env={"PYTHONPATH": "src"})


@nox.session
def package(session):
    """The metadata is fit to publish, and an app frozen by PyInstaller lacks nothing."""
    install_wheel(session, "pydantic", "pyinstaller", "twine", extra=None)
    session.run("twine", "check", "--strict", *build(session))
    program = Path("tests/frozen/app.py").resolve()
    with session.chdir(session.create_tmp()):
        session.run("pyinstaller", "--clean", "-y", "--distpath", "frozen", program, silent=True)
        session.run(Path("frozen/app/app").resolve(), external=True)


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
    build_manual(session)
    sphinx(session, "doctest")


@nox.session
def browser(session):
    """Drive the manual's browser page. Needs npm, Chromium and Firefox."""
    # Later releases of Playwright send a command that Firefox 153 does not know.
    install_wheel(session, "playwright==1.63.*", *nox.project.dependency_groups(PROJECT, "docs"))
    build_manual(session)

    def drive(kind):
        # The output is held back, so that the two browsers' lines do not mix.
        arguments = "pytest", "tests/browser", *session.posargs
        print(f"{kind}:\n{session.run(*arguments, env={'BOURRE_BROWSER': kind}, silent=True)}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(drive, ("chromium", "firefox")))


@nox.session
def typescript(session):
    """Generate types from the schemas, and run the manual's TypeScript program. Needs npm."""
    install_wheel(session)
    session.run("pytest", "tests/typescript/check_types.py", *session.posargs)


@nox.session
def upgrade(session):
    """A wheel and a git URL each upgrade the first release, and run the README's examples."""
    _, wheel = build(session)
    repository = f"git+{Path.cwd().as_uri()}"
    examples = Path("tests/release/readme_examples.py").resolve()
    for source in (wheel, repository):
        with TemporaryDirectory() as folder, session.chdir(folder):
            session.run("python", "-m", "venv", "new")
            python = Path(folder, "new", "bin", "python")
            for package in (f"{repository}@{FIRST_RELEASE}", source):
                session.run(python, "-m", "pip", "install", "-qU", package, external=True)
            session.run(python, examples, PROJECT["project"]["version"], external=True)


@nox.session
def long(session):
    """The property tests, unseeded and thirty times as long."""
    install_wheel(session)
    session.run("pytest", *session.posargs, env={"HYPOTHESIS_PROFILE": "long"})


@nox.session
def mutants(session):
    """Mutation testing of the rules in `_game`. It takes about 20 minutes on one core."""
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
    session.run("python", "-m", "tests.benchmarks.imports")


@nox.session
def bots(session):
    """How well the computer players play. It takes most of an hour; arguments run the last part."""
    install_wheel(session)
    for script in () if session.posargs else ("fit_staying", "staying", "review"):
        session.run("python", "-m", f"tests.benchmarks.{script}")
    session.run("python", "-m", "tests.benchmarks.bots", *session.posargs)


@nox.session
def scale(session):
    """A million hands, and hostile files."""
    install_wheel(session)
    session.run("python", "-m", "tests.benchmarks.scale", *session.posargs)
