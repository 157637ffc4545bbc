"""The draft as it would be after the clauses so far, and the devices that a phrase means in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from vector_app.editor import edits
from vector_app.editor.agent.rules.grammar import Phrase
from vector_app.editor.agent.rules.tokens import Kind, Token
from vector_app.editor.agent.story import MOST_EDITS
from vector_app.editor.agent.wording import load_data, say
from vector_app.editor.document import Graph, Node
from vector_app.editor.lookup import EditError, find
from vector_app.editor.templates import TEMPLATES, Template, plain
from vector_app.language.sentences import listed
from vector_app.network.lab.topology import DeviceKind

Search = Callable[[str], Sequence[Template]]


class Device(NamedTuple):
    id: str
    port: str | None = None


@dataclass
class Sketch:
    graph: Graph
    search: Search
    recent: Sequence[str] = ()
    has_spokes: bool = False
    plan: list[edits.Edit] = field(default_factory=list)
    words: dict[str, set[str]] = field(default_factory=dict)
    subjects: list[list[Device]] = field(default_factory=list)
    latest: list[Device] = field(default_factory=list)
    sites: list[Device] = field(default_factory=list)
    """The first group of devices of which each was given something."""

    def __post_init__(self) -> None:
        self.search = cache(self.search)
        self.talk_about([Device(id) for id in self.recent if id in self.graph.nodes])

    def do(self, edit: edits.Edit) -> None:
        if len(self.plan) == MOST_EDITS:
            raise EditError(say("too_many_edits", most=MOST_EDITS))
        self.graph = self.graph.after(edits.step(self.graph, edit).changes)
        self.plan.append(edit)

    def talk_about(self, devices: Sequence[Device]) -> None:
        """What "it" and "them" mean from here on."""
        if devices:
            self.latest = [Device(device.id) for device in devices]
            self.subjects.append(self.latest)

    def node(self, device: Device) -> Node:
        return self.graph.nodes[device.id]

    def has_device(self, name: str) -> bool:
        return any(node.name.lower() == name.lower() for node in self.graph.nodes.values())

    def is_host(self, device: Device) -> bool:
        return self.node(device).kind is DeviceKind.HOST

    def backbone_peers(self, device: Device) -> set[str]:
        peers = {link.seen_from(device.id)[1].node for link in self.graph.connections_of(device.id)}
        return {peer for peer in peers if peer in self.graph.nodes and not self.is_host(Device(peer))}

    def subject(self, clause: Phrase) -> list[Device]:
        return self.present(self.subjects[-1] if self.subjects else [], clause)

    def template(self, sort: Sequence[Token], needs: str = "") -> Template:
        """The best that search finds for the noun and its adjectives, among those with the property that is needed."""
        last = sort[-1] if sort else None
        if last and last.kind in (Kind.WORD, Kind.ROLE):
            return self._template_by_keyword(last.text.lower())
        noun = _search_words()[last.value] if last else "router"
        if noun == "hub":
            noun = "router" if self.has_spokes else "unmanaged switch"
        roles = [token.value for token in sort[:-1] if token.value in ("bgp", "access", "unmanaged", "isp")]
        query = " ".join([*roles, noun])
        if not (found := self.search(query)):
            raise _no_template(query)
        alike = (each for each in (*found, *TEMPLATES.values()) if each.kind is found[0].kind)
        return next((each for each in alike if each.declared(needs)), found[0])

    def template_by_name(self, name: str) -> Template:
        prefix = name.rstrip("0123456789").upper()
        if template := next((each for each in TEMPLATES.values() if each.prefix == prefix), None):
            return template
        raise _no_template(name)

    def _template_by_keyword(self, word: str) -> Template:
        """A noun that the rules do not know. Being in a template's description is not enough."""
        for template in self.search(word):
            if word.removesuffix("s") in (keyword.lower().removesuffix("s") for keyword in template.keywords):
                return template
        raise _no_template(word)

    def existing(self, phrase: Phrase) -> list[Device]:
        port = token.text.replace(" ", "") if (token := phrase.one("port")) else None
        if name := phrase.one("name"):
            if name.kind is not Kind.NAME and not self.has_device(name.text):
                raise EditError(say("neither", word=name.text[:60]))
            return [Device(find(self.graph, name.text).id, port)]
        if phrase.form == "sorted":
            return [Device(node.id, port) for node in self._of_sort(phrase)]
        if phrase.form == "ends":
            line = self.subject(phrase)
            return list(dict.fromkeys([line[0], line[-1]]))
        return [Device(device.id, port) for device in self.present(self._meant_by(phrase), phrase)]

    def _meant_by(self, pronoun: Phrase) -> list[Device]:
        if pronoun.has(Kind.EVERYTHING):
            return [Device(id) for id in self.graph.nodes]
        if place := int(pronoun.value_of("ordinal") or 0):
            group = next((group for group in reversed(self.subjects) if len(group) > 1), [])
            size = int(pronoun.tokens[-1].value) or 1
            return group[-size:] if place < 0 else group[place - 1 : place - 1 + size]
        if pronoun.has(Kind.IT):
            return next((group for group in reversed(self.subjects) if len(group) == 1), [])
        if pronoun.has(Kind.EACH) and len(self.latest) > 1:
            return self.latest
        own = self.subjects[bool(self.recent) :]
        several = next((group for group in reversed(own) if len(group) > 1), None)
        return several or list(dict.fromkeys(device for group in own or self.subjects for device in group))

    def present(self, devices: list[Device], phrase: Phrase) -> list[Device]:
        if present := [device for device in devices if device.id in self.graph.nodes]:
            return present
        raise EditError(say("no_subject", words=phrase.text[:60]))

    def _of_sort(self, phrase: Phrase) -> list[Node]:
        sort = phrase.groups["sort"]
        words = {token.text.lower() for token in sort[:-1] if token.value != "new"} | {sort[-1].value}
        nodes = self._like(self.template(sort), words)
        if any(token.value == "new" for token in sort):
            nodes = [node for node in nodes if node.id in self.words] or [n for n in nodes if n.id in self.recent]
        if number := phrase.value_of("number"):
            nodes = [node for node in nodes if node.name.removeprefix(node.name.rstrip("0123456789")) == number]
        if place := int(phrase.value_of("ordinal") or 0):
            size = next((int(token.value) for token in phrase.tokens if token.kind is Kind.NUMBER), 0)
            nodes = nodes[-(size or 1) :] if place < 0 else nodes[place - 1 : place - 1 + (size or 1)]
        if not nodes:
            raise EditError(say("none_of_sort", words=phrase.text[:60]))
        if len(nodes) > 1 and sort[-1].kind is Kind.DEVICE and not phrase.has(Kind.EACH, Kind.ALL):
            if len(added := [node for node in nodes if node.id in self.words]) == 1:
                return added
            raise EditError(say("which_one", words=phrase.text[:60], names=listed([n.name for n in nodes[:8]], "or")))
        return nodes

    def _like(self, template: Template, words: set[str]) -> list[Node]:
        """Such as the branch routers: those added by these words, or named so, or else all of the kind."""
        kinds = {template.kind} | ({DeviceKind.UNMANAGED_SWITCH} if template is plain(DeviceKind.SWITCH) else set())
        is_broad = "host" in words or (template is plain(template.kind) and template.kind is not DeviceKind.HOST)
        nodes = [
            node for node in self.graph.nodes.values() if node.model is template or (is_broad and node.kind in kinds)
        ]
        if not (telling := words - {"router", "switch", "pc", "host", "server", "existing"}):
            return nodes
        told = (n for n in nodes if telling <= self.words.get(n.id, set()) or all(w in n.name.lower() for w in telling))
        return list(told) or nodes


def _no_template(words: str) -> EditError:
    return EditError(say("no_template", words=words[:60], known=listed([each.title for each in TEMPLATES.values()])))


@cache
def _search_words() -> dict[str, str]:
    table = load_data("vocabulary")["devices"]
    return {noun: words for words, nouns in table.items() for noun in nouns.split(", ")}
