"""The kinds of traffic that a rule can name."""

from dataclasses import dataclass
from pathlib import Path

from vector_app.language.data_files import read_yaml

WEB, SECURE_WEB, SSH, TELNET, FTP = 80, 443, 22, 23, 21
LAST_PORT = 65535


@dataclass(frozen=True)
class Service:
    protocol: str = "ip"
    first: int = 0
    last: int = LAST_PORT
    """The destination ports, or for ICMP the message types."""
    is_reply: bool = False
    """For TCP, only packets of a connection that is open. For UDP, the ports are then the source's."""

    @classmethod
    def of(cls, text: str) -> "Service":
        """From a rule's `service`, such as `ping`, `udp`, `tcp/80` or `tcp/20-21`."""
        if text in NAMED:
            return NAMED[text]
        protocol, _, ports = text.partition("/")
        if not ports:
            return cls(protocol)
        first, _, last = ports.partition("-")
        return cls(protocol, int(first), int(last or first))

    def __str__(self) -> str:
        names = read_yaml(Path(__file__).with_name("services.yaml"))["shown"]
        if self.key in names:
            return str(names[self.key])
        if not self.has_ports:
            return self.protocol.upper()
        if self.first == self.last:
            return f"{self.protocol.upper()} port {self.first}"
        return f"{self.protocol.upper()} ports {self.first} to {self.last}"

    @property
    def key(self) -> str:
        """As a rule spells it."""
        for name, service in NAMED.items():
            if service == self:
                return name
        if not self.has_ports:
            return self.protocol
        return f"{self.protocol}/{self.first}" + (f"-{self.last}" if self.last != self.first else "")

    @property
    def has_ports(self) -> bool:
        return (self.first, self.last) != (0, LAST_PORT)

    @property
    def samples(self) -> list["Service"]:
        """Single kinds of packet that it includes."""
        if self.is_reply or self.protocol not in ("icmp", "tcp", "udp"):
            return []
        if self.protocol == "icmp":
            return [PING] if self.covers(PING) else []
        ports = (max(self.first, 1), self.last) if self.has_ports else (WEB if self.protocol == "tcp" else 53,)
        return [Service(self.protocol, port, port) for port in dict.fromkeys(ports)]

    @property
    def reply(self) -> "Service":
        if self.protocol == "icmp":
            return ECHO_REPLY
        return ESTABLISHED if self.protocol == "tcp" else Service(self.protocol, self.first, self.last, is_reply=True)

    def covers(self, other: "Service") -> bool:
        if self == EVERYTHING:
            return True
        if self.protocol != other.protocol or (self.is_reply and not other.is_reply):
            return False
        if self.is_reply != other.is_reply:
            return not self.has_ports
        return self.first <= other.first and other.last <= self.last

    def overlaps(self, other: "Service") -> bool:
        if self.covers(other) or other.covers(self):
            return True
        is_alike = (self.protocol, self.is_reply) == (other.protocol, other.is_reply)
        return is_alike and self.first <= other.last and other.first <= self.last


def tcp(port: int) -> Service:
    return Service("tcp", port, port)


EVERYTHING = Service()
PING = Service("icmp", 8, 8)
ECHO_REPLY = Service("icmp", 0, 0)
ESTABLISHED = Service("tcp", is_reply=True)
LOGIN = Service("tcp", SSH, TELNET)
NAMED = {"ip": EVERYTHING, "ping": PING, "echo-reply": ECHO_REPLY, "established": ESTABLISHED, "vty": LOGIN}
