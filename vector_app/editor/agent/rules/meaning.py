"""What each form of clause does to the sketch."""

from collections.abc import Sequence
from ipaddress import IPv4Network
from itertools import islice, product

from vector_app.editor import edits
from vector_app.editor.agent.rules.building import Builder, shared_out
from vector_app.editor.agent.rules.grammar import Phrase
from vector_app.editor.agent.rules.sketch import Device, Search
from vector_app.editor.agent.rules.tokens import Kind, Token
from vector_app.editor.agent.wording import say
from vector_app.editor.document import Graph
from vector_app.editor.lookup import EditError, find_connection
from vector_app.editor.templates import plain
from vector_app.network.lab.topology import DeviceKind


def plan(clauses: Sequence[Phrase], graph: Graph, search: Search, recent: Sequence[str] = ()) -> list[edits.Edit]:
    """`recent` is the devices that the last message was about. Raises EditError."""
    phrases = [token for clause in clauses for token in clause.tokens if isinstance(token, Phrase)]
    has_spokes = any(token.value == "spoke" for phrase in phrases for token in phrase.tokens)
    reader = _Reader(graph, search, recent, has_spokes)
    for clause in clauses:
        getattr(reader, clause.form)(clause)
    reader.hang_spokes()
    if not graph.nodes and not any(clause.form == "cut" for clause in clauses):
        reader.join_sites()
    return reader.plan


class _Reader(Builder):
    """There is a public method for each form of clause in `grammar.yaml`."""

    last_property = ""

    def add(self, clause: Phrase) -> None:
        self.talk_about([device for phrase in clause.phrases("a") for device in self.create(phrase)])

    def attach(self, clause: Phrase) -> None:
        targets = self._devices(clause, "b")
        for phrase in clause.phrases("a"):
            self.talk_about(self.create_on(phrase, targets, clause))
        if self.is_host(self.latest[0]) or clause.phrases("b")[0].kind is Kind.NEW:
            self.latest = targets

    def give(self, clause: Phrase) -> None:
        owners = self._devices(clause, "b") if "b" in clause.groups else self.present(self.latest, clause)
        if not self.subjects or clause.has(Kind.GIVE):
            self.talk_about(owners)
        switches: list[Device] = []
        for phrase in clause.phrases("a"):
            # In "a router with a switch and two PCs", the PCs are on the switch.
            are_hosts = self.template(phrase.groups.get("sort", [])).kind is DeviceKind.HOST
            added = self.create_on(phrase, switches if are_hosts and switches else owners, clause)
            if not self.is_host(added[0]):
                self.latest = added
                if self.node(added[0]).kind is not DeviceKind.ROUTER and len(added) == len(owners):
                    switches = added

    def supply(self, clause: Phrase) -> None:
        """Gives a device of a sort to each of those that have none."""
        if clause.value_of("one") != "1":
            raise EditError(say("unclear", words=clause.text[:80]))
        phrase = clause.phrases("a")[0]
        wanted = self.template(phrase.groups.get("sort", []))
        having = {
            link.seen_from(node.id)[1].node
            for node in self.graph.nodes.values()
            if node.model and node.model.prefix == wanted.prefix
            for link in self.graph.connections_of(node.id)
        }
        if not (owners := [device for device in self._devices(clause, "b") if device.id not in having]):
            raise EditError(say("none_lacking", words=clause.text[:80]))
        for owner in owners:
            self.create_on(phrase, [owner], clause)
        self.talk_about(owners)

    def stick(self, clause: Phrase) -> None:
        """A router on a stick has one link, to a switch, which takes whatever comes with it."""
        self.talk_about(routers := self.create(clause.phrases("a")[0]))
        self.do(edits.AddNode(**(switch := edits.NewNode(template=plain(DeviceKind.SWITCH).id)).model_dump()))
        self.latest = [Device(switch.id)]
        self.join(routers, self.latest)

    def replace(self, clause: Phrase) -> None:
        """The new device takes the cables. Their far ends keep their ports and addresses."""
        old = self._devices(clause, "a")
        far_ends = [link.seen_from(old[0].id)[1] for link in self.graph.connections_of(old[0].id)]
        self.do(edits.RemoveNode(node=old[0].id))
        new = self.create(clause.phrases("b")[0])
        if len(old) > 1 or len(new) > 1 or old[0].port:
            raise EditError(say("one_for_one", words=clause.text[:80]))
        for end in far_ends:
            self.cable(Device(end.node, end.port), new[0])
            if end.address:
                self.do(edits.SetAddress(node=end.node, port=end.port, address=end.address))
        self.talk_about(new)

    def bundle(self, clause: Phrase) -> None:
        if len(devices := self._devices(clause, "a")) != 2:
            raise EditError(say("between_two", words=clause.text[:80]))
        for _ in range(int(clause.value_of("count"))):
            self.cable(*devices)
        self.talk_about(devices)

    def mesh(self, clause: Phrase) -> None:
        if not clause.phrases("each")[0].has(Kind.EACH, Kind.ALL, Kind.THEM):
            raise EditError(say("unclear", words=clause.text[:80]))
        self.form(devices := self._devices(clause, "a"), "mesh")
        self.talk_about(devices)

    def insert(self, clause: Phrase) -> None:
        ends = self._devices(clause, "b") if "b" in clause.groups else self.subject(clause)
        if len(ends) != 2:
            raise EditError(say("between_two", words=clause.text[:80]))
        (a, b), phrase, added = ends, clause.phrases("a")[0], []
        for new in self.new_nodes(phrase):
            if self.graph.between(a.id, b.id):
                self.do(edits.InsertNode(**new.model_dump(), a=a.id, b=b.id, a_port=a.port))
            else:
                self.do(edits.AddNode(**new.model_dump()))
                self.cable(a, Device(new.id))
                self.cable(Device(new.id), b)
            added.append(a := Device(new.id))
        self.talk_about(added)

    def connect(self, clause: Phrase) -> None:
        if clause.phrases("a") and clause.phrases("a")[0].kind is Kind.NEW:
            self.attach(clause)
            return
        sources = self._devices(clause, "a") if "a" in clause.groups else self.subject(clause)
        first = clause.phrases("b")[0]
        if first.kind is Kind.NEW and any(phrase.has(Kind.EACH) for phrase in clause.phrases("a")):
            self.latest = self.create_on(first, sources, clause)
            return
        targets = self._devices(clause, "b")
        again = clause.one("again")
        for _ in range(min(int(again.value), 64) if again and again.kind is Kind.NUMBER else 1):
            self.join(sources, targets, again=bool(again) or (clause.has(Kind.ADD) and clause.has(Kind.LINK)))
        if (subnet := clause.one("value")) and len(sources) == len(targets) == 1:
            self._number_link(sources[0], targets[0], subnet)
        elif subnet:
            raise EditError(say("one_subnet", subnet=subnet.text[:60]))
        self.talk_about(sources)
        if first.kind is Kind.NEW and not self.is_host(targets[0]):
            self.latest = targets

    def chain(self, clause: Phrase) -> None:
        self.form(devices := self._devices(clause, "a"), "line")
        self.talk_about(devices)

    def arrange(self, clause: Phrase) -> None:
        word = clause.groups["shape"][0]
        shape = word.value or ("mesh" if word.kind is Kind.MUTUALLY else "line")
        devices = self._devices(clause, "a", shape) if "a" in clause.groups else self.subject(clause)
        if len(devices) == 1 and "a" not in clause.groups:
            devices = list(dict.fromkeys(device for group in self.subjects for device in group))
        others = self._devices(clause, "b")
        if shape == "star" and others:
            self.form([*others, *(device for device in devices if device not in others)], shape)
        else:
            self.form(devices, shape)
            self.join(devices, others)
        self.talk_about(devices)

    def close(self, clause: Phrase) -> None:
        """Joins the two ends of the draft's line of routers and switches."""
        backbone = [device for device in map(Device, self.graph.nodes) if not self.is_host(device)]
        ends = [device for device in backbone if len(self.backbone_peers(device)) == 1]
        if len(ends) != 2:
            raise EditError(say("no_line", words=clause.text))
        self.join(ends[:1], ends[1:])

    def cut(self, clause: Phrase) -> None:
        devices, peers = self._devices(clause, "a"), self._devices(clause, "b")
        for device, peer in product(devices, peers):
            a, b = (peer, device) if peer.port and not device.port else (device, peer)
            self.do(edits.Disconnect(a=a.id, b=b.id, a_port=a.port))
        for device in [] if peers else devices:
            self._unplug(device)
        self.talk_about(devices)

    def move(self, clause: Phrase) -> None:
        devices, targets, old = self._devices(clause, "a"), self._devices(clause, "b"), self._devices(clause, "old")
        for device in devices:
            node, peer = self.node(device), self.node(old[0]) if old else None
            if self.graph.connections_of(device.id):
                near, far = find_connection(self.graph, node, port=device.port, peer=peer).seen_from(device.id)
                self.do(edits.Disconnect(a=device.id, b=far.node, a_port=near.port))
        self.join(devices, targets)
        self.talk_about(devices)

    def remove(self, clause: Phrase) -> None:
        for device in self._devices(clause, "a"):
            if device.port:
                self._unplug(device)
            else:
                self.do(edits.RemoveNode(node=device.id))

    def rename(self, clause: Phrase) -> None:
        devices = self._devices(clause, "a") if "a" in clause.groups else self.subject(clause)
        names = [token.text for token in clause.items("value")]
        self.check_names(names, len(devices))
        for device, name in zip(devices, names, strict=True):
            self.do(edits.RenameNode(node=device.id, name=name))
        self.talk_about(devices)

    name = rename

    def set(self, clause: Phrase) -> None:
        devices = self._devices(clause, "a") if "a" in clause.groups else self.subject(clause)
        given = clause.items("value")
        is_address = bool(given) and given[0].kind is Kind.ADDRESS
        name = clause.value_of("property") or ("address" if is_address else self.last_property)
        if not name:
            raise EditError(say("which_property", words=clause.text[:80]))
        peer = next((device.id for device in self._devices(clause, "peer")), None)
        port = token.text if (token := clause.one("port")) else None
        for device, value in zip(devices, shared_out(given, len(devices)), strict=True):
            if name == "address":
                self.do(edits.SetAddress(node=device.id, address=value, port=device.port or port, peer=peer))
            else:
                self.do(edits.SetProperty(node=device.id, name=name, value=value))
        self.last_property = name
        self.talk_about(devices)

    unset = set

    def subnet(self, clause: Phrase) -> None:
        self._number_link(self._devices(clause, "a")[0], self._devices(clause, "b")[0], clause.groups["value"][0])

    def _devices(self, clause: Phrase, group: str, shape: str = "") -> list[Device]:
        """Those that the group's phrases name. New ones are added on the way."""
        is_adding = (clause.has(Kind.ADD) and not clause.has(Kind.LINK)) or not self.graph.nodes
        may_be_new = group == "a" and is_adding and (clause.has(Kind.ADD) or bool(shape))
        devices = []
        for phrase in clause.phrases(group):
            name = phrase.one("name")
            is_unknown = name and not self.has_device(name.text)
            if phrase.kind is Kind.NEW or (is_unknown and may_be_new and clause.form in ("connect", "arrange")):
                devices += self.create(phrase, shape)
            else:
                devices += self.existing(phrase)
        return devices if clause.form == "chain" else list(dict.fromkeys(devices))

    def _unplug(self, device: Device) -> None:
        links = self.graph.connections_of(device.id)
        if device.port or not links:
            links = [find_connection(self.graph, self.node(device), port=device.port, peer=None)]
        for near, far in (link.seen_from(device.id) for link in links):
            self.do(edits.Disconnect(a=device.id, b=far.node, a_port=near.port))

    def _number_link(self, a: Device, b: Device, subnet: Token) -> None:
        try:
            addresses = list(islice((network := IPv4Network(subnet.value.replace(" ", ""))).hosts(), 2))
        except ValueError:
            addresses = []
        if len(addresses) < 2:
            raise EditError(say("bad_subnet", subnet=subnet.text[:60]))
        for (near, far), address in zip(((a, b), (b, a)), addresses, strict=True):
            self.do(
                edits.SetAddress(node=near.id, address=f"{address}/{network.prefixlen}", port=near.port, peer=far.id)
            )
