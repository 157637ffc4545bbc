title: IPv6 addressing
minutes: 20
objectives:
  - Turn a router into an IPv6 router, and give its interfaces global and link-local addresses.
  - Address PCs for IPv6, and test each link with ping.
  - Read the IPv6 neighbour and routing tables.
prerequisites:
  - Writing IPv6 addresses in their short form.
scenario: >-
  {% if 4 in network.versions %}IPv6 is to run beside IPv4, on the same cables.{% else %}This network is to run on
  IPv6 alone.{% endif %} Every LAN and link has been given a prefix, but no device has an IPv6 address yet.
preconfigured: >-
  {% if network.routers %}IPv6 routing is on, and the IPv6 addresses in the table are in place. Each router also has a
  short link-local address on its ports, such as fe80::1, though an automatic one would do.{% else %}The IPv6 addresses in the table are in place.{% endif %}
mistakes:
  - Forgetting `ipv6 unicast-routing`. The router answers pings, and forwards nothing.
  - Retyping an address to correct it. Unlike in IPv4, the wrong one stays beside the new one until you remove it with `no`.
  - Giving a link-local address a prefix length. It takes the keyword `link-local` instead.
differences:
  - Routers send no router advertisements, so there is no SLAAC or DHCPv6. A PC is given its address and gateway by hand.
  - There is no duplicate address detection. An address can be used at once.
  - A PC has IPv6, and a link-local address, only while it has a global address.
  - A ping to a link-local address asks for no output interface, so it is reliable only on a device with one IPv6 link.
  - The ages in `show ipv6 neighbors` are always 0.
phrases:
  same_link_local: "{{ a }} and {{ b }} are on one link, so they cannot both have {{ address }}. Give one of them another."
  two_addresses: >-
    EUI-64 gives {{ interfaces | listed }} a second address, beside the one in the table, which routes and tests use.
tasks:
  routing:
    title: Turn on IPv6 routing
    goal: Make {{ routers | everyone }} forward IPv6 packets.
    why: >-
      A router forwards IPv4 from the start, but not IPv6. Until it is told to, it is only an IPv6 host: its own pings
      work, and nothing passes through it.
    hint: This is one command in global configuration mode. The traffic that it routes is unicast.
    look:
      - The line is in the running configuration.
  lans:
    title: Give the LAN ports IPv6 addresses
    goal: |-
      Give each router port that faces a LAN{{ ', and each loopback,' if has_loopbacks }} its IPv6 address from the addressing table, and bring it up.{{ ' For example, %s is %s.' % (example, example.ipv6_address) if has_planned }}
      {% for port in eui_64 %}

      On {{ port }}, have the router make its own address in {{ port.ipv6_address.network }} by EUI-64.
      {% endfor %}
      {% if link_locals %}

      Give each LAN port its router's link-local address too: {{ link_locals | join(', ') }}.
      {% endif %}
    why: >-
      Every IPv6 interface has a link-local address, which neighbours and routing protocols use. Left alone, IOS makes a
      long one from the MAC address. It has a meaning only on its own link, so a router can use the same short one on all.
    hint: >-
      A global address is typed with its length after a slash. A link-local one has no length, and a keyword after it.{% if eui_64 %}
      For EUI-64, type only the prefix, with a keyword after it.{% endif %}
    look:
      - "{{ example.name }} is `[up/up]`, with a link-local address and then {{ example.ipv6_address.ip | upper if has_planned else 'one with FF:FE in its middle' }}."
  links:
    title: Give the links IPv6 addresses
    goal: |-
      Give your routers' ends of each link their IPv6 addresses from the addressing table, and bring them up. The two ends must be able to ping each other.
      {% for port in eui_64 %}

      On {{ port }}, also have the router make its own address in {{ port.ipv6_address.network }} by EUI-64.
      {% endfor %}

      Give those ends link-local addresses too: {{ link_locals | join(', ') }}.
    why: >-
      IPv6 has no broadcasts and no ARP. A router finds a neighbour's MAC address by Neighbor Discovery, which asks a
      multicast group that is made from the end of the wanted address.
    hint: The commands are those that you used on the LAN ports. A link is down until both of its ends are enabled.
    look:
      - Five `!` marks mean five replies from {{ far.device }}.
      - The ping has put {{ far.device }}'s address in the neighbour table, with its MAC address.
      - Each global address gives a `C` route for its prefix and an `L` route for itself. Link-local ones give none.
  hosts:
    title: Give the PCs IPv6 addresses
    goal: >-
      Give each PC its IPv6 address{{ ', prefix length and default gateway' if has_gateways else ' and prefix length' }} from the addressing table.
      {% if free %}{{ 'A PC' if free | length == interfaces | length else free | listed }} may use any of its gateway's addresses on the LAN.{% endif %}
    why: >-
      A PC delivers packets for its own /64 directly, and hands all others to its gateway. IPv6 keeps its own addresses
      and routes, and takes nothing from IPv4's.
    hint: The PCs take Linux-style commands, with `-6` for IPv6. Type `help` on one, and set the address before the gateway.
    look:
      - Both requests are answered by the gateway.
  switches:
    title: Give the switches IPv6 addresses
    goal: >-
      Give {{ interfaces | listed }} the IPv6 address from the addressing table, and bring that interface
      up.{% if has_gateways %} Give the switch a default route to the gateway in the table.{% endif %}{% if link_locals %}
      Set link-local addresses too: {{ link_locals | join(', ') }}.{% endif %}
    why: A switch forwards IPv6 frames with no address at all. It needs one only so that you can reach the switch itself.
    hint: A VLAN's interface takes the same commands as a router's port.
    look:
      - "{{ interfaces[0].name }} has a link-local address, and then {{ interfaces[0].ipv6_address.ip | upper }}."
faults:
  ipv6-missing-address:
    phrases: [missing ipv6 address, no global address, missing address]
    title: &title "{{ port.peer.device }} cannot reach {{ port.device }} over IPv6"
    ticket: &ticket "{{ port.peer.device }} gets no answer when it pings {{ right.ip }}, which is on its own subnet."
    sign: It began after a clean-up of old configuration.
    hint: List what each end of the link to {{ right.ip }} has for IPv6.
    cause: "{{ port }} had only its link-local address, and not {{ right }}."
  ipv6-wrong-prefix:
    phrases: [wrong ipv6 address, wrong prefix, wrong ipv6 prefix, mistyped address]
    title: *title
    ticket: *ticket
    sign: It began after some interfaces were typed in again.
    hint: Compare both ends of the link to {{ right.ip }} with the addressing table, digit by digit.
    cause: "{{ port }} had {{ wrong }} instead of {{ right }}."
  ipv6-no-gateway:
    phrases: [missing gateway, no default gateway, missing default gateway, missing ipv6 gateway, no ipv6 gateway]
    title: &stuck "{{ host.device }} cannot leave its LAN over IPv6"
    ticket: &local Over IPv6, {{ host.device }} reaches nothing beyond its own LAN.
    sign: It began after a clean-up of its settings.
    hint: Ask {{ host.device }} what it would do with a packet for another prefix.
    cause: "{{ host.device }} had no IPv6 default gateway."
  ipv6-wrong-gateway:
    phrases: [wrong gateway, wrong default gateway, wrong ipv6 gateway, bad default gateway, default gateway problem]
    title: *stuck
    ticket: *local
    sign: Its pings to other prefixes go unanswered.
    hint: Compare the IPv6 settings of {{ host.device }} with the addressing table, digit by digit.
    cause: "{{ host.device }} had the IPv6 default gateway {{ wrong }} instead of {{ gateway }}."
  ipv6-routing-off:
    phrases: [missing ipv6 unicast-routing, unicast-routing, unicast routing, ipv6 routing disabled, ipv6 routing switched off,
              ipv6 routing turned off, ipv6 routing not enabled]
    title: IPv6 stops at {{ router }}
    ticket: No IPv6 traffic gets through {{ router }}, from any of its links to any other.
    hint: Compare the global settings of {{ router }} with what an IPv6 router needs.
    cause: "{{ router }} lacked `ipv6 unicast-routing`."
