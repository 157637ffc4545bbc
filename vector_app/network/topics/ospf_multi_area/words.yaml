title: multi-area OSPF
minutes: 20
objectives:
  - Divide an OSPF network into areas around a backbone, and tell inter-area routes from the others.
  - Shrink routing tables at the area border routers.
prerequisites:
  - Configuring OSPF in a single area.
scenario: >-
  In one area every router would track every link, so the design keeps each region's detail behind its area border
  router (ABR).
preconfigured: >-
  An area is a normal one unless the table gives its type. Where an area border router has a range, the design calls for that
  summary.
mistakes:
  - Joining an area to another area instead of to area 0. The adjacencies form, but no routes pass.
  - Making an area a stub on only some of its routers. The flag travels in the hellos, so those adjacencies drop.
  - Naming the wrong area in a range. It is the area that the subnets are in, and it works only on a border router.
  - Giving a range a wildcard mask. Unlike `network`, it takes a subnet mask.
differences:
  - A new range that starts at one of its own subnets may restart OSPF on every router for a moment.
  - An NSSA's border router always advertises an inter-area default route into it, as IOS does only with `no-summary`.
  - A border router ignores another's external routes if its shortest way to that router lies through a stub area.
  - A virtual link runs on the default timers, and is not listed by `show ip ospf interface`.
tasks:
  summary:
    title: Summarise area {{ region.area }}
    goal: >-
      {% for summary in region.summaries %}Make {{ region.borders | listed }} advertise {{ summary.subnets | listed }} to the other
      areas as one route, {% if summary.is_stated %}{{ summary.prefix }}{% else %}with the longest prefix that covers
      them{% endif %}. {% endfor %}The PCs in area {{ region.area }} must still reach the rest.
    why: >-
      A border router advertises each of an area's subnets in a type 3 LSA of its own. One summary keeps the other
      areas' tables short, and they no longer hear of it when one of these LANs goes down.
    hint: >-
      Write the subnets in binary, and keep the bits that they share: {{ region.summaries[0].prefix.prefixlen }} of them. A range
      names the area that the subnets are in, and takes a subnet mask.
    look:
      - >-
        {% if observer %}One `O IA` route, {{ region.summaries[0].prefix }}, stands for the LANs.{% else %}The border router
        lists {{ region.summaries[0].prefix }} as a summary, and discards traffic for any unused part of it.{% endif %}
  stub:
    title: Make area {{ region.area }} a stub
    goal: >-
      Make area {{ region.area }} a stub area{% if region.inside %}. {{ region.inside | listed }} must get a default route from
      {{ region.borders | listed }}, and keep the routes to other areas{% else %} on {{ region.borders | listed }}{% endif %}.
    why: >-
      Every path out of the area leads to a border router, so routes from outside OSPF add nothing there. A stub area
      takes no type 5 LSAs, and gets a default route in their place.
    hint: Every router in the area must agree, the border router too. Adjacencies are down until they do.
    look:
      - The default route is `O*IA`, and the other `O IA` routes are still there.
  totally-stubby:
    title: Make area {{ region.area }} totally stubby
    goal: >-
      Make area {{ region.area }} totally stubby. The only route that {{ region.inside | listed or 'a router inside' }} may get from beyond
      the area is a default route from {{ region.borders | listed }}.
    why: >-
      A stub area takes no external routes. If its border router holds back the type 3 LSAs as well, one default route
      stands for the whole of the rest of the network, however large that grows.
    hint: Every router in the area must agree that it is a stub. Only the border router needs to be told to send no summaries.
    look:
      - The default route, `O*IA`, is the only inter-area route left.
  nssa:
    title: Make area {{ region.area }} an NSSA
    goal: >-
      Make area {{ region.area }} a not-so-stubby area (NSSA){% if region.is_total %}, into which {{ region.borders | listed }}
      may send only a default route{% endif %}.{% if asbr %} Then give {{ asbr }} a static route to Null0 for {{ partner }},
      which stands for a partner's network, and bring it into OSPF as a type 2 external route.{% endif %}
    why: >-
      A stub area cannot hold a router that redistributes, since it takes no type 5 LSAs. An NSSA carries such routes as
      type 7, and its border router turns them into type 5 for everyone else.
    hint: Every router in the area must agree on its type.{% if asbr %} Then redistribute static routes on {{ asbr }}.{% endif %}
    look:
      - "{{ partner }} is an `O N2` route here. Beyond this router it is `O E2`."
faults:
  area-cut-off:
    phrases: [cut off from the backbone, cut off, not connected to area 0, not connected to the backbone, partitioned backbone, discontiguous area]
    title: Area {{ region.area }} is isolated
    ticket: >-
      Since a change last night, {{ lans | listed or 'area ' ~ region.area }} cannot be reached from the other areas.
      Put the network back as it was designed.
    still: Every link is up.
    hint: Routes pass between areas only through area 0. See which areas each router on the way from area {{ region.area }} is in.
    cause: >-
      {{ subnets | listed }} had been moved from area 0 to area {{ wrong }}, which left {{ region.borders[0] }} with no
      interface in the backbone.
  stub-mismatch:
    phrases: [stub flag mismatch, stub mismatch, stub flag, stub area mismatch, area type mismatch]
    title: "{{ router }} has lost its neighbours in area {{ region.area }}"
    ticket: "Monitoring reports that {{ router }} has no OSPF neighbours."
    still: Its links are up.
    hint: Hellos carry more than timers and an area number. Compare what `show ip ospf` says on {{ router }} and on its neighbours.
    cause: >-
      {% if is_normal %}{{ router }} treated area {{ region.area }} as a stub, and its neighbours did not.{% else %}{{ router }}
      treated area {{ region.area }} as a normal area, and its neighbours did not.{% endif %}
  hidden-summary:
    phrases: [wrong summary, bad summary, broken summary, area range, not-advertise]
    title: Area {{ region.area }}'s LANs have vanished
    ticket: >-
      The other areas have no OSPF route to {{ summary.subnets | listed }}.
      They should hear of them as one route, {{ summary.prefix }}.
    hint: Follow the routes outwards from area {{ region.area }}, and see at which router they stop.
    cause: "The range {{ summary.prefix }} on {{ region.borders | listed }} was marked `not-advertise`, which hid its subnets and sent nothing in their place."
phrases:
  has_areas: "The lab has {{ 'area' if areas | length == 1 else 'areas' }} {{ areas | listed or 'none' }}."
  is_border: "{{ router }} is in areas {{ areas | listed }}"
  no_border: "It is in one area only, or none: {{ what }}. Say which of its links or LANs are in another area."
  no_type: "No such area lies beyond the backbone, which is always a normal area: {{ what }}."
  no_summary: >-
    Nothing is summarised. It takes two subnets in an area beyond the backbone, and a prefix that covers them and nothing from elsewhere.
    A LAN that a floating route leads to is left out, since that route would be the longer match.
  empty_range: "{{ prefix }} covers no LAN or loopback of that area. Give the area's LANs addresses inside it."
  summary_added: Area {{ area }} is summarised at its border router.
