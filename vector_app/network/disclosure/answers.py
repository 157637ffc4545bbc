"""What a lab leaves to be worked out: the lines of its solution, and each value in them that the guide does not give.

Nothing here knows a topic, so it holds for imported and model-written labs as well.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from ipaddress import IPv6Address, ip_network

from vector_app.network.disclosure.plan import without_choices
from vector_app.network.disclosure.spelling import addresses_of, is_prefix, spellings, values_of, with_masks
from vector_app.network.disclosure.wording import say
from vector_app.network.ios.design import Design
from vector_app.network.ios.offline import initial_configs, solved_configs
from vector_app.network.lab.choices import in_words
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.mentions import addresses_in, names
from vector_app.network.lab.results import GradedCheck
from vector_app.network.lab.tasks import Task

_NOT_CONFIG = re.compile(r"(?:en|enable|conf\w* t\w*|end|exit|!.*|(?:int\w*|sh\w*|ping|traceroute) .*|)$")
_SETS_AN_ADDRESS = re.compile(r"ip(?:v6| -6)? addr\w* (?!.*eui-64)")
_STATIC_ROUTE = re.compile(r"^S\*? ", re.MULTILINE)
_CODE = re.compile(r"`([^`\n]+)`")
_SENTENCE = re.compile(r".+?(?:[.!?](?=\s+[A-Z`/])|$)\s*", re.DOTALL)
_OPTION = re.compile(r"[a-z][a-z-]{3,}")
WORDS_OF_PLAIN_ENGLISH = 2
"""A line this short, such as `version 2`, may be ordinary words unless it is set as code."""


@dataclass(frozen=True)
class Answers:
    lab: Lab
    lines: frozenset[str]
    """As they are typed, and as the running config spells them."""
    secrets: frozenset[str]
    """Addresses, prefixes, masks, wildcards and NETs."""
    told: str
    subnets: frozenset[str]
    """Those in the guide's table, each also as a bare address."""

    @staticmethod
    @lru_cache(maxsize=8)
    def of(lab: Lab) -> "Answers":
        starting, lines = initial_configs(lab), _config_lines(line for step in lab.solution for line in step.commands)
        for device, solved in solved_configs(lab).items():
            lines |= _config_lines(solved) - _config_lines(starting[device])
        prose = [lab.scenario, *lab.preconfigured, *(f"{task.title}\n{task.goal}" for task in lab.tasks)]
        table = [row.address for row in without_choices(lab, Design.of(lab)).addresses if row.address]
        subnets = addresses_of(" ".join(str(address.network) for address in table))
        told = "\n".join([*prose, *map(str, table)])
        typed = addresses_of("\n".join(lines))
        secrets = typed - with_masks(addresses_of(told)) - subnets
        return Answers(lab, frozenset(lines), frozenset(secrets), _plain(told), frozenset(subnets))

    def masked(self, text: str) -> str:
        """With a gap in place of each value, and of each line that could not be ordinary words."""
        text = in_words(text, self.lab.choices, "<{}>")
        text = _blanked(text, [*self._commands_in(text), *self._lines_in(text)])
        return _blanked(text, self._secrets_in(text))

    def masked_prose(self, text: str) -> str:
        """A sentence that quotes a line goes whole, as does one that sizes a subnet for whoever must plan them."""
        kept = []
        for sentence in _SENTENCE.findall(text):
            is_sizing = self.lab.choices and self._secrets_in(sentence)
            if not (is_sizing or self._commands_in(sentence) or self._lines_in(sentence)):
                kept.append(self.masked(sentence))
        return "".join(kept).strip()

    def masked_note(self, note: str, task: Task) -> str:
        """A note may quote what the device prints, and that may be the very option that was to be chosen."""
        options = {line.split()[-1] for line in _lines_of(task)}
        chosen = [f"`{span}`" for span in _CODE.findall(note) if span in options and self._is_untold_option(span)]
        return self.masked(_blanked(note, chosen))

    def masked_reply(self, text: str) -> str:
        """A model sets commands out one to a row, where even a short one is no ordinary words."""
        rows = []
        for row in text.splitlines(keepends=True):
            command = row.strip().rpartition("#")[2].strip()
            rows.append(row.replace(command, say("gap")) if self._is_line(command) else self.masked(row))
        return "".join(rows)

    def masked_check(self, seen: GradedCheck) -> GradedCheck:
        """What a check saw is the learner's own work, so it loses only what it repeats of the claim."""
        claim = seen.check
        spans = [span for span in _CODE.findall(claim) if self._is_line(span)]
        observed = _blanked(seen.observed, [*(f"`{span}`" for span in spans), *self._secrets_in(claim)])
        for span in spans:
            claim = claim.replace(f"`{span}`", self._in_place_of(span))
        claim = _blanked(self.masked(claim), self._options.get(seen.check, []))
        return seen.model_copy(update={"check": claim, "observed": observed})

    def are_in(self, output: str, command: str, task: Task) -> bool:
        """Whether a device's output shows any. What the command itself names is no news."""
        shown = values_of(output) - values_of(command)
        if shown & self.secrets or self._has_hidden_prefix(output) or self._has_eui_64_address(output):
            return True
        if any(names(output.lower(), option) for options in self._options.values() for option in options):
            return True
        if _STATIC_ROUTE.search(output) and any(line.startswith(("ip route ", "ipv6 route ")) for line in self.lines):
            return True
        rows = [(_plain(row), values_of(row)) for row in output.splitlines()]
        for each in self.lab.tasks_to_build:
            given = with_masks(values_of(each.goal)) | self.subnets
            for line in _lines_of(each):
                values = set() if _SETS_AN_ADDRESS.match(line.lower()) else values_of(line)
                left_open = values - given if each.id == task.id else addresses_of(line) & values - given
                if left_open & shown or any(_repeats(line, values, *row) for row in rows):
                    return True
        return False

    @cached_property
    def _options(self) -> dict[str, list[str]]:
        """By each check's claim, the options that it names and the guide only describes, as `restrict` is."""
        found: dict[str, list[str]] = {}
        for task in self.lab.tasks_to_build:
            typed = {word for line in _lines_of(task) for word in line.split()}
            for check in task.checks:
                for value in check.model_dump(mode="json", exclude={"type"}, exclude_defaults=True).values():
                    options = list(map(str, value if isinstance(value, list) else [value]))
                    if any(option in typed and self._is_untold_option(option) for option in options):
                        found.setdefault(str(check), []).extend(options)
        return found

    def _is_untold_option(self, word: str) -> bool:
        """The guide's "IS-IS" tells `isis`, and its "OSPFv3" `ospf`."""
        return bool(_OPTION.fullmatch(word)) and word.replace("-", "") not in self.told.replace("-", "")

    def _commands_in(self, text: str) -> list[str]:
        """Those set as code. A single word may still be named."""
        return [f"`{span}`" for span in _CODE.findall(text) if " " in span and self._is_line(span)]

    def _is_line(self, span: str) -> bool:
        """A line, or the start of one that trails off."""
        words = _plain(span)
        if words.endswith(" ..."):
            return any(line.startswith(words.removesuffix("...")) for line in self.lines)
        return words in self.lines and f"`{words}`" not in self.told

    def _in_place_of(self, line: str) -> str:
        """The value that the guide gave for it tells one such line from another."""
        last = line.removesuffix(" ...").split()[-1]
        is_given = last != line and names(self.told, last.lower()) and not line.endswith(" ...")
        return say("line_for", value=last) if is_given else say("line")

    def _secrets_in(self, text: str) -> list[str]:
        found = addresses_of(text) & self.secrets
        return sorted((spelling for secret in found for spelling in spellings(secret)), key=len, reverse=True)

    def _lines_in(self, text: str) -> list[str]:
        words = _plain(text)
        found = [line for line in self.lines if line in words and len(line.split()) > WORDS_OF_PLAIN_ENGLISH]
        return sorted((line for line in found if names(words, line) and line not in self.told), key=len, reverse=True)

    def _has_hidden_prefix(self, output: str) -> bool:
        """A routing table may give a length once, in a heading above the routes that have it."""
        for address, _, length in (secret.partition("/") for secret in filter(is_prefix, self.secrets)):
            if names(output, address) and f"/{length} is subnetted" in output:
                return True
        return False

    def _has_eui_64_address(self, output: str) -> bool:
        prefixes = [each for line in self.lines if line.endswith("eui-64") for each in addresses_of(line)]
        for ip, _ in addresses_in(output):
            is_made = isinstance(ip, IPv6Address) and ip.packed[11:13] == b"\xff\xfe"
            if is_made and any(ip in ip_network(prefix) for prefix in prefixes):
                return True
        return False


def _repeats(line: str, values: set[str], row: str, values_of_row: set[str]) -> bool:
    """A row of output has the line word for word, or two or more of its addresses that belong together."""
    if len(line.split()) > WORDS_OF_PLAIN_ENGLISH and names(row, _plain(line)):
        return True
    hosts = {value for value in addresses_of(line) & values if not value.startswith(("255.", "0."))}
    things = {value.partition("/")[0] for value in hosts}
    return len(things) > 1 and things <= values_of_row


def _lines_of(task: Task) -> Iterator[str]:
    for step in task.steps:
        yield from (line.strip() for line in step.commands if not _NOT_CONFIG.match(_plain(line)))


def _config_lines(lines: Iterable[str]) -> set[str]:
    return {line for line in map(_plain, lines) if not _NOT_CONFIG.match(line)}


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


def _blanked(text: str, phrases: Iterable[str]) -> str:
    gap = say("gap")
    for phrase in phrases:
        words = r"\s+".join(map(re.escape, phrase.split()))
        text = re.sub(rf"(?<![\w.]){words}(?!\w|[./][0-9])", gap, text, flags=re.IGNORECASE)
    return text.replace(f"{gap} or {gap}", gap)
