# Regular expressions over tokens. A word in capitals is a kind of token or a part, and (name: ...) is a named group,
# which may be used twice. The first pattern that fits wins.
parts:
  SORT: (ROLE|DEVICE)* (DEVICE|DEVICES)
  ONE_SORT: (ROLE|DEVICE)* DEVICE
  NOT_A_COUNT: (?! ROLE|DEVICE|DEVICES|WORD)
  LATER_NAMES: (AND (NAME|WORD|ROLE|A) (?! ROLE|DEVICE|DEVICES|NAME|SHAPE|ORDINAL|LINK))*
  SETTINGS: ((AND? (WITH|TO))? PROPERTY (NUMBER (AND NUMBER NOT_A_COUNT)*))?
  DONE: (?= AND|STOP|$)
  REFS: OLD (AND OLD)*
  # A list that ends a clause leaves its last item to the next clause, if that is where it belongs.
  LAST_REFS: OLD (AND OLD (?! TO|FROM|WITH|PROPERTY|ADDRESS|CALLED|SET|GIVE|CONNECT))*
  SOME: (REFS|NEW)
  LAST: (LAST_REFS|NEW)
  JOINS: (SET? (CONNECT|LINK))
  CABLE: ((ADD|SET)? (again:ORDINAL|ROLE|NUMBER)? (CONNECT|LINK))
  SETS: (SET|GIVE|ADD|MOVE)
  VALUE: (ADDRESS|NUMBER|OLD|NEW)
  WHICH_LINK: ((TO? LINK TO|TO? LINK? TOWARD) (peer:OLD))?

# From tokens to phrases that name devices: OLD ones, or NEW ones.
phrases:
  - [ends, "(all:EACH|ALL|THE NUMBER) END"]
  - [named, "(port:PORT) (OF|TO) (THE? ONE_SORT)? (name:NAME) (?! PORT)"]
  - [named, "(THE? (sort:ONE_SORT))? (name:NAME) (?! DEVICE|DEVICES) ((TO|WITH)? (port:PORT) (?! (OF|TO) NAME (?! TO? PORT)))?"]
  - [sorted, "THE? (sort:ONE_SORT) (number:NUMBER) NOT_A_COUNT (TO? (port:PORT))?"]
  - [sorted, "(EACH|ALL) OF? THE? NUMBER? (sort:SORT)"]
  - [sorted, "THE (ordinal:ORDINAL)? NUMBER? (sort:SORT) (?! NAME) (TO? (port:PORT))?"]
  - [pronoun, "THE (ordinal:ORDINAL) NUMBER NOT_A_COUNT"]
  - [pronoun, "(EACH|ALL) (?! NAME) (OF? THEM|NUMBER NOT_A_COUNT)? | THEM (ALL|EACH)? | IT (port:PORT)? | EVERYTHING"]
  - - new
    - >-
      (?= A? SHAPE OF | (?<! TO|A|AND|CONNECT|DEVICES)) A? (shape:SHAPE) (OF|WITH)? (count:NUMBER)? (sort:SORT)
      (CALLED? (names:NAME LATER_NAMES))? (setting:SETTINGS)
  - - new
    - >-
      (A? (count:NUMBER) (shape:SHAPE|CONNECT|LINK)?|A)? (sort:(ROLE|DEVICE)* DEVICES)
      (CALLED (names:. LATER_NAMES) | (names:NAME (AND NAME)*))? (setting:SETTINGS)
  - - new
    - >-
      (A? (count:NUMBER)|A)? ORDINAL? (sort:ONE_SORT) (shape:SHAPE)?
      (CALLED (names:.) | (names:NAME))? (setting:SETTINGS)
  - [new, "A (shape:SHAPE) (?= STOP|$|WITH|AND) (?<= ADD A SHAPE)"]
  - [new, "(A|(count:NUMBER)) (sort:WORD|ROLE) (?! LINK|ROLE|WORD|DEVICE|DEVICES) (CALLED (names:.))?"]
  - [named, "THE? (name:WORD|ROLE) (?! LINK|ROLE|DEVICE|DEVICES)"]

# From phrases to clauses. One with no `a` carries on about the devices that were named last.
clauses:
  - [cut, "(REMOVE|DISCONNECT) ROLE? LINK (BETWEEN|FROM|CONNECT)? (a:OLD) (AND|TO|DASH|WITH) (b:OLD) DONE"]
  - [cut, "(REMOVE|DISCONNECT) (a:OLD) (AND|TO|DASH)? (b:OLD) LINK DONE"]
  - [cut, "(REMOVE|DISCONNECT) (a:OLD) LINK (TO|WITH) (b:LAST_REFS) DONE"]
  - [cut, "(REMOVE|DISCONNECT) (a:REFS) FROM (b:LAST_REFS) DONE"]
  - [cut, "DISCONNECT (a:REFS) TO (b:LAST_REFS) DONE"]
  - [cut, "DISCONNECT (a:OLD) (AND|DASH) (b:OLD) (FROM MUTUALLY)? (?! AND OLD DONE) DONE"]
  - [cut, "(DISCONNECT | (REMOVE|DISCONNECT) OLD? LINK (OF|TO|FROM)) (a:LAST_REFS) DONE"]
  - [remove, "REMOVE (a:LAST_REFS) DONE"]
  - [replace, "REPLACE (a:OLD) (TO|WITH) (b:NEW)"]
  - [supply, "(b:OLD) WITHOUT (a:NEW) GIVE (one:NUMBER) DONE"]
  - [supply, "(ADD|CONNECT) (a:NEW) TO (b:OLD) WITHOUT (one:NUMBER) DONE"]
  - [stick, "(ADD|SET)? (a:NEW) STICK"]
  - [bundle, "(ADD|CONNECT|LINK)? (a:NEW|OLD (AND|TO) OLD|OLD) JOINS? TOGETHER? (WITH|SET) (count:NUMBER) ROLE? LINK DONE"]
  - [mesh, "(ADD|SET)? (a:NEW) AND? (each:OLD) JOINS (TO|WITH) MUTUALLY NEW? DONE"]
  - [rename, "(RENAME|SET? NAMING OF?) (a:REFS) (TO|SET)? (value:. (AND (OLD|NEW) DONE)*) DONE"]
  - [rename, "SETS? (a:OLD) (NAMING (TO|SET)*|SET? CALLED TO?) (value:.) DONE"]
  - [insert, "(ADD|CONNECT|GIVE)? (a:NEW) JOINS? (TO LINK)? BETWEEN (b:OLD (AND OLD)?)"]
  - [insert, "ADD? (a:NEW) TO (LINK FROM?)? (b:OLD (DASH|TO) OLD) LINK?"]
  - [insert, "BETWEEN (b:OLD AND OLD) AND? ADD (a:NEW)"]
  - [insert, "CONNECT (b:OLD (AND|TO) OLD) (TO|WITH|SET) (a:NEW) BETWEEN OLD?"]
  - [insert, "WITH (a:NEW) BETWEEN (b:OLD (AND OLD)?)?"]
  - [subnet, "SETS? PROPERTY? (value:ADDRESS) (TO LINK)? BETWEEN (a:OLD) AND (b:OLD) DONE"]
  - [subnet, "SETS? (PROPERTY (OF|TO)?)? LINK? BETWEEN (a:OLD) AND (b:OLD) (TO|SET|WITH)* PROPERTY? (value:ADDRESS) DONE"]
  - [subnet, "SETS? (a:OLD) (DASH|TO) (b:OLD) LINK (TO|SET|WITH)* PROPERTY? (value:ADDRESS) DONE"]
  - [unset, "REMOVE (property:PROPERTY) (OF|FROM|TO) (a:REFS) WHICH_LINK DONE"]
  - [unset, "REMOVE (a:REFS) (property:PROPERTY) WHICH_LINK DONE"]
  - [set, "SETS? (property:PROPERTY) (OF|TO) (a:REFS) WHICH_LINK (SET|TO)* (value:VALUE) DONE"]
  - [set, "SETS? (property:PROPERTY)? TO? (value:ADDRESS|NUMBER) TO (a:LAST_REFS) WHICH_LINK DONE"]
  - - set
    - >-
      SETS? (a:REFS)? WHICH_LINK (SET|GIVE|TO|WITH)* (property:PROPERTY)? (TO (port:PORT))? (TOWARD (peer:OLD))?
      (SET|TO|OF)* (value:ADDRESS | NUMBER (AND NUMBER DONE)* | (?<= PROPERTY TO) VALUE | (?<= PROPERTY) VALUE)
      (TO (port:PORT))? WHICH_LINK DONE
  - [move, "MOVE (a:REFS) (FROM (old:OLD))? TO+ (b:OLD) DONE"]
  - [arrange, "(ADD|SET|CONNECT|LINK)? (a:SOME)? JOINS? TOGETHER? TO* CONNECT? (shape:SHAPE) TOGETHER? (TO (b:OLD|NEW) | WITH (b:OLD|NEW) CENTRE)?"]
  - [arrange, "(CONNECT|LINK|SET)? (a:SOME)? JOINS? ((TO|WITH)? (shape:MUTUALLY) | (shape:TOGETHER))"]
  - [arrange, "WITH (a:REFS) (shape:CONNECT|LINK) DONE"]
  - [close, CLOSE]
  - [connect, "CABLE (BETWEEN|FROM) (a:OLD) (AND|TO) (b:OLD) ((TO|SET|WITH) PROPERTY? (value:ADDRESS))?"]
  - [chain, "CABLE? (a:(OLD|NEW) (DASH (OLD|NEW))+ | OLD (TO OLD){2,}) LINK? DONE"]
  - [connect, "CABLE (a:SOME) (TO+|WITH) (b:LAST) ((TO|SET|WITH) PROPERTY? (value:ADDRESS))?"]
  - [chain, "CABLE (a:REFS) DONE"]
  - [give, "(GIVE|SET) (b:REFS) WITH? (a:NEW (AND NEW DONE)*) (each:OLD)?"]
  - [give, "(b:REFS) (GIVE|WITH) (a:NEW (AND NEW DONE)*)"]
  - [give, "TO (b:REFS) AND? (ADD|CONNECT) (a:NEW (AND NEW DONE)*)"]
  - [give, "(WITH|GIVE) (a:NEW (AND NEW (?! WITH))*) (JOINS? TO* (b:LAST_REFS))? CENTRE?"]
  - [attach, "(ADD|SET|CONNECT)? (a:NEW (AND NEW)*) (JOINS? TO+ (b:LAST) | (b:OLD) (?! WITH|GIVE|CONNECT))"]
  - [connect, "ADD? (a:REFS)? (JOINS (TO+|WITH) | SET? TO+) (b:LAST)"]
  - [add, "(ADD|SET)? (a:NEW) CENTRE?"]
  - [add, "(ADD|SET) (a:REFS)"]
  - [arrange, "(shape:CONNECT) DONE"]
  - [name, "CALLED (value:. (AND OLD DONE)*)"]
