"""Fuzzes the reader of lab.yaml: `python -m fuzz.lab_file -max_total_time=180`."""

from functools import partial

from fuzz.mutation import as_tree
from fuzz.readers import check_upload, own_labs, run
from vector_app.network.lab.file import dump_lab

# The keys that no composed lab has.
DRAWN = b"""
title: Drawn
guidance: hints
topology:
  devices:
    - {name: R1, kind: router, position: [0, 0], spare_ports: [Gi0/5], credentials: {username: a, password: b}}
    - {name: SW1, kind: switch, position: [200, 0], spare_ports: [Fa0/1]}
    - {name: HUB, kind: unmanaged-switch, position: [200, 200]}
    - {name: PC1, kind: host, position: [0, 200], spare_ports: [eth1], services: [80]}
  links: [R1 Gi0/0 -- SW1 Fa0/2, SW1 Fa0/3 -- HUB eth0, HUB eth1 -- PC1 eth0]
configs:
  R1: [interface Gi0/0, " ip address 10.0.0.1 255.255.255.0", " description To SW1 Fa0/2", "banner motd #Hello#"]
"""

if __name__ == "__main__":
    sources = [*[DRAWN] * 8, *(dump_lab(lab).encode() for lab in own_labs())]
    run(partial(check_upload, "lab.yaml"), list(map(as_tree, sources)))
