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
phrases:
  no_trunk: A trunk needs at least 2 switches that are cabled together, or a switch and a router that routes its VLANs.
  split_vlan: "The stated list of allowed VLANs keeps VLAN {{ vlan }} off a trunk, so not all of its devices reach each other."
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
      {% for mode, ends in by_mode.items() %}{% if mode == 'trunk' %}Make {{ ends | listed }}
      {{ 'static 802.1Q trunks' if ends[1:] else 'a static 802.1Q trunk' }}.{% else %}Let {{ ends | listed }} negotiate an 802.1Q
      trunk by DTP, in {{ mode.keywords }} mode.{% endif %} {% endfor %}{% if routers %}Bring up {{ routers | listed }}, at
      {{ 'their far ends' if routers[1:] else 'its far end' }}.{% elif crosses %}PCs of one VLAN must then reach each other from switch to switch.{% endif %}
    why: >-
      An access link carries one VLAN. A trunk adds a four-byte tag to each frame, which tells the far end the VLAN that
      it belongs to, so one cable serves them all and they still never mix.
    hint: Set the encapsulation and then the mode, at both ends of each link between switches.
    look:
      - The mode is `{{ 'on' if first_mode == 'trunk' else first_mode }}`, the status is `trunking`, and every VLAN is allowed.
      - Both requests are answered, across the trunk.
  native:
    title: Change the native VLAN
    goal: >-
      {% for vlan, ends in by_vlan.items() %}Make VLAN {{ vlan }}{{ ', named %s,' % new[vlan] if new.get(vlan) }} the native VLAN of
      {{ 'each of those trunk ports' if is_uniform else ends | listed }}.{{ ' Create it on their switches too.' if vlan in new }} {% endfor %}
    why: >-
      Frames of the native VLAN cross a trunk with no tag. It is VLAN 1 by default, where every unconfigured port is
      too, so it is good practice to move it. The two ends must agree, since nothing in such a frame says where it belongs.
    hint: "{{ 'Create the VLAN on each switch first. ' if new }}The native VLAN is a trunk setting of the port."
    look:
      - "`Trunking Native Mode VLAN` is {{ native }}."
  allowed:
    title: Limit the allowed VLANs
    goal: >-
      {% for vlans, ends in by_list.items() %}Allow only VLAN{{ 's' if vlans[1:] }} {{ vlans | listed }} on
      {{ 'each of those trunk ports' if is_uniform else ends | listed }}. {% endfor %}
    why: >-
      A trunk carries every VLAN unless told otherwise, broadcasts and all. A list keeps each VLAN to the switches that
      need it, and a VLAN that someone adds later goes nowhere until you decide that it should.
    hint: Give the whole list in one command, with commas and no spaces.
    look:
      - "`Vlans allowed on trunk` has changed from 1-4094 to the list."
  dtp:
    title: Turn off DTP
    goal: Stop {{ ends | listed }} from sending DTP frames. Each must stay a trunk.
    why: >-
      A static trunk still invites the far end to trunk. Once both ends are set by hand there is nothing to negotiate, and
      a port that stays silent gives an attacker nothing to answer.
    hint: It is a switchport setting, which only a port with a static mode accepts.
    look:
      - "`Negotiation of Trunking` is `Off`."
faults:
  native-mismatch:
    phrases: [native vlan mismatch, native mismatch, wrong native vlan, mismatched native vlan,
              native vlans do not match, different native vlans, break native vlan, incorrect native vlan]
    title: "VLAN {{ vlan }} fails between {{ between | listed }}"
    ticket: The link between {{ between | listed }} is up, but traffic in VLAN {{ vlan }} no longer gets across it.
    sign: It began when one end of the link was set up again from memory.
    hint: Put what {{ between | listed }} say of the link side by side, column by column.
    cause: "{{ end }} had native VLAN {{ vlan }} instead of {{ native }}."
  vlan-not-allowed:
    phrases: [allowed list, allowed vlan list, missing from the allowed list, vlan not allowed, pruned vlan, vlan pruned off the trunk, allowed vlans,
              vlan missing from the trunk, missing from the trunk, not allowed on the trunk, missing allowed vlan, wrong allowed list,
              vlan removed from the trunk, left off the trunk]
    title: "VLAN {{ vlan }} fails between {{ between | listed }}"
    ticket: The link between {{ between | listed }} is up, but traffic in VLAN {{ vlan }} no longer gets across it.
    sign: A capture there shows that VLAN's frames going one way at most.
    hint: Follow VLAN {{ vlan }} through each part of what {{ between | listed }} say of their trunks.
    cause: "VLAN {{ vlan }} was missing from the allowed list of {{ end }}."
  trunk-is-access:
    phrases: [trunk in access mode, trunk not forming, mode mismatch, not trunking, trunk mode mismatch,
              access instead of trunk, trunk set to access, trunk configured as access, trunk left in access mode, access mode on the trunk]
    title: "Nothing crosses between {{ between | listed }}"
    ticket: The link between {{ between | listed }} is up, but no department's traffic gets across it.
    sign: It began after a batch of ports was set up for new desks.
    hint: Ask {{ between | listed }} which of their ports are trunking.
    cause: "{{ end }} was an access port."
  trunk-shut:
    phrases: [trunk down, trunk shut down, trunk port shut down, uplink shut down, shut trunk, disabled trunk]
    title: "The link between {{ between | listed }} is down"
    ticket: >-
      The link between {{ between | listed }} is down, though its cable tests good.
      {{ 'Traffic still gets round it, with no path to spare.' if has_detour }}
    hint: Read the status of the link's port on both {{ between | listed }}.
    cause: "{{ end }} was shut down."
  both-dynamic-auto:
    phrases: [both dynamic auto, dynamic auto on both ends, dynamic auto on both sides, auto auto, dtp mismatch, dtp problem, both ends auto]
    title: "Nothing crosses between {{ between | listed }}"
    ticket: The link between {{ between | listed }} is up, but no department's traffic gets across it.
    sign: A capture there shows no tagged frame in either direction.
    hint: Ask {{ between | listed }} how each has set its end, and work out what the two make of that.
    cause: "Both ends of the link between {{ between | listed }} were in dynamic auto mode, so neither asked to trunk."
