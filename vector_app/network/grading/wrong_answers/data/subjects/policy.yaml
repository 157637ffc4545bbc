mistakes:
  - {name: permit for deny, line: '(.*)\bdeny (.*)', becomes: ['\1permit \2']}
  - {name: deny for permit, line: '(.*)\bpermit (.*)', becomes: ['\1deny \2']}
  - {name: any for a subnet, line: '(.*\b(?:permit|deny) .*?)\b[\d.]{7,} 0\.[\d.]+(.*)', becomes: ['\1any\2']}
  - {name: any for a host, line: '(.*\b(?:permit|deny) .*?)host \S+(.*)', becomes: ['\1any\2']}
  - {name: a subnet for a host, line: '(.*\b(?:permit|deny) .*?)host (\d+\.\d+\.\d+)\.\d+(.*)', becomes: ['\1\2.0 0.0.0.255\3']}
  - {name: every port for one, line: '(.*\b(?:permit|deny) .*) eq \S+', becomes: ['\1']}
  - {name: every protocol for one, line: '(.*\b(?:permit|deny)) (?:tcp|udp|icmp) (.*?)( eq \S+| established| echo\S*)?', becomes: ['\1 ip \2']}
  - {name: UDP for TCP, line: '(.*\b(?:permit|deny)) tcp (.*?)( established)?', becomes: ['\1 udp \2']}
  - {name: only TCP for every protocol, line: '(.*\b(?:permit|deny)) ip (.*)', becomes: ['\1 tcp \2']}
  - {name: only TCP and ICMP for every protocol, line: '((?:access-list \d+ )?(?:permit|deny)) ip (.*)', becomes: ['\1 tcp \2', '\1 icmp \2']}
  - {name: one more port let in, line: '((?:access-list \d+ )?)deny (?:ip|tcp) (.*?)( eq \S+)?', becomes: ['\1permit tcp \2 eq 8080', '\g<0>']}
  - {name: one more port shut out, line: '((?:access-list \d+ )?)permit ip any any', becomes: ['\1deny tcp any any eq 8080', '\g<0>']}
  - {name: everyone else let in, line: '((?:access-list \d+ )?)(?:\d+ )?permit (?:host )?[\d. ]+', becomes: ['\g<0>', '\1permit any']}
  - {name: every other route let through, line: '(ip prefix-list \S+) (?:seq \d+ )?permit \S+', becomes: ['\g<0>', '\1 seq 900 permit 0.0.0.0/0 le 32']}
  - {name: longer prefixes too, line: 'ip prefix-list .* \S+/\d+', becomes: ['\g<0> le 32']}
  - {name: only the default route, line: '(ip prefix-list .* 0\.0\.0\.0/0) le 32', becomes: ['\1']}
  - {name: inside for outside, line: ip nat outside, becomes: [ip nat inside]}
  - {name: outside for inside, line: ip nat inside, becomes: [ip nat outside]}
  - {name: the NAT addresses swapped, line: '(ip nat inside source static) ([\d.]+) ([\d.]+)', becomes: ['\1 \3 \2']}
  - {name: one port forwarded for a whole address, line: '(ip nat inside source static) ([\d.]+) ([\d.]+)', becomes: ['\1 tcp \2 80 \3 80']}

choices:
  - {name: longest prefix, line: '.* le (\d+).*', stated_by: ''}
  - {name: shortest prefix, line: '.* ge (\d+).*', stated_by: ''}
  - {name: a port, line: '.*\b(?:eq|neq|gt|lt) (\S+).*', stated_by: ''}
  - {name: sequence number, line: '(?:ip prefix-list \S+ seq |route-map \S+ \S+ )?(\d+)(?: (?:permit|deny) .*)?', stated_by: 'sequence( number)? VALUE'}
  - name: access list's name or number
    line: '(?:access-list|ip access-list \S+|ip access-group|access-class|ip nat inside source list) (\S+)(?: .*)?'
    stated_by: '(list|ACL|named|number(ed)?) VALUE|`VALUE`'
    is_label: true
  - name: route filter's name
    line: '(?:ip prefix-list|route-map|neighbor \S+ (?:prefix-list|route-map)|match ip address prefix-list) (\S+)(?: .*)?'
    stated_by: '(?-i:VALUE)'
    is_label: true

excuses:
  - name: same-filtering
    reason: Where it is applied, the list decides every packet that can come by as the solution's does.
    missing: &entry '(?:access-list \d+ |\d+ )?(?:permit|deny) .*|ip access-list \S+ \d+'
    extra: *entry
    same: filtering
  - name: more-translated
    reason: All that was asked for is translated as asked, and nothing says that other addresses must not be.
    missing: &translation '(?:access-list \d+ |\d+ )?(?:permit|deny) .*|ip nat inside source list .*'
    extra: *translation
    same: translation
    unless: no other inside host|with access list
  - name: applied-once-more
    reason: The list is applied where it is needed, and in one more place, where it need not stop anything.
    extra: 'ip access-group .*'
  - name: parts-refused-too
    reason: The parts of a prefix that is refused may be refused with it.
    missing: 'ip prefix-list \S+ seq \d+ deny [\d./]+'
    extra: 'ip prefix-list \S+ seq \d+ deny [\d./]+ le 32'
    same: refused-prefixes
