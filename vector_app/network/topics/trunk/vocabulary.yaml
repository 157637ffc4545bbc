trunk:
  mode:
    label: Trunk mode
    scopes: [device, port, peer]
    example: "Trunks on two switches, with SW1 in dynamic desirable mode"
    says:
      trunk: [static trunk, static 802.1q trunk, static trunking, manual trunk, manually trunk, hard coded trunk, hardcoded trunk,
              switchport mode trunk, mode trunk, trunk mode on, forced trunk, force trunking, statically configure ... trunk, trunk ... statically,
              unconditional trunk, permanent trunk]
      desirable: [dynamic desirable, dtp desirable, negotiate the trunk, negotiated trunk, trunk ... negotiated by dtp]
      auto: [dynamic auto, dtp auto]
  allowed:
    label: VLANs allowed on trunks
    scopes: [device, port, peer]
    example: "VLANs 10, 20 and 30 on two switches, with trunks allowing only VLANs 10 and 20"
    cues: [allowed, allowed vlans, allowed vlan list, allowed list, allow only, only allow, allow vlans, trunk ... allow, trunk ... carry,
           trunk ... carries, carry only, only carry, prune ... to, restrict ... trunk to, limit ... trunk to,
           switchport trunk allowed vlan]
  allow_all:
    label: Every VLAN allowed on trunks
    scopes: [device, port, peer]
    example: "Trunks on two switches that allow all VLANs"
    says:
      "true": [allow all vlans, all vlans allowed, all vlans are allowed, allow every vlan, no allowed list, no pruning]
      "false": [prune the trunks, prune unused vlans, allowed vlan list, allowed list, restrict the allowed vlans,
                limit the allowed vlans, only the vlans in use, only the required vlans, only the needed vlans, only those vlans,
                only these vlans, vlan pruning]
  native_vlan:
    label: Native VLAN of one trunk
    scopes: [device, port, peer]
    example: "Trunks on three switches. The trunk between SW1 and SW2 has native VLAN 77. The trunk between SW2 and SW3 has native VLAN 88."
  nonegotiate:
    label: DTP turned off
    scopes: [device, port, peer]
    example: "Trunks on two switches, and disable DTP"
    says:
      "true": [nonegotiate, no negotiate, switchport nonegotiate, disable dtp, dtp disabled, dtp is disabled, dtp off, turn off dtp,
               no dtp, without dtp, dtp ... turned off, disable ... negotiation, turn off ... negotiation, no trunk negotiation,
               disable dynamic trunking protocol, stop dtp, kill dtp, negotiation off, negotiation ... disabled, must not negotiate,
               should not negotiate, never negotiate, do not negotiate, no dtp frames, stop ... dtp frames, switch off dtp, suppress dtp,
               not use dtp, not run dtp, not send dtp, not let dtp negotiate, not let ... negotiate, no negotiation on ... trunk]
      "false": [leave dtp on, keep dtp on, dtp enabled]
  lldp:
    label: Neighbours found with CDP and LLDP
    example: "Trunks on two switches, and enable LLDP"
    line: lldp run
    says:
      "true": [lldp, enable lldp, lldp run, cdp and lldp, lldp and cdp, lldp neighbors]
