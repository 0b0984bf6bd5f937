"""Put the browser page's files, and the Python that it runs, beside an HTML manual.

npm fetches Pyodide, and pip builds this project's wheel and fetches attrs. Both keep their own
caches. No other builder needs either.
"""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from docutils import nodes
from jinja2 import Environment, FileSystemLoader
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from bourre_rules import PRESETS

PYODIDE = "0.29.5"
PYODIDE_SHA512 = (  # as `npm view pyodide@VERSION dist.integrity` gives it
    "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw=="
)
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)

logger = logging.getLogger(__name__)


class Unavailable(Exception):
    pass


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Unavailable(f"`{' '.join(command)}` failed:\n{done.stderr}")


def fetch_pyodide(folder):
    if all((folder / name).exists() for name in PYODIDE_FILES):
        return
    if not (npm := shutil.which("npm")):
        raise Unavailable("npm is not installed")
    with TemporaryDirectory() as scratch:
        run(npm, "pack", f"pyodide@{PYODIDE}", "--prefer-offline", "--pack-destination", scratch)
        (package,) = Path(scratch).glob("*.tgz")
        digest = hashlib.sha512(package.read_bytes()).digest()
        if base64.b64encode(digest).decode() != PYODIDE_SHA512:
            raise Unavailable(f"{package.name} does not have the pinned checksum")
        folder.mkdir(exist_ok=True)
        with tarfile.open(package) as archive:
            for name in PYODIDE_FILES:
                (folder / name).write_bytes(archive.extractfile(f"package/{name}").read())


def make_wheels(project, folder):
    shutil.rmtree(folder, ignore_errors=True)
    # Click is for the command alone, so the page goes without it.
    wanted = str(project), f"attrs=={metadata.version('attrs')}"
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", str(folder), *wanted)
    return sorted(folder.glob("*.whl"))


def install(app, exception):
    if exception or app.builder.name != "html":
        return
    source, site = Path(app.srcdir, "browser"), Path(app.outdir, "_static", "browser")
    unwanted = shutil.ignore_patterns("__pycache__", "*.html")
    shutil.copytree(source, site, ignore=unwanted, dirs_exist_ok=True)
    shutil.copy(Path(app.srcdir, "examples", "saturday.jsonl"), site / "sample.jsonl")
    try:
        fetch_pyodide(site / f"pyodide-{PYODIDE}")
        wheels = make_wheels(Path(app.srcdir).parent, site / "wheels")
    except Unavailable as error:
        logger.warning("The browser page will not run: %s", error)
        return
    runtime = [f"pyodide-{PYODIDE}/{name}" for name in PYODIDE_FILES]
    files = [name for name in runtime if not name.endswith("js")]  # scripts are imported
    files += [f"wheels/{wheel.name}" for wheel in wheels]
    files += sorted(path.name for path in source.glob("*.py"))
    manifest = {
        "pyodide": runtime[0],
        "sizes": {name: (site / name).stat().st_size for name in files},
    }
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


class BrowserPage(SphinxDirective):
    """The page's HTML, put together from its parts."""

    def run(self):
        folder = Path(self.env.srcdir, "browser")
        for part in folder.glob("*.html"):
            self.env.note_dependency(part)
        page = Environment(loader=FileSystemLoader(folder)).get_template("page.html")
        return [nodes.raw(text=page.render(presets=PRESETS), format="html")]


def link(app, pagename, template, context, doctree):
    if pagename == "browser":
        for part in ("page", "table", "checker"):
            app.add_css_file(f"browser/{part}.css")
        app.add_js_file("browser/page.js", type="module")


def setup(app):
    app.add_directive("browser-page", BrowserPage)
    app.connect("html-page-context", link)
    app.connect("build-finished", install)
    return {"parallel_read_safe": True}
