title: IPv4 addressing
minutes: 20
objectives:
  - Give router interfaces and PCs their IPv4 addresses, masks and gateways.
  - Read interface status, and test each link with ping.
prerequisites:
  - Converting between a prefix length and a subnet mask.
scenario: The cables are in and the addressing plan is agreed, but nothing has an address yet.
preconfigured: >-
  {% set gateways = site.lans | map(attribute='routers') | select | list %}
  {% set is_partial = site.teaches('inter-vlan') and site.spec.kind == 'build' %}
  {% if not gateways %}Every PC has the address that the table gives.
  {% else %}The IPv4 addresses in the table are in place{{ ", apart from the VLANs' gateways" if is_partial }}, and every PC
  with a fixed address has its default gateway.{% endif %}
mistakes:
  - Forgetting `no shutdown`. A router's ports start out administratively down.
  - Giving the two ends of a link different masks. Each end decides for itself who is on its subnet.
  - Using a subnet's first or last address. They name the network and its broadcast, and IOS answers `Bad mask`.
tasks:
  lans:
    title: Address the LAN ports
    goal: >-
      Give each router port that faces a LAN its address and mask from the addressing table, and bring it up.
      For example, {{ example }} is {{ example.address }}.
    why: >-
      This address is the LAN's default gateway. Once the port is up, the router adds a connected route for the whole
      subnet by itself, and the mask tells it how large that subnet is.
    hint: >-
      Addresses are set in interface configuration mode, with the mask in dotted form:
      /{{ example.address.network.prefixlen }} is {{ example.address.netmask }}. A port stays down until you enable it.
    look:
      - "{{ example.interface }} shows {{ example.ip }}, with both Status and Protocol `up`."
  hosts:
    title: Address the PCs
    goal: >-
      Give each PC its address, prefix length and default gateway from the addressing table.
    why: >-
      A PC delivers packets for its own subnet directly, and hands all others to its gateway. Without a gateway it can
      talk only to its neighbours.
    hint: The PCs take Linux-style commands. Type `help` on one to list them, and set the address before the gateway.
    look:
      - Both requests are answered by {{ example.subnet.gateway }}.
  switches:
    title: Give the switches management addresses
    goal: >-
      Give {{ switches | map(attribute='box') | listed }} the address from the addressing table on VLAN 1, and bring that
      interface up. Where the LAN has a router, make it the switch's default gateway.
    why: >-
      A switch forwards frames with no address at all. It needs one only so that you can reach the switch itself, and
      since its ports have none, the address goes on a virtual interface.
    hint: A VLAN's interface is configured like a router's port, and VLAN 1's starts out shut down.
    look:
      - Vlan1 has its address, and is `up` and `up`.
  links:
    title: Address the links between routers
    goal: >-
      Give both ends of each link their addresses from the addressing table, and bring them up. The two ends of each
      link must be able to ping each other.
    why: >-
      Routers can pass packets and routes only to neighbours on a shared subnet. A link between two routers needs just
      two addresses, so it usually gets a small subnet.
    hint: >-
      /{{ example.address.network.prefixlen }} is {{ example.address.netmask }}. A link shows `down` until the ports at
      both ends are enabled.
    look:
      - Five `!` marks mean five replies from {{ example.peer.box }}.
      - Each interface that is up gives a `C` route for its subnet, and an `L` route for its own address.
  loopbacks:
    title: Add loopbacks
    goal: Create Loopback0 on each router, with its address from the addressing table.
    why: A loopback has no cable to lose, so it gives the router an address that stays up as long as the router does.
    hint: A loopback exists as soon as you name it, and is up from the start. A /32 is 255.255.255.255.
    look:
      - Loopback0 is `up` and `up`.
faults:
  interface-shut:
    phrases: [shutdown interface, interface down, port shut down, administratively down, missing no shutdown]
    title: "{{ tester.box }} cannot reach {{ port.box }}"
    ticket: "{{ tester.box }} gets no answer when it pings {{ port.ip }}, which is on its own subnet."
    hint: When neighbours cannot ping, compare both ends of the link with the addressing table.
    cause: "{{ port }} was shut down."
  wrong-address:
    phrases: [wrong ip address, wrong address, wrong subnet, mistyped address]
    title: "{{ tester.box }} cannot reach {{ port.box }}"
    ticket: "{{ tester.box }} gets no answer when it pings {{ port.ip }}, which is on its own subnet."
    hint: When neighbours cannot ping, compare both ends of the link with the addressing table.
    cause: "{{ port }} had an address in the wrong subnet, instead of {{ port.address }}."
  wrong-gateway:
    phrases: [wrong gateway, missing gateway, bad default gateway, no default gateway]
    title: "{{ host.box }} cannot leave its LAN"
    ticket: "{{ host.box }} reaches devices on its own LAN, and nothing beyond it."
    hint: Ask the PC what it would do with a packet for another subnet.
    cause: "{{ host.box }} had no default gateway."
  wrong-mask:
    phrases: [wrong mask, wrong subnet mask, mask mismatch, bad prefix length]
    title: "{{ host.box }} is cut off"
    ticket: "{{ host.box }} cannot reach anything, not even {{ host.subnet.gateway }}. Its link light is on."
    hint: Work out which addresses the PC believes to be on its own subnet.
    cause: "{{ host.box }} had {{ narrow }} instead of {{ host.address }}, which put its gateway outside its subnet."
