title: trunks
minutes: 20
objectives:
  - Carry several VLANs over one link with an 802.1Q trunk.
  - Set a trunk's native VLAN, and limit the VLANs that it allows.
prerequisites:
  - What a VLAN and an access port are.
scenario: The departments are spread over the building, and their VLANs must share the cables between its switches.
preconfigured: The trunks are up, with the native VLAN and the allowed VLANs that the table gives.
mistakes:
  - Changing the native VLAN at one end only. Untagged frames then leave one VLAN and arrive in another.
  - Typing a new allowed list to add one VLAN. It replaces the old list, unless you say `add`.
  - Leaving both ends at their default, `dynamic auto`. Each waits for the other to ask by DTP, and no trunk forms.
tasks:
  neighbors:
    title: Check the cabling with CDP and LLDP
    goal: >-
      Use CDP to confirm which ports lead to other switches. Then turn on LLDP on {{ switches | everyone }}, so that each
      lists its neighbours by that protocol too.
    why: >-
      Diagrams go out of date, and a trunk on the wrong port cuts people off. CDP is Cisco's own and runs by default.
      LLDP is the standard that other makers' equipment speaks, and is off until you ask for it.
    hint: One global command starts LLDP. A neighbour appears only once both ends run it.
    look:
      - "`Local Intrfce` is this switch's port, and `Port ID` is the neighbour's."
      - LLDP lists the same switches, on the same ports.
  trunks:
    title: Make the trunks
    goal: >-
      Make {{ ends | listed }} {{ 'static 802.1Q trunks' if ends[1:] else 'a static 802.1Q trunk' }}.
      {% if router %}Bring up {{ router }}, at its far end.{% else %}PCs of one VLAN must then reach each other from switch to switch.{% endif %}
    why: >-
      An access link carries one VLAN. A trunk adds a four-byte tag to each frame, which tells the far end the VLAN that
      it belongs to, so one cable serves them all and they still never mix.
    hint: Set the encapsulation and then the mode, at both ends of each link between switches.
    look:
      - The mode is `on`, the status is `trunking`, and every VLAN is allowed.
      - Both requests are answered, across the trunk.
  native:
    title: Change the native VLAN
    goal: Make VLAN {{ native }}, named {{ name }}, the native VLAN of each of those trunk ports.
    why: >-
      Frames of the native VLAN cross a trunk with no tag. It is VLAN 1 by default, where every unconfigured port is
      too, so it is good practice to move it. The two ends must agree, since nothing in such a frame says where it belongs.
    hint: Create the VLAN on each switch first. The native VLAN is a trunk setting of the port.
    look:
      - "`Trunking Native Mode VLAN` is {{ native }}."
  allowed:
    title: Limit the allowed VLANs
    goal: Allow only VLAN{{ 's' if allowed[1:] }} {{ allowed | listed }} on each of those trunk ports.
    why: >-
      A trunk carries every VLAN unless told otherwise, broadcasts and all. A list keeps each VLAN to the switches that
      need it, and a VLAN that someone adds later goes nowhere until you decide that it should.
    hint: Give the whole list in one command, with commas and no spaces.
    look:
      - "`Vlans allowed on trunk` has changed from 1-4094 to the list."
faults:
  native-mismatch:
    phrases: [native vlan mismatch, native mismatch, wrong native vlan, mismatched native vlan]
    title: "VLAN {{ stray }} fails between {{ between | listed }}"
    ticket: The link between {{ between | listed }} is up, but traffic in VLAN {{ stray }} no longer gets across it.
    hint: Put what the two ends say of the link side by side, column by column.
    cause: "{{ end }} had native VLAN {{ stray }} instead of {{ native }}."
  vlan-not-allowed:
    phrases: [allowed list, allowed vlan list, missing from the allowed list, vlan not allowed, pruned vlan, allowed vlans]
    title: "VLAN {{ lan.vlan }} fails between {{ between | listed }}"
    ticket: The link between {{ between | listed }} is up, but traffic in VLAN {{ lan.vlan }} no longer gets across it.
    hint: Put what the two ends say of the link side by side, column by column.
    cause: "VLAN {{ lan.vlan }} was missing from the allowed list of {{ end }}."
  trunk-is-access:
    phrases: [trunk in access mode, trunk not forming, mode mismatch, not trunking, trunk down]
    title: "Nothing crosses between {{ between | listed }}"
    ticket: The link between {{ between | listed }} is up, but no department's traffic gets across it.
    hint: Ask each end which of its ports are trunking.
    cause: "{{ end }} was an access port."
