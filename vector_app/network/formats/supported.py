"""The manual's page of topics and commands, written from the code's own tables.

python -m vector_app.network.formats.supported > docs/supported.md
"""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from vector_app.network.blueprint.settings import SETTINGS, Setting
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.modes import MODES, Mode, load_commands
from vector_app.network.topics import TOPICS


def readable(pattern: str) -> str:
    """`ip ospf cost <value:1-65535>` reads as `ip ospf cost <1-65535>`, and `<mask:ipv4>` as `<mask>`."""
    pattern = re.sub(r"\w+=\{", "{", pattern)
    pattern = re.sub(r"<\w+:(\d+-\d+|interface)>", r"<\1>", pattern)
    return re.sub(r"<(\w+):[\w-]+>", r"<\1>", pattern)


def _patterns(mode: Mode, support: Support) -> list[str]:
    """The `no` form of a command that is listed anyway is left out."""
    listed = [command for command, _ in mode.commands if command.support is support and command.help]
    positive = {command.handler for command in listed if not command.pattern.startswith("no ")}
    kept = (each for each in listed if not (each.pattern.startswith("no ") and each.handler in positive))
    return sorted({readable(command.pattern) for command in kept}, key=lambda text: text.removeprefix("[no] "))


def _settings_by_topics() -> dict[tuple[str, ...], list[Setting]]:
    """Under the titles of the topics that they belong to. Those of the lab and its network come first, under none."""
    grouped: dict[tuple[str, ...], list[Setting]] = {}
    for setting in sorted(SETTINGS.values(), key=lambda each: [TOPICS[topic].order for topic in _topics_of(each)]):
        grouped.setdefault(tuple(TOPICS[topic].title for topic in _topics_of(setting)), []).append(setting)
    return grouped


def _topics_of(setting: Setting) -> list[str]:
    return [topic for topic in setting.model.topics if topic in TOPICS]


def render_supported() -> str:
    load_commands()
    refused = {
        command.help.removeprefix("Not emulated: ")
        for mode in MODES
        for command, _ in mode.commands
        if command.support is Support.NOT_EMULATED
    }
    templates = Environment(loader=FileSystemLoader(Path(__file__).with_name("templates")), trim_blocks=True)
    return templates.get_template("supported.md").render(
        topics=sorted(TOPICS.values(), key=lambda topic: (topic.order, topic.id)),
        settings=_settings_by_topics(),
        modes=[
            (mode, _patterns(mode, Support.EMULATED), _patterns(mode, Support.KEPT))
            for mode in sorted(MODES, key=lambda mode: (mode.configures, mode.parent is not None, mode.name.lower()))
        ],
        refused=sorted(refused, key=str.lower),
    )


if __name__ == "__main__":
    print(render_supported())
