stp:
  mode:
    label: Spanning tree mode
    scopes: [device]
    example: "Spanning tree on three switches in Rapid PVST+ mode"
    line: "spanning-tree mode {value}"
    says:
      rapid-pvst: [rapid pvst, rapid pvst+, rpvst, rpvst+, rstp, rapid spanning tree, rapid stp, 802.1w, rapid per vlan spanning tree, rapid mode,
                   rapid version, rapid flavour, rapid flavor, rapid]
      pvst: [pvst, pvst+, 802.1d, classic spanning tree, classic stp, legacy stp, traditional stp, classic pvst, classic pvst+, plain pvst,
             legacy pvst, classic, original stp, original spanning tree]
  role:
    label: Role in the spanning tree
    scopes: [device, vlan]
    example: "Spanning tree on three switches, where SW3 is the root for VLAN 10"
    says:
      root: [root, root bridge, primary root, root primary, root switch, stp root, spanning tree root, primary root bridge, primary,
             win ... election, elected root, wins, lowest priority, lowest bridge id]
      secondary: [secondary root, root secondary, secondary root bridge, backup root, backup root bridge, standby root, secondary, backup,
                  next in line, second in line, runner up, second choice, second best, fallback, back it up, backing it up, take over,
                  take over as root, take over ... root]
      never: [never become ... root, never be ... root, never ... root, must not ... root, should not ... root, cannot ... root, not be ... root, not become ... root]
  priority:
    label: Bridge priority
    scopes: [device, vlan]
    example: "Spanning tree on three switches, with bridge priority 8192 on SW2"
    cues: [priority, bridge priority, stp priority, spanning tree priority, root priority, switch priority, priorities]
  cost:
    label: Spanning tree port cost
    scopes: [device, port, peer, vlan]
    example: "Spanning tree on three switches, with a port cost of 50 on SW1 Gi0/0"
    cues: [cost, raise ... cost, increase ... cost, lower ... cost, reduce ... cost, port cost, path cost, stp cost, spanning tree cost]
  port_priority:
    label: Spanning tree port priority
    scopes: [device, port, peer, vlan]
    example: "Spanning tree on two switches, with port priority 64 on SW2 Gi0/1"
    cues: [port priority, interface priority]
  steer:
    label: A path chosen by cost
    example: "Spanning tree on three switches, and have them change a port cost"
    says:
      "true": [port cost, path cost, stp cost, spanning tree cost, cost manipulation, change ... cost, manipulate ... cost,
               tune ... cost, adjust ... cost, change ... blocked port, change which port blocks, different port blocks, influence ... root port]
  portfast:
    label: PortFast
    scopes: [device, port]
    example: "Spanning tree with PortFast on the access ports"
    says:
      "true": [portfast, port fast, spanning tree portfast, edge ports, edge port protection, skip listening and learning, forward immediately,
               straight to forwarding, forwarding immediately, come up immediately, come up instantly]
  bpduguard:
    label: BPDU guard
    scopes: [device, port]
    example: "Spanning tree with BPDU guard on the access ports"
    says:
      "true": [bpdu guard, bpduguard, spanning tree bpduguard, bpdu protection, shut ... if ... bpdu, disable ... if ... bpdu,
               shut ... receive ... bpdu]
  by_default:
    label: PortFast and BPDU guard as the switch's default
    scopes: [device]
    example: "Spanning tree, with PortFast and BPDU guard enabled globally"
    line: "spanning-tree portfast( bpduguard)? default"
  root_guard:
    label: Root guard
    scopes: [device, port, peer]
    example: "Spanning tree on three switches, with SW1 as the root and root guard"
    says:
      "true": [root guard, rootguard, guard root, root guard on ... downlinks, root guard on ... downstream ports, spanning tree guard root]
