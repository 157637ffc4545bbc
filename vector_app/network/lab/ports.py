"""Interface names. The long form (`GigabitEthernet0/0`) is the one that is stored and compared."""

import re
from typing import Annotated

from pydantic import AfterValidator

# In the order that settles an abbreviation, and in which IOS lists them.
ABBREVIATIONS = {
    "Loopback": "Lo",
    "Port-channel": "Po",
    "Ethernet": "Et",
    "FastEthernet": "Fa",
    "GigabitEthernet": "Gi",
    "TenGigabitEthernet": "Te",
    "Vlan": "Vl",
    "Null": "Nu",
}
VIRTUAL = ("Loopback", "Port-channel", "Vlan", "Null")
NUMBER = r"[0-9]{1,5}(?:/[0-9]{1,2}){0,2}(?:\.[0-9]{1,5})?"

_NAME = re.compile(rf"([A-Za-z-]+) ?({NUMBER})")
_HOST_PORT = re.compile(r"eth([0-9]{1,2})")


def canonical(name: str) -> str:
    """`g0/0` and `Gig 0/0` are `GigabitEthernet0/0`. A host's `eth0` stays as it is."""
    if match := _HOST_PORT.fullmatch(name):
        return f"eth{int(match[1])}"
    if match := _NAME.fullmatch(name):
        for family in ABBREVIATIONS:
            if family.lower().startswith(match[1].lower()):
                return family + re.sub(r"[0-9]+", lambda digits: str(int(digits[0])), match[2])
    raise ValueError(f"{name!r} is not an interface name, such as GigabitEthernet0/0, Gi0/0 or eth0")


def family(name: str) -> str:
    return name.rstrip("0123456789/.")


def number(name: str) -> str:
    return name.removeprefix(family(name))


def short(name: str) -> str:
    return ABBREVIATIONS.get(family(name), family(name)) + number(name)


def parent(name: str) -> str:
    """The port that carries a subinterface. Any other interface is its own parent."""
    return name.partition(".")[0]


def is_physical(name: str) -> bool:
    return family(name) not in VIRTUAL and "." not in name


def sort_key(name: str) -> tuple[int, list[int]]:
    rank = list(ABBREVIATIONS).index(family(name)) if family(name) in ABBREVIATIONS else 0
    return rank, [int(part) for part in re.split(r"[/.]", number(name))]


PortName = Annotated[str, AfterValidator(canonical)]
