title: port security
nearest: [passwords]
names: |
  (switch ?)?port ?sec(urity)?|sticky( macs?)?|mac (address )?(sticky|limit\w*|lock\w*|filter\w*)|violation modes?|secure macs?
  (max|maximum) (\d+ )?mac( address\w*|s)?|security violations?|psecure
  secure shutdown|violation (restrict|protect|shutdown|counter)
goals: |
  (limit|restrict|lock|tie|bind|maximum|max|only)\w* ~ (macs|mac address\w*|\d+ mac)
  (plug\w*) (in )?~ (own|rogue|unknown|unauthori[sz]ed|personal|different) (laptops?|devices?|pcs?)
  (rogue|unknown|unauthori[sz]ed|stranger\w*|someone|somebody) ~ plug\w* ~ (port|jack|socket|switch)
  port ~ (shuts?|disabl\w+) ~ (unknown|unauthori[sz]ed|different|another|rogue) (laptop|device|pc|mac)
  (1|2|single|known|approved|registered|first) (\w+ )?(device|pc|laptop|mac|computer)s? (per|on each|on every|for each) (\w+ )?(port|jack|socket)
  (lock|tie|bind|pin)\w* (\w+ ){0,4}ports? (down )?to (\w+ ){0,3}(macs?|devices?|pcs?|laptops?)
  restrict & protect & shut ?down
  plug\w* in|plugging|plugs|swap\w* & ports? (to |should |must |will )?(shut|go down|be disabled|lock)\w*|(shut|disabl|kill)\w* (down |off )?the (switch )?port & switch\w*
  ports? ~ (remember|learn|accept|allow)\w* (only )?(the first|1|a single) (device|pc|laptop|mac|computer)
hints: |
  err ?disabled?|violations?|mac flood\w*|(secur\w+|lock\w*( down)?) (the )?(access |switch |unused )*ports
  ports?|jacks?|sockets?|outlets? & (1|2|single|known|approved|authori[sz]ed|specific|company|their own|second|unknown|rogue) (@hosts|macs?)|hubs?|mini switch\w* & only|shut\w*|limit\w*|lock\w*|disabl\w+|@stop
  (un)?plug\w* & laptops?|own|personal|rogue|random|unknown & @stop
  macs?|mac address\w* & limit\w*|lock\w*|only|max\w*|allowed|learn\w*|violat\w+ & ports?|switch\w*
  (wall|desk|lobby|reception|classroom) (ports?|jacks?|sockets?|outlets?) & only|@stop|lock\w*
details: |
  sticky|violation \w+|maximum|max
