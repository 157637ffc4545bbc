"""Commands that are accepted and listed back, and have no effect on the lab."""

from collections.abc import Callable, Iterable

from vector_app.network.ios.config.kept import Kept, KeptBlock, KeptBlocks, KeptOnInterface
from vector_app.network.ios.config.login import Line
from vector_app.network.ios.console import Ask, Console, Dialogue
from vector_app.network.ios.grammar import Match, Support
from vector_app.network.ios.modes import CONFIG, INTERFACE, LINE, Mode
from vector_app.network.lab.topology import DeviceKind

HELP = "Accepted and kept, with no effect"
TRUSTPOINT = Mode("trustpoint configuration", "(ca-trustpoint)#", CONFIG)
CERTIFICATES = Mode("certificate chain configuration", "(config-cert-chain)#", CONFIG)
REDUNDANCY = Mode("redundancy configuration", "(config-red)#", CONFIG)
CALL_HOME = Mode("call-home configuration", "(cfg-call-home)#", CONFIG)


def keep(
    mode: Mode, stores: Callable[[Console], Iterable[dict[str, str]]], *patterns: str, only: DeviceKind | None = None
) -> None:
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
        mode.add(pattern, handler, HELP, Support.KEPT, only)


def exec_timeout(console: Console, minutes: int = 0, seconds: int = 0) -> None:
    """As on IOS, it is listed with both numbers, and `no exec-timeout` means never."""
    for line in console.subjects(Line):
        line.kept["exec-timeout"] = f"exec-timeout {minutes} {seconds}"


LINE.add("exec-timeout <minutes:0-35791> [<seconds:0-2147483>]", exec_timeout, HELP, Support.KEPT, None)
LINE.add("no exec-timeout", exec_timeout, HELP, Support.KEPT, None)


def keep_globally(*patterns: str, only: DeviceKind | None = None) -> None:
    keep(CONFIG, lambda console: [console.config[Kept].by_subject], *patterns, only=only)


def keep_on_interfaces(*patterns: str) -> None:
    keep(INTERFACE, lambda console: [port[KeptOnInterface].by_subject for port in console.interfaces], *patterns)


def keep_block(heading: str, mode: Mode, *patterns: str) -> None:
    """`heading` opens `mode`, whose commands are `patterns`."""

    def handler(console: Console, match: Match, no: bool = False) -> None:
        blocks = console.config[KeptBlocks].by_heading
        if no:
            blocks.pop(match.text.removeprefix("no "), None)
        else:
            console.enter(mode, blocks.setdefault(match.text, KeptBlock()))

    CONFIG.add(f"[no] {heading}", handler, HELP, Support.KEPT)
    keep(mode, lambda console: [console.subject(KeptBlock).by_subject], *patterns)


def certificate(console: Console) -> Dialogue:
    while (yield Ask("")).strip() not in ("quit", "exit", "end"):
        pass


keep_globally(
    "version <release:word>",
    "boot-start-marker",
    "boot-end-marker",
    "control-plane",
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
    "[no] service {nagle|sequence-numbers|internal|unsupported-transceiver|tcp-small-servers|udp-small-servers}",
    "[no] ip http {authentication|client|max-connections|timeout-policy} <rest:line>",
    "[no] ip {domain {list|timeout|retry}|domain-list|tcp|icmp rate-limit|tftp|ftp} <rest:line>",
    "[no] ip {bootp server|finger|gratuitous-arps}",
    "[no] {memory-size|ethernet lmi|cts logging|crypto pki token|system mtu|transceiver type} <rest:line>",
    "aaa session-id common",
    "[no] {service password-recovery|clock calendar-valid|logging on|cdp log mismatch duplex}",
    "[no] {exception|device-tracking logging|ip admission watch-list} <rest:line>",
)
keep_globally(
    "spanning-tree {mode <mode:word>|extend system-id}",
    only=DeviceKind.ROUTER,
)
keep_block(
    "crypto pki trustpoint <name:word>",
    TRUSTPOINT,
    "[no] {enrollment|subject-name|subject-alt-name|revocation-check|rsakeypair|hash|fqdn|usage} <rest:line>",
    "[no] {serial-number|ip-address} [none]",
)
keep_block("crypto pki certificate {chain <name:word>|pool}", CERTIFICATES, "cabundle <rest:line>")
CERTIFICATES.add(
    "certificate [self-signed|ca] <serial:word>", certificate, "Read up to quit, and not stored", Support.KEPT
)
keep_block("redundancy", REDUNDANCY, "mode {sso|none}")
keep_block(
    "call-home",
    CALL_HOME,
    "[no] {contact-email-addr|profile|destination|reporting|http-proxy|source-interface} <rest:line>",
    "[no] active",
)
keep_on_interfaces(
    "{duplex|speed|media-type|delay|load-interval} <value:word>",
    "no {duplex|speed|media-type|delay|load-interval} [<value:word>]",
    "[no] negotiation auto",
    "[no] keepalive [<seconds:0-32767>]",
    "[no] mop {enabled|sysid}",
    "[no] {logging event|hold-queue|carrier-delay|serial restart-delay} <rest:line>",
    "{full-duplex|half-duplex}",
    "[no] {mdix auto|power inline {auto|never}}",
    "no ip {directed-broadcast|mroute-cache}",
    "[no] ip {route-cache|redirects|virtual-reassembly [in]}",
)
keep(
    LINE,
    lambda console: [line.kept for line in console.subjects(Line)],
    "[no] logging synchronous [level <rest:line>]",
    "[no] exec prompt timestamp",
    "speed <baud:300-115200>",
    "[no] {session-timeout|escape-character|activation-character} [<value:word>]",
    "[no] {stopbits|length|width|history size} <value:0-512>",
    "[no] transport {output|preferred} <rest:line>",
)
