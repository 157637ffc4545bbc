"""The SSH server's keys and settings, and the clients of routers and hosts."""

from collections.abc import Generator

from vector_app.network.ios.arguments import ARGUMENTS, LONGEST_WORD, Argument, number
from vector_app.network.ios.commands.host import NO_ROUTE_TO_HOST, SOCKET_ERRORS
from vector_app.network.ios.commands.kept import keep_globally
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.traffic import CONNECT_ERRORS, UNREACHABLE, relay
from vector_app.network.ios.config.login import Lines
from vector_app.network.ios.config.ssh import RETRIES, SMALLEST_FOR_VERSION_2, TIME_OUT, RsaKey, Ssh
from vector_app.network.ios.config.system import Domain
from vector_app.network.ios.console import Ask, Console, Dialogue
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.traffic import Connection, ConnectionFailed, IpAddress, LiveTraffic
from vector_app.network.ios.login import PASSWORD, open_ssh
from vector_app.network.ios.modes import CONFIG, HOST, PRIVILEGED, USER
from vector_app.network.ios.questions import agrees
from vector_app.network.lab.topology import DeviceKind

SSH = 22
MODULUS = number(360, 4096)
DEFAULT_MODULUS = "512"
GENERATE = "crypto key generate rsa [general-keys|usage-keys|exportable|label <name:word>|modulus <bits:360-4096>]..."
CLIENT_OPTIONS = "[-v <version:1-2>|-p <port:1-65535>]..."


def _account(word: str) -> tuple[str, object]:
    user, _, address = word.rpartition("@")
    if not user:
        raise ValueError(word)
    return user, ARGUMENTS["ipv6" if ":" in address else "ipv4"].parse(address)


ARGUMENTS["account"] = Argument("USER@ADDRESS", "", _account)

explain(
    {
        "crypto": "Encryption module",
        "crypto key": "Long term key operations",
        "ip ssh": "Secure Shell",
        "modulus": "Size of the key in bits",
        "-l": "Log in using this user name",
        "-v": "Specify the SSH protocol version",
        "-p": "Connect to this port",
    }
)


def _key_name(console: Console) -> str:
    config = console.config
    if config.hostname == config.factory_hostname:
        raise Rejected(f"% Please define a hostname other than {config.hostname}.")
    if not config[Domain].name:
        raise Rejected("% Please define a domain-name first.")
    return f"{config.hostname}.{config[Domain].name}"[:LONGEST_WORD]


def _ask_modulus(console: Console) -> Generator[Ask, str, int]:
    console.say("Choose the size of the key modulus in the range of 360 to 4096 for your\n  General Purpose Keys.\n")
    answer = (yield Ask(f"How many bits in the modulus [{DEFAULT_MODULUS}]: ")).strip() or DEFAULT_MODULUS
    try:
        MODULUS.parse(answer)
    except ValueError:
        raise Rejected("% A decimal number between 360 and 4096 is needed. No keys were made.") from None
    return int(answer)


@CONFIG.command(GENERATE)
@PRIVILEGED.command(GENERATE)
def generate_key(console: Console, name: str = "", bits: int = 0) -> Dialogue:
    """Generate RSA keys, which turns the SSH server on."""
    name, ssh = name or _key_name(console), console.config[Ssh]
    if ssh.key:
        console.say(f"% You already have RSA keys defined named {ssh.key.label}.")
        if bits:
            console.say("% They will be replaced.")
        elif not (yield from agrees(console, "% Do you really want to replace them?")):
            return
    console.say(f"The name for the keys will be: {name}")
    ssh.key = RsaKey(name, bits or (yield from _ask_modulus(console)))
    console.say(f"% Generating {ssh.key.modulus} bit RSA keys, keys will be non-exportable...\n[OK]")
    console.device.commit()


@CONFIG.command("crypto key zeroize [rsa [<name:word>]]")
def zeroize(console: Console) -> Dialogue:
    """Remove the RSA keys, which turns the SSH server off."""
    if not console.config[Ssh].key:
        raise Rejected("% No Signature Keys found in configuration.")
    console.say("% All keys will be removed.")
    if (yield from agrees(console, "Do you really want to remove these keys?")):
        console.config[Ssh].key = None
        console.device.commit()


@CONFIG.command("ip ssh version <protocol_version:1-2>", "no ip ssh version [<old:1-2>]")
def version(console: Console, protocol_version: int | None = None) -> str | None:
    """Specify the protocol version to be supported."""
    ssh = console.config[Ssh]
    ssh.version = protocol_version
    if protocol_version and not ssh.versions:
        return f"Please create RSA keys to enable SSH (and of at least {SMALLEST_FOR_VERSION_2} bits for SSH v2)."
    return None


@CONFIG.command("ip ssh time-out <seconds:1-120>", "no ip ssh time-out [<old:1-120>]")
def time_out(console: Console, seconds: int = TIME_OUT) -> None:
    """Specify how long a login may take."""
    console.config[Ssh].time_out = seconds


@CONFIG.command("ip ssh authentication-retries <retries:0-5>", "no ip ssh authentication-retries [<old:0-5>]")
def authentication_retries(console: Console, retries: int = RETRIES) -> None:
    """Specify the number of authentication retries."""
    console.config[Ssh].retries = retries


@USER.command(f"ssh {CLIENT_OPTIONS} -l <user:word> {CLIENT_OPTIONS} <target:ip>")
def ssh(console: Console, user: str, target: IpAddress, version: int = 2, port: int = SSH) -> Dialogue:
    """Open a secure shell client connection."""
    try:
        connection = console.device.live(LiveTraffic).connect(target, port)
    except ConnectionFailed as failure:
        console.say(CONNECT_ERRORS.get(failure.outcome, UNREACHABLE))
        return
    spoke = yield from _session(console, connection, port, version, user, PASSWORD)
    console.say(f"\n[Connection to {target} {'closed by foreign host' if spoke else 'aborted: error status 0'}]")


@USER.command("ssh <target:ip>")
def ssh_as_nobody(console: Console) -> None:
    """Open a secure shell client connection."""
    raise Rejected("% No user specified nor available for SSH client")


@HOST.command("ssh [-p <port:1-65535>] {<account:account>|-l <user:word> <target:ip>} [-p <port:1-65535>]")
def host_ssh(
    console: Console,
    account: tuple[str, IpAddress] | None = None,
    user: str = "",
    target: IpAddress | None = None,
    port: int = SSH,
) -> Dialogue:
    """ssh USER@ADDRESS: log in to a device securely."""
    user, target = account or (user, target)
    assert target
    try:
        connection = console.device.live(LiveTraffic).connect(target, port)
    except ConnectionFailed as failure:
        reason = SOCKET_ERRORS.get(failure.outcome, NO_ROUTE_TO_HOST)
        console.say(f"ssh: connect to host {target} port {port}: {reason}")
        return
    spoke = yield from _session(console, connection, port, 2, user, Ask(f"{user}@{target}'s password: ", secret=True))
    is_old = port == SSH and connection.server.running[Ssh].versions == {1}
    console.say(
        "Protocol major versions differ: 2 vs. 1" if is_old and not spoke else f"Connection to {target} closed."
    )


def _session(
    console: Console, connection: Connection, port: int, version: int, user: str, ask: Ask
) -> Generator[Ask, str, bool]:
    """Says whether the far end spoke this version of SSH."""
    server = connection.server
    speaks = port == SSH and server.kind is not DeviceKind.HOST and version in server.running[Ssh].versions
    try:
        if line := server.running[Lines].vty_for("ssh") if speaks else None:
            yield from relay(console, open_ssh(server, line, user, ask), connection)
    finally:
        connection.close()
    return speaks


keep_globally(
    "[no] ip ssh {bulk-mode|client|server|dh|logging|maxstartups} [<rest:line>]",
)
not_emulated(
    "logging in with keys, elliptic-curve keys and SCP",
    {
        CONFIG: "ip ssh {pubkey-chain|rsa|source-interface|port}|ip scp|crypto key {generate ec|import|export}",
        USER: "show ssh",
    },
)
