"""Commands that are accepted and listed back, and have no effect on the lab."""

from collections.abc import Callable, Iterable

from vector_app.network.ios.config.kept import Kept, KeptOnInterface
from vector_app.network.ios.config.login import Line
from vector_app.network.ios.console import Console
from vector_app.network.ios.grammar import Match, Support
from vector_app.network.ios.modes import CONFIG, INTERFACE, LINE, Mode


def keep(mode: Mode, stores: Callable[[Console], Iterable[dict[str, str]]], *patterns: str) -> None:
    def handler(console: Console, match: Match, no: bool = False) -> None:
        # Free text may be one of many lines of its kind. Any other line replaces the last with the same keywords.
        subject = (match.text if match.has_taken_rest else " ".join(match.keywords)).removeprefix("no ")
        for store in stores(console):
            replaced = [known for known in store if known == subject or (no and known.startswith(f"{subject} "))]
            undoes = no and any(not store[known].startswith("no ") for known in replaced)
            for known in replaced:
                del store[known]
            if not undoes:
                store[subject] = match.text

    for pattern in patterns:
        mode.add(pattern, handler, "Accepted and kept, with no effect", Support.KEPT)


keep(
    CONFIG,
    lambda console: [console.config[Kept].by_subject],
    "version <release:word>",
    "boot-start-marker",
    "boot-end-marker",
    "control-plane",
    "redundancy",
    "no aaa new-model",
    "[no] service {timestamps|pad|config|compress-config|call-home|tcp-keepalives-in|tcp-keepalives-out} [<rest:line>]",
    "[no] logging {console|buffered|monitor} [<rest:line>]",
    "[no] login {on-success|on-failure|block-for} [<rest:line>]",
    "[no] clock {timezone|summer-time} [<rest:line>]",
    "[no] ip {cef|classless|subnet-zero|source-route}",
    "[no] ipv6 cef",
    "[no] ip http {server|secure-server}",
    "[no] ip {forward-protocol|name-server|audit} [<rest:line>]",
    "[no] {multilink|mmi|scheduler|memory|platform|license|diagnostic|subscriber} <rest:line>",
)
keep(
    INTERFACE,
    lambda console: [interface[KeptOnInterface].by_subject for interface in console.interfaces],
    "{duplex|speed|media-type|delay|load-interval} <value:word>",
    "no {duplex|speed|media-type|delay|load-interval} [<value:word>]",
    "[no] negotiation auto",
    "[no] keepalive [<seconds:0-32767>]",
    "[no] mop {enabled|sysid}",
    "[no] ip {route-cache|redirects|virtual-reassembly [in]}",
)
keep(
    LINE,
    lambda console: [line.kept for line in console.subjects(Line)],
    "exec-timeout <minutes:0-35791> [<seconds:0-2147483>]",
    "no exec-timeout",
    "[no] logging synchronous",
    "[no] {stopbits|length|width|history size} <value:0-512>",
    "[no] transport {output|preferred} <rest:line>",
)
