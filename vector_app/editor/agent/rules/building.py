"""Adding devices to a sketch, and cabling them."""

from itertools import combinations, cycle, pairwise, product

from vector_app.editor import edits, lint
from vector_app.editor.agent.rules.grammar import Phrase
from vector_app.editor.agent.rules.sketch import Device, Sketch
from vector_app.editor.agent.rules.tokens import Kind, Token
from vector_app.editor.agent.wording import load_data, say
from vector_app.editor.lookup import EditError
from vector_app.language.sentences import counted
from vector_app.network import limits


class Builder(Sketch):
    def create(self, phrase: Phrase, shape: str = "", times: int = 1) -> list[Device]:
        """`shape` is one that the caller is about to form. A star of spokes gets a hub as well."""
        word = phrase.one("shape")
        own_shape = (word.value or "line") if word else ""
        nodes = self.new_nodes(phrase, own_shape or shape, times)
        if (own_shape or shape) == "star" and "spoke" in self.words[nodes[0].id]:
            nodes.insert(0, edits.NewNode(template=nodes[0].template))
        for new in nodes:
            self.do(edits.AddNode(**new.model_dump()))
        devices = [Device(new.id) for new in nodes]
        if own_shape:
            self.form(devices, own_shape)
        return devices

    def new_nodes(self, phrase: Phrase, shape: str = "", times: int = 1) -> list[edits.NewNode]:
        sort, setting = phrase.groups.get("sort", []), phrase.items("setting")
        names = [token.text for token in phrase.items("names") or phrase.items("name")]
        key = next((token.value for token in setting if token.kind is Kind.PROPERTY), "")
        if phrase.kind is Kind.OLD and not names:
            raise EditError(say("exists", words=phrase.text[:60]))
        template = self.template(sort, key) if sort or not names else self.template_by_name(names[0])
        is_one = bool(sort) and sort[-1].kind is not Kind.DEVICES and not phrase.one("shape")
        corners = load_data("vocabulary")["corners"].get(shape, 0)
        if not (count := int(phrase.value_of("count") or len(names) or is_one or corners) * times):
            raise EditError(say("how_many", words=phrase.text[:60]))
        if len(self.graph.nodes) + count > limits.DEVICES.value:
            raise EditError(say("too_many", devices=counted(count, "device"), limit=limits.DEVICES))
        self.check_names(names, count if names else 0)
        values = shared_out([token for token in setting if token.kind is Kind.NUMBER], count)
        nodes = [
            edits.NewNode(template=template.id, name=name or None, properties={key: value} if key else {})
            for name, value in zip(names or [""] * count, values, strict=True)
        ]
        words = {token.text.lower() for token in sort} | {token.value for token in sort}
        self.words |= dict.fromkeys((node.id for node in nodes), words)
        return nodes

    def create_on(self, phrase: Phrase, owners: list[Device], clause: Phrase) -> list[Device]:
        """One lot for each owner if the clause says "each", or if a lone host could not reach them all."""
        says_each = any(each.has(Kind.EACH) for group in ("a", "b", "each") for each in clause.phrases(group))
        has_one_port = len(self.template(phrase.groups.get("sort", [])).ports) == 1
        is_lone_host = has_one_port and phrase.value_of("count") in ("", "1")
        if len(owners) > 1 and (says_each or is_lone_host):
            added = self.create(phrase, times=len(owners))
            self.sites = self.sites or owners
            size = len(added) // len(owners)
            for index, device in enumerate(added):
                self.cable(owners[index // size], device)
        else:
            added = self.create(phrase)
            self.join(added[:1] if phrase.one("shape") else added, owners, flipped=True)
        return added

    def join(self, sources: list[Device], targets: list[Device], again: bool = False, flipped: bool = False) -> None:
        """Every pair, except that hosts, which have one port, are shared out."""
        pairs = list(product(sources, targets))
        if len(sources) >= len(targets) > 1 and all(map(self.is_host, sources)):
            pairs = list(zip(sources, cycle(targets)))
        elif len(targets) >= len(sources) > 1 and all(map(self.is_host, targets)):
            pairs = list(zip(cycle(sources), targets))
        self._cables([(b, a) if flipped else (a, b) for a, b in pairs], again)

    def form(self, devices: list[Device], shape: str) -> None:
        corners = load_data("vocabulary")["corners"].get(shape)
        if corners and corners != len(devices):
            raise EditError(say("corners", shape=shape, corners=corners, count=len(devices)))
        if len(devices) < (least := 3 if shape == "ring" else 2):
            raise EditError(say("too_few", shape=shape, least=least))
        if shape == "mesh":
            self._cables(list(combinations(devices, 2)))
        elif shape == "star":
            self._cables([(devices[0], spoke) for spoke in devices[1:]])
        else:
            self._cables(list(pairwise(devices if shape == "line" else [*devices, devices[0]])))

    def _cables(self, pairs: list[tuple[Device, Device]], again: bool = False) -> None:
        """A second cable between two devices has to be asked for, by a word or by its ports."""
        before = len(self.plan)
        for a, b in pairs:
            is_there = self.graph.between(a.id, b.id) and not (again or a.port or b.port)
            if not is_there and (a.id != b.id or len(pairs) == 1):
                self.cable(a, b)
        if pairs and len(self.plan) == before:
            raise EditError(say("connected_already", a=self.node(pairs[0][0]).name, b=self.node(pairs[0][1]).name))

    def cable(self, a: Device, b: Device) -> None:
        self.do(edits.Connect(a=a.id, b=b.id, a_port=a.port, b_port=b.port))

    def hang_spokes(self) -> None:
        for spoke, hub in load_data("vocabulary")["hangs_from"].items():
            present = {id: words for id, words in self.words.items() if id in self.graph.nodes}
            hubs = [Device(id) for id, words in present.items() if hub in words]
            spokes = [Device(id) for id, words in present.items() if spoke in words]
            self.join([each for each in spokes if not self.backbone_peers(each)], hubs)

    def join_sites(self) -> None:
        """On an empty draft, "two routers with a PC on each" means one network, though it names no link."""
        parts = lint.parts_of(self.graph)
        sites = [site for site in self.sites if site.id in self.graph.nodes and not self.is_host(site)]
        if len(sites) > 1 and not any(a.id in parts.of(b.id) for a, b in combinations(sites, 2)):
            self.form(sites, "line")

    def check_names(self, names: list[str], count: int) -> None:
        if len(names) != count:
            raise EditError(say("names", names=counted(len(names), "name"), devices=counted(count, "device")))


def shared_out(values: list[Token], count: int) -> list[str]:
    """One each if there are as many as devices. Otherwise each gets them all, which its property may refuse."""
    texts = [token.value if token.kind in (Kind.NUMBER, Kind.ADDRESS) else token.text for token in values]
    return texts if len(texts) == count else [", ".join(texts)] * count
