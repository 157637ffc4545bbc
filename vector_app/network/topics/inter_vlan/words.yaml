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
  {% if site.lans | map(attribute='routers') | select | map('first') | selectattr('box.kind', 'eq', 'switch') | list %}
  a multilayer switch.{% else %}a router on a stick, with one trunk for them all.{% endif %}
preconfigured: Each VLAN has its gateway, and traffic is routed between the VLANs.
mistakes:
  - >-
    {% if site.lans | map(attribute='routers') | select | map('first') | selectattr('box.kind', 'eq', 'switch') | list %}
    Giving a multilayer switch its SVIs, and never typing `ip routing`.
    {% else %}Leaving the router's physical port shut down. Its subinterfaces are up only while it is.{% endif %}
  - >-
    {% if site.lans | map(attribute='routers') | select | map('first') | selectattr('box.kind', 'eq', 'switch') | list %}
    Creating an SVI for a VLAN that does not exist, or has no port that is up. The SVI stays down.
    {% else %}Taking a subinterface's number for its VLAN. Only `encapsulation dot1Q` ties it to one.{% endif %}
phrases:
  no_way_left: Routing between VLANs takes either a router on a stick or SVIs, and both were excluded.
  one_way: The rest of the request needs a router as the VLANs' gateway, so the lab has a router on a stick and no SVIs.
tasks:
  trunk:
    title: Run a trunk to the router
    goal: >-
      Make {{ switch }} a static 802.1Q trunk{{ ' with native VLAN %d' % native if native }}, and bring up
      {{ router }} at its far end, with no address of its own.
    why: >-
      The router needs a leg in every VLAN, and has one cable. A trunk brings them all to it, each frame with its tag.
      A router does not speak DTP, so the switch must be told to trunk.
    hint: The switch's port takes an encapsulation and a mode. The router's only has to be enabled.
    look:
      - "{{ switch.name | short }} is `trunking`."
  subinterfaces:
    title: "{{ 'Give VLAN %d its gateway' % ports[0].subnet.vlan if is_first else 'Route between the VLANs' }}"
    goal: |-
      Give {{ ports[0].box }} a subinterface in {{ 'each of these VLANs' if ports[1:] else 'VLAN %d' % ports[0].subnet.vlan }}.{{ '' if is_first else ' PCs in different VLANs must then reach each other.' }}

      {% for port in ports %}
      - VLAN {{ port.subnet.vlan }}{{ ', which is native' if port.subnet.vlan == native }}: {{ port.interface | short }}, with {{ port.address }}
      {% endfor %}
    why: >-
      {% if is_first %}A subinterface takes the frames that carry one tag, and is otherwise an interface like any other.
      Its number is only a label, which by custom matches the VLAN.{% else %}With a connected route for each VLAN, the
      router needs no other. A packet comes up the trunk with one tag, and goes back down the same cable with another.{% endif %}
    hint: Name the subinterface to create it. It needs its encapsulation before it will take an address.
    look:
      - "{{ ports[0].interface }} is `up` and `up`."
      - The first hop is the sender's gateway, and the second is the PC in the other VLAN.
  svis:
    title: "{{ 'Give the other VLANs their gateways' if ports[1:] else 'Give VLAN %d its gateway' % ports[0].subnet.vlan }}"
    goal: |-
      Give {{ ports[0].box }} a switched virtual interface (SVI) in {{ 'each of these VLANs' if ports[1:] else 'VLAN %d' % ports[0].subnet.vlan }}, and bring it up.

      {% for port in ports %}
      - VLAN {{ port.subnet.vlan }}: {{ port.address }}
      {% endfor %}
    why: >-
      {% if is_first %}An SVI is the switch's own port in a VLAN, with no cable. It is up while the VLAN exists and at
      least one port in it is up.{% else %}Each PC can now ping its own gateway. Try one in another VLAN: having addresses
      in both does not make a switch route between them.{% endif %}
    hint: The interface is named after its VLAN, and takes an address as a router's port does.
    look:
      - "{{ ports[0].interface }} is `up` and `up`."
  routing:
    title: Turn on routing
    goal: Make {{ switch }} route, so that PCs in different VLANs reach each other.
    why: >-
      A multilayer switch starts out as a layer 2 switch, whose addresses are only for managing it. Once it routes, packets
      pass between VLANs inside it, and no single cable has to carry them all twice.
    hint: It takes one global command.
    look:
      - Each VLAN's subnet is a connected route.
      - The first hop is the sender's gateway, and the second is the PC in the other VLAN.
  uplink:
    title: Join the VLANs to the router
    goal: >-
      Give {{ own.box }} a default route to {{ own.peer.ip }}, and {{ own.peer.box }} static routes to
      {{ lans | listed }} by way of {{ own.ip }}.
    why: >-
      {{ own }} is a routed port, so the VLANs end at the switch. The router cannot see them, and must be told the way back.
    hint: A multilayer switch takes the same static route command as a router.
    look:
      - Each VLAN's subnet has an `S` route.
faults:
  wrong-gateway-address:
    phrases: [wrong subinterface address, wrong svi address, wrong gateway address, wrong ip on the subinterface]
    title: "{{ port.subnet.name or 'VLAN 1' }} cannot reach the other departments"
    ticket: "PCs in VLAN {{ port.subnet.vlan }} reach nothing outside it."
    hint: Ping the gateway from a PC, and then look at what the gateway has in that VLAN.
    cause: "{{ port }} had an address in the wrong subnet, instead of {{ port.address }}."
  gateway-shut:
    phrases: [subinterface shut down, subinterface down, svi shut down, svi down]
    title: "{{ port.subnet.name or 'VLAN 1' }} cannot reach the other departments"
    ticket: "PCs in VLAN {{ port.subnet.vlan }} reach nothing outside it."
    hint: Ping the gateway from a PC, and then look at what the gateway has in that VLAN.
    cause: "{{ port }} was shut down."
  wrong-tag:
    phrases: [wrong encapsulation, wrong dot1q, wrong tag, wrong vlan on the subinterface, encapsulation mismatch]
    title: "{{ port.subnet.name or 'VLAN 1' }} cannot reach the other departments"
    ticket: "PCs in VLAN {{ port.subnet.vlan }} reach nothing outside it."
    hint: Ping the gateway from a PC, and then look at what the gateway has in that VLAN.
    cause: "{{ port }} took frames tagged {{ stray }} instead of {{ port.subnet.vlan }}."
  router-port-not-trunk:
    phrases: [router port not a trunk, access port to the router, uplink not trunking]
    title: No department can reach another
    ticket: PCs get no answer from their gateways, in any VLAN.
    hint: What all the VLANs have in common is the one link to the router. Look at both of its ends.
    cause: "{{ end }}, which faces the router, was an access port."
  routing-off:
    phrases: [ip routing disabled, no ip routing, routing turned off, missing ip routing]
    title: No department can reach another
    ticket: No PC reaches a PC in another VLAN, even where both can ping their own gateways.
    hint: Ask the gateway for its routing table.
    cause: "Routing was turned off on {{ switch }}."
