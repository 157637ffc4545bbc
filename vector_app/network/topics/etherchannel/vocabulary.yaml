etherchannel:
  group:
    label: Channel number
    many: true
    scopes: [device, port, peer]
    example: "EtherChannel on two switches, using channel-group 5"
    cues: [channel group, portchannel, channel number]
  mode:
    label: Channel mode
    scopes: [device, port, peer, item]
    item: port-channel
    example: "EtherChannel on two switches, with SW1 active and SW2 passive"
    says:
      active: [active, lacp active, mode active, active mode, active active, active on both ends, active on both sides, initiates, initiate ... negotiation,
               actively negotiate, start ... negotiation]
      passive: [passive, lacp passive, mode passive, passive mode, only responds, just responds, only answers, only listens, passively,
                waits to be asked, waits, responds]
      "on": [mode on, on mode, static etherchannel, static channel, static port channel, static bundle, static lag,
             manual etherchannel, unconditional etherchannel, static link aggregation, no negotiation protocol, without ... negotiation protocol,
             without negotiation, no lacp or pagp, neither lacp nor pagp, forced on, hard coded on, statically bundled, bundle ... statically,
             unconditionally, manual bundle, no protocol]
  lacp:
    label: LACP
    scopes: [device, port, peer, item]
    item: port-channel
    example: "EtherChannel with LACP on two switches"
    says:
      "true": [lacp, 802.3ad, link aggregation control protocol, open standard protocol, open standard, ieee standard,
               standards based, industry standard, vendor neutral]
  links:
    label: Links in each channel
    example: "EtherChannel on two switches, with 4 links in each channel"
    cues: [links in each channel, links per channel, links per bundle, links in the bundle, links in the channel, member links,
           member ports, members, ports per channel, ports in each channel, link etherchannel, port etherchannel, link bundle,
           link lacp, port lacp]
  load_balance:
    label: Load balancing
    scopes: [device]
    example: "EtherChannel on two switches, load balanced by src-dst-mac"
    line: "port-channel load-balance {value}"
    says:
      src-mac: [src mac, load balance ... src mac, load balance ... source mac,
                balance ... source mac, hash ... source mac]
      dst-mac: [dst mac, load balance ... dst mac, load balance ... destination mac,
                balance ... destination mac, hash ... destination mac]
      src-dst-mac: [src dst mac, load balance ... src dst mac, load balance ... source and destination mac,
                    balance ... source and destination mac, hash ... source and destination mac, balance ... source / destination mac, hash ... source / destination mac]
      src-ip: [src ip, load balance ... src ip, load balance ... source ip,
               balance ... source ip, hash ... source ip]
      dst-ip: [dst ip, load balance ... dst ip, load balance ... destination ip,
               balance ... destination ip, hash ... destination ip]
      src-dst-ip: [src dst ip, load balance ... src dst ip, load balance ... source and destination ip,
                   balance ... source and destination ip, hash ... source and destination ip, balance ... source / destination ip, hash ... source / destination ip]
