"""A learner's work as data, and the same network started again from it."""

from collections.abc import Mapping

from vector_app.network.emulator.memory import Memory
from vector_app.network.emulator.network import Network
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.record import Record


class SavedDevice(Record):
    running: list[str]
    startup: list[str] | None
    memory: Memory = Memory()


Saved = Mapping[str, SavedDevice]
"""A device that is not in it is as the lab starts."""


def save(network: Network) -> Saved:
    saved = {}
    with network.lock:
        for name, node in network.nodes.items():
            if node.definition.has_console:
                # Asking a switch what it has seen may add a sticky address to its config.
                memory = node.memory()
                saved[name] = SavedDevice(running=node.running.lines(), startup=node.startup, memory=memory)
    return saved


def resume(lab: Lab, saved: Saved) -> Network:
    configs = {**lab.configs, **{name: device.running for name, device in saved.items()}}
    network = Network(lab.topology, configs, {name: device.memory for name, device in saved.items()})
    for name, device in saved.items():
        network.nodes[name].startup = device.startup
    return network
