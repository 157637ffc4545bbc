# A word that is not English, and is one slip from one of these (two, if it is long), is read as it.
jargon: >-
  router routers routing route routes switch switches switching static statics default floating ospf ospfv2 ospfv3 eigrp ebgp ibgp isis
  vlan vlans trunk trunks trunking dhcp hsrp vrrp fhrp lacp mpls etherchannel portchannel channel spanning portfast security sticky
  password passwords hostname banner console enable secret encryption address addresses addressing subnet subnets subnetting vlsm ipv4 ipv6
  access standard extended redistribution redistribute reflector preference prepending overload translation gateway redundancy relay
  troubleshoot troubleshooting broken beginner beginners intermediate advanced minutes hours multi multiarea area areas intervlan inter
  subinterface subinterfaces interface interfaces loopback neighbor neighbors native allowed wireless multicast ipsec vxlan firewall
  configure configuration without triangle passive backup stick summarize network networking basic dynamic list lists tree three easy
# Read as they stand, though they are close to a word above.
known: >-
  isps vlsm lldp smtp snmp ldap https sftp tftp pvst mstp rstp pvlan pvlans wlan wlans igrp ripv2 ripng dhcpv6 dhcpv4 ospf3 ospf6 ipv
  routeros subnetted config configs cisco ccna ccnp acls svis vtp lans wans vpls nssa asbr asns ases bgp acl nat pat ssh stp vty cli ios
  pcs dns tcp udp icmp http isp dmz vpn qos ntp gre motd bdr abr cdp
replacements:
  {w/o: without, pls: please, proc: process, prio: priority, pri: priority, ints: interfaces, btwn: between, thx: thanks,
   w/: with, "&": and, "+": and, u: you, plz: please, wanna: want to, neighbour: neighbor, neighbours: neighbors,
   rtr: router, rtrs: routers, rooter: router, rooters: routers, routs: routes, rout: route, switchs: switches, sws: switches,
   pw: password, pws: passwords, pwd: password, pwds: passwords, passwd: password, tshoot: troubleshoot, tshooting: troubleshoot,
   bpg: bgp, gbp: bgp, alc: acl, alcs: acls, shh: ssh, nta: nat, tsp: stp, dhpc: dhcp, defualt: default, adv: advanced,
   intermed: intermediate, interm: intermediate, beg: beginner, begginer: beginner, tshot: troubleshoot, cfg: config, addr: address,
   addrs: addresses, gw: gateway, intf: interface, nbr: neighbor, nbrs: neighbors, redistro: redistribution, rte: route, rtes: routes,
   mins: minutes, min: minutes, minute: minutes, hrs: hours, hour: hours, summarise: summarize, summarised: summarized}
numbers:
  {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13,
   fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fourty: 40,
   fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
# Applied in order, once number words are digits.
rewrites:
  - ['([2-9])0 ([1-9])(?= (minutes|routers|switches|hosts|pcs|devices|students))', '\1\2']
  - ['(?:a |1 )hundred', '100']
  - ['(\d) hundred', '\g<1>00']
  - ['(?:a |1 )?thousand', '1000']
  - ['half (?:a )?dozen', '6']
  - ['(?:a |1 )?dozen', '12']
  - ['(?:a |1 )?(?:pair|couple) of|a couple', '2']
  - ['(?:a )?trio of', '3']
  - ['t shoot', 'troubleshoot']
  - ['v lan(s?)', 'vlan\1']
  - ['ip v([46])', 'ipv\1']
# Enough of other languages to notice them, and to pick out counts, times and a few subjects.
foreign_markers: >-
  quero preciso uma um pra para com sobre em configurar laboratorio necesito quiero una los las con por favor de del y en el la que
  je veux voudrais une pour avec des les mes sur et deux trois du ich brauche mochte ein eine einen mit und fur zwei drei bitte ubung
  vorrei voglio di che ik wil een voor graag chce prosze dla bir icin ve ile saya dengan untuk buat tolong toi voi cho
translations:
  "1": um uma uno una un une ein eine einen einem один одна 一
  "2": dois duas dos deux zwei due twee два две двух 两 二
  "3": tres trois drei tre drie три трех 三
  "4": quatro cuatro quatre vier quattro четыре четырех 四
  "5": cinco cinq funf cinque vijf пять 五
  "6": seis sechs sei шесть 六
  routers: roteador roteadores enrutador enrutadores routeur routeurs routern маршрутизатор маршрутизатора маршрутизаторов маршрутизаторах роутер роутера 台路由器 路由器 ルーター 台のルーター
  switches: conmutador conmutadores commutateur commutateurs коммутатор коммутатора коммутаторов 台交换机 交换机 スイッチ
  minutes: minutos minuten minuti минут 分钟
  hours: hora horas heure heures stunde stunden ora ore час часа 小时 个小时
  30 minutes: 半小时 полчаса
  beginner: iniciante iniciantes principiante principiantes debutant debutants anfanger facil facile начальный 初级
  intermediate: intermediario intermedio intermediaire mittel средний 中级
  advanced: avancado avanzado avance avanzato fortgeschritten fortgeschrittene продвинутый 高级
  troubleshoot: depannage fehlersuche 排错 故障
  faults: pannes fallas fallos falhas fehler
  without: sem sin sans ohne kein senza без
  extended: estendida extendida etendue erweiterte расширенный 扩展
  static routing: estatica estaticas estatico statique statiques statische statisches statiche статическая 静态路由
  passwords: senha senhas contrasena contrasenas passworter пароли 密码
  router on a stick: 单臂路由
