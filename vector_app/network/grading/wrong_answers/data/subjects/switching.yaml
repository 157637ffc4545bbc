mistakes:
  - {name: a negotiated trunk, line: switchport mode trunk, becomes: [switchport mode dynamic desirable]}
  - {name: a port that may become a trunk, line: switchport mode access, becomes: [switchport mode dynamic desirable]}
  - {name: every VLAN allowed, line: 'switchport trunk allowed vlan [\d,-]+', becomes: [switchport trunk allowed vlan all]}
  - {name: VLAN 1 allowed too, line: '(switchport trunk allowed vlan) ([\d,-]+)', becomes: ['\1 1,\2']}
  - {name: a native subinterface, line: 'encapsulation dot1Q \d+', becomes: ['\g<0> native']}
  - {name: a channel with no protocol, line: '(channel-group \d+ mode) (active|passive|desirable|auto)', becomes: ['\1 on']}
  - {name: the highest bridge priority, line: '(spanning-tree vlan \S+ priority) \d+', becomes: ['\1 61440']}
  - {name: protect for restrict, line: '(switchport port-security violation) restrict', becomes: ['\1 protect']}

choices:
  - {name: bridge priority, line: 'spanning-tree vlan \S+ priority (\d+)', stated_by: VALUE}
  - {name: port cost, line: 'spanning-tree (?:vlan \S+ )?cost (\d+)', stated_by: 'cost\b[^.]*\b(of|to) VALUE|cost VALUE'}

excuses:
  - name: only-encapsulation
    reason: The line restates a default, since 802.1Q is the only encapsulation that these switches have.
    missing: switchport trunk encapsulation dot1q
  - name: either-lacp-mode
    reason: The channel runs LACP as asked, and nothing says which end is active.
    missing: 'channel-group \d+ mode active'
    extra: 'channel-group \d+ mode passive'
    same: channel-members
    unless: '(active|passive) mode'
  - name: vlan-made-by-its-port
    reason: A switch creates a port's access VLAN by itself, and one more VLAN with nothing in it does no harm.
    extra: 'vlan \d+'
    when: 'Create VLAN \d+, put these ports'
  - name: more-recovery-causes
    reason: Ports that port security disabled come back as asked, and nothing is said of other causes.
    extra: errdisable recovery cause bpduguard
