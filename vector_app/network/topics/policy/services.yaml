# How a guide names a service. Any other is given by its protocol and port.
shown:
  ip: all traffic
  ping: ping
  echo-reply: ping replies
  established: replies on open TCP connections
  vty: remote logins
  tcp/21: FTP (TCP 21)
  tcp/22: SSH (TCP 22)
  tcp/23: Telnet (TCP 23)
  tcp/25: SMTP (TCP 25)
  tcp/53: DNS over TCP (port 53)
  tcp/80: HTTP (TCP 80)
  tcp/110: POP3 (TCP 110)
  tcp/143: IMAP (TCP 143)
  tcp/443: HTTPS (TCP 443)
  tcp/3389: RDP (TCP 3389)
  udp/53: DNS (UDP 53)
  udp/67: DHCP (UDP 67)
  udp/69: TFTP (UDP 69)
  udp/123: NTP (UDP 123)
  udp/161: SNMP (UDP 161)
  udp/514: syslog (UDP 514)
# How requests name them.
said:
  web: [tcp/80, tcp/443]
  web browsing: [tcp/80, tcp/443]
  website: [tcp/80, tcp/443]
  web site: [tcp/80, tcp/443]
  web page: [tcp/80, tcp/443]
  intranet site: [tcp/80, tcp/443]
  browse: [tcp/80, tcp/443]
  surf: [tcp/80, tcp/443]
  secure web: [tcp/443]
  http: [tcp/80]
  www: [tcp/80]
  https: [tcp/443]
  ssl: [tcp/443]
  tls: [tcp/443]
  ftp: [tcp/21]
  ftp data: [tcp/20]
  sftp: [tcp/22]
  ssh: [tcp/22]
  secure shell: [tcp/22]
  telnet: [tcp/23]
  telnetting: [tcp/23]
  sshing: [tcp/22]
  smtp: [tcp/25]
  email: [tcp/25, tcp/110, tcp/143]
  e mail: [tcp/25, tcp/110, tcp/143]
  mail: [tcp/25, tcp/110, tcp/143]
  pop3: [tcp/110]
  imap: [tcp/143]
  dns: [udp/53, tcp/53]
  name resolution: [udp/53, tcp/53]
  dhcp: [udp/67]
  bootps: [udp/67]
  tftp: [udp/69]
  ntp: [udp/123]
  snmp: [udp/161]
  syslog: [udp/514]
  ldap: [tcp/389]
  smb: [tcp/445]
  file sharing: [tcp/445]
  sql: [tcp/1433]
  mysql: [tcp/3306]
  rdp: [tcp/3389]
  remote desktop: [tcp/3389]
  vnc: [tcp/5900]
  sip: [udp/5060]
  ping: [ping]
  pinging: [ping]
  echo: [ping]
  icmp echo: [ping]
  echo request: [ping]
  icmp echo request: [ping]
  echo reply: [echo-reply]
  echo replies: [echo-reply]
  icmp echo reply: [echo-reply]
  icmp echo replies: [echo-reply]
  ping reply: [echo-reply]
  ping replies: [echo-reply]
  icmp: [icmp]
  tcp: [tcp]
  udp: [udp]
  established: [established]
  established tcp: [established]
  tcp established: [established]
  return traffic: [established, echo-reply]
  replies: [established, echo-reply]
  vty: [vty]
  vty line: [vty]
  vty 0 4: [vty]
  log in: [vty]
  log into: [vty]
  log on: [vty]
  login: [vty]
  manage: [vty]
  administer: [vty]
  remote access: [vty]
  remote login: [vty]
  remote management: [vty]
  management access: [vty]
  administrative access: [vty]
