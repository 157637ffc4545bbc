title: spanning tree
minutes: 30
objectives:
  - Work out a spanning tree's root and port roles, and check them on the switches.
  - Place each VLAN's root, steer its tree with cost, and protect the edge ports.
prerequisites:
  - How a switch floods broadcasts, and what VLANs and trunks are.
scenario: The switches are cabled in a loop so that no one cable matters, and chance has decided which links carry the traffic.
preconfigured: >-
  Rapid PVST+ runs, with a chosen primary and secondary root for each VLAN.
  {% if not site.refuses('portfast') %}The PCs' ports have PortFast and BPDU guard.{% endif %}
  {% if not site.refuses('stp-cost') %}One uplink has a high cost on purpose, so a high cost alone is not a fault.{% endif %}
mistakes:
  - Raising a priority to win. The lowest bridge ID is the root.
  - Changing the cost at the wrong end. A switch adds the cost of the port on which it hears the root.
  - Putting BPDU guard on a link between switches. The first BPDU disables the port.
differences:
  - The rapid protocol runs in `pvst` mode too, so ports never wait 30 seconds to forward.
phrases:
  both: "{{ name }} cannot both be the root and never be the root."
  no_such_switch: "The lab has no device named {{ name }}, so the roots were chosen without regard to it."
tasks:
  rapid:
    title: Run rapid spanning tree, and predict the tree
    goal: >-
      Put {{ switches | everyone }} in Rapid PVST+ mode. Then note each switch's bridge ID in VLAN {{ vlan }}, and predict
      which is the root and which port blocks, before you look at the port roles.
    why: >-
      An Ethernet frame has no TTL, so one broadcast would circle a loop for ever. The switches elect the lowest bridge ID
      as root, each keeps its cheapest path to it, and on every link left over, one end is designated and the
      other blocks.
    hint: The mode is a global setting. With equal priorities, the lowest MAC address wins.
    look:
      - "`Root ID` names the root and `Bridge ID` this switch. A port that is `Altn` and `BLK` is what breaks the loop."
  root:
    title: Choose the root bridges
    goal: >-
      Make {% for vlan, switch in roots.items() %}{{ switch }} the root of VLAN {{ vlan }}{{ ',' if loop.last else ' and' if loop.revindex == 2 else ',' }} {% endfor %}by
      priority, so that it does not depend on MAC addresses.
    why: >-
      Left alone, the election often goes to the oldest switch, and all paths bend towards it. Each VLAN has its own
      tree, so with different roots a link that one VLAN blocks still carries another.
    hint: The default priority is 32768, lower wins, and it goes in steps of 4096. It is set for each VLAN.
    look:
      - Each root's priority is the one that you set plus the VLAN's id.
  secondary:
    title: Choose the secondary roots
    goal: >-
      Make {% for vlan, switch in roots.items() %}{{ switch }} the secondary root of VLAN {{ vlan }}{{ '.' if loop.last else ' and' if loop.revindex == 2 else ',' }} {% endfor %}PCs
      of one VLAN must still reach each other when the cable {{ cable }} is cut.
    why: >-
      When the root fails there is a new election, and chance decides it unless you have. When only a link fails, an
      alternate port takes over at once: that is what the loop was cabled for.
    hint: A secondary root's priority lies between the root's and everyone else's.
    look:
      - This switch's own priority is above the root's, and below 32768.
  cost:
    title: Steer a tree with cost
    goal: >-
      {{ port }} leads straight to {{ root }}, the root of VLAN {{ vlan }}. Change its cost so that in that VLAN it
      becomes an alternate port, and {{ port.box }} reaches the same root another way.
    why: >-
      Priority chooses the root; cost chooses the way there. A switch adds its own port's cost to what each neighbour
      reports, and the lowest total makes the root port.
    hint: A gigabit link costs 4. Make this port cost more than the whole of the other path.
    look:
      - "{{ port.name | short }} is `Altn` and `BLK`, and another port is `Root`."
  portfast:
    title: Give the edge ports PortFast and BPDU guard
    goal: "Turn on PortFast and BPDU guard on the PCs' ports: {{ edges | listed }}."
    why: >-
      A PC cannot make a loop, so its port may forward as soon as it is up. BPDU guard keeps that promise true: if someone
      plugs in a switch, the port is disabled.
    hint: Set both on each port, or make both the default for a switch's access ports.
    look:
      - The PCs' ports are of type `Edge`.
faults:
  wrong-root:
    phrases: [wrong root, wrong root bridge, rogue root, rogue switch, wrong priority]
    title: "VLAN {{ vlan }} takes the long way round"
    ticket: "Traffic in VLAN {{ vlan }} has moved to other links. By design, its root bridge is {{ root }}."
    hint: Ask any switch who the root is, and with what priority.
    cause: "{{ switch }} had priority 4096 in VLAN {{ vlan }}, and so took over as root."
  root-priority-lost:
    phrases: [missing priority, default priority, root not configured]
    title: "VLAN {{ vlan }} takes the long way round"
    ticket: "Traffic in VLAN {{ vlan }} has moved to other links. By design, its root bridge is {{ root }}."
    hint: Ask any switch who the root is, and with what priority.
    cause: "{{ root }} was back at the default priority in VLAN {{ vlan }}."
  wrong-stp-cost:
    phrases: [wrong port cost, wrong path cost, wrong port blocking, suboptimal path]
    title: "{{ port.box }} avoids its direct link"
    ticket: "In VLAN {{ vlan }}, {{ port.box }} should reach {{ root }} by {{ port.name | short }}, and that link carries none of its traffic."
    hint: Compare the ports' roles and costs in that VLAN.
    cause: "{{ port }} had a high spanning tree cost in VLAN {{ vlan }}."
  no-portfast:
    phrases: [missing portfast, no portfast, portfast disabled]
    title: "{{ host.box }}'s port fails the audit"
    ticket: "An audit found that {{ host.box }}'s port is not treated as an edge of the network, as every PC's port must be."
    hint: Compare its type in the spanning tree with that of another PC's port.
    cause: "{{ port }} had lost PortFast."
  bpduguard-on-uplink:
    phrases: [bpdu guard, bpduguard, bpdu guard on a trunk, err-disabled uplink]
    title: "The link between {{ end.box }} and {{ other.box }} is down"
    ticket: "The link between {{ end.box }} and {{ other.box }} went down overnight, and a new cable did not help."
    hint: A port's status tells a missing cable from a port that the switch itself turned off. Remove the reason first.
    cause: "{{ end }} had BPDU guard, and was err-disabled by its neighbour's BPDUs."
