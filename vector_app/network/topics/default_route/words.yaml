title: default routes
minutes: 15
objectives:
  - Send all traffic for unknown networks to a provider with one route.
  - Find the {{ 'gateway of last resort' if site.has('ipv4-addressing') else 'default route' }} in a routing table.
prerequisites:
  - Reading a routing table.
scenario: >-
  A line to the Internet has just been connected to {{ site.edge }}. No router could hold a route to every network out
  there, and with only one way out, none needs to.
preconfigured: Default routes lead to the provider through {{ site.edge }}.
setup: >-
  {{ site.provider }} belongs to the provider and is ready{% if not site.has('nat') %}, with routes back to your
  networks{% endif %}. Leave it as it is.
mistakes:
  - Getting the mask wrong. Only a mask of all zeros matches every address.
  - Pointing two routers' default routes at each other. Unknown traffic then goes back and forth until its TTL runs out.
tasks:
  edge:
    title: Give {{ site.edge }} a way out
    goal: >-
      Give {{ site.edge }} a static default route to the provider at {{ hop.next_hop }}. It must then reach the Internet
      server at {{ server }}.
    why: >-
      A router uses the longest prefix that matches. The default route has a prefix length of zero, so it matches
      everything and loses to everything: it is used only when no other route fits.
    hint: A default route is an ordinary static route whose {{ 'prefix and length' if ipv6 else 'network and mask' }} are both all zeros.
    look:
      - >-
        {% if ipv6 %}The route to `::/0` is the default route.{% else %}The gateway of last resort is {{ hop.next_hop }}, and
        the `*` after `S` marks the default route.{% endif %}
      - The server answers, though {{ site.edge }} has no route that names its network.
  inner:
    title: Lead the other routers to the exit
    goal: >-
      Give {{ inner | listed }} a static default route that leads towards {{ site.edge }}, so that traffic from every LAN
      finds the way to {{ server }}.
    why: A default route is not passed on. Each router on the way must know for itself where unknown traffic goes.
    hint: The next hop is the neighbour that is one step closer to {{ site.edge }}, not the provider.
    look:
      - "{{ inner[0] }} has a {{ 'route to `::/0`' if ipv6 else 'gateway of last resort' }} too."
  advertise:
    title: Advertise the default route
    goal: >-
      Make {{ site.edge }} advertise its default route in {{ protocol }}, so that {{ inner | listed }}
      {{ 'learns' if inner | length == 1 else 'learn' }} the way to {{ server }} with no static route.
    why: >-
      One router owns the way out, and the protocol tells the rest. If the inside paths change, the default route follows
      them.
    hint: This is one command under the routing process of {{ site.edge }}. Look for the word "default" in its help.
    look:
      - "{{ inner[0] }}'s default route comes from {{ protocol }}, as its code shows."
faults:
  missing-default:
    phrases: [missing default route, no default route, no gateway of last resort]
    title: &title "{{ tester }} has no Internet"
    ticket: &ticket "{{ tester }} cannot reach {{ server }} on the Internet."
    hint: &hint On each router along the way, find the route that this destination would match.
    cause: "{{ hop.router }} had no default route."
  wrong-default-next-hop:
    phrases: [wrong next hop, default route points the wrong way]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ hop.router }}'s default route pointed at {{ wrong_hop }} instead of {{ hop.next_hop }}."
  wrong-default-mask:
    phrases: [wrong mask, default route with the wrong mask]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ hop.router }}'s default route had a /{{ narrow.prefixlen }} mask, so it matched almost nothing."
