channel_twice: "{{ device }} cannot have two channels with the number {{ number }}."
native_mismatch: "The two ends of the trunk {{ near }} to {{ far }} would have different native VLANs."
both_auto: "With both {{ near }} and {{ far }} in dynamic auto mode, no trunk forms. Make one of them desirable or static."
channel_modes: "{{ near }} in mode {{ near_mode }} and {{ far }} in mode {{ far_mode }} would never form a channel."
two_roots: "VLAN {{ vlan }} can have only one root bridge."
no_root: "One of the switches has to be the root of VLAN {{ vlan }}."
root_outranked: "With these priorities, {{ name }} would not be the {{ role }} of VLAN {{ vlan }}. The lowest priority wins, and the default is 32768."
gateway_outranked: "With these priorities, {{ name }} would not be the active gateway of {{ lan }}. The highest priority wins."
short_hold: The hold time must be longer than the hello time.
group_number: "{{ protocol }}{{ ' version 1' if protocol == 'HSRP' }} has no group {{ number }}."
too_many_macs: "{{ port }} cannot hold {{ count }} secure addresses with a maximum of {{ most }}."
vrrp_owner: VRRP keeps priority 255 for a router that owns the virtual address. Use 254 or less.
gateways_apart: "{{ names | listed }} share the gateway of VLAN {{ vlan }}, so the trunks between them must allow it."
one_group: A LAN has one group. To share the load between two gateways, ask for VLANs.
