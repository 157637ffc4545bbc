# Model-written and model-labelled, after the rules. The rules have since been taught the forms that they refused.
creating:
  "we need six routers arranged in a circle": R1-R2 R2-R3 R3-R4 R4-R5 R5-R6 R1-R6
  "a pair of switches linked together, two PCs apiece": SW1-SW2 PC1-SW1 PC2-SW1 PC3-SW2 PC4-SW2
  "Start with a router. Attach two switches to it. Put a server on each switch.": R1-SW1 R1-SW2 SRV1-SW1 SRV2-SW2
  "a core switch with three routers hanging off it": R1-SW1 R2-SW1 R3-SW1
  "chain 3 routers and put a host on both ends": R1-R2 R2-R3 PC1-R1 PC2-R3
  "router on a stick with two PCs": R1-SW1 PC1-SW1 PC2-SW1
  "3 routers where every router connects to every other router": R1-R2 R2-R3 R1-R3
  "set up routers called North, South and East in a triangle": North-South East-South East-North
  "one server and two clients on a single switch": SRV1-SW1 PC1-SW1 PC2-SW1
  "a hub and spoke network with 3 routers": R1-R2 R1-R3
  "two routers joined by two parallel links": R1-R2 R1-R2
  "creat a squre of switchs": SW1-SW2 SW2-SW3 SW3-SW4 SW1-SW4
changing:
  "plug a printer into R2": +PC2-R2
  "R2 gets a switch with 2 hosts": +R2-SW1 +PC2-SW1 +PC3-SW1
  "could you link R3 up with R1?": +R1-R3
  "cut the cable between R1 and R2": -R1-R2
  "we don't need R3 any more": -R2-R3
  "delete all the PCs": -PC1-R1
  "between R2 and R3, insert another router": -R2-R3 +R2-R4 +R3-R4
  "call R3 Paris": -R2-R3 +Paris-R2
  "PC1's IP should be 172.16.0.5/24": +PC1=172.16.0.5/24
  "put the R1-R2 link in 10.9.9.0/30": +R1=10.9.9.1/30 +R2=10.9.9.2/30
  "add two more routers and connect both of them to R3": +R3-R4 +R3-R5
  "swap PC1 for a server": -PC1-R1 +R1-SRV1
  "connect R1 Gi0/4 to R3 Gi0/4 and remove R2": +R1-R3 -R1-R2 -R2-R3
  "add a web server named www behind R3": +R3-www
  "move the PC over to R2": -PC1-R1 +PC1-R2
  "every router without a PC should get one": +PC2-R2 +PC3-R3
  "new access switch on R2, vlan 40": +R2-SW1 +SW1=40
  "make R1 and R3 neighbours": +R1-R3
