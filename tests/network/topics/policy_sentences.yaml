# Model-written sentences, and what each must be read as. They follow "An ACL lab. ", unless they are under `alone`.
# A rule is `action source > target service`, with `else` for `otherwise` and `@list`. `-` is an end that was left open.
policy:
  "PC1 may FTP to SRV; PC2 may not. Neither may ping it": permit PC1 > SRV tcp/21; deny PC2 > SRV tcp/21; deny PC1 > SRV ping; deny PC2 > SRV ping
  "The outside host PC1 must not ping the records server SRV": deny PC1 > SRV ping
  "PC1 (LAN 10.1.1.0/24) cannot FTP to SRV": deny PC1 > SRV tcp/21
  "No pings from PC1 to SRV, all else ok": deny PC1 > SRV ping; permit - > - ip else
  "SRV should answer pings from PC1 but not from PC2": permit PC1 > SRV ping; deny PC2 > SRV ping
  "PC1 should reach SRV on port 22, but its pings to SRV should fail": permit PC1 > SRV tcp/22; deny PC1 > SRV ping
  "Keep the 10.1.2.0 network away from SRV": deny 10.1.2.0/24 > SRV ip
  "Block the host TEMP1 from the Sales LAN": deny TEMP1 > Sales LAN ip
  "Block PC1 from SRV": deny PC1 > SRV ip
  "block 10.1.1.0/24 from reaching 10.2.2.0/24": deny 10.1.1.0/24 > 10.2.2.0/24 ip
  "Sales cannot reach HR": deny Sales LAN > HR LAN ip
  "PC1 must not be able to ping PC2": deny PC1 > PC2 ping
  "PC2 shouldn't be allowed to access the web server": deny PC2 > web server ip
  "Only PC1 may telnet to R1": permit PC1 > R1 tcp/23; deny any > R1 vty else
  "only the admin PC can SSH into R2": permit admin PC > R2 tcp/22; deny any > R2 vty else
  "deny web from 10.1.1.0/24 to the server, permit the rest": deny 10.1.1.0/24 > servers tcp/80; deny 10.1.1.0/24 > servers tcp/443; permit - > - ip else
  "Deny Telnet from the guest network to the server": deny Guest LAN > servers tcp/23
  "deny HTTP traffic to SRV from PC1": deny PC1 > SRV tcp/80
  "Prevent PC1 from pinging SRV": deny PC1 > SRV ping
  "Stop the student LAN getting to the staff LAN": deny Student LAN > Staff LAN ip
  "keep 192.168.30.0/24 out of the payroll LAN, everybody else gets in": deny 192.168.30.0/24 > Payroll LAN ip; permit any > Payroll LAN ip else
  "Keep the guest network off the server": deny Guest LAN > servers ip
  "Deny host 192.168.1.10 access to the 192.168.3.0/24 network": deny 192.168.1.10 > 192.168.3.0/24 ip
  "Guests may reach the web server on 80 and 443 but can't ping it or ssh to it": permit Guests LAN > web server tcp/80; permit Guests LAN > web server tcp/443; deny Guests LAN > web server ping; deny Guests LAN > web server tcp/22
  "The kiosk may use DNS and HTTPS, and anything else from it is dropped": permit kiosk PC > - udp/53; permit kiosk PC > - tcp/53; permit kiosk PC > - tcp/443; deny kiosk PC > - ip else
  "let the office browse the web and do DNS lookups but nothing else": permit Office LAN > - tcp/80; permit Office LAN > - tcp/443; permit Office LAN > - udp/53; permit Office LAN > - tcp/53; deny Office LAN > - ip else
  "block telnet + icmp from 10.1.1.0/24": deny 10.1.1.0/24 > - tcp/23; deny 10.1.1.0/24 > - icmp
  "PC1's LAN may only use FTP and ping to the server SRV": permit PC1 LAN > SRV tcp/21; permit PC1 LAN > SRV ping; deny PC1 LAN > SRV ip else
  "VLAN 10 and VLAN 20 must not reach each other": deny VLAN 10 > VLAN 20 ip; deny VLAN 20 > VLAN 10 ip
  "Block all traffic between VLAN 10 and VLAN 30": deny VLAN 10 > VLAN 30 ip; deny VLAN 30 > VLAN 10 ip
  "Isolate Sales from Engineering": deny Sales LAN > Engineering LAN ip; deny Engineering LAN > Sales LAN ip
  "PC1 can't ping PC2 and vice versa": deny PC1 > PC2 ping; deny PC2 > PC1 ping
  "Allow only HTTP from PC1 to SRV": permit PC1 > SRV tcp/80; deny PC1 > SRV ip else
  "Only allow PC1 to reach SRV": permit PC1 > SRV ip; deny any > SRV ip else
  "Allow HTTPS to the server only from 10.0.5.0/24": permit 10.0.5.0/24 > servers tcp/443; deny any > servers tcp/443 else
  "Guests can only reach the Internet": permit Guests LAN > internet ip; deny Guests LAN > any ip else
  "Guests get Internet access only": permit Guests LAN > internet ip; deny Guests LAN > any ip else
  "Block VLAN 30 from the Internet": deny VLAN 30 > internet ip
  "The guest VLAN should have no access to the Finance VLAN": deny Guest LAN > Finance LAN ip
  "Permit TCP port 8080 from PC1 to SRV and deny everything else": permit PC1 > SRV tcp/8080; deny - > - ip else
  "deny UDP 69 from 172.16.1.0/24 to host 172.16.9.5": deny 172.16.1.0/24 > 172.16.9.5 udp/69
  "Block TCP ports 20-21 from PC2 to SRV": deny PC2 > SRV tcp/20-21
  "permit ports 80, 443 and 8443 from Sales to the server": permit Sales LAN > servers tcp/80; permit Sales LAN > servers tcp/443; permit Sales LAN > servers tcp/8443
  "Deny TCP ports above 1023 from PC1 to SRV": deny PC1 > SRV tcp/1024-65535
  "Allow HTTP (port 80) and HTTPS (443) from PC1 to SRV": permit PC1 > SRV tcp/80; permit PC1 > SRV tcp/443
  "Telnet from PC1 to SRV must be blocked": deny PC1 > SRV tcp/23
  "FTP to the server is not allowed": deny - > servers tcp/21
  "PC1 is denied access to SRV": deny PC1 > SRV ip
  "PC3 is blocked from the Sales LAN": deny PC3 > Sales LAN ip
  "Block ping from PC1 to SRV. All other traffic is permitted": deny PC1 > SRV ping; permit - > - ip else
  "Block SSH from PC1 to SRV; everything else should pass": deny PC1 > SRV tcp/22; permit - > - ip else
  "Permit PC1 to SSH to R1 and deny everyone else": permit PC1 > R1 tcp/22; deny any > R1 tcp/22 else
  "Nobody except PC1 may reach SRV": deny any > SRV ip; permit PC1 > SRV ip
  "Block everyone except PC2 from the server": deny any > servers ip; permit PC2 > servers ip
  "Deny the Sales LAN access to SRV, except for PC1": deny Sales LAN > SRV ip; permit PC1 > SRV ip
  "Block all traffic from PC1 to SRV except HTTP": deny PC1 > SRV ip; permit PC1 > SRV tcp/80
  "PC1 may ping SRV but not telnet to it": permit PC1 > SRV ping; deny PC1 > SRV tcp/23
  "Sales may reach the server but not HR": permit Sales LAN > servers ip; deny Sales LAN > HR LAN ip
  "Sales cannot reach HR, but HR can reach Sales": deny Sales LAN > HR LAN ip; permit HR LAN > Sales LAN ip
  "PC1 can reach SRV and PC2 cannot": permit PC1 > SRV ip; deny PC2 > SRV ip
  "PC1 and PC2 must not reach SRV": deny PC1 > SRV ip; deny PC2 > SRV ip
  "Block PC1 from PC2 and PC3": deny PC1 > PC2 ip; deny PC1 > PC3 ip
  "Permit HTTP from PC1 to SRV and deny FTP": permit PC1 > SRV tcp/80; deny PC1 > SRV tcp/21
  "permit HTTP and deny FTP from PC1 to SRV": permit PC1 > SRV tcp/80; deny PC1 > SRV tcp/21
  "Restrict SSH access to R1 to the admin LAN": permit Admin LAN > R1 tcp/22; deny any > R1 vty else
  "Restrict vty access on R2 to 192.168.1.10": permit 192.168.1.10 > R2 vty; deny any > R2 vty else
  "Limit guests to web traffic": permit Guests LAN > - tcp/80; permit Guests LAN > - tcp/443; deny Guests LAN > - ip else
  "Restrict PC1 from accessing SRV": deny PC1 > SRV ip
  "Protect the server from the guest LAN": deny Guest LAN > servers ip
  "SRV must be reachable only from PC1": permit PC1 > SRV ip; deny any > SRV ip else
  "The server should not be accessible from VLAN 20": deny VLAN 20 > servers ip
  "Only PC1 can manage the routers": permit PC1 > routers vty; deny any > routers vty else
  "only hosts in 10.9.9.0/24 may access R1": permit 10.9.9.0/24 > R1 vty; deny any > R1 vty else
  "Hosts on the R1 LAN must not FTP to SRV": deny R1 LAN > SRV tcp/21
  "Users in Marketing are not allowed to use RDP to the file server": deny Marketing LAN > file server tcp/3389
  "Do not allow PC1 to ping R2": deny PC1 > R2 ping
  "Drop ICMP echo from the Internet": deny internet > - ping
  "Allow the Internet to reach the web server on port 443 only": permit internet > web server tcp/443; deny internet > web server ip else
  "Permit established TCP traffic from the Internet and deny all other traffic": permit internet > - established; deny - > - ip else
  "Deny all other traffic to SRV": deny - > SRV ip else
  "deny 192.168.10.0 0.0.0.255, permit any": deny 192.168.10.0/24 > - ip; permit any > - ip else
  "permit any host to reach SRV over HTTPS": permit any > SRV tcp/443
  "PC1 (192.168.1.10) may not telnet to the web server at 10.0.0.80": deny PC1 > 10.0.0.80 tcp/23
  "No one but PC1 may log in to SW1": deny any > SW1 vty; permit PC1 > SW1 vty
  "Engineering may access everything except the HR LAN": permit Engineering LAN > any ip; deny Engineering LAN > HR LAN ip
  "Forbid SNMP and TFTP from the branch LAN to the server": deny Branch LAN > servers udp/161; deny Branch LAN > servers udp/69
  "PC1 -> SRV telnet is denied": deny PC1 > SRV tcp/23
  "The LANs must not talk to each other": deny pcs > pcs ip
  "Block PC1 from SRV. It can still reach PC2": deny PC1 > SRV ip; permit PC1 > PC2 ip
  "Policy:\n- PC1 may use HTTP to SRV\n- PC1 may not ping SRV\n- everything else is allowed": permit PC1 > SRV tcp/80; deny PC1 > SRV ping; permit - > - ip else
  "1. Deny Telnet from PC1 to SRV\n2. Deny FTP from PC2 to SRV\n3. Permit all other traffic": deny PC1 > SRV tcp/23; deny PC2 > SRV tcp/21; permit - > - ip else
  "Students must block Telnet from PC1 to SRV": deny PC1 > SRV tcp/23
  "Beginners write a list that lets only 10.1.1.0/24 through": permit 10.1.1.0/24 > - ip; deny any > - ip else
  "permit tcp 10.0.0.0/24 to host 10.0.2.10 eq 80": permit 10.0.0.0/24 > 10.0.2.10 tcp/80
  "Block ICMP from LAN A to LAN B, and everything else is fine": deny LANA LAN > LANB LAN icmp; permit - > - ip else
  "Restrict VTY access on R1 so only the management PC can SSH in": permit management PC > R1 tcp/22; deny any > R1 vty else
  "Guests may use HTTP only, and staff get full access": permit Guests LAN > - tcp/80; deny Guests LAN > - ip else; permit Staff LAN > any ip
  "VLAN 40 may use HTTPS. No access to VLAN 10": permit VLAN 40 > - tcp/443; deny VLAN 40 > VLAN 10 ip
  # Lists, and where they go.
  "Write an extended ACL named NO-TELNET that stops the Sales LAN from using Telnet to SRV and permits everything else": name NO-TELNET; kind extended @NO-TELNET; deny Sales LAN > SRV tcp/23 @NO-TELNET; permit - > - ip else @NO-TELNET
  "Standard ACL 15 blocks PC1 from the R2 LAN": name 15; kind standard @15; deny PC1 > R2 LAN ip @15
  "Block PC1 from SRV with ACL 120": name 120; deny PC1 > SRV ip @120
  "Block PC1 from SRV. Name the ACL KEEP_OUT": name KEEP_OUT; deny PC1 > SRV ip
  "Block HTTP from PC1 to SRV. Call it WebFilter": name WebFilter; deny PC1 > SRV tcp/80
  "ACL 101 denies FTP from PC1 to SRV, and ACL 102 denies HTTP from PC2 to SRV": name 101; name 102; deny PC1 > SRV tcp/21 @101; deny PC2 > SRV tcp/80 @102
  "Use HTTP_ONLY as the name of the ACL": name HTTP_ONLY
  "Use a named ACL SECOND_ONE for the second and ACL 100 for the first": name 100; name SECOND_ONE
  "Use ACL 10 for Sales and ACL 20 for the vty lines": name 10; subject Sales LAN @10; name 20; place the vty lines @20
  "Create ACL 110 on R1:\n- permit HTTP from PC1 to SRV\n- deny everything else\nApply it inbound on G0/1": name 110; place R1 @110; permit PC1 > SRV tcp/80 @110; deny - > - ip else @110; place Gi0/1 inbound @110
  "Deny PC1 access to SRV, applied outbound on R2 G0/2": deny PC1 > SRV ip; place R2 Gi0/2 outbound
  "Apply ACL 5 to R2 interface G0/0 in the outbound direction": name 5; place R2 Gi0/0 outbound @5
  "On R1, block Telnet from PC1 to SRV": deny PC1 > SRV tcp/23; place R1
  "Put ACL 101 on R1 G0/0 in": name 101; place R1 Gi0/0 inbound @101
  "Block ping from Sales to HR and place it as close to the source as possible": deny Sales LAN > HR LAN ping; place inbound
  "a standard ACL on the vty lines so only the admin PC gets in": permit admin PC > - vty; deny any > - vty else; vty yes
  "ACL MGMT on the vty lines of R1 permits only 10.1.1.10": name MGMT; permit 10.1.1.10 > - vty @MGMT; deny any > - vty else @MGMT; place R1 the vty lines @MGMT
  "an extended acl on the outside interface allowing only 443": permit - > - tcp/443; deny - > - ip else; place facing internet
  "Apply the ACL inbound on the VLAN 20 SVI": place facing VLAN 20 inbound
  "numbered ACLs, not named ACLs": numbered yes; named no
  "access-list 101 deny tcp 10.1.1.0 0.0.0.255 any eq 23\naccess-list 101 permit ip any any\ninterface g0/1\n ip access-group 101 in": entry deny tcp 10.1.1.0 0.0.0.255 any eq telnet @101; entry permit ip any any @101; place Gi0/1 inbound @101
  "ip access-list standard ADMIN\n permit host 10.1.1.5\nline vty 0 4\n access-class ADMIN in": name ADMIN; kind standard @ADMIN; entry permit host 10.1.1.5 @ADMIN; place the vty lines @ADMIN
  "Use `access-list 7 deny 10.3.0.0 0.0.255.255` and permit everything else": entry deny 10.3.0.0 0.0.255.255 @7; entry permit any @7
  # Not wholly understood, so not guessed.
  "Block PC1 from the thingamajig": ""
  "The odd hosts of Sales cannot reach SRV": ""
  "Block web from PC1 to SRV during lunch": ""
  "Restrict access to the server": ""
  "Verify that PC1 can ping PC2": ""
  "Before the ACL goes on, all PCs can ping each other": ""
  "Allow VLANs 10 and 20 on the trunk": ""
  "Keep it simple": ""
  "Allow 45 minutes": ""
alone:
  "add an ACL so Sales cannot reach HR": deny Sales LAN > HR LAN ip
  "Router on a stick. VLAN 10 must not reach VLAN 20": deny VLAN 10 > VLAN 20 ip
  "OSPF on 3 routers, and only PC1 may telnet to R3": permit PC1 > R3 tcp/23; deny any > R3 vty else
  "Static routes. PC1 must ping PC2": ""
  "VLANs 10 and 20 on one switch, so that PC1 cannot ping PC2": ""
  "Troubleshoot OSPF: PC1 cannot reach PC2": ""
  "Troubleshoot ACLs. PC1 can't ping the server": ""
  "SSH on R1, and allow only SSH on the vty lines": ""
  "eBGP. R1 should block 10.9.0.0/16 from ISP": ""
  "Port security: allow only PC1 on Fa0/1": ""
  "Trunks that allow only VLANs 10 and 20": ""
  "The previous admin left an extended ACL that blocks more than it should": ""
  "Create a banner that warns anyone accessing the device that unauthorized access is prohibited": ""
nat:
  "static NAT for the web server 192.168.20.254 to 209.165.202.130": static 192.168.20.254 as 209.165.202.130
  "NAT: map 10.1.1.5 to 203.0.113.5 and 10.1.1.6 to 203.0.113.6": static 10.1.1.5 as 203.0.113.5; static 10.1.1.6 as 203.0.113.6
  "Publish SRV at 198.18.0.9 with static NAT": static SRV as 198.18.0.9
  "NAT. The server 10.0.0.10 is statically mapped to 64.100.50.1": static 10.0.0.10 as 64.100.50.1
  "NAT: forward TCP port 8080 of the outside interface to SRV port 80": static TCP port 80 of SRV as port 8080 of the outside interface
  "NAT with port forwarding of HTTP and HTTPS to the web server": static TCP port 80 of web server as port 80 of a public address; static TCP port 443 of web server as port 443 of a public address
  "Static NAT: 192.168.1.10 port 22 to 203.0.113.4 port 2222": static TCP port 22 of 192.168.1.10 as port 2222 of 203.0.113.4
  "PAT for the inside LANs using a pool called R2POOL with just 209.165.202.129": pool_name R2POOL; pool_first 209.165.202.129; pool_last 209.165.202.129; pool_overload yes; sources lans
  "Dynamic NAT with the pool PUBLIC_ACCESS 209.165.200.226 to 209.165.200.240 netmask 255.255.255.224": pool_name PUBLIC_ACCESS; pool_first 209.165.200.226; pool_last 209.165.200.240; pool_length 27
  "NAT pool 200.1.1.1 - 200.1.1.6/29 with overload": pool_first 200.1.1.1; pool_last 200.1.1.6; pool_length 29; pool_overload yes
  "Dynamic NAT from 209.165.200.224/28 for 10.1.1.0/24": pool_prefix 209.165.200.224/28; sources 10.1.1.0/24
  "Configure PAT on R2 G0/1 using ACL 1": access_list 1; outside yes @R2 Gi0/1
  "PAT on R2. ACL 5 matches 172.16.0.0/16 for NAT": border yes @R2; access_list 5; sources 172.16.0.0/16
  "Create ACL 1 to permit 192.168.0.0/16. Then configure PAT with ACL 1": access_list 1; sources 192.168.0.0/16
  "NAT overload for VLAN 10 and VLAN 20 only": sources VLAN 10; sources VLAN 20
  "PAT. On R1, G0/0 and G0/1 are inside and G0/2 is outside": inside yes @R1 Gi0/0; inside yes @R1 Gi0/1; outside yes @R1 Gi0/2
  "NAT with inside interface G0/1 and outside interface G0/0": inside yes @Gi0/1; outside yes @Gi0/0
  "ip nat pool P1 200.1.1.1 200.1.1.2 netmask 255.255.255.252\nip nat inside source list 3 pool P1 overload\naccess-list 3 permit 10.0.0.0 0.0.0.255": pool_name P1; pool_first 200.1.1.1; pool_last 200.1.1.2; pool_length 30; access_list 3; pool_overload yes; sources 10.0.0.0/24
  "NAT with `ip nat inside source static tcp 10.0.0.5 80 interface g0/1 8080`": outside yes @Gi0/1; static TCP port 80 of 10.0.0.5 as port 8080 of the outside interface
  "DHCP with a pool named STAFF, and PAT": ""
  "NAT and static routes to 10.2.2.0/24": ""
  "standard ACL 1 and PAT": name 1; kind standard @1
