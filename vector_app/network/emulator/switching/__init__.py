"""Layer 2 on Open vSwitch in user space. Each device that needs it runs its own, in its own namespace.

One bridge, `front`, holds the cabled ports. Its OpenFlow table tags and untags, spreads frames over a channel,
enforces port security and limits storms. Behind it, joined by patch ports, each VLAN has a learning bridge with
its own rapid spanning tree, to which a channel is a single port.
"""
