"""The lines that type a list, apply it, and change it."""

from itertools import zip_longest

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.acl_text import entry_text
from vector_app.network.ios.config.acl import STEP
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import by_device, under
from vector_app.network.topics.passwords.access import vty_heading
from vector_app.network.topics.policy.traffic import Crossing, Filter


def devices_of(access_list: Filter) -> list[Device]:
    return list(dict.fromkeys(place.device for place in access_list.places))


def building(network: Network, access_list: Filter, remark: str | None) -> list[Step]:
    texts = [entry_text(entry) for entry in access_list.entries]
    if remark:
        texts.insert(0, f"remark {remark}")
    if access_list.name.isdigit():
        listed = [f"access-list {access_list.name} {text}" for text in texts]
    else:
        listed = under(_heading(access_list), *texts)
    lines = [(device, listed) for device in devices_of(access_list)]
    lines += [(place.device, _binding(network, access_list, place)) for place in access_list.places]
    return by_device(lines)


def changing(network: Network, old: Filter, new: Filter) -> list[Step]:
    """Entries are edited by sequence number, as a list that is in use should be."""
    removed, added = [], []
    for index, (was, entry) in enumerate(zip_longest(old.entries, new.entries), start=1):
        if was and was != entry:
            removed.append(f"no {STEP * index}")
        if entry and was != entry:
            added.append(f"{STEP * index} {entry_text(entry)}")
    lines = [(device, under(_heading(old), *removed, *added)) for device in devices_of(old) if removed or added]
    lines += [(place.device, _binding(network, old, place, "no ")) for place in old.places if place not in new.places]
    lines += [(place.device, _binding(network, new, place)) for place in new.places if place not in old.places]
    return by_device(lines)


def _heading(access_list: Filter) -> str:
    return f"ip access-list {access_list.kind} {access_list.name}"


def _binding(network: Network, access_list: Filter, place: Crossing, no: str = "") -> list[str]:
    if place.interface is None:
        return under(vty_heading(network, place.device), f"{no}access-class {access_list.name} in")
    return under(f"interface {place.interface.name}", f"{no}ip access-group {access_list.name} {place.direction}")
