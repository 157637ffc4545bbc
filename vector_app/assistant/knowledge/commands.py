"""The command reference, written from the tables that the console parses with."""

import re
from collections import defaultdict
from collections.abc import Iterator

from vector_app.assistant.knowledge.sections import LONGEST_HEADING, Outline, Section
from vector_app.network.formats.supported import readable
from vector_app.network.ios.grammar import HELP, Command, Support
from vector_app.network.ios.modes import MODES, Mode, load_commands
from vector_app.network.ios.patterns import Token, compile_pattern
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics import TOPICS
from vector_app.network.topics.composer.wording import TopicWords

TITLE, NOTES = "Command reference", "Topics"
_JINJA_STATEMENT = re.compile(r"{%.*?%}", re.DOTALL)
_WHOLE_SENTENCES = re.compile(r"(?!This |These )[A-Z][^{]*\.")


def command_reference() -> list[Section]:
    """A section for each command of each mode, and each topic's explanations and differences from Cisco IOS."""
    load_commands()
    outline = Outline()
    refused: defaultdict[str, list[str]] = defaultdict(list)
    for mode in sorted(MODES, key=lambda mode: mode.name):
        outline.heading(1, mode.name[0].upper() + mode.name[1:])
        named: defaultdict[str, list[tuple[Command, DeviceKind | None]]] = defaultdict(list)
        for command, only in mode.commands:
            if command.support is Support.NOT_EMULATED:
                refused[command.help].append(readable(command.pattern).removesuffix(" [<rest>]"))
            elif command.help:
                named[_name(command)].append((command, only))
        for name, forms in sorted(named.items()):
            outline.heading(2, _heading(name, forms[0][0].help))
            for block in _entry(mode, forms):
                outline.block(block)
    outline.heading(1, "Differences from Cisco IOS")
    for cause, patterns in sorted(refused.items()):
        outline.heading(2, cause.partition(". ")[0])
        outline.rows(f"{cause}.\n```text", dict.fromkeys(patterns), "```")
    for _, topic in sorted(TOPICS.items()):
        if topic.words.differences:
            outline.heading(2, topic.title)
            outline.block("\n".join(f"- {difference.strip()}" for difference in topic.words.differences))
    outline.heading(1, NOTES)
    for _, topic in sorted(TOPICS.items()):
        outline.heading(2, topic.title.capitalize() if topic.title.islower() else topic.title)
        for block in _explanation(topic.words):
            outline.block(block)
    return [passage for passage in outline.passages() if len(passage.headings) > 1]


def _explanation(words: TopicWords) -> Iterator[str]:
    """What any lab on the topic may say to a learner. Nothing comes from its faults, tickets or hints."""
    yield from dict.fromkeys(text for task in words.tasks.values() for text in _general(task.why))
    if mistakes := [f"- {text}" for mistake in words.mistakes for text in _general(mistake)]:
        yield "\n".join(["Common mistakes:", *mistakes])


def _general(template: str) -> Iterator[str]:
    """The branches of a template that are whole sentences and name or point at nothing in a particular lab."""
    branches = (" ".join(branch.split()) for branch in _JINJA_STATEMENT.split(template))
    return filter(_WHOLE_SENTENCES.fullmatch, branches)


def _name(command: Command) -> str:
    """The keywords that it begins with, so that its `no` form is listed with it."""
    words = readable(command.pattern).removeprefix("[no] ").removeprefix("no ").split()
    keywords = next((place for place, word in enumerate(words) if word[0] in "<[{"), len(words))
    return " ".join(words[:keywords]) or command.help


def _heading(name: str, summary: str) -> str:
    """What a command is for counts for more than the same words in the help of another's keywords."""
    return name if name == summary else f"{name}: {summary.partition('. ')[0][: LONGEST_HEADING - len(name) - 2]}"


def _entry(mode: Mode, forms: list[tuple[Command, DeviceKind | None]]) -> Iterator[str]:
    patterns: defaultdict[str, list[str]] = defaultdict(list)
    for command, only in forms:
        patterns[f"{command.help}." + (f" Only on a {only}." if only else "")].append(readable(command.pattern))
    for summary, listed in patterns.items():
        yield "\n".join([summary, "```text", *(f"{mode.prompt} {each}".strip() for each in listed), "```"])
    explained = {
        keyword: text
        for command, _ in forms
        for keyword, text in _keywords(compile_pattern(command.pattern), "", set())
    }
    yield "\n".join(f"- `{keyword}`: {text}" for keyword, text in explained.items() if keyword != "no")


def _keywords(tokens: list[Token], before: str, seen: set[int]) -> Iterator[tuple[str, str]]:
    """What `?` says of each keyword that has help of its own."""
    for token in tokens:
        if id(token) not in seen:
            seen.add(id(token))
            if token.keyword and (text := HELP.get(f"{before} {token.keyword}") or HELP.get(token.keyword)):
                yield token.keyword, text
            yield from _keywords(token.following, token.keyword or before, seen)
