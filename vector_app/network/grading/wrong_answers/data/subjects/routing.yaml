mistakes:
  - {name: a route to Null0, line: '(ip route [\d.]+ [\d.]+) \S+( \d+)?', becomes: ['\1 Null0\2']}
  - {name: an IPv6 route to Null0, line: '(ipv6 route \S+) .*', becomes: ['\1 Null0']}
  - {name: a default route for a named one, line: 'ip route [1-9][\d.]+ [\d.]+ (.*)', becomes: ['ip route 0.0.0.0 0.0.0.0 \1']}
  - name: two halves for a default route
    line: 'ip route 0\.0\.0\.0 0\.0\.0\.0 (.*)'
    becomes: ['ip route 0.0.0.0 128.0.0.0 \1', 'ip route 128.0.0.0 128.0.0.0 \1']
  - {name: a route that is never used, line: '(ip route [\d.]+ [\d.]+ \S+)( \d+)?', becomes: ['\1 255']}
  - {name: every interface passive, line: 'passive-interface \S+\d', becomes: [passive-interface default]}
  - {name: a LAN redistributed and not advertised, line: 'network .*', under: 'router (ospf|rip|bgp).*', becomes: [redistribute connected]}
  - {name: an unreachable RIP metric, line: '(redistribute .* metric) \d+', under: router rip, becomes: ['\1 16']}
  - {name: a RIP metric left out, line: '(redistribute .*) metric \d+', becomes: ['\1']}
  - {name: a totally stubby area, line: 'area \S+ (stub|nssa)', becomes: ['\g<0> no-summary']}
  - {name: an NSSA for a stub area, line: '(area \S+) stub(.*)', becomes: ['\1 nssa\2']}
  - {name: a summary that is hidden, line: 'area \S+ range \S+ \S+', becomes: ['\g<0> not-advertise']}
  - {name: both IS-IS levels, line: 'is-type level-(1|2-only)', becomes: [is-type level-1-2]}
  - {name: a BGP network with no mask, line: '(network \S+) mask \S+', becomes: ['\1']}

choices:
  - name: OSPF process ID
    line: '(?:no )?(?:(?:ipv6 )?router ospf|ip(?:v6)? ospf|redistribute ospf) (\d+)(?: .*)?'
    stated_by: 'process(?: ID| number)?(?: of| is)? VALUE|ospf(?:v3)? VALUE'
    is_label: true
  - {name: router ID, line: '(?:bgp )?router-id (\S+)', stated_by: VALUE, is_label: true}
  - {name: seed metric, line: 'redistribute .* metric (\d+)(?: .*)?', stated_by: 'metric\b[^.]*VALUE|VALUE hops?'}
  - {name: distance, line: 'ip(?:v6)? route .* (\d+)', stated_by: 'distance\b[^.]*\bVALUE|AD (of )?VALUE'}

excuses:
  - name: same-ospf-interfaces
    reason: The network statements put the same interfaces in the same areas.
    under: 'router ospf \d+'
    missing: 'network \S+ \S+ area \S+'
    extra: 'network \S+ \S+ area \S+'
    same: ospf-interfaces
    unless: wildcard|one network statement for
    is_certain: true
  - name: no-summary-off-the-border
    reason: Only a border router sends summaries, so the word does nothing on a router inside the area.
    under: 'router ospf \d+'
    missing: 'area \S+ (stub|nssa)'
    extra: 'area \S+ (stub|nssa) no-summary'
    same: one-ospf-area
  - name: same-bgp-networks
    reason: The goal names no way to announce a network, and each is announced with its own mask.
    under: 'router bgp \d+'
    missing: 'network \S+( mask \S+)?'
    extra: redistribute connected
    same: bgp-networks
    when: '^Announce '
  - name: another-static-path
    reason: The goal gives no next-hop address, and the routes still lead there.
    missing: 'ip(v6)? route \S+ .*'
    extra: 'ip(v6)? route \S+ .*'
    same_overall: static-paths
    when: '\A(?![\s\S]*through \S*\d[.:])'
  - name: classful-statics
    reason: Each static route is to a whole classful network, which OSPF takes without being told to take subnets.
    under: 'router ospf \d+'
    missing: redistribute static subnets
    extra: redistribute static
    same: classful-statics
    unless: whatever its mask
  - name: same-rip-interfaces
    reason: The network statements run RIP on the same interfaces.
    under: router rip
    missing: 'network \S+'
    extra: 'network \S+'
    same: rip-interfaces
    is_certain: true
