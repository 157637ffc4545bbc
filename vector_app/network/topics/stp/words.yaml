title: spanning tree
minutes: 30
objectives:
  - Work out a spanning tree's root and port roles, and check them on the switches.
  - Place each VLAN's root, steer its tree with cost, and protect the edge ports.
prerequisites:
  - How a switch floods broadcasts, and what VLANs and trunks are.
scenario: >-
  {% set most = network.sites | map(attribute='uplinks') | map('length') | max %}
  {% if most > 2 or (most and network.needs.channel_width == 1) %}The switches are cabled in a loop so that no one cable
  matters, and chance has decided which links carry the traffic.{% elif most %}Chance has decided which switch is the root of the
  spanning tree.{% endif %}
preconfigured: >-
  {{ 'PVST+' if network.blueprint.value('stp.mode') == 'pvst' else 'Rapid PVST+' }} runs, with a chosen root for each VLAN.
  {% if network.blueprint.value('stp.portfast') is not false %}The PCs' ports may have PortFast and BPDU guard.{% endif %}
  {% if 'stp' in network.needs.teaches and network.blueprint.value('stp.steer') is not false %}An uplink may have a high cost on purpose, so a high cost alone is not a fault.{% endif %}
mistakes:
  - Raising a priority to win. The lowest bridge ID is the root.
  - Changing the cost at the wrong end. A switch adds the cost of the port on which it hears the root.
  - Putting BPDU guard on a link between switches. The first BPDU disables the port.
differences:
  - The rapid protocol runs in `pvst` mode too, so ports never wait 30 seconds to forward.
phrases:
  features: "{{ 'PortFast' if portfast }}{{ ' and ' if portfast and bpduguard }}{{ 'BPDU guard' if bpduguard }}"
tasks:
  rapid:
    title: Run {{ 'rapid' if 'rapid-pvst' in by_mode else 'per-VLAN' }} spanning tree{{ ', and predict the tree' if vlan }}
    goal: >-
      {% for mode, switches in by_mode.items() %}Put {{ switches | listed }} in {{ 'PVST+' if mode == 'pvst' else 'Rapid PVST+' }}
      mode. {% endfor %}{% if vlan %}Then note each switch's bridge ID in VLAN {{ vlan }}, and predict
      which is the root{{ ' and which port blocks' if has_loop }}, before you look at the port roles.{% endif %}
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
      Make {% for (switch, priority), vlans in seats.items() %}{{ switch }} the root of VLAN{{ 's' if vlans[1:] }} {{ vlans | listed }}{{ ' (priority %d)' % priority if priority is not none }}{{ ',' if loop.last else ' and' if loop.revindex == 2 else ',' }} {% endfor %}by
      lowering {{ 'their priorities' if seats | length > 1 else 'its priority' }}, so that the election does not depend on MAC addresses.
    why: >-
      Left alone, the election often goes to the oldest switch, and all paths bend towards it. Each VLAN has its own
      tree, so with different roots a link that one VLAN blocks still carries another.
    hint: The default priority is 32768, lower wins, and it goes in steps of 4096. It is set for each VLAN.
    look:
      - Each root's priority is the one that you set plus the VLAN's id.
  secondary:
    title: Choose the secondary roots
    goal: >-
      Make {% for (switch, priority), vlans in seats.items() %}{{ switch }} the secondary root of VLAN{{ 's' if vlans[1:] }} {{ vlans | listed }}{{ ' (priority %d)' % priority if priority is not none }}{{ ',' if loop.last else ' and' if loop.revindex == 2 else ',' }} {% endfor %}by
      lowering {{ 'their priorities' if seats | length > 1 else 'its priority' }}. {% if cable %}PCs
      of one VLAN must still reach each other when the cable {{ cable }} is cut.{% endif %}
    why: >-
      When the root fails there is a new election, and chance decides it unless you have. When only a link fails, an
      alternate port takes over at once: that is what the loop was cabled for.
    hint: A secondary root's priority lies between the root's and everyone else's.
    look:
      - This switch's own priority is above the root's, and below 32768.
  priorities:
    title: Set the other switches' priorities
    goal: |-
      Give each of these switches its bridge priority.

      {% for (switch, priority), vlans in seats.items() %}
      - {{ switch }}: {{ priority }} in VLAN{{ 's' if vlans[1:] }} {{ vlans | listed }}
      {% endfor %}
    why: >-
      Priority decides who follows the root if it fails. It also breaks ties: of two switches that are equally far from the
      root, the one with the lower bridge ID forwards on the link between them.
    hint: A priority is set for each VLAN, in steps of 4096.
    look:
      - The `Bridge ID` priority is the one that you set plus the VLAN's id.
  tuning:
    title: Tune the ports
    goal: |-
      Set these spanning tree values, and see what becomes of the port roles.

      {% for each in tuned %}
      - {{ each.port }}: {{ 'a cost' if each.keyword == 'cost' else 'a port priority' }} of {{ each.value }} in VLAN{{ 's' if each.seen_in[1:] }} {{ each.seen_in | listed }}
      {% endfor %}
    why: >-
      A switch adds its own port's cost to what each neighbour reports, and the lowest total makes the root port. Port priority
      only breaks a tie between links to one neighbour, and it is the neighbour's priority that counts.
    hint: Both are interface settings, for every VLAN or for those that you name.
    look:
      - The `Cost` and `Prio.Nbr` columns show the port's values.
  root-guard:
    title: Guard the root
    goal: Turn on root guard on {{ ports | listed }}.
    why: >-
      Any switch with a low enough priority becomes the root, whoever plugged it in. A guarded port blocks for as long as it
      hears of a better root, so the tree stays where you put it.
    hint: It is an interface setting, for the ports that lead away from the root.
  cost:
    title: Steer a tree with cost
    goal: >-
      {{ port }} leads straight to {{ root }}, the root of VLAN {{ vlan }}. Change its cost so that in that VLAN it
      becomes an alternate port, and {{ port.device }} reaches the same root another way.
    why: >-
      Priority chooses the root; cost chooses the way there. A switch adds its own port's cost to what each neighbour
      reports, and the lowest total makes the root port.
    hint: A gigabit link costs 4. Make this port cost more than the whole of the other path.
    look:
      - "{{ port.name | short }} is `Altn` and `BLK`, and another port is `Root`."
  portfast:
    title: Give the edge ports {{ features }}
    goal: >-
      {% for words, ports in alike.items() %}Turn on {{ words }} on the PCs' ports: {{ ports | listed }}. {% endfor %}{%
      if defaults %}On {{ defaults | listed }}, do it by changing the switch's default.{% endif %}{% if exempt %} The links
      between switches ({{ exempt | listed }}) are not trunks, and must not become edge ports.{% endif %}
    why: >-
      A PC cannot make a loop, so its port may forward as soon as it is up. BPDU guard keeps that promise true: if someone
      plugs in a switch, the port is disabled.
    hint: Set it on each port, or make it the default for a switch's access ports.
    look:
      - The PCs' ports are of type `Edge`.
faults:
  wrong-root:
    phrases: [wrong root, wrong root bridge, rogue root, rogue switch, wrong priority, wrong switch is root,
              wrong switch is the root, access switch is root, incorrect root bridge, unexpected root, wrong bridge priority]
    title: "VLAN {{ vlan }} takes the long way round"
    ticket: "Traffic in VLAN {{ vlan }} has moved to other links. By design, its root bridge is {{ root }}."
    sign: It began when a switch came back from the test bench.
    hint: Ask any switch who the root of VLAN {{ vlan }} is, and why it won.
    cause: "{{ switch }} had priority {{ priority }} in VLAN {{ vlan }}, and so took over as root."
  root-priority-lost:
    phrases: [missing priority, default priority, root not configured]
    title: "VLAN {{ vlan }} takes the long way round"
    ticket: "Traffic in VLAN {{ vlan }} has moved to other links. By design, its root bridge is {{ root }}."
    sign: It began after a clean-up of old configuration.
    hint: Compare the bridge IDs of all the switches in VLAN {{ vlan }}.
    cause: "{{ root }} was back at the default priority in VLAN {{ vlan }}."
  wrong-stp-cost:
    phrases: [wrong port cost, wrong path cost, wrong port blocking, suboptimal path]
    title: "{{ port.device }} avoids its direct link"
    ticket: "In VLAN {{ vlan }}, {{ port.device }} should reach {{ root }} by {{ port.name | short }}, and that link carries none of its traffic."
    hint: Compare the ports of {{ port.device }} in the tree of VLAN {{ vlan }}, column by column.
    cause: "{{ port }} had a high spanning tree cost in VLAN {{ vlan }}."
  no-portfast:
    phrases: [missing portfast, no portfast, portfast disabled]
    title: "{{ host.device }}'s port fails the audit"
    ticket: "An audit found that {{ host.device }}'s port is not treated as an edge of the network, as every PC's port must be."
    hint: Compare the type of {{ host.device }}'s port in the spanning tree with that of another PC's port.
    cause: "{{ port }} had lost PortFast."
  no-bpduguard:
    phrases: [missing bpdu guard, no bpdu guard, bpdu guard disabled, missing bpduguard]
    title: "{{ host.device }}'s port would accept a switch"
    ticket: "A switch that was plugged into {{ host.device }}'s socket joined the spanning tree. A PC's port must shut down instead."
    hint: Compare the config of {{ host.device }}'s port with that of another PC's port.
    cause: "{{ port }} had lost BPDU guard."
  bpduguard-on-uplink:
    phrases: [bpdu guard, bpduguard, bpdu guard on a trunk, err-disabled uplink]
    title: "The link between {{ end.device }} and {{ other.device }} is down"
    ticket: "The link between {{ end.device }} and {{ other.device }} went down overnight, and a new cable did not help."
    hint: >-
      Read the status of the link's port on both {{ end.device }} and {{ other.device }}. Find the reason before you bring it
      back.
    cause: "{{ end }} had BPDU guard, and was err-disabled by its neighbour's BPDUs."
