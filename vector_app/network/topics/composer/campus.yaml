vlan_names: [SALES, ENGINEERING, GUEST, FINANCE, SUPPORT, RESEARCH, WAREHOUSE, RECEPTION, DESIGN, LEGAL, TRAINING, OFFICE]
native_name: NATIVE
phrases:
  drawn: Switching topics lay out their own switches, so leave the devices and links to them.
  add_switch: Add a managed switch, with two PCs cabled to it.
  replace_unmanaged: "Put a managed switch in the place of {{ names | listed }}."
  add_hosts: "Cable at least two PCs to {{ names | listed('or') }}."
  second_vlan: >-
    The PCs on {{ names | listed }} are all in one VLAN or one subnet. Add a PC in another, or clear their VLANs and addresses.
  one_router: "One router's port routes between the VLANs, so keep only one of the cables in {{ ports | listed }}."
  second_switch: "Add a second managed switch, cabled to {{ name }}."
  parallel_cable: "Add a second cable between {{ a }} and {{ b }}."
  close_loop: "Add a cable between {{ a }} and {{ b }}, so that the switches form a loop."
  cable_a_vlan: "With no trunks, {{ a }} and {{ b }} need {{ count }} cables between them, one for each VLAN."
  wide_channel: "A channel holds at most {{ most }} cables, and there are more between {{ a }} and {{ b }}."
  no_hosts: "No PC is left for VLAN {{ vlans | listed('or') }}, so the lab does not use it."
  reserved: "IOS keeps VLANs 1002 to 1005 for itself, so VLAN {{ vlan }} cannot be used. Choose another id."
  too_many_vlans: "A lab has at most {{ most }} VLANs with hosts in them, and the request has {{ asked }}."
  nothing_allowed: "The trunks would allow none of the VLANs that have hosts. Allow {{ vlans | listed('or') }} too."
  unrouted: "With no inter-VLAN routing, VLAN {{ vlan }} has no gateway."
