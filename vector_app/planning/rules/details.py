"""Reads the options of a topic: VLANs, areas, AS numbers, ports and elections."""

import re
from collections.abc import Iterator

from vector_app.network.lab.spec import AreaType, TopicId
from vector_app.planning.rules.literals import vlan_names
from vector_app.planning.rules.negation import first_asked_for, is_asked_for
from vector_app.planning.rules.phrases import find, pattern, sentences
from vector_app.planning.rules.quantities import lan_sizes
from vector_app.planning.rules.vocabulary import vocabulary
from vector_app.planning.wording import load_data

UNITS = r"routers?|switch\w*|minutes|m|hours|h|pcs?|hosts?|students?|@faults|vlans|areas|trunks?|x"
ONE = rf"\d{{1,12}}(?! (?:{UNITS})(?!\S))"
NUMBERS = rf"({ONE}(?:(?: ,| and| , and| /| or)? {ONE}){{0,60}})"
AREA_TYPES = {"totally": AreaType.TOTALLY_STUBBY, "nssa|not so stubby": AreaType.NSSA, "stub|stubby": AreaType.STUB}
ELECTED = r"(?:the )?(?:stp |hsrp |vrrp )?(?:dr|designated router|root|active|master|elected|primary)"


def read_details(message: str, text: str, topics: list[TopicId], names: list[str]) -> dict[str, object]:
    """Values for `Options`, not yet checked. `names` are the devices that the user has named."""
    words = vocabulary()
    native = find(rf"native (?:vlan )?(?:is |to |of |id |: |should be )?(?:vlan )?({ONE})", text) or find(
        r"vlan (\d+) (?:as |is |\( |for )?(?:the )?native", text
    )
    process = find(rf"(?:process(?: id| number)?(?: of| is)?|router ospf) ({ONE})", text)
    details = {
        "shape": first_asked_for(words.shapes, text),
        "guidance": next((wording.value for wording in words.guidance if wording.says.found_in(text)), None),
        "lan_sizes": lan_sizes(text),
        "ospf_process": int(process[1]) if process else None,
        "areas": _areas(text),
        "as_numbers": _as_numbers(text, topics),
        "vlans": _vlans(message, text),
        "native_vlan": int(native[1]) if native else None,
        "allowed_vlans": _allowed_vlans(text) if TopicId.TRUNK in topics else [],
        **_elections(text, names),
        "permitted_ports": _forwarded_ports(text) if TopicId.NAT in topics else [],
        **(_ports(text) if TopicId.ACL_EXTENDED in topics else {}),
    }
    return {field: value for field, value in details.items() if value is not None and value != []}


def _numbers(source: str, text: str) -> list[int]:
    found = (int(number) for match in pattern(source).matches(text) for number in re.findall(r"\d+", match[1]))
    return list(dict.fromkeys(found))


def _vlans(message: str, text: str) -> list[dict[str, object]]:
    # A VLAN's name may stand between it and the next number: "VLANs 10 Sales, 20 HR and 30 Guest".
    named = rf"{ONE}(?: \( \w+ \)| (?:for |: )?(?!and |native|allowed)[a-z]\w*)?"
    several = rf"(?:{named}(?: ,| and| , and| /)? ){{0,60}}{ONE}"
    listed = rf"(?<!native )(?<!allowed )vlans? (?:ids? )?(?:: |\( |are )?({several})"
    tokens = " ".join(match[1] for match in pattern(listed).matches(re.sub(r"\bvlan(?=\d)", "vlan ", text))).split()
    ids = list(dict.fromkeys(int(token) for token in tokens if token.isdigit()))
    names = vlan_names(message, ids) if ids else {}
    return [{"id": number, "name": names.get(number)} for number in ids]


def _allowed_vlans(text: str) -> list[int]:
    fillers = r"(?: (?:only|just|vlans?|list|is|of|to|are|:))*"
    return _numbers(rf"(?:allow\w*|permit\w*|carr(?:y|ies|ying) only|prune to){fillers} {NUMBERS}", text) or _numbers(
        rf"only (?:vlans? )?{NUMBERS} (?:are )?(?:allowed|permitted)", text
    )


def _areas(text: str) -> list[dict[str, object]]:
    text = re.sub(r"\barea(?=\d)", "area ", text)
    ids = _numbers(rf"areas? (?:\( |: )?{NUMBERS}", text)
    areas: dict[int, dict[str, object]] = {number: {"id": number} for number in ids}
    for clause in re.split(r" (?:[.;,]|and(?! \d)) ", text):
        here = [number for number in _numbers(rf"areas? {NUMBERS}", clause) if number]
        kind = next((kind for words, kind in AREA_TYPES.items() if is_asked_for(pattern(words), clause)), None)
        wanted: dict[str, object] = {"type": kind} if kind and find(r"areas?|totally|nssa", clause) else {}
        if is_asked_for(pattern(r"summar\w+|area range"), clause) and find(r"areas?|abrs?", text):
            wanted["summarise"] = True
        # With no number, it is said of the last area that is not the backbone, which can be neither.
        for number in (here or [max([*areas, 1])]) if wanted else []:
            areas.setdefault(number, {"id": number}).update(wanted)
    return list(areas.values()) if any(areas) else []


def _as_numbers(text: str, topics: list[TopicId]) -> list[int]:
    if not {TopicId.EBGP, TopicId.IBGP, TopicId.BGP_POLICY}.intersection(topics):
        return []
    text = re.sub(r"\b(asn?)(?=\d)", r"\1 ", text)
    return _numbers(rf"(?:as|asns?|ases|autonomous systems?|router bgp)(?: numbers?)?(?: :| \()? {NUMBERS}", text)


def _ports(text: str) -> dict[str, object]:
    """Each port goes with the last verb of permitting or denying before it in its sentence."""
    words = load_data("quantities")
    ports: dict[str, list[int]] = {"permitted_ports": [], "denied_ports": []}
    for sentence in sentences(text):
        verbs = {
            match.start(): field
            for field, verb in (("permitted_ports", words["permit"]), ("denied_ports", words["deny"]))
            for match in pattern(verb).matches(sentence)
            if match[0] != "only" or not find(words["deny"], sentence[max(0, match.start() - 12) : match.start()])
        }
        for start, port in [*_ports_in(sentence)] or _web_server_in(sentence):
            field = verbs.get(max((verb for verb in verbs if verb < start), default=-1))
            if field and find(
                r"(?:everything|all|anything)(?: \w+)? (?:except|but)", sentence[max(0, start - 30) : start]
            ):
                field = "denied_ports" if field == "permitted_ports" else "permitted_ports"
            if field and not any(port in listed for listed in ports.values()):
                ports[field].append(port)
    return dict(ports)


def _forwarded_ports(text: str) -> list[int]:
    forwards = pattern(load_data("quantities")["forward"])
    asking = (sentence for sentence in sentences(text) if is_asked_for(forwards, sentence))
    return list(dict.fromkeys(port for sentence in asking for _, port in sorted(_ports_in(sentence))))


def _ports_in(sentence: str) -> Iterator[tuple[int, int]]:
    for service, port in load_data("quantities")["ports"].items():
        for match in pattern(rf"{service}(?! server)").matches(sentence):
            yield match.start(), port
    for match in pattern(rf"(?:ports?|tcp(?: /)?|eq|on|only|@filter|except|but) {NUMBERS}").matches(sentence):
        for number in re.findall(r"\d\d+", match[1]):
            yield match.start(1), int(number)


def _web_server_in(sentence: str) -> list[tuple[int, int]]:
    """Where no port is named, what is said of a web server is said of its ports."""
    ports = load_data("quantities")["ports"]
    found = find(r"web ?(?:servers?|sites?)", sentence)
    return [(found.start(), ports[service]) for service in ("http", "https")] if found else []


def _elections(text: str, names: list[str]) -> dict[str, object]:
    spelt = {name.lower().replace("-", " "): name for name in names}
    device = "|".join([r"(?:r|sw|s)\d\d?", *(re.escape(name) for name in spelt)])
    filler = r"(?: (?:is|as|to|be|should|must|will|can|always|ever|becomes?|the))*"
    never = r"(?:never|not|cant|cannot|mustnt|shouldnt)"
    sources = {
        "ineligible_device": rf"({device}){filler} {never}{filler} (?:{ELECTED}|wins?)"
        rf"|({device})(?: \w+){{0,2}} (?:priority (?:of )?0|ineligible)|priority 0 on ({device})",
        "preferred_device": rf"({device}){filler} (?:{ELECTED}|wins?)|{ELECTED}(?: bridge)? (?:on|is|to|at) ({device})",
    }
    found = {field: match[match.lastindex or 0] for field, source in sources.items() if (match := find(source, text))}
    return {field: spelt.get(name, name.upper()) for field, name in found.items()}
