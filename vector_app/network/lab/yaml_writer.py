"""Records written as the YAML that a person would write."""

import re
from enum import Enum
from typing import Any

import yaml

from vector_app.network.lab.checks import Check
from vector_app.network.lab.readouts import Readout
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import Device

WIDTH = 100
_ALWAYS_WRITTEN = ("version", "type")
_ON_ONE_LINE = ("topics",)
_TAG = "tag:yaml.org,2002:"
# Numbers to YAML 1.2, which editors use, that PyYAML would leave bare.
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|0o[0-7]+")


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def write_folded(self, text: str) -> None:
        """Only prose is wrapped. A check, a device or a command stays on its line."""
        unlimited, self.best_width = self.best_width, WIDTH
        super().write_folded(text)
        self.best_width = unlimited


def write_yaml(record: Record) -> str:
    return _serialize(_node(record, record.model_dump(mode="json", exclude_defaults=True)))


def write_data(data: dict[str, Any]) -> str:
    """The same for another tool's file."""
    return _serialize(_node(data, data))


def _serialize(node: yaml.Node) -> str:
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=2**30))


def _node(source: Any, data: Any, inline: bool = False) -> yaml.Node:
    """`data` is `source` as JSON, which says what to write; `source` says how."""
    if isinstance(data, dict):
        return _mapping(source, data, inline or isinstance(source, Check | Device | Readout))
    if isinstance(data, list):
        items = [_node(*pair, inline) for pair in zip(source, data, strict=True)]
        return yaml.SequenceNode(
            _TAG + "seq", items, flow_style=inline or all(isinstance(item, Enum) for item in source)
        )
    if isinstance(source, list):
        return _console_lines(source, inline)
    if isinstance(data, str):
        return _text(data, inline)
    return yaml.representer.SafeRepresenter().represent_data(data)


def _mapping(source: Any, data: dict[str, Any], inline: bool) -> yaml.Node:
    parts = {str(key): part for key, part in dict(source).items()}
    always = _ALWAYS_WRITTEN if isinstance(source, Record) else ()
    pairs = [
        (_text(key, inline=True), _node(part, data.get(key, part), inline or key in _ON_ONE_LINE))
        for key, part in parts.items()
        if key in data or key in always
    ]
    return yaml.MappingNode(_TAG + "map", pairs, flow_style=inline)


def _console_lines(lines: list[str], inline: bool) -> yaml.Node:
    """A block of text, unless a line holds what a block would hide or lose."""
    if inline or not lines or not lines[-1] or not all(map(_is_visible, lines)):
        return yaml.SequenceNode(_TAG + "seq", [_text(line, inline=True) for line in lines], flow_style=inline)
    if len(lines) == 1:
        return _text(lines[0], inline=True)
    return yaml.ScalarNode(_TAG + "str", "".join(f"{line}\n" for line in lines), style="|")


def _text(text: str, inline: bool) -> yaml.Node:
    style = None
    if not all(map(_is_visible, text.split("\n"))) or _NUMBER.fullmatch(text):
        style = '"'
    elif "\n" in text:
        style = '"' if inline else "|"
    elif len(text) > WIDTH and not inline and not text.startswith(" "):
        style = ">"
    return yaml.ScalarNode(_TAG + "str", text, style=style)


def _is_visible(line: str) -> bool:
    return line.isprintable() and not line.endswith(" ")
