"""The formats of `validate --output`."""

from bourre_rules._cli.outputs.junit import JunitOutput
from bourre_rules._cli.outputs.output import Output
from bourre_rules._cli.outputs.page import HtmlOutput
from bourre_rules._cli.outputs.streams import CsvOutput, JsonOutput, TextOutput

OUTPUTS: dict[str, type[Output]] = {
    "text": TextOutput,
    "json": JsonOutput,
    "junit": JunitOutput,
    "csv": CsvOutput,
    "html": HtmlOutput,
}
