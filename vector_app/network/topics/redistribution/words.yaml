title: route redistribution
minutes: 15
objectives:
  - Pass routes between two routing domains at a boundary router.
  - Give redistributed routes a seed metric, and recognise them in a routing table.
prerequisites:
  - Configuring each of the two protocols, and reading a routing table.
scenario: >-
  The network grew out of two that route in different ways, and neither side knows the other's subnets. Join them at the
  router where they meet, and let each side keep its own way of routing.
preconfigured: The network is two routing domains, and a boundary router redistributes between them.
mistakes:
  - Redistributing one way only. Packets then arrive, and the replies have no route back.
  - Giving RIP no seed metric. The routes start at infinity, so none is advertised.
  - Leaving out `subnets` in OSPF. Only whole classful networks then cross.
  - Looking for the new routes on the boundary router. Its own table does not change; its neighbours' tables do.
differences:
  - "`subnets` must be typed for OSPF, as on IOS 15. Newer IOS XE adds it by itself."
  - Every kind of OSPF route is redistributed, into BGP too, and `match internal|external` is not emulated.
  - "`redistribute bgp` takes routes learned by iBGP as well as by eBGP, whichever AS number it names."
  - "`redistribute isis` takes the routes of both levels, whichever it names."
tasks:
  into-ospf:
    title: &title "Redistribute {{ crossing.names[0] }} into {{ crossing.names[1] }}"
    goal: &goal >-
      On {{ crossing.boundary }}, make {{ crossing.names[1] }} advertise what that router knows from {{ crossing.names[0] }}{{ ', whatever its mask' if crossing.into == 'ospf' }}{% if crossing.listener and crossing.subnets %},
      so that {{ crossing.listener }} learns {{ crossing.subnets | listed }}{% endif %}.
      {% if crossing.options %}On the line that redistributes them, set {{ crossing.options | listed }}, and no other value. {% endif %}
      {% if pairs %}The PCs on the two sides must then reach each other.{% elif not is_last %}Pings across will fail until the replies have routes too.{% endif %}
    why: >-
      Protocols on one router share nothing until told to. Redistribution copies routes from the routing table into OSPF
      as external routes, and makes the router an ASBR. By default they are type 2: their cost stays 20 however far they travel.
    hint: >-
      Redistribution is set under the protocol that receives the routes. OSPF takes only classful networks unless told
      to take subnets too.{% if needs_connected %} IS-IS does not bring the router's own networks along.{% endif %}
    look:
      - >-
        The other side's networks are {{ 'external routes, marked `E1` or `E2`' if crossing.options else '`O E2` routes, with a cost of 20' }}.
  into-rip:
    title: *title
    goal: *goal
    why: >-
      One protocol's metric means nothing to another, so a redistributed route needs a seed metric to start from. For
      routes from another protocol, RIP's default is infinity: without a hop count it accepts the command and advertises nothing.
    hint: Redistribution is set under the protocol that receives the routes. Choose a low hop count, since each router adds one and 16 is unreachable.
    look:
      - The other side's networks are plain `R` routes. RIP has no way to mark a route as external.
  into-isis:
    title: *title
    goal: *goal
    why: >-
      Protocols on one router share nothing until told to. IS-IS puts redistributed routes into level 2, in the boundary
      router's own LSP, with a seed metric of 0 unless you give one.
    hint: Redistribution is set under the protocol that receives the routes, and names the one that they come from.
    look:
      - The other side's networks are `i L2` routes.
  into-bgp:
    title: *title
    goal: *goal
    why: >-
      Redistribution announces whatever the IGP knows, with no `network` line for each subnet. That saves typing and gives
      up control, so a real border router filters it. Such routes have the origin `?`, for incomplete.
    hint: >-
      Redistribution is set under the protocol that receives the routes. BGP needs no seed metric: it copies the IGP's into
      the MED.{% if needs_connected %} IS-IS does not bring the router's own networks along.{% endif %}
    look:
      - The other AS's networks are `B` routes, with eBGP's administrative distance of 20.
faults:
  missing-redistribution:
    phrases: [missing redistribution, one-way redistribution, one way redistribution]
    title: &fault "The {{ crossing.names[1] }} side has lost the other"
    ticket: &ticket >-
      Users on the {{ crossing.names[1] }} side cannot reach {{ crossing.subnets | listed }}, and {{ crossing.listener }} lacks
      routes that it used to have.
    sign: It began after a clean-up of old configuration.
    hint: See whether the boundary router has the {{ crossing.names[0] }} routes, and what {{ crossing.names[1] }} does with them.
    cause: "{{ crossing.boundary }} did not redistribute {{ crossing.names[0] }} into {{ crossing.names[1] }}."
  missing-metric:
    phrases: [missing metric, seed metric, missing seed metric, no metric]
    title: *fault
    ticket: *ticket
    sign: An engineer glanced at the boundary router last night and saw nothing missing.
    hint: Work out how far away a {{ crossing.names[0] }} route looks when it enters {{ crossing.names[1] }}.
    cause: "{{ crossing.boundary }} redistributed into RIP with no seed metric, so the routes were unreachable from the start."
  missing-subnets:
    phrases: [missing subnets, subnets keyword]
    title: *fault
    ticket: *ticket
    sign: It began when the boundary router was set up again from an old manual.
    hint: Compare the {{ crossing.names[0] }} routes on the boundary router with what it puts in the {{ crossing.names[1] }} database.
    cause: "{{ crossing.boundary }} redistributed into OSPF without `subnets`, so only classful networks crossed."
  redistribution-filter:
    phrases: [redistribution filter, wrong tag, route map blocks redistribution]
    title: *fault
    ticket: *ticket
    sign: It began after a change that was meant to prevent routing loops.
    hint: See on what terms the boundary router passes routes to {{ crossing.names[1] }}.
    cause: "{{ crossing.boundary }} redistributed through the route map {{ map }}, which permits only a tag that no route has."
phrases:
  two_protocols: Redistribution needs two ways of routing. Allow two of RIP, OSPF and IS-IS, or ask for static routing with one.
  with_ibgp: >-
    The redistribution lesson joins two interior protocols, or one of them and eBGP. It has no place for iBGP or BGP
    policy, so ask for those in a lab of their own.
  metric_too_high: RIP counts hops, and 16 is unreachable, so a seed metric of {{ metric }} would advertise nothing. Use 1 to {{ most }}.
  division: "{{ names[0] }} runs out to {{ outer | listed }}, and {{ names[1] }} in the rest. {{ boundary }} redistributes."
  option_metric: a metric of {{ value }}
  option_metric_type: metric type {{ value }}
  option_tag: the tag {{ value }}
  side_connected: connected networks
  side_ebgp: BGP
  side_static-routing: static routing
