title: static routing
minutes: 20
objectives:
  - Work out which networks a router cannot reach, and the next hop for each.
  - Configure static routes in both directions, and follow a packet along them.
prerequisites:
  - Configuring addresses on router interfaces.
scenario: >-
  A router knows only the subnets that it is plugged into, and those that it is told about. The network changes rarely, and
  you have decided to write the missing routes by hand.
preconfigured: Static routes are in place{{ ', apart from any that the tasks ask for' if network.blueprint.lab.kind == 'build' }}.
mistakes:
  - Routing one way only. The request arrives, but the reply needs a route on every router too.
  - Giving your own address as the next hop. It must be the neighbour's address, on a subnet that you share.
  - Retyping a route to correct it. The wrong one stays beside the new one until you remove it with `no`.
differences:
  - Where one prefix has a route to Null0 and an equal one to a next hop, Null0 gets all of its traffic. IOS shares it between them.
tasks:
  routes:
    title: Add {{ 'IPv6 ' if ipv6 }}routes on {{ routers | listed }}
    goal: |-
      {% for router in routers %}
      {% set own = hops | selectattr('router', 'eq', router) | list %}
      {% set to = 'to ' if has_ways else '' %}
      {{ '- ' if routers | length > 1 }}Give {{ router }} {{ 'a static route' if own | length == 1 else 'static routes' }} to {% for hop in own %}{{ hop.prefix }}{{ way_of(hop) }}{{ '' if loop.last else (', and to ' if to else ' and ') if loop.revindex == 2 else ', ' ~ to }}{% endfor %}.
      {% endfor %}
      {% if styles %}

      {{ styles }}
      {% endif %}
      {% if far %}

      {% if is_all %}Every PC must then reach every other{% else %}{% for a, b in pairs %}{{ a.device }} {{ 'must then reach' if loop.first else 'must reach' }} {{ b.device }}{{ '' if loop.last else ', and ' if loop.revindex == 2 else ', ' }}{% endfor %}{% endif %}{{ ' over IPv6' if ipv6 }}.
      {% endif %}
    why: >-
      {% if is_first and hops[0].next_hop.is_link_local %}A link-local address does not change when a link is renumbered,
      which is why routing protocols use it as the next hop. The same one may exist on every link, so the route must also
      name the interface.{% elif is_first and hops[0].names_interface %}A route that names its exit interface needs no second
      lookup to find it. {% if ipv6 %}On Ethernet it still needs the next hop, since IPv6 has no proxy ARP.{% elif hops[0].names_next_hop %}With
      the next hop beside it, the router knows whom to ask for by ARP.{% else %}On
      Ethernet the router then asks by ARP for each destination, and relies on its neighbour's proxy ARP to answer.{% endif %}
      {% elif is_first %}A router drops a packet that matches none of its routes. A static route names a network and the
      neighbour that is one step closer to it; that neighbour then decides the next step for itself.{% elif far %}A ping
      works only when every router on the way has a route to the destination, and every router on the way back has one
      to the source. These routes complete both directions.{% else %}Routes are not shared: each router looks up the
      destination in its own table, so each needs its own.{% endif %}
    hint: >-
      A route takes the {{ 'prefix with its length' if ipv6 else 'network, its dotted mask' }} and the
      {{ 'next hop' if not hops[0].names_interface else 'way out: the interface, then the next hop' if hops[0].names_next_hop else 'exit interface' }}. From {{ hops[0].router }}, the way to
      {{ hops[0].prefix }} is through {{ hops[0].via.device }}{{ ': look up its address on the link that they share' if hops[0].names_next_hop }}.
    look:
      - Each `S` line is one of your routes. {{ '`[1/0]` is its administrative distance and metric' if hops[0].names_next_hop else 'With no next hop, it is listed as directly connected' }}.
      - "{% if far %}Each line is one router on the way, and the last is {{ far[1].device }}.{% endif %}"
  summary:
    title: Reach {{ count }} {{ 'IPv6 ' if ipv6 }}networks with one route
    goal: >-
      {{ networks | listed }} are behind {{ owner }}{{ ', whose loopbacks stand for them' if is_stand_in }}. Give {{ routers | listed }} one static route
      {{- ' each' if routers | length > 1 }} that covers {{ 'both' if count == 'two' else 'all ' ~ count }}{{ ' and nothing else' if is_tight else ', with the longest prefix that does' }}{% if styles %}:
      {% for hop in hops %}{{ hop.router }}'s{{ way_of(hop) }}{{ '' if loop.last else ', ' }}{% endfor %}{% endif %}. {{ styles }}
      {% if pairs %}The PCs that this joins must then reach each other.{% endif %}
    why: >-
      Networks that are numbered in a block and lie in the same direction need only one route. The table stays small, and
      does not change when one of them comes or goes.
    hint: Write the part that differs in binary. The bits that all the networks share are the summary's prefix.
    look:
      - One route, to {{ hops[0].prefix }}, stands for them all.
  host:
    title: Add {{ 'an IPv6' if ipv6 else 'a' }} host route
    goal: >-
      {{ hops[0].prefix.network_address }} is behind {{ owner }}, whose loopback stands for a single server. Give {{ routers | listed }} a static route to that one address,
      and to none of those around it{% if styles %}:
      {% for hop in hops %}{{ hop.router }}'s{{ way_of(hop) }}{{ '' if loop.last else ', ' }}{% endfor %}{% endif %}. {{ styles }}
    why: >-
      A host route matches every bit of an address. No prefix is longer, so it wins over any other route to that address.
    hint: The {{ 'prefix length is that of a whole address' if ipv6 else 'mask is all ones' }}.
    look:
      - The route to {{ hops[0].prefix.network_address }} is a /{{ hops[0].prefix.prefixlen }}.
  branch:
    title: Reach the branch by static routes
    goal: >-
      {{ branch }} runs no routing protocol. Give {{ boundary }} static routes to {{ prefixes | listed }}
      through it, and give {{ branch }} a default route through {{ boundary }}.
    why: A site with one way out has no paths to choose between, so static routes serve it well. Only one router knows them yet.
    hint: Each route's next hop is the far end of the link between the two routers.
    look:
      - The `S` routes are the ones that will be redistributed.
faults:
  missing-route:
    phrases: [missing route, missing static route, no return route, missing return route, route is missing, no route back, deleted route, one-way route]
    title: &title "{{ source.device }} gets no answer from {{ host.device }}"
    ticket: &ticket "Pings from {{ source.device }} to {{ host.device }} ({{ family.ip(host) }}) fail."
    sign: It began after a clean-up of old configuration.
    hint: Look up {{ host.device }} in each routing table on the way from {{ source.device }}, and then the way back.
    cause: "{{ hop.router }} had no route to {{ hop.prefix }}."
  wrong-next-hop:
    phrases: [wrong next hop, bad next hop, incorrect next hop, wrong next-hop address, invalid next hop, next hop is wrong]
    title: *title
    ticket: *ticket
    sign: It began after some addresses were typed in again.
    hint: >-
      Trace between {{ source.device }} and {{ host.device }} both ways, and see where the last router that answers sends the
      packet.
    cause: "{{ hop.router }}'s route to {{ hop.prefix }} pointed at {{ wrong.next_hop }} instead of {{ hop.way }}."
  wrong-prefix:
    phrases: [wrong network, wrong prefix, wrong destination, typo in a route, typo in the prefix, static route typo in the prefix, wrong destination network, incorrect destination]
    title: *title
    ticket: *ticket
    sign: It began when a router's settings were copied in from a printout.
    hint: Compare the routes between {{ source.device }} and {{ host.device }} with the addressing table, digit by digit.
    cause: "{{ hop.router }} had a route to {{ wrong.prefix }}, a slip for {{ hop.prefix }}."
  wrong-route-mask:
    phrases: [wrong mask in a route, static route with the wrong mask, wrong subnet mask on a route, wrong prefix length, wrong route mask]
    title: *title
    ticket: *ticket
    sign: An engineer saw that network's number in the routing tables, and closed the last ticket.
    hint: >-
      On each router between {{ source.device }} and {{ host.device }}, ask for the route to the exact address, and not for the
      whole table.
    cause: "{{ hop.router }} had a route to {{ wrong.prefix }}, which is too narrow for {{ hop.prefix }}."
  wrong-exit-interface:
    phrases: [wrong exit interface, wrong outgoing interface, incorrect exit interface, route out of the wrong interface]
    title: *title
    ticket: *ticket
    sign: It began after some cables were relabelled.
    hint: Follow each route between {{ source.device }} and {{ host.device }} on the diagram, cable by cable.
    cause: "{{ hop.router }}'s route to {{ hop.prefix }} left by {{ wrong.out_of.name | short }} instead of {{ hop.out_of.name | short }}."
  routing-loop:
    phrases: [routing loop, route loop, ttl expired, route points back, routes point at each other]
    title: *title
    ticket: *ticket
    sign: It began after a trial of another path.
    hint: Trace between {{ source.device }} and {{ host.device }} both ways, and read the whole list of hops.
    cause: "{{ hop.router }}'s route to {{ hop.prefix }} pointed back at {{ wrong.via.device }}, which sent the traffic to it again."
phrases:
  static_lans: The routing protocol leaves out {{ lans | listed }}, so that static routes have something to reach.
  gaps: Static routes were added on {{ routers | listed }}, which would otherwise have no way to some of the LANs.
