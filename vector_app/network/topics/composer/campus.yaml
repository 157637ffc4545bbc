vlan_names: [SALES, ENGINEERING, GUEST, FINANCE, SUPPORT, RESEARCH, WAREHOUSE, RECEPTION, DESIGN, LEGAL, TRAINING, OFFICE]
native_name: NATIVE
phrases:
  drawn: Switching topics lay out their own switches, so they cannot be taught on a drawn topology.
  reserved: "IOS keeps VLANs 1002 to 1005 for itself, so VLAN {{ vlan }} cannot be used. Choose another id."
  too_many_vlans: "A lab has at most {{ most }} VLANs with hosts in them, and the request has {{ asked }}."
  nothing_allowed: "The trunks would allow none of the VLANs that have hosts. Allow {{ vlans | listed('or') }} too."
  unrouted: "With no inter-VLAN routing, VLAN {{ vlan }} has no gateway."
