title: default routes
minutes: 15
objectives:
  - Send all traffic for unknown networks {{ 'to a provider' if network.uplinks else 'one way' }} with one route.
  - Find the {{ 'gateway of last resort' if 4 in network.versions else 'default route' }} in a routing table.
prerequisites:
  - Reading a routing table.
scenario: >-
  {% if network.uplinks %}A line to the Internet has just been connected to {{ network.edges | listed }}. No router could hold a route to every network out
  there, and with only one way out, none needs to.{% else %}A router with only one way out needs no list of the networks that lie
  that way.{% endif %}
preconfigured: >-
  {% if network.uplinks %}Default routes lead to the provider through {{ network.edges | listed }}.{% else %}The default routes are in place.{% endif %}
setup: >-
  {% if network.providers %}{{ network.providers | listed }} {{ 'belongs to the provider and is' if network.providers | length == 1 else 'belong to the providers and are' }}
  ready. Leave {{ 'it as it is' if network.providers | length == 1 else 'them as they are' }}.{% endif %}
mistakes:
  - Getting the mask wrong. Only a mask of all zeros matches every address.
  - Pointing two routers' default routes at each other. Unknown traffic then goes back and forth until its TTL runs out.
tasks:
  edge:
    title: Give {{ routers | listed }} {{ 'an IPv6' if is_second else 'a' }} way out
    goal: >-
      {% for hop in hops %}Give {{ hop.router }} a static {{ 'IPv6 ' if is_second }}default route to {{ 'the provider' if network.providers | length == 1 else hop.via.device }}{% if hop.names_next_hop %} at {{ hop.next_hop }}{% endif %}{{ way_of(hop) if hop.names_interface or hop.distance > 1 }}. {% endfor %}
      {{- styles }}{% if is_reached %}{{ ' ' if styles }}{{ 'It' if routers | length == 1 else 'Each' }} must then reach the Internet server at {{ server }}.{% endif %}
    why: >-
      A router uses the longest prefix that matches. The default route has a prefix length of zero, so it matches
      everything and loses to everything: it is used only when no other route fits.
    hint: A default route is an ordinary static route whose {{ 'prefix and length' if ipv6 else 'network and mask' }} are both all zeros.
    look:
      - >-
        {% if ipv6 %}The route to `::/0` is the default route.{% else %}The gateway of last resort is {{ hops[0].next_hop if hops[0].names_next_hop else 'the route itself' }}, and
        the `*` after `S` marks the default route.{% endif %}
      - The server answers, and any other address out there would be sent the same way.
  stub:
    title: Add {{ 'IPv6 ' if is_second }}default routes on {{ routers | listed }}
    goal: |-
      {% for hop in hops %}
      {{ '- ' if hops | length > 1 }}Give {{ hop.router }} a static {{ 'IPv6 ' if is_second }}default route{{ way_of(hop) or ' through %s' % hop.via.device }}.
      {% endfor %}

      {{ styles }}{{ ' ' if styles }}{% if pings %}Traffic that has no other route must then get there, and back.{% endif %}
    why: >-
      A router uses the longest prefix that matches. The default route has a prefix length of zero, so it matches
      everything and loses to everything. Where all other networks lie one way, it is the only route that is needed.
    hint: A default route is an ordinary static route whose {{ 'prefix and length' if ipv6 else 'network and mask' }} are both all zeros.
    look:
      - "{{ routers[0] }} has a {{ 'route to `::/0`' if ipv6 else 'gateway of last resort' }}."
  inner:
    title: Lead the other routers to the {{ 'IPv6 ' if is_second }}exit
    goal: >-
      Give {{ routers | listed }} a static {{ 'IPv6 ' if is_second }}default route that leads towards {{ network.edges | listed }}, so that traffic from every LAN
      finds the way to {{ server }}{% if styles %}:
      {% for hop in hops %}{{ hop.router }}'s{{ way_of(hop) }}{{ '' if loop.last else ', ' }}{% endfor %}{% endif %}. {{ styles }}
    why: A default route is not passed on. Each router on the way must know for itself where unknown traffic goes.
    hint: The next hop is the neighbour that is one step closer to {{ network.edges | listed }}, not the provider.
    look:
      - "{{ routers[0] }} has a {{ 'route to `::/0`' if ipv6 else 'gateway of last resort' }} too."
  advertise:
    title: Advertise the {{ 'IPv6 ' if is_second }}default route
    goal: >-
      Make {{ advertisers | listed }} advertise {{ 'a' if always or advertisers | length > 1 else 'its' }} default route in {{ protocol }}{{ ', whether or not it has one' if always }}, so that {{ routers | listed }}
      {{ 'learns' if routers | length == 1 else 'learn' }} {{ 'the way to %s' % server if server else 'it' }} with no static route.
    why: >-
      One router owns the way out, and the protocol tells the rest. If the inside paths change, the default route follows
      them.
    hint: This is one command under the routing process of {{ advertisers | listed }}. Look for the word "default" in its help.
    look:
      - "{{ routers[0] }}'s default route comes from {{ protocol }}, as its code shows."
faults:
  missing-default:
    phrases: [missing default route, no default route, no gateway of last resort, default route is missing, missing default, deleted default route]
    title: &title "{{ tester }} {{ 'has no Internet' if network.uplinks else 'is cut off' }}"
    ticket: &ticket "{{ tester }} cannot reach {{ server }}{{ ' on the Internet' if network.uplinks }}."
    sign: It began after a clean-up of old configuration.
    hint: On each router from {{ tester }} outwards, find the route that this destination would match.
    cause: "{{ hop.router }} had no {{ 'IPv6 ' if hop.prefix.version == 6 }}default route."
  wrong-default-next-hop:
    phrases: [wrong next hop, default route points the wrong way, wrong default route, bad default route, incorrect default route]
    title: *title
    ticket: *ticket
    sign: It began after some addresses were typed in again.
    hint: Trace from {{ tester }}, and see where the last router that answers sends the packet next.
    cause: "{{ hop.router }}'s default route pointed at {{ wrong.next_hop }} instead of {{ hop.way }}."
  wrong-default-mask:
    phrases: [wrong mask, default route with the wrong mask]
    title: *title
    ticket: *ticket
    sign: An engineer glanced at the configurations last night and saw nothing missing.
    hint: On each router from {{ tester }} outwards, ask for the route to that exact address, and not for the whole table.
    cause: "{{ hop.router }}'s default route had a /{{ wrong.prefix.prefixlen }} mask, so it matched almost nothing."
  default-not-advertised:
    phrases:
      - missing default-information originate
      - no default-information originate
      - default route not advertised
      - default route not propagated
      - default route is not advertised
      - default route is not being propagated
    title: *title
    ticket: *ticket
    sign: It began after work on the routing protocol.
    hint: See how the routers near {{ tester }} are meant to learn their way out, and who should tell them.
    cause: "{{ origination.router }} did not advertise its default route in {{ origination.protocol.name }}."
