"""Finds where a sentence says that a list is applied."""

from dataclasses import dataclass, field
from typing import Any

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.policy.sentences.lexicon import words
from vector_app.network.topics.policy.sentences.mentions import Mention
from vector_app.network.topics.policy.sentences.nouns import read_end
from vector_app.network.topics.policy.settings import INTERNET

INTERFACE_NOUNS = ("interface", "interfaces", "svi", "subinterface", "gateway")
FACING = ("facing", "toward", "towards", "connected to", "that faces", "leading to")


@dataclass
class Piece:
    """A device, a port, a direction or the like, which is a part of a place if the words around it say so."""

    part: str
    value: Any
    tokens: list[Token]


@dataclass
class Place:
    tokens: list[Token] = field(default_factory=list)
    parts: dict[str, list[Any]] = field(default_factory=dict)

    @property
    def values(self) -> list[dict[str, Any]]:
        """As `acl.place` takes them: one for each device and port."""
        shared = {part: values[0] for part, values in self.parts.items() if part in ("direction", "facing", "vty")}
        devices, ports = self.parts.get("device", [None]), self.parts.get("port", [None])
        return [shared | {"device": device, "port": port} for device in devices for port in ports]


def find_places(sentence: Sentence, mentions: list[Mention], *, has_rule: bool) -> list[Place]:
    """Pieces that only joining words lie between make one place."""
    runs: list[list[Piece]] = []
    for piece in _pieces(sentence, mentions):
        if runs and _continues(sentence, runs[-1], piece):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    places = []
    for run in runs:
        own = [piece for piece in run if piece.part not in ("list", "apply")]
        if own and _is_place(sentence, run, has_list=bool(mentions), has_rule=has_rule):
            first = next(piece for piece in run if piece.part != "list").tokens[0]
            while sentence.word_before(first) in ("on", "at", "the", "interface", "router", "in", "to") and first.index:
                first = sentence.tokens[first.index - 1]
            last = own[-1].tokens[-1]
            while sentence.word_after(last) in ("direction", "interface", ")"):
                last = sentence.tokens[last.index + 1]
            listed = {token for mention in mentions for token in mention.tokens}
            place = Place([token for token in sentence.between(first, last).tokens if token not in listed])
            for piece in own:
                place.parts.setdefault(piece.part, []).extend(piece.value if piece.part == "port" else [piece.value])
            places.append(place)
    return places


def _continues(sentence: Sentence, run: list[Piece], piece: Piece) -> bool:
    gap = set(sentence.part(run[-1].tokens[-1].index + 1, piece.tokens[0].index).words)
    parts = [each.part for each in run]
    if piece.part == run[-1].part and piece.part in ("device", "port"):
        return gap <= {"and", ",", "on"} and not (piece.part == "device" and "port" in parts)
    if piece.part == "direction" and "direction" in parts:
        return not gap and piece.value == run[-1].value
    if piece.part in parts and piece.part != "apply":
        return False
    may_pause = piece.part in ("direction", "apply") or (len(run) == 1 and run[0].tokens[0].index <= 2)
    return gap <= {*words("place_joints"), *([",", "and"] if may_pause else [])}


def _is_place(sentence: Sentence, run: list[Piece], *, has_list: bool, has_rule: bool) -> bool:
    parts = {piece.part for piece in run}
    first = next(piece for piece in run if piece.part not in ("list", "apply")).tokens[0]
    leading = sentence.next_past(first, ("the", "router", "switch", "interface", "its"), -1)
    is_on = leading is not None and leading.word in ("on", "at")
    if "vty" in parts:
        return bool(parts & {"apply", "list"}) or (is_on and has_list) or run[0].tokens[0].word == "access"
    if run[0].part == "direction" and len(run[0].tokens) > 1 and run[0].tokens[-1].word in ("source", "destination"):
        return has_list or has_rule
    if parts == {"direction"} and sentence.word_before(first) in ("each", "both", ","):
        return has_list and first.word in ("inbound", "outbound") and sentence.word_after(first) in ("", ",")
    if "direction" in parts:
        return bool(parts & {"apply", "list", "port", "facing"}) and (has_list or has_rule or "apply" in parts)
    if "apply" in parts:
        return (
            "list" in parts
            or any(sentence.word_after(piece.tokens[-1]) in ("it", "them") for piece in run)
            or (has_list and any(piece.tokens[0].word in ("applied", "placed") for piece in run))
        )
    if "list" in parts:
        return is_on or "facing" in parts
    is_opening = leading is not None and leading.index == 0
    return is_on and ((is_opening and (has_list or has_rule)) or (has_rule and bool(parts & {"port", "facing"})))


def _pieces(sentence: Sentence, mentions: list[Mention]) -> list[Piece]:
    pieces = [Piece("list", None, mention.tokens) for mention in mentions]
    for part, value, name in (
        ("direction", "in", "near_source"),
        ("direction", "out", "near_target"),
        ("direction", "in", "inbound"),
        ("direction", "out", "outbound"),
        ("vty", True, "lines"),
        ("facing", INTERNET, "uplink"),
        ("apply", None, "applying"),
    ):
        pieces += [
            Piece(part, value, sentence.between(each[0], each[-1]).tokens) for each in sentence.find_all(*words(name))
        ]
    pieces += _facing(sentence)
    for token in sentence.tokens:
        if token.kind is Kind.PORT and not token.value[0].startswith(("Serial", "Tunnel")):
            pieces.append(Piece("port", token.value, [token]))
        elif token.kind is Kind.DEVICE and sentence.passage.devices.get(token.value) is not DeviceKind.HOST:
            pieces.append(Piece("device", token.value, [token]))
        elif token.word in ("in", "out") and _is_direction(sentence, token):
            pieces.append(Piece("direction", token.word, [token]))
    apart: list[Piece] = []
    for piece in sorted(pieces, key=lambda each: (each.tokens[0].index, -len(each.tokens))):
        is_applying = piece.part != "apply" or piece.tokens[0].word in (*words("applying"), "applying", "placing")
        if is_applying and (not apart or piece.tokens[0].index > apart[-1].tokens[-1].index):
            apart.append(piece)
    return apart


def _is_direction(sentence: Sentence, token: Token) -> bool:
    before, after = sentence.next_past(token, (",", "("), -1), sentence.after(token)
    is_last = after is None or after.kind is Kind.MARK or after.word in ("and", "so", "to")
    is_after_verb = (
        before is not None and before.word in ("it", "applied") and after is not None and after.word in ("on", "of")
    )
    port = sentence.next_past(token, ("of", "on", "interface"))
    is_going = (
        sentence.word_before(token) in ("goes", "going", "sits", ",") and port is not None and port.kind is Kind.PORT
    )
    return is_going or is_after_verb or (before is not None and before.kind is Kind.PORT and is_last)


def _facing(sentence: Sentence) -> list[Piece]:
    """As in "the VLAN 10 SVI", "interface VLAN 10" and "the interface facing Sales"."""
    pieces, tokens = [], sentence.tokens
    for noun in sentence.of(Kind.WORD, used=True):
        if noun.word not in INTERFACE_NOUNS:
            continue
        cue = sentence.part(noun.index + 1, noun.index + 3).find(*FACING)
        start = sentence.next_past(cue[-1], ("the",)) if cue else sentence.next_past(noun, ("vlan", "for", "of"))
        end = read_end(sentence.passage, tokens, start.index) if start else None
        if start and end and (cue or start.kind is Kind.VLAN):
            pieces.append(Piece("facing", end.end, tokens[noun.index : start.index + end.count]))
            continue
        for index in range(max(noun.index - 3, 0), noun.index):
            end = read_end(sentence.passage, tokens, index)
            if end and index + end.count == noun.index and not end.is_device and end.end != "pcs":
                pieces.append(Piece("facing", end.end, tokens[index : noun.index + 1]))
                break
    return pieces
