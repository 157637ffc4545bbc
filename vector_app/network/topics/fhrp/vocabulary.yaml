fhrp:
  protocol:
    label: First-hop protocol
    scopes: [device, vlan, lan]
    example: "A redundant gateway with VRRP"
    says:
      hsrp: [hsrp, hot standby router protocol, hot standby routing protocol]
      vrrp: [vrrp, virtual router redundancy protocol]
  version:
    label: HSRP version
    scopes: [device, vlan, lan]
    example: "HSRP version 2 on two routers"
    cues: [hsrp version, standby version, version]
    says:
      "1": [hsrpv1, hsrp v1]
      "2": [hsrpv2, hsrp v2]
  group:
    label: Gateway group
    scopes: [device, vlan, lan]
    example: "HSRP on two routers, group 7"
    cues: [group, hsrp group, vrrp group, standby group, group number, group id, vrid, virtual router id]
  group_is_vlan:
    label: The VLAN's number as its group
    example: "HSRP on the SVIs of two multilayer switches, with the VLAN number as the group"
    says:
      "true": [vlan number as ... group, vlan id as ... group, vlan numbers as ... group, group ... same as the vlan, group ... matches the vlan,
               group ... matching the vlan, group ... match the vlan, group ... equals the vlan, group ... equal to the vlan,
               group ... is the vlan number, group ... is the vlan id]
  address:
    label: Virtual address
    many: true
    scopes: [device, vlan, lan]
    example: "HSRP on two routers with virtual IP 10.1.1.254"
    cues: [virtual ip, virtual address, virtual ip address, vip, virtual gateway, virtual router, standby ip, standby address,
           hsrp address, hsrp ip, vrrp address, vrrp ip, shared address, shared gateway, shared ip, floating ip, virtual,
           virtual gateway address, virtual default gateway, shared gateway address, floating address, hsrp gateway, vrrp gateway]
  address_number:
    label: Virtual address's place in the subnet
    scopes: [vlan, lan]
    example: "HSRP on two routers, with .254 as the virtual address"
  role:
    label: Role in the gateway group
    scopes: [device, vlan, lan]
    example: "HSRP on two routers, where R2 is active"
    says:
      active: [active, active router, active gateway, hsrp active, master, vrrp master, primary, primary gateway, preferred,
               preferred gateway, prefer, normally forwards, normally carry ... traffic, carry ... traffic normally,
               forward ... normally, main gateway, win ... election, wins]
      standby: [standby, standby router, standby gateway, hsrp standby, backup, vrrp backup, backup gateway, secondary, stands by,
                back it up, backing it up, spare, on standby]
  priority:
    label: Gateway priority
    scopes: [device, vlan, lan]
    example: "HSRP on two routers, with priority 150 on R1"
    cues: [priority, hsrp priority, vrrp priority, standby priority, priorities, higher priority, lower priority]
  preempt:
    label: Pre-emption
    scopes: [device, vlan, lan]
    example: "HSRP on two routers, with preempt"
    says:
      "true": [preempt, preemption, pre empt, pre emption, preempts, preempting, take back ... role, takes back over, take back over,
               reclaim ... role, regain ... role, take over again, take ... back, take over again when it comes back,
               active again, master again, resume ... role, reclaim, fail back, failback]
  hello:
    label: Gateway hello time
    unit: seconds
    scopes: [device, vlan, lan]
    example: "HSRP on two routers, with a hello of 1 second"
    cues: [hello, hello time, hello timer, hello interval, hellotime, advertisement interval, advertise, advertisement timer]
  hold:
    label: Gateway hold time
    unit: seconds
    scopes: [device, vlan, lan]
    example: "HSRP on two routers, with a hold time of 15 seconds"
    cues: [hold, hold time, hold timer, holdtime]
  key:
    label: Gateway authentication key
    scopes: [device, vlan, lan]
    example: 'HSRP on two routers, with the authentication key "Spare1"'
    cues: [authentication key, hsrp key, vrrp key, hsrp password, vrrp password, key string, hsrp authentication,
           vrrp authentication, authentication string, authentication password, key]
  md5:
    label: MD5 for the gateway key
    scopes: [device, vlan, lan]
    example: "HSRP on two routers, with MD5 authentication"
    line: '(standby|vrrp) \d+ authentication md5 .*'
    says:
      "true": [md5, md5 authentication]
  track:
    label: Uplink tracking
    scopes: [device, vlan, lan]
    example: "HSRP on three routers, with interface tracking"
    says:
      "true": [tracking, interface tracking, object tracking, uplink tracking, track ... uplink, track ... wan, track ... upstream,
               track ... link, track ... interface, track]
  tracked:
    label: Tracked interface
    scopes: [device, vlan, lan]
    example: "HSRP on three routers, where R1 tracks Gi0/1"
    cues: [track, tracking, track ... interface, track ... uplink, tracking of, tracking on]
  decrement:
    label: Priority lost with the tracked interface
    scopes: [device, vlan, lan]
    example: "HSRP on three routers, with tracking and a decrement of 30"
    cues: [decrement, decrement by, decrementing by, decrement ... by, drop ... by, lower ... by, reduce ... by, decrease ... by,
           lose, subtract, fall by]
  share_load:
    label: Each gateway active for some VLANs
    example: "HSRP on the SVIs of two multilayer switches, with load sharing"
    says:
      "true": [load sharing, share the load, load balance ... vlans, hsrp load balancing, vrrp load balancing, alternate ... active,
               split the vlans, active for half, different active ... vlan]
  failover:
    label: A failover to watch
    example: "HSRP on two routers. Students should fail the link and watch the failover."
    says:
      "true": [watch ... failover, test ... failover, verify ... failover, observe ... failover, see ... failover, demonstrate ... failover,
               show ... failover, confirm ... failover, prove ... failover, simulate ... failure, failover test, fail ... link,
               fail the active, shut ... active, pull ... cable, unplug ... active, watch ... take over, see ... take over,
               verify ... takes over, confirm ... takes over, failover, fail over]
