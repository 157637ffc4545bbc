# A ticket asks that a symptom be cured, and that the design which the guide tells be kept.

excuses:
  - name: other-static-routes
    reason: The ticket names no route, and all that the design's routes lead to is still reached.
    missing: &route 'ip route \S+ \S+ \S+|ipv6 route \S+ \S+'
    extra: *route
    same_overall: static-reach
    unless: in reserve|backup (route|path|link)|floating|summary
    tickets_only: true
  - name: announced-another-way
    reason: The ticket names no way to announce a network, and each is announced with its own mask.
    under: 'router bgp \d+'
    missing: 'network \S+( mask \S+)?'
    extra: redistribute connected
    same: bgp-networks
    tickets_only: true
  - name: idle-bgp-network
    reason: The line that is left behind matches no route, so it announces nothing.
    under: 'router bgp \d+'
    extra: 'network \S+ mask \S+'
    same: bgp-announcements
    tickets_only: true
  - name: one-end-calls
    reason: The session runs between the same two addresses if only one of its routers calls from there.
    under: 'router bgp \d+'
    missing: &source 'neighbor \S+ update-source \S+'
    extra: *source
    tickets_only: true
  - name: empty-channel
    reason: The port-channel that is left behind has no members.
    under: 'interface Port-channel\d+'
    extra: 'interface Port-channel\d+|switchport .*'
    same: channel-members
    tickets_only: true
  - name: negotiated-trunk
    reason: The link is a trunk again, and nothing says that it must be a static one.
    missing: switchport mode trunk
    extra: switchport mode dynamic desirable
    unless: static (802\.1Q )?trunk|DTP|negotiat
    tickets_only: true
  - name: second-ipv6-address
    reason: The port has the address that the table gives, and IPv6 lets it keep another.
    extra: 'ipv6 address \S+/\d+'
    tickets_only: true
  - name: automatic-link-local
    reason: The guide says that an automatic link-local address would do.
    missing: 'ipv6 address \S+ link-local'
    unless: 'link-local address(?![^.]*automatic one would do)'
    tickets_only: true
  - name: any-key-size
    reason: The key is long enough for the SSH version that is in use, and the guide gives no size.
    missing: &key 'crypto key generate rsa .*'
    extra: *key
    unless: '\d[- ]bit|modulus'
    tickets_only: true
