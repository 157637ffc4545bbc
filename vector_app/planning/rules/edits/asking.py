"""A question in the chat gets an answer, and changes nothing."""

from collections.abc import Sequence

from vector_app.language.sentences import abridged
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.reading import Kind, Passage, Sentence
from vector_app.network.topics import TOPICS, Composition
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.rules.edits.commands import Command, phrases, words
from vector_app.planning.rules.reader import read
from vector_app.planning.wording import load_data, say

MOST_LISTED = 20
MOST_ANSWERS = 3
DEFINING = (
    "what is",
    "what are",
    "what does",
    "what s",
    "explain",
    "define",
    "how does",
    "tell me about",
    "difference",
)


def is_question(sentence: Sentence) -> bool:
    command = Command(sentence)
    if not command.tokens or command.after_verb("not_a_question") is not None:
        return False
    if command.after_verb("advice") is not None:
        return True
    has_mark = sentence.passage.text[command.tokens[-1].end :].lstrip(" ")[:1] == "?"
    if sentence.words[0] in words("modals") and command.has(*phrases("opinions")):
        return has_mark and sentence.words[1] not in ("you", "we", "i")
    if command.words[0] in phrases("yes_or_no"):
        return has_mark
    is_open = command.after_verb("question") is not None
    return is_open and (has_mark or command.words[0] not in ("when", "where", "which", "who", "list"))


def answer(passage: Passage, lab: Composition | None, catalogue: Catalogue) -> str:
    reading = read(passage.text, Blueprint())
    topics = [str(each.scope.item) for each in reading.statements if each.key == "lab.topic"]
    lines = [say("answer_unsupported", name=subject.name) for subject in reading.unsupported]
    named = [token.value for sentence in passage.sentences for token in sentence.of(Kind.DEVICE, used=True)]
    devices = [name for name in dict.fromkeys(named) if lab and lab.network.device(name)]
    if lab and devices:
        return "\n".join(_about_device(name, lab) for name in devices[:MOST_ANSWERS])
    for topic in catalogue.among(topics)[:MOST_ANSWERS]:
        lines.append(_about_topic(topic, lab, catalogue))
    is_definition = any(sentence.has(*DEFINING) for sentence in passage.sentences)
    if lab and not (lines and is_definition):
        lines.append(_about_lab(lab))
    if not topics and not reading.unsupported:
        lines.append(say("answer_unknown"))
    return "\n".join(lines)


def _about_topic(topic: str, lab: Composition | None, catalogue: Catalogue) -> str:
    title = catalogue.title(topic)
    objectives = " ".join(each for each in TOPICS[topic].words.objectives if "{" not in each)
    text = load_data("glossary").get(topic) or say("answer_objectives", topic=title, objectives=objectives)
    if lab is None:
        return text
    is_taught = topic in lab.network.needs.teaches
    return f"{text} {say('answer_has_topic' if is_taught else 'answer_lacks_topic', topic=title)}"


def _about_device(name: str, lab: Composition) -> str:
    network = lab.network
    device = network.device(name)
    assert device
    near = [
        cable.b if cable.a.device == device else cable.a
        for cable in network.cables
        if device in (cable.a.device, cable.b.device)
    ]
    addresses = []
    for interface in network.interfaces(device):
        if 4 in network.versions:
            addresses.append(f"{interface} {'by DHCP' if interface.is_leased else interface.address}")
        if 6 in network.versions:
            addresses.append(f"{interface} {interface.ipv6_address}")
    kind = device.kind.replace("-", " ")
    return say("answer_device", name=device, kind=kind, neighbours=_some(near), addresses=_some(addresses))


def _about_lab(lab: Composition) -> str:
    network, content = lab.network, lab.lab
    devices = _some(list(network.devices))
    parts = [say("answer_lab", title=content.title, level=content.level, minutes=content.minutes, devices=devices)]
    if vlans := {f"{vlan} {name}": None for site in network.sites for vlan, name in site.vlans.items()}:
        parts.append(say("answer_vlans", vlans=_some(list(vlans))))
    subnets = [each.network if 4 in network.versions else each.ipv6_network for each in network.subnets]
    return " ".join([*parts, say("answer_subnets", subnets=_some(subnets))])


def _some(things: Sequence[object]) -> str:
    return abridged(things, MOST_LISTED) or say("answer_none")
