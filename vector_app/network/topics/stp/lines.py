PORTFAST = "spanning-tree portfast"
BPDU_GUARD = "spanning-tree bpduguard enable"
ROOT_GUARD = "spanning-tree guard root"


def priority_line(vlan: int, priority: int | None) -> str:
    """With none, the line that goes back to the default."""
    if priority is None:
        return f"no spanning-tree vlan {vlan} priority"
    return f"spanning-tree vlan {vlan} priority {priority}"
