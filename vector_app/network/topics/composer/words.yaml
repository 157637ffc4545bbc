organisations:
  - A regional library service
  - A chain of dental clinics
  - A school district
  - A freight company
  - A county water authority
  - A firm of architects
  - A hotel group
  - A farmers' cooperative
password_words: [amber, birch, cedar, delta, ember, fjord, grove, heron, ivory, lotus, maple, otter, quartz, raven, tulip]
option_names:
  router_names: the router names
  switch_names: the switch names
  host_names: the host names
  ipv6_block: the IPv6 block
  enable_secret: the enable secret
  line_password: the line password
  username: the username
  ospf_process: the OSPF process ID
  areas: the OSPF areas
  preferred_device: the device to be elected
  ineligible_device: the device never to be elected
  as_numbers: the AS numbers
  vlans: the VLANs
  native_vlan: the native VLAN
  allowed_vlans: the allowed VLANs
  permitted_ports: the ports to permit
  denied_ports: the ports to deny
  standard_acls: the standard ACL's name or number
  extended_acls: the extended ACL's name or number
  dhcp_pool_names: the DHCP pool's name
  nat_pool_names: the NAT pool's name
  route_map_names: the route map's name
  prefix_list_names: the prefix list's name
  channel_numbers: the port-channel number
  gateway_group: the HSRP or VRRP group number
  virtual_address: the virtual address
  isis_area: the IS-IS area
  domain_name: the domain name
  fault_count: the number of faults
  fault_kinds: the kinds of fault
phrases:
  title: "{{ 'Troubleshooting ' if kind == 'troubleshoot' }}{{ titles | listed }} on {{ parts | listed }}"
  network: >-
    {{ organisation }} has put you in charge of its network:
    {{ parts | listed }}{% if provider %}, with a line to a provider
    ({{ provider }}{{ ', which is one of those routers' if provider.kind == 'router' }}){% endif %}.
  trouble_scenario: >-
    It all worked until last night's changes. This morning there {{ 'is' if tickets == 1 else 'are' }}
    {{ tickets | counted('ticket') }} waiting. Find each cause and repair it, and keep the design as it is.
    The list of what is configured describes that design, and not what you will find.
  trouble_objectives: "Find and repair faults in {{ title }} from their symptoms."
  trouble_method: Confirm each repair, without breaking what still works.
  trouble_mistakes: |-
    Changing several things at once. Make one change, test it, and undo it if it did not help.
    Starting from the config. Start from the symptom, and follow the packet hop by hop, there and back.
    Deleting a feature to make a symptom go away. The design must still hold when you finish.
  ticket_why: A ticket says what someone saw, not what is wrong. Reproduce it first, then narrow it down.
  assume_level: "No level was given, so the lab is for {{ level }} learners."
  assume_routers: "No size was given, so the lab has {{ count | counted('router') }}."
  assume_switches: "The lab has {{ count | counted('switch') }}."
  assume_shape: "The routers are joined in a {{ shape }}."
  assume_minutes: "No length was given; the lab should take about {{ minutes }} minutes."
  assume_faults: "No number of faults was given, so there {{ 'is' if count == 1 else 'are' }} {{ count }}."
  assume_given: "Already configured when the lab starts: {{ titles | listed }}."
  too_short: "This much work usually takes about {{ estimate }} minutes, more than the {{ minutes }} asked for."
  other_count: "The lab needs {{ count | counted(noun) }}, not the {{ asked }} asked for."
  not_honoured: "This lab has no place for {{ what }}, so that part of the request is left out."
  shape_not_honoured: "A {{ shape }} needs at least 3 routers, so the routers are not in one."
  spare_names: "There are more names than devices, so {{ names | listed }} went unused."
  acl_number: "{{ kind | capitalize }} ACLs are numbered {{ ranges | listed('or') }}, so the lab does not use {{ number }}."
  spare_labels: "The lab has {{ count | counted(noun) }}, so {{ labels | listed }} went unused."
  spare_networks: "There are more subnets than LANs, so {{ networks | listed }} went unused."
  provider_router: "{{ name }} plays the provider's router, and counts as one of the routers."
  provider_host: "{{ name }}, a host, plays the provider, so that every router is the learner's."
  fault_not_possible: "This network has no place for the fault {{ kind }}, so another was planted."
  no_topic: No supported topic was chosen.
  unsupported: "Not supported: {{ names | listed }}."
  excluded_and_asked: "{{ title }} is both asked for and excluded."
  no_routing_left: The routers need routes to reach each other's LANs, and every way of routing was excluded.
  too_few: "{{ title }} needs at least {{ least | counted(noun) }}, and the request has {{ asked }}."
  too_many: "A lab has at most {{ most | counted(noun) }}, and the request has {{ asked }}."
  too_many_devices: "This lab would have {{ asked }} devices, which is over {{ limit }}."
  duplicate_name: "Two devices would be named {{ name }}."
  block_too_small: >-
    {{ block }} is too small for {{ lans | counted('LAN') }} and {{ links | counted('link') }}.
    Give a /{{ enough }} or larger.
  unusable_network: "{{ network }} cannot be used for a lab's subnets. Use a private range, such as 10.0.0.0/16."
  network_too_small: "{{ network }} is too small for a LAN of {{ members }} devices."
  networks_overlap: "{{ network }} overlaps another subnet of the lab."
  no_faults: "There are no troubleshooting labs for {{ titles | listed }} yet."
  borrowed_faults: >-
    {{ titles | listed }} alone cannot hold that many independent faults in this network, so the rest are in what lies beneath,
    such as the addressing.
  too_many_faults: >-
    This network has room for {{ room | counted('independent fault') }}, not {{ asked }}.
    Ask for fewer, or for more devices or topics.
  bad_link: "The link from {{ a }} to {{ b }} must join two different devices of the topology."
  no_gateway: "{{ names | listed or 'The topology' }} must be cabled to a router."
  host_cables: "{{ name }} is a host, and must have exactly one cable."
  switch_loop: "The link from {{ a }} to {{ b }} closes a loop of switches."
  not_connected: "No path of links between routers leads from {{ first }} to {{ names | listed }}."
  as_drawn: The topology is the one drawn in the editor, so its shape, names and addresses come before any in the request.
  other_than_drawn: >-
    The drawn topology has {{ drawn | counted(noun) }}, and the request has {{ asked }}. Change the topology in the editor.
  name_not_drawn: "The drawn topology has no {{ noun }} named {{ names | listed('or') }}. Rename one in the editor."
  too_few_drawn: >-
    A lab on {{ title }} needs at least {{ least | counted(noun) }}, and the topology has {{ asked }}. Add {{ least - asked }} more.
  undrawn: "This topology cannot hold a lab{{ ' on ' ~ (titles | listed) if titles }} as it is. {{ cure }}"
  add_device: "Add one more {{ kind }}."
  add_cable: "Add a cable between {{ a }} and {{ b }}."
  cable_directly: "Cable {{ router }} straight to its neighbours, with no switch between them."
  add_lan: "Add a PC on a free port of {{ router }}."
  add_provider: "Add a PC named ISP on a free port of {{ router }}, to play the provider."
  does_not_fit: These topics cannot be built on this topology. Choose fewer or other topics, or give each router a PC.
  vlans_apart: >-
    {{ names | listed }} would carry VLANs {{ vlans | listed }}, and only one group of managed switches can have several.
    Cable the switches together, or give these one VLAN.
  subnets_differ: "{{ a }} ({{ a_address }}) and {{ b }} ({{ b_address }}) are on one segment, so they must be in one subnet."
  drawn_too_small: "{{ member }}: the subnet of {{ address }} is too small for this lab. Give it a /{{ length }} or larger."
  as_numbers_differ: "It has {{ names | listed }} in one AS, so give them one AS number, or ask for eBGP alone."
  as_number_shared: >-
    {{ a }} and {{ b }} are both in AS {{ a.as_number }}, and it has them in different ones. Change a number, or ask for iBGP.
  vlan_without_switch: "A VLAN needs a managed switch. Cable {{ names | listed }} to one, or clear the VLAN id."
  no_bgp: "This lab has no BGP, so it does not use the AS {{ 'numbers' if names[1:] else 'number' }} of {{ names | listed }}."
  added_devices: "The topics need more than was drawn, so the lab also has {{ names | listed }}."
  sized_lans: >-
    The LANs are cut to hold {{ sizes | listed }} hosts. The addressing table gives the result, so the learner configures
    the plan and does not work it out.
  own_title: A lab of your own
