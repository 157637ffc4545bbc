"""The names, ports and addresses that a draft accepts. Edits refuse what fails here, and lint reports it."""

from ipaddress import IPv4Interface, IPv4Network

from pydantic import TypeAdapter, ValidationError

from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceName

_NAME: TypeAdapter[str] = TypeAdapter(DeviceName)
_NOT_FOR_HOSTS = [IPv4Network(block) for block in ("0.0.0.0/8", "127.0.0.0/8", "224.0.0.0/3")]


def name(text: str) -> str:
    try:
        return _NAME.validate_python(text)
    except ValidationError:
        raise ValueError(
            f"{text[:60]!r} is not a device name. Use a letter, then up to 31 letters, digits, hyphens or underscores"
        ) from None


def port(text: str) -> str:
    """The short form, or the text itself if it is no interface name."""
    try:
        return ports.short(ports.canonical(text))
    except ValueError:
        return text


def address(text: str) -> IPv4Interface:
    """Takes a prefix length or a mask."""
    written = "/".join(text.replace("/", " ").split())
    try:
        found = IPv4Interface(written)
    except ValueError:
        raise ValueError(f"{text[:60]!r} is not an IPv4 address. Write it like 10.0.0.1/30") from None
    subnet = found.network
    if "/" not in written:
        raise ValueError(f"{written} has no prefix length. Write it like {written}/24")
    if any(found.ip in block for block in _NOT_FOR_HOSTS):
        raise ValueError(f"{found} is a reserved, loopback or multicast address. Use one like 10.0.0.1/30")
    if subnet.prefixlen in (0, 32):
        raise ValueError(f"{found} is no subnet for a link. Use a prefix length from 1 to 31")
    if subnet.prefixlen < 31 and found.ip in (subnet.network_address, subnet.broadcast_address):
        which = "network" if found.ip == subnet.network_address else "broadcast"
        raise ValueError(f"{found} is the {which} address of {subnet}. Use {subnet[1]} to {subnet[-2]}")
    return found
