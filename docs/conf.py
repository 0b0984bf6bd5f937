"""The manual. It builds with `-n -W` and needs no network, neither to build nor to read."""

import sys
from importlib import metadata
from pathlib import Path

project = "bourre-rules"
author = "The bourre-rules maintainers"
copyright = author
release = version = metadata.version(project)

# Every module in _ext is an extension.
local_extensions = Path(__file__).parent / "_ext"
sys.path.insert(0, str(local_extensions))
extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.doctest",
    "sphinx_click",
    *sorted(path.stem for path in local_extensions.glob("[!_]*.py")),
]
exclude_patterns = ["_build", "**/node_modules", "pypi.md"]

myst_enable_extensions = ["colon_fence", "deflist"]
myst_heading_anchors = 3
# Curly quotes would break the option values and commands that readers copy.
smartquotes = False

autodoc_member_order = "bysource"

# Without intersphinx, the standard library's names have nowhere to link to.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|typing|enum|io|os|pathlib|decimal)\.\w+"),
    ("py:.*", r"hypothesis\.strategies\.(\w+\.)*SearchStrategy"),
    ("py:class", r"bourre_rules\._stored\.reading\.(Exact|T)"),
]

html_theme = "furo"
html_title = project
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_show_sourcelink = False
