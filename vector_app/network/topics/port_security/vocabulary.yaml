port_security:
  enabled:
    label: Secure port
    scopes: [device, port]
    example: "Port security on one switch, on ports Fa0/5 and Fa0/6"
  maximum:
    label: Most MAC addresses on a secure port
    scopes: [device, port]
    example: "Port security with a maximum of 3 addresses"
    cues: [maximum, max, maximum mac addresses, max mac addresses, maximum addresses, at most, up to, no more than, limit ... to, port allows,
           mac addresses, mac address, macs, mac, addresses per port, devices per port, device per port, mac addresses per port, cap ... at, limit of]
  sticky:
    label: Sticky learning
    scopes: [device, port]
    example: "Port security with sticky MAC addresses"
    says:
      "true": [sticky, sticky mac, sticky mac addresses, sticky macs, sticky learning, mac address sticky, sticky addresses,
               learn ... into the running config, remember ... mac, remember ... addresses, remember ... device,
               stickily, save ... learned ... addresses, keep ... learned ... addresses, learn and save, learn and keep, learn and remember,
               learn dynamically and save, dynamically learn and save, learn dynamically and add, dynamically learn and add,
               save ... running config, add ... running config, written ... running config, saved to the config]
      "false": [dynamic learning, dynamically learned, learn ... dynamically]
  mac:
    label: Secure MAC address
    many: true
    scopes: [device, port]
    example: "Port security, with the static MAC address aaaa.bbbb.1234 on Fa0/1"
  static:
    label: The PC's own MAC address, typed in
    scopes: [device, port]
    example: "Port security, with a static secure MAC address on each port"
    says:
      "true": [static mac, static mac address, static secure mac, static secure mac address, static secure address, manually ... mac address,
               statically ... mac address, hard code ... mac, hardcode ... mac]
  violation:
    label: Violation mode
    scopes: [device, port]
    example: "Port security with violation mode protect"
    says:
      restrict: [restrict, violation restrict, restrict mode, violation mode restrict, drop ... and log, drop ... and count,
                 drop ... without shutting down, drop anything else without shutting down, drop ... without disabling ... port, drop ... keep ... port up]
      protect: [violation protect, protect mode, violation mode protect, violation ... protect, mode protect, protect on violation,
                use protect, uses protect, with protect, set to protect, silently drop, drop ... silently]
      shutdown: [violation shutdown, shutdown mode, violation mode shutdown, violation ... shutdown, shutdown on violation,
                 shut down on ... violation, shutdown ... on ... violation, shut ... port on ... violation, shutdown violation,
                 err disable on ... violation, err disable ... port on ... violation,
                 disable ... port on ... violation, violation ... shuts ... down, violation ... disables the port, mode shutdown]
  aging:
    label: Aging time of secure addresses
    unit: minutes
    scopes: [device, port]
    example: "Port security with an aging time of 10 minutes"
    cues: [aging, ageing, aging time, ageing time, aging timer, age out, age ... after, age out after]
  aging_type:
    label: Aging type
    scopes: [device, port]
    example: "Port security with an aging time of 10 minutes, aging type inactivity"
    says:
      inactivity: [inactivity, aging type inactivity, type inactivity, of inactivity]
      absolute: [absolute, aging type absolute, type absolute, absolute aging]
  rogue:
    label: A stranger on a secure port
    scopes: [device, port]
    example: "Port security, then plug in a rogue laptop"
    says:
      "true": [rogue laptop, rogue pc, rogue host, rogue device, plug in ... rogue laptop, plug in ... rogue pc, plug in ... rogue device,
               connect ... rogue laptop, unauthorized device, unauthorised device, unauthorized laptop, unauthorized pc, unauthorized host,
               intruder, attacker laptop, trigger ... violation, cause ... violation, force ... violation, create ... violation,
               test ... violation, simulate ... violation, provoke ... violation, change ... mac address, spoof ... mac, swap ... pc]
  counter:
    label: The violation counter
    example: "Port security, and have them see the violation counter"
    says:
      "true": [violation counter, violation count, see ... violation counter, check ... violation counter, watch ... violation counter,
               security violation count, count ... violations, counter ... increment, counter ... go up]
  recovery:
    label: Recovery of a disabled port
    example: "Port security, and have them bring the disabled port back"
    says:
      "true": [recover ... port, recover from ... err disabled, recover ... err disabled port, recover ... errdisabled port, re enable ... port, reenable ... port,
               bring ... port back, bring disabled port back, recover disabled port, bring it back, clear ... err disabled, restore ... port, bounce ... port, recover it]
  recovery_interval:
    label: Automatic recovery after
    unit: seconds
    scopes: [device]
    example: "Port security, with errdisable recovery after 60 seconds"
    cues: [errdisable recovery, errdisable recovery after, recovery after, recover after, err disable recovery, errdisable recovery interval, recovery interval, auto recovery,
           automatic recovery, recover automatically after, automatically recover, auto recover]
