"""A map: how an app's own table of events becomes our event rows."""

from attrs import frozen


@frozen
class ExportMap:
    """Without a map, the columns and actions are ours."""


NO_MAP = ExportMap()
