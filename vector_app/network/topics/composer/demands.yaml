# What a lab demands of the part of its network that is already configured. See demands.py.
#
# Each type of check has one rule, or several of which the first whose `when` holds is used.
#   kept     The optional fields that are still demanded: the table, a topic's `preconfigured` or `says` tells them.
#   open     The optional fields that are not demanded, since another value or method would do as well.
#   says     What the guide is to say of the device, or with `of_port` of the port. One that comes out empty is left out.
#   dropped  The whole check is about a label or a method, and other checks cover what it is for.
# A check with no rule, or with a field that its rule does not list, is demanded whole and printed whole.

address:
  - {when: check.address.version == 6 and check.address.is_link_local, dropped: true}
  - {kept: [own_end, primary]}
ipv6-forwarding: [{}]
ping: [{kept: [source, via, avoiding, succeeds]}]
connect: [{kept: [succeeds]}]
broadcast: [{kept: [succeeds]}]

config:
  - {when: check.line.startswith('hostname'), says: [it has its name from the diagram]}
  - {when: check.line == 'no ip domain lookup', says: [it looks up no names in DNS]}
  - {when: check.line == 'enable secret', kept: [starts], says: [its password for privileged mode is a hashed one]}
  - {when: check.line == 'service password-encryption', says: [every password is hidden as it is typed]}
  - when: check.line.startswith(('spanning-tree mode', 'ip default-gateway', 'ip routing', 'ip ssh version 2'))
  - {when: check.line.startswith('description') and not check.starts, kept: [under], says: ["`{{ check.under }}` has `{{ check.line }}`"]}
  - {dropped: true}
saved: [{dropped: true}]
banner: [{kept: [kind], says: ['its {{ "login banner" if check.kind == "login" else "message of the day" }} is "{{ check.text }}"']}]
description:
  - {when: "network.device(check.names[0])", says: [the description of each cabled port names the device at the far end]}
  - {of_port: true, says: ['the description has "{{ check.names[0] }}"']}

login:
  - kept: [to, username]
    says: ["{{ 'the console password is `%s`' % check.password if not (check.to or check.username) }}"]
enable: [{kept: [wrong], says: ["privileged mode takes `{{ check.password }}`"]}]
enable-password: [{dropped: true}]
passwords-hidden: [{says: [no password can be read from the config]}]
line:
  - kept: [last, password, login, transports, admits]
    open: [idle_minutes]
    says:
      - >-
        {% set name = 'vty lines 0 to %d' % check.last if check.line == 'vty' else 'the %s line' % check.line %}
        {% if check.password %}the password of {{ name }} is `{{ check.password }}`
        {% elif check.login %}logins on {{ name }} are by {{ 'local account' if check.login == 'login local' else 'password' }}{% endif %}
      - >-
        {% if check.transports %}only {{ check.transports | map('replace', 'ssh', 'SSH') | map('replace', 'telnet', 'Telnet') | list | listed }}
        may come in on vty lines 0 to {{ check.last }}{% endif %}
account:
  - kept: [privilege]
    says:
      - >-
        the account `{{ check.username }}` has the secret `{{ check.password }}`{{ ' and privilege level %d' % check.privilege
        if check.privilege is not none }}
ssh-login: [{kept: [privileged]}]
ssh-setting:
  - {when: check.setting == 'version' and check.value == 2}
  - {dropped: true}
ssh-key: [{dropped: true}]

vlan:
  - {when: check.vlan in named_in_table, kept: [name]}
  - {open: [name]}
access-port: [{kept: [fixed, shutdown], of_port: true, says: ["{{ 'it is unused, in VLAN %d, and stays down' % check.vlan if check.shutdown }}"]}]
trunk: [{kept: [native, allowed, carries, nonegotiate], open: [mode], of_port: true, says: ["{{ 'DTP is off' if check.nonegotiate }}"]}]
vlan-gateway: [{kept: [interface], open: [native]}]
channel:
  - kept: [bundled]
    says:
      - >-
        channel {{ check.group }} {{ 'is static' if check.modes == ['on'] else 'uses LACP' }}{{ ', as the %s end' % check.modes[0]
        if check.modes | length == 1 and check.modes != ['on'] }}
root-bridge: [{kept: [secondary], says: ["it is {{ 'next in line to be ' if check.secondary }}the root of VLAN {{ check.vlan }}"]}]
bridge-priority: [{says: ["its bridge priority in VLAN {{ check.vlan }} is {{ check.priority }}"]}]
stp-port:
  - kept: [role, cost, priority]
    open: [raised]
    of_port: true
    says:
      - "{{ 'it has the %s role in VLAN %d' % (check.role, check.vlan) if check.role }}"
      - "{{ 'its cost in VLAN %d is %d' % (check.vlan, check.cost) if check.cost }}"
      - "{{ 'its port priority in VLAN %d is %d' % (check.vlan, check.priority) if check.priority is not none }}"
edge-port:
  - kept: [portfast, bpduguard]
    of_port: true
    says: ["{{ 'it has PortFast' if check.portfast }}", "{{ 'it has BPDU guard' if check.bpduguard }}"]
not-edge-port: [{of_port: true, says: [it has no PortFast]}]
port-security:
  - kept: [maximum, sticky, violation, up]
    open: [holds, violated]
    of_port: true
    says:
      - "{{ 'it takes at most %d MAC address%s' % (check.maximum, 'es' if check.maximum > 1 else '') if check.maximum }}"
      - "{{ 'it keeps the addresses that it learns' if check.sticky }}"
      - "{{ 'its violation mode is `%s`' % check.violation if check.violation }}"
mac-address: [{dropped: true}]

route:
  # Where there are two ways, which one is taken is the point.
  - when: topic in ('floating-static', 'bgp-policy') or (is_ticket and 'floating-static' in network.needs.topics)
    kept: [source, interface, via, exact, present, neighbor, leads_to, relies_on]
    says:
      - >-
        {% if check.interface and not check.cut %}it normally reaches {{ check.prefix }} by {{ check.interface | short }}{% endif %}
  - when: check.source == 'static' and check.present and check.prefix.prefixlen
    kept: [source, leads_to, relies_on]
    open: [interface, via, exact, neighbor]
  - when: network.device(check.device).routes
    kept: [source, exact, present, leads_to, relies_on]
    open: [interface, via, neighbor]
  - kept: [source, interface, via, exact, present, neighbor, leads_to]
static-route:
  - when: check.floats
    kept: [floats, interface, neighbor, leads_to, relies_on]
    open: [via, names_interface, names_next_hop, link_local, distance, alone]
    says: ["it keeps a route to {{ check.prefix }} in reserve{{ ', by %s' % (check.interface | short) if check.interface }}"]
  - {dropped: true}
default-origination: [{kept: [ipv6], open: [always], says: ["it advertises the default route in {{ check.into | upper | replace('ISIS', 'IS-IS') }}"]}]
redistribution:
  - open: [metric, metric_type, tag, subnets]
    says: ["it passes {{ check.source | upper | replace('ISIS', 'IS-IS') }} routes into {{ check.into | upper | replace('ISIS', 'IS-IS') }}"]

rip-process: [{kept: [version, auto_summary], open: [passive_on]}]
rip-interface:
  - {when: check.passive, open: [passive]}
  - {kept: [passive, present]}

ospf-router-id: [{dropped: true}]
ospfv3-router-id: [{dropped: true}]
ospf-process:
  - kept: [version, reference_mbps]
    open: [process_id, passive_default, passive_on, distance, maximum_paths]
    says: ["{{ 'the reference bandwidth of OSPF is %d Mb/s' % check.reference_mbps if check.reference_mbps }}"]
ospf-area:
  - kept: [kind, no_summary, range]
    open: [authenticated]
    says: ["{{ 'it summarises area %d as %s' % (check.area, check.range) if check.range }}"]
ospf-neighbor: [{kept: [interface, present, shared]}]
ospfv3-neighbor: [{kept: [interface, shared]}]
ospf-route: [{}]
ospf-interface:
  - kept: [area, passive, cost, hello, dead, point_to_point, present, md5_key, simple_key]
    open: [state, priority, key_id, wildcard, statement, by_interface, by_statement]
    of_port: true
    says:
      - "{{ 'OSPF is passive' if check.passive and network.stated('igp.passive') }}"
      - "{{ 'OSPF has the MD5 key `%s`' % check.md5_key if check.md5_key }}"
      - "{{ 'OSPF has the clear-text key `%s`' % check.simple_key if check.simple_key }}"
      - &cost "{{ 'the OSPF cost is %d' % check.cost if check.cost }}"
      - &hello "{{ 'hellos go every %d s' % check.hello if check.hello }}"
      - &dead "{{ 'a neighbour is dead after %d s' % check.dead if check.dead }}"
      - &dr "{{ {true: 'there is no DR', false: 'there is a DR', none: ''}[check.point_to_point] }}"
ospfv3-interface:
  - kept: [area, passive, cost, hello, dead, point_to_point, present]
    open: [state, priority]
    of_port: true
    says: ["{{ 'OSPFv3 is passive' if check.passive }}", *cost, *hello, *dead, *dr]

isis-process:
  - kept: [levels, metric_style]
    open: [system_id, area, passive_default]
    says: ["{{ 'IS-IS runs at level %s' % (check.levels | listed) if check.levels and network.stated('isis.level') }}"]
isis-neighbor: [{kept: [interface, level]}]
isis-interface:
  - kept: [point_to_point, metric, present]
    open: [passive, priority, hello]
    of_port: true
    says:
      - "{{ 'the IS-IS metric is %d' % check.metric if check.metric is not none }}"
      - >-
        {% if check.point_to_point is not none and network.stated('isis.network_type') %}IS-IS treats the link as
        {{ 'point-to-point' if check.point_to_point else 'broadcast' }}{% endif %}

bgp-process: [{open: [router_id]}]
bgp-neighbor:
  - kept: [address, present, only_internal]
    says:
      - "{{ 'it peers with the loopback of %s' % check.neighbor if check.address in loopbacks }}"
      - "{{ 'its only iBGP neighbour is %s' % check.neighbor if check.only_internal }}"
bgp-peering:
  - when: check.password
    kept: [remote_as, password]
    open: [source, next_hop_self, client]
    says: ["its BGP session with {{ check.address }} has the password `{{ check.password }}`"]
  - {dropped: true}
bgp-route: [{kept: [learned_from, best, local_preference, as_path, med, present]}]
route-policy:
  - kept: [attribute, value]
    open: [prefix_list]
    says:
      - >-
        {% set way = ('from ' if check.direction == 'in' else 'to ') ~ check.neighbor %}
        {% set stopped = check.routes | selectattr('must', '==', 'stop') | list %}
        {% set prefixes = stopped | rejectattr('origin') | map(attribute='prefix') | list %}
        {% if check.attribute == 'as-path prepend' %}
        {{ 'its own routes %s have %s added to their path' % (way, check.value) if check.value }}
        {% elif check.attribute %}
        {{ 'routes %s get the %s %s' % (way, 'MED' if check.attribute == 'metric' else 'local preference', check.value) if check.value }}
        {% elif stopped %}
        of the routes {{ way }}, it stops only {{ (prefixes + ["other ASes' routes"][:stopped | length - prefixes | length]) | listed }}
        {% endif %}

# The lists' own topics say what their policies are.
acl-policy: [{kept: [rules, exempt, other_lists, other_rules, uplinks, beyond, disguises], open: [name]}]
vty-policy: [{kept: [rules, entries, ports, last], open: [name]}]
acl-applied: [{dropped: true}]

translated: [{kept: [up_to]}]
published: [{kept: [succeeds]}]
nat-dynamic:
  - kept: [besides, beyond, interface, overload, untranslated]
    open: [access_list, pool, netmask]
    says:
      - >-
        hosts in {{ check.sources | listed }} {{ 'share' if check.overload else 'each get an address from' }}
        {{ check.first }}{{ ' to %s' % check.last if check.last != check.first }}
      - "{{ 'it does not translate %s' % (check.untranslated | listed) if check.untranslated }}"
nat-static: [{says: ["it leads {{ check.forwards | listed }} to {{ check.local }}"]}]

lease:
  - kept: [above, gateway, dns_server, reaches, server]
    open: [domain, hours]
    says:
      - "{{ 'it leases its address from %s' % check.server if check.server }}"
      - "{{ 'it gets an address above %s' % check.above if check.above }}"
      - "{{ 'it is given the DNS server %s' % check.dns_server if check.dns_server }}"
dhcp-pool:
  - kept: [excluded, gateway, dns_servers]
    open: [name, domain, minutes, no_others]
    says:
      - >-
        {% if check.excluded %}its pool for {{ check.network }} leaves out just
        {% for low, high in check.excluded %}{{ low }}{{ ' to %s' % high if high != low }}{{ ' and ' if not loop.last }}{% endfor %}{% endif %}
      - "{{ 'it gives %s the DNS server %s' % (check.network, check.dns_servers | listed) if check.dns_servers }}"

virtual-gateway:
  - kept: [partner, active, preferred, group, preempt, timers, authentication, tracks]
    open: [version, priority]
    says:
      - "{{ 'it forwards for %s whenever it is up' % check.address if check.preferred }}"
      - "{{ 'it normally forwards for %s' % check.address if check.active and not check.preferred and not check.cut }}"
      - >-
        {% if check.preempt is not none and not check.preferred %}it {{ 'takes' if check.preempt else 'never takes' }}
        {{ check.address }} over from a gateway of lower priority{% endif %}
      - "{{ 'the timers for %s are %s s' % (check.address, check.timers | listed) if check.timers }}"
      - >-
        {% if check.authentication %}the {{ 'MD5 ' if check.authentication.startswith('md5') }}key for {{ check.address }} is
        `{{ check.authentication.split()[-1] }}`{% endif %}
      - >-
        {% for port, drop in check.tracks.items() %}{{ '; ' if not loop.first }}its priority for {{ check.address }} drops by {{ drop }}
        without {{ port | short }}{% endfor %}
