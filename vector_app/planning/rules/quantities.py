"""Reads how many devices, minutes and faults a message asks for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from vector_app.network.lab.spec import Constraints
from vector_app.planning.rules.phrases import find, pattern
from vector_app.planning.wording import load_data, say

NUMBER = r"\d{1,6}"
# "Only one PC may log in" picks out a host, and "50 hosts" sizes a subnet.
HOST_COUNTS = range(2, 21)
MOST_LANS = 100


@dataclass(frozen=True)
class Count:
    number: int
    role: str
    is_total: bool
    is_extra: bool
    is_article: bool


def stated_constraints(text: str, *, has_block: bool) -> tuple[Constraints, list[str]]:
    """The counts, and a note on one that is not used.

    With `has_block`, a count of LANs is firm, since whether they fit in the block is the point.
    """
    sized = [match.span() for match in _sizes(text)]
    # What sizes a LAN is no count of PCs.
    for start, end in sized:
        text = text[:start] + "_" * (end - start) + text[end:]
    counts = {kind: _device_count(text, kind) for kind in _words()["devices"]}
    hosts, most = counts["hosts"] or 0, max(HOST_COUNTS)
    notes = [say("assumed_fewer_hosts", count=hosts, most=most)] if hosts > most else []
    if hosts not in (0, *HOST_COUNTS):
        counts["hosts"] = None
    if has_block and not sized:
        counts["hosts"] = counts["hosts"] or _lan_count(text)
    return Constraints(**counts, time_minutes=_minutes(text)), notes


def lan_sizes(text: str) -> list[int]:
    """The hosts that each LAN must hold: "LANs of 100, 50 and 20 hosts", or "4 subnets of 30 hosts each"."""
    sizes = [int(size) for match in _sizes(text) for size in re.findall(r"\d+", match[1])]
    return (sizes * (_lan_count(text) or 1) if len(sizes) == 1 else sizes)[:MOST_LANS]


def _sizes(text: str) -> list[re.Match[str]]:
    words = _words()
    is_subnetting = find(words["subnetting"], text)
    found = [
        match
        for match in pattern(words["sizes"]).matches(text)
        if not pattern(words["labels"]).come_before(text, match.start())
    ]
    sizes = [int(size) for match in found for size in re.findall(r"\d+", match[1])]
    is_large = max(sizes, default=0) > max(HOST_COUNTS)
    is_head_count = len(sizes) == 1 and not is_large and find(words["machines"], found[0][0])
    if is_head_count or not (is_subnetting or (is_large and find(words["lans"], text))):
        return []
    # After "Sales needs 60 hosts", the noun may be left out of "HR 25".
    if len(found) == 1:
        found += [match for match in pattern(words["more_sizes"]).matches(text) if match.start() >= found[0].end()]
    return found


def _lan_count(text: str) -> int | None:
    match = find(_words()["lan_count"], text)
    return int(match[match.lastindex or 0]) if match else None


def implied_constraints(text: str) -> Constraints:
    """Counts that follow from "R1 to R4", "a triangle", "both switches" or "a new router"."""
    counts = {kind: _implied_count(text, kind) for kind in ("routers", "switches", "hosts")}
    counts["routers"] = counts["routers"] or _sites(text)
    counts["hosts"] = counts["hosts"] or (None if _sizes(text) else _lan_count(text))
    kind = "switches" if find("switch(es)?|r?stp|spanning|trunks?", text) else "routers"
    for shape, corners in _words()["corners"].items():
        if find(shape, text):
            counts[kind] = corners
    if sized := find(rf"(?:ring|line|chain|mesh|star|row) of ({NUMBER})(?= [,.;)]| with| and|$)", text):
        counts[kind] = int(sized[1])
    return Constraints(**counts)


def fault_count(text: str) -> int | None:
    match = find(rf"({NUMBER}|a single|single) (?:(?!routers?|switch|minutes|hours)[a-z]+ ){{0,2}}@faults", text)
    match = match or find(rf"(?:break|plant|hide) ({NUMBER}) things?", text)
    if not match:
        return None
    return int(match[1]) if match[1].isdigit() else 1


def _device_count(text: str, kind: str) -> int | None:
    counts = _counts(text, kind)
    if all(count.is_article for count in counts):
        if find(
            rf"(?:no|without(?: an?| any)?) (?:{_words()['devices'][kind]['nouns']})(?= [,.;)]| needed| at all|$)", text
        ):
            return 0
        return _count_after_noun(text, kind)
    whole = max((count.number for count in counts if not count.role and not count.is_article), default=0)
    if totals := [count.number for count in counts if count.is_total and not count.is_article]:
        return max(totals[-1], whole)
    if whole == 1 and find(rf"(?:{_words()['devices'][kind]['nouns']}) ~ {_words()['another']}", text):
        return None
    parts = {count.role: count for count in counts if count.role}.values()
    if whole:
        return max(whole + sum(part.number for part in parts if part.is_extra), sum(part.number for part in parts))
    return sum(part.number for part in parts)


def _counts(text: str, kind: str) -> list[Count]:
    words = _words()
    counted = rf"({NUMBER}|an?|single) ((?:(?:{words['roles']}|{words['adjectives']}) ){{0,3}})"
    nouns = words["devices"][kind]["nouns"]
    # In "2 core and 3 access switches", the first count borrows the second one's noun.
    borrowed = rf"(?<=[a-z] )(?:and|,)(?= {NUMBER} (?:\w+ ){{1,2}}(?:{nouns})(?!\S))"
    counts = []
    for match in pattern(rf"{counted}({nouns}|{borrowed})(?! on (?:a )?stick)").matches(text):
        is_article = not match[1].isdigit()
        if not is_article and pattern(words["labels"]).come_before(text, match.start()):
            continue
        if match[1] == "1" and pattern(words["singled_out"]).come_after(text, match.end()):
            continue
        number = 1 if is_article else int(match[1])
        role = find(words["roles"], match[2]) or find(r"spokes?|hubs?|abrs?|pes?|servers?", match[3])
        placed = pattern(words["places"]).come_after(text, match.end())
        if pattern(words["per"]).come_after(text, match.end()):
            if not (groups := _multiplier(text, kind, match.end())):
                continue
            number, is_article = number * groups, False
        counts.append(
            Count(
                number=number,
                role=role[0] if role else text[match.end() : match.end() + 14] if placed and not is_article else "",
                is_total=pattern(words["totals_before"]).come_before(text, match.start())
                or pattern(words["totals_after"]).come_after(text, match.end()),
                is_extra=pattern("plus|and").come_before(text, match.start()) or kind == "hosts",
                is_article=is_article and match[1] != "single",
            )
        )
    return counts


def _multiplier(text: str, kind: str, end: int) -> int | None:
    """The 3 of "3 sites with 2 routers each", or of "3 switches, 2 PCs on each"."""
    groups = _words()["groups"] + ("|switches|routers|lans|vlans" if kind == "hosts" else "")
    match = find(rf"({NUMBER}) (?:{groups})", text[max(0, end - 120) : end + 60])
    return int(match[1]) if match else None


def _count_after_noun(text: str, kind: str) -> int | None:
    nouns, totals = _words()["devices"][kind]["nouns"], _words()["totals_after"]
    match = find(rf"(?:{nouns}) (?:: |x |x|count :? ?|[(,;] (?:so )?(?=\d+ (?:{totals})))({NUMBER})", text)
    return int(match[1]) if match else None


def _implied_count(text: str, kind: str) -> int | None:
    words = _words()
    nouns, label = words["devices"][kind]["nouns"], words["devices"][kind]["label"]
    labelled = {int(match[1]) for match in pattern(rf"(?:{label})(\d\d?)").matches(text)}
    if len(labelled) > 1 or max(labelled, default=0) > 2:
        return max(labelled)
    if kind == "hosts" and find(r"(?:and|,|with) 1 (?:pc|host)", text) and not find("each|every|per", text):
        return 1
    if find(rf"1 (?:{nouns}) ~ {words['another']}|(?:both|dual) (?:(?:{words['adjectives']}) )?(?:{nouns})", text):
        return 2
    mentions = list(pattern(rf"(?:{nouns})(?! on (?:a )?stick)").matches(text))
    alone = pattern(rf"(?:an?|the|my|our|new|basic|initial)(?: (?:{words['adjectives']}|{words['kinds']}))*")
    is_alone = all(
        not mention[0].endswith("s")
        and alone.come_before(text, mention.start())
        and not pattern(words["per"]).come_after(text, mention.end())
        for mention in mentions
    )
    is_repeated = len(list(pattern(rf"an? (?:{nouns})").matches(text))) > 1
    return 1 if kind != "hosts" and mentions and is_alone and not is_repeated else None


def _sites(text: str) -> int | None:
    """Each site has a router, and so has the head office that branches belong to."""
    words = _words()
    if match := find(rf"({NUMBER}) (?:(?:{words['adjectives']}|remote|branch) )?({words['sites']})", text):
        is_labelled = pattern(words["labels"]).come_before(text, match.start())
        is_outlying = find(words["outlying"], match[0]) and find(words["centre"], text)
        return None if is_labelled else int(match[1]) + bool(is_outlying)
    return None


def _minutes(text: str) -> int | None:
    timer = pattern(r"(?:lease|timeout|timer|every|recovery|idle|aging)(?: (?:of|time|to|after|is|interval))*")
    for source, hours, minutes in (
        (r"(\d) (?:hours|hr|h) ?(?:and )?([1-5]\d)(?: minutes| m|(?= [,.;]|$))", 1, 2),
        (r"(\d{1,4}) (?:minutes|m|mn)(?! (?:lease|timeout|idle|timer|break|lecture))", None, 1),
    ):
        for match in pattern(source).matches(text):
            if not timer.come_before(text, match.start()):
                return (60 * int(match[hours]) if hours else 0) + int(match[minutes]) or None
    if halves := find(r"(\d) (?:and a half hours|hours and a half)", text):
        return 60 * int(halves[1]) + 30
    idioms = (minutes for idiom, minutes in _words()["durations"].items() if find(idiom, text))
    for match in pattern(r"(\d(?:\.\d+)?) (?:hours|hr|h)(?! (?:lease|timeout|ago))").matches(text):
        if not timer.come_before(text, match.start()):
            return round(60 * float(match[1])) or None
    return next(idioms, None)


@cache
def _words() -> Mapping[str, Any]:
    data = load_data("quantities")
    return {name: value.replace("| ", "|") if isinstance(value, str) else value for name, value in data.items()}
