"""Write the clauses into a page, each with the source of the functions that state it.

A line `<!-- clauses: play -->` becomes one section for each `play.` id, labelled with that id.
A line `<!-- code: draw.fold draw.stay -->` becomes the source of those functions.
`<!-- version -->` becomes the version of the specification.
"""

import inspect
import re
from pathlib import Path

from bourre_rules._cli.formulas import formulas, stated_by
from bourre_rules._spec import VERSION, clauses

MARKER = re.compile(r"^<!-- clauses: (\w+) -->$", re.MULTILINE)
CODE = re.compile(r"^<!-- code: ([\w. ]+) -->$", re.MULTILINE)

SECTION = """\
({clause.id})=
### `{clause.id}`

**{clause.summary}**

{clause.words}

:::{{container}} clause-facts
Allowed
: {clause.allowed}

Refused
: {clause.refused}

Source
: {source}
:::
"""


def python(names):
    return "\n```python\n" + "\n".join(inspect.getsource(stated_by(n)) for n in names) + "```\n"


def section(clause):
    text = SECTION.format(clause=clause, source=" ".join(clause.source.split()))
    if mathematics := formulas(clause.code):
        text += f"\n```{{code-block}} text\n:class: formal\n\n{mathematics}\n```\n"
    return text + python(clause.code) if clause.code else text


def group(match):
    members = [c for c in clauses.CLAUSES.values() if c.id.startswith(f"{match[1]}.")]
    return "\n".join(map(section, members))


def expand(app, docname, source):
    page = CODE.sub(lambda match: python(match[1].split()), MARKER.sub(group, source[0]))
    page = page.replace("<!-- version -->", VERSION)
    if page != source[0]:
        source[0] = page
        for path in Path(clauses.__file__).parent.glob("*.*"):
            app.env.note_dependency(path)


def setup(app):
    app.connect("source-read", expand)
    return {"parallel_read_safe": True}
