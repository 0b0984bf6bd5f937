"""Write the clauses into a page, each with the source of the functions that state it.

A line `<!-- clauses: play -->` becomes one section for each `play.` id, labelled with that id.
"""

import inspect
import re
from importlib import import_module
from pathlib import Path

from bourre_rules._spec import clauses

MARKER = re.compile(r"^<!-- clauses: (\w+) -->$", re.MULTILINE)

SECTION = """\
({clause.id})=
### `{clause.id}`

**{clause.summary}**

{clause.words}

```{{code-block}} text
:class: formal

{clause.formal}
```

:::{{container}} clause-facts
Allowed
: {clause.allowed}

Refused
: {clause.refused}

Source
: {source}
:::
"""


def source_of(name):
    module, function = name.split(".")
    return inspect.getsource(getattr(import_module(f"bourre_rules._spec.{module}"), function))


def section(clause):
    text = SECTION.format(clause=clause, source=" ".join(clause.source.split()))
    if clause.code:
        text += "\n```python\n" + "\n".join(map(source_of, clause.code)) + "```\n"
    return text


def group(match):
    members = [c for c in clauses.CLAUSES.values() if c.id.startswith(f"{match[1]}.")]
    return "\n".join(map(section, members))


def expand(app, docname, source):
    source[0], count = MARKER.subn(group, source[0])
    if count:
        for path in Path(clauses.__file__).parent.glob("*.*"):
            app.env.note_dependency(path)


def setup(app):
    app.connect("source-read", expand)
    return {"parallel_read_safe": True}
