"""What IOS works out from an IPv4 address or mask."""

from ipaddress import IPv4Address


def prefix_length(mask: IPv4Address) -> int | None:
    """None for a mask whose ones are not all at the front, such as a wildcard."""
    length = int(mask).bit_count()
    return length if int(mask) == (1 << 32) - (1 << (32 - length)) else None


def class_length(address: IPv4Address) -> int:
    """The prefix length of its class: A, B or C."""
    first = address.packed[0]
    return 8 if first < 128 else 16 if first < 192 else 24


def is_class_a_to_c(address: IPv4Address) -> bool:
    return 0 < address.packed[0] < 224


def is_host_address(address: IPv4Address) -> bool:
    return is_class_a_to_c(address) and not address.is_loopback
