acl:
  rule:
    label: Traffic rule
    many: true
    scopes: [item]
    item: list
    example: "Extended ACLs: deny web from 10.1.1.0/24 to the server, permit the rest"
  entry:
    label: Access list entry
    many: true
    scopes: [item]
    item: list
    example: "Extended ACLs on one router, with `access-list 101 deny tcp 10.1.1.0 0.0.0.255 any eq 23` and `access-list 101 permit ip any any`"
  name: {label: Access list, many: true, example: An extended ACL named WEB-ONLY}
  kind: {label: Kind of access list, scopes: [item], item: list, example: A standard ACL named KEEP-OUT}
  subject:
    label: Whose traffic the list is for
    scopes: [item]
    item: list
    example: "Block Telnet from PC1 to SRV, and block HTTP from PC2 to SRV. Use ACL 120 for PC2"
  place:
    label: Where the list is applied
    many: true
    scopes: [item]
    item: list
    example: "Block Telnet from PC1 to SRV with an extended ACL, applied inbound on R1"
  remark:
    label: Remark in the list
    scopes: [item]
    item: list
    cues: [remark]
    line: '(access-list {item} )?remark {value}'
    example: 'Standard ACLs, with the remark "Keep the guests out"'
  has_remark:
    label: A remark in each list
    says: {"true": [remark, comment in ... acl, comment in ... list]}
    line: '(access-list \d+ )?remark .+'
    example: "Extended ACLs, each with a remark"
  log:
    label: Denied packets are logged
    says: {"true": [log denied packets, log denied traffic, log dropped packets, log denied, log the denied, log dropped, log the denies, log denies, log keyword, deny with log]}
    line: '(access-list \d+ )?deny .* log'
    example: "Extended ACLs, and log denied packets"
  named:
    label: Named lists
    example: Named standard ACLs
  numbered:
    label: Numbered lists
    example: Numbered extended ACLs
  vty:
    label: A list on the vty lines
    line: 'access-class \S+ in'
    example: "Extended ACLs, with an access class on the vty lines"
