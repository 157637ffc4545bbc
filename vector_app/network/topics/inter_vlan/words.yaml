title: inter-VLAN routing
minutes: 20
objectives:
  - Give each VLAN a gateway, and route between the VLANs.
  - Follow a packet from one VLAN to another.
prerequisites:
  - What a VLAN and an access port are.
  - What a trunk is.
  - What a default gateway does.
scenario: >-
  The departments must still be able to work together, so something has to route between their VLANs:
  {% if network.routers | selectattr('is_multilayer') | list %}
  a multilayer switch.{% elif network.sites | selectattr('sticks') | list %}a router on a stick, with one trunk for them all.
  {% else %}a router, with a port in each.{% endif %}
preconfigured: >-
  {% if network.sites | selectattr('vlans') | list %}Each VLAN has its gateway, and traffic is routed between the VLANs.
  {% else %}The multilayer switches route.{% endif %}
mistakes:
  - >-
    {% if network.routers | selectattr('is_multilayer') | list %}
    Giving a multilayer switch its SVIs, and never typing `ip routing`.
    {% elif network.sites | selectattr('sticks') | list %}Leaving the router's physical port shut down. Its subinterfaces are up only while it is.{% endif %}
  - >-
    {% if network.routers | selectattr('is_multilayer') | list %}
    Creating an SVI for a VLAN that does not exist, or has no port that is up. The SVI stays down.
    {% elif network.sites | selectattr('sticks') | list %}Taking a subinterface's number for its VLAN. Only `encapsulation dot1Q` ties it to one.{% endif %}
phrases:
  no_way_left: Routing between VLANs takes either a router on a stick or SVIs, and both were excluded.
tasks:
  trunk:
    title: Run a trunk to {{ 'each router' if sticks[1:] else 'the router' }}
    goal: >-
      {% for stick in sticks %}Make {{ stick.end }} a static 802.1Q trunk{{ ' with native VLAN %d' % stick.native if stick.native != 1 }}{%
      if stick.allowed %} that allows only VLAN{{ 's' if stick.allowed[1:] }} {{ stick.allowed | listed }}{% endif %}{{ ', with DTP off' if stick.nonegotiate }},
      and bring up {{ stick.far }} at its far end{{ ', with no address of its own' if stick.far.port not in addressed }}. {% endfor %}
    why: >-
      The router needs a leg in every VLAN, and has one cable. A trunk brings them all to it, each frame with its tag.
      A router does not speak DTP, so the switch must be told to trunk.
    hint: The switch's port takes an encapsulation and a mode. The router's only has to be enabled.
    look:
      - "{{ sticks[0].end.port.name | short }} is `trunking`."
  subinterfaces:
    title: "{{ 'Give VLAN %d its gateway' % vlans[ports[0]] if is_first else 'Route between the VLANs' if routes else 'Add the other gateways' }}"
    goal: |-
      Give {{ devices | listed }} a working subinterface in {{ 'each of these VLANs' if ports[1:] else 'VLAN %d' % vlans[ports[0]] }}, numbered as shown.{{ ' PCs in different VLANs must then reach each other.' if routes }}

      {% for port in ports %}
      - VLAN {{ vlans[port] }}{{ ', which is native' if vlans[port] == natives[port] }}: {{ port if devices[1:] else port.name | short }}{{ ', with %s' % port.address if 4 in network.versions and not port.is_leased }}
      {% endfor %}
    why: >-
      {% if is_first %}A subinterface takes the frames that carry one tag, and is otherwise an interface like any other.
      Its number is only a label, which by custom matches the VLAN.{% else %}With a connected route for each VLAN, the
      router needs no other. A packet comes up the trunk with one tag, and goes back down the same cable with another.{% endif %}
    hint: Name the subinterface to create it. It needs its encapsulation before it will take an address.
    look:
      - "{{ ports[0].name }} is `up` and `up`."
      - The first hop is the sender's gateway, and the second is the PC in the other VLAN.
  native-subinterface:
    title: Tell the router which VLAN is native
    goal: |-
      Make {{ 'each of these subinterfaces' if untagged | length > 1 else 'this subinterface' }} the one for the native VLAN. It needs no address.

      {% for port, vlan in untagged.items() %}
      - VLAN {{ vlan }}: {{ port }}
      {% endfor %}
    why: A router takes untagged frames to be in VLAN 1 until it is told otherwise, and both ends of a trunk should agree.
    hint: One more word after the VLAN's number marks it as native.
    look:
      - One `encapsulation` line ends in `native`.
  svis:
    title: "{{ 'Add the other gateways' if devices[1:] else 'Give the other VLANs their gateways' if ports[1:] else 'Give VLAN %d its gateway' % vlans[ports[0]] }}"
    goal: |-
      Give {{ devices | listed }} a switched virtual interface (SVI) in {{ 'each of these VLANs' if ports[1:] else 'VLAN %d' % vlans[ports[0]] }}, and bring it up.

      {% for port in ports %}
      - VLAN {{ vlans[port] }}{{ ' on %s' % port.device if devices[1:] }}: {{ 'no address yet' if port.is_leased else port.address }}
      {% endfor %}
    why: >-
      {% if is_first %}An SVI is the switch's own port in a VLAN, with no cable. It is up while the VLAN exists and at
      least one port in it is up.{% else %}Each PC can now ping its own gateway. Try one in another VLAN: having addresses
      in both does not make a switch route between them.{% endif %}
    hint: The interface is named after its VLAN, and takes an address as a router's port does.
    look:
      - "{{ ports[0].name }} is `up` and `up`."
  routing:
    title: Turn on routing
    goal: >-
      {% if svis %}Create these SVIs, and bring them up: {{ svis | listed }}. {% endif %}Make {{ switches | listed }}
      route{{ ', so that PCs in different VLANs reach each other' if routes }}.
    why: >-
      A multilayer switch starts out as a layer 2 switch, whose addresses are only for managing it. Once it routes, packets
      pass between VLANs inside it, and no single cable has to carry them all twice.
    hint: It takes one global command.
    look:
      - Each VLAN's subnet is a connected route.
      - The first hop is the sender's gateway, and the second is the PC in the other VLAN.
  router-ports:
    title: "{{ 'Give VLAN %d its gateway' % vlans[ports[0]] if is_first else 'Route between the VLANs' if routes else 'Add the other gateways' }}"
    goal: |-
      Give {{ 'each of these router ports' if ports[1:] else 'this router port' }} its address, and bring it up.{{ ' PCs in different VLANs must then reach each other.' if routes }}

      {% for port in ports %}
      - VLAN {{ vlans[port] }}: {{ port }}, with {{ port.address }}
      {% endfor %}
    why: >-
      {% if is_first %}The router's cable goes to an access port, so the router sees an ordinary LAN and knows nothing of
      VLANs.{% else %}With a connected route for each VLAN, the router needs no other. The price is a router port, a switch
      port and a cable for every VLAN.{% endif %}
    hint: A router's port needs an address, and starts out shut down.
    look:
      - "{{ ports[0].name }} is `up` and `up`."
      - The first hop is the sender's gateway, and the second is the PC in the other VLAN.
  routed-ports:
    title: "Make {{ 'the routed ports' if ports[1:] else 'a routed port' }}"
    goal: |-
      Make {{ 'each of these' if ports[1:] else 'this' }} a routed port, with its address.

      {% for port in ports %}
      - {{ port }}: {{ port.address }}
      {% endfor %}
    why: >-
      A routed port belongs to no VLAN and runs no spanning tree. It behaves as a router's port does, so the VLANs and their
      broadcasts end at this switch.
    hint: A switch's port refuses an address until it has stopped being a switch port.
    look:
      - "{{ ports[0].name }} is `up` and `up`, with its address."
faults:
  wrong-gateway-address:
    phrases: [wrong subinterface address, wrong svi address, wrong gateway address, wrong ip on the subinterface]
    title: &title >-
      {% if is_shared %}VLAN {{ vlan }} has lost one of its gateways{% else %}{{ port.subnet.name or 'VLAN %d' % vlan }} cannot
      reach the other departments{% endif %}
    ticket: &ticket >-
      {% if is_shared %}Monitoring gets no answer from {{ port.ip }} in VLAN {{ vlan }}, so that VLAN has no gateway to spare.
      {% else %}{{ 'PCs' if port.subnet.all_hosts else 'Devices' }} in VLAN {{ vlan }} reach nothing outside it.{% endif %}
    sign: It began after some interfaces were renumbered.
    hint: Ping the gateway of VLAN {{ vlan }}, and then compare its interface with the table.
    cause: "{{ port }} had an address in the wrong subnet, instead of {{ port.address }}."
  gateway-shut:
    phrases: [subinterface shut down, subinterface down, svi shut down, svi down]
    title: *title
    ticket: *ticket
    sign: It has been so since a maintenance window.
    hint: Read the status of each interface that should serve VLAN {{ vlan }}.
    cause: "{{ port }} was shut down."
  wrong-tag:
    phrases: [wrong encapsulation, wrong dot1q, wrong tag, wrong vlan on the subinterface, encapsulation mismatch,
              wrong vlan tag, wrong dot1q tag, wrong vlan id on the subinterface, incorrect encapsulation, dot1q mismatch]
    title: *title
    ticket: *ticket
    sign: The router's list of interfaces and addresses matches the table for that VLAN.
    hint: Follow a frame of VLAN {{ vlan }} up the trunk, and see what would take it in.
    cause: "{{ port }} took frames tagged {{ stray }} instead of {{ vlan }}."
  router-port-not-trunk:
    phrases: [router port not a trunk, access port to the router, uplink not trunking]
    title: &all_title "{{ 'No department can reach another' if is_alone else '%s is missing from every VLAN' % router }}"
    ticket: &all_ticket >-
      PCs get no answer from {{ 'their gateways' if is_alone and network.sites | selectattr('sticks') | list | length == 1 else router }}, in any VLAN.
    sign: The light on the router's link is on.
    hint: All the VLANs have in common the one link to {{ router }}. See what each end takes it for.
    cause: "{{ end }}, which faces the router, was an access port."
  routing-off:
    phrases: [ip routing disabled, no ip routing, routing turned off, ip routing off, missing ip routing]
    title: "{{ 'No department can reach another' if is_alone else '%s passes nothing between VLANs' % switch }}"
    ticket: >-
      {% if is_alone %}No PC reaches a PC in another VLAN, even where both can ping their own gateways.
      {% else %}{{ switch }} forwards no packet from one subnet to another.{% endif %}
    hint: Ask {{ switch }} for its routing table.
    cause: "Routing was turned off on {{ switch }}."
  gateway-unaddressed:
    phrases: [missing svi address, missing subinterface address, svi with no address, subinterface with no address,
              no ip on the subinterface, no ip on the svi, missing svi, missing subinterface]
    title: *title
    ticket: *ticket
    sign: It began after a clean-up of old configuration.
    hint: See which subnets the gateway of VLAN {{ vlan }} lists as connected.
    cause: "{{ port }} had no address."
  router-port-shut:
    phrases: [physical interface shut down, parent interface shut down, parent interface down, router trunk shut down,
              main interface shut down, physical interface down]
    title: *all_title
    ticket: *all_ticket
    sign: The light on the router's link is off, and a new cable did not help.
    hint: All the VLANs have in common the one link to {{ router }}. Read the status of both of its ends.
    cause: "{{ end }}, which carries the subinterfaces, was shut down."
