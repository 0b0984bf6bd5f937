"""The executable specification: the rules once more, written to be read and not to be fast.

It shares no code with the engine, so that the two can be held against each other. The manual
prints its functions under the clauses they state. Start at `machine`.
"""

VERSION = "1.1"
"""The version of the specification and its cases, for a port to cite.

The first number goes up if an answer changes, and the second if a rule, option or case is added.
"""
