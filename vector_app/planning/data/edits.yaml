# The words of a change in the chat. They are plain phrases, matched on word stems.

# What may come before the verb.
openers: >-
  please pls can could would will you we i like want need wish to let lets us now also and then just actually ok okay oh yes yeah hey hi
  but so next finally maybe perhaps go ahead try kindly instead well great good thanks hmm sorry , - d
lead_ins: [is it possible to, would it be possible to, is there a way to, is there any way to, are you able to, do you think you could]
# What may stand among the things that a verb acts on, and asks for nothing.
fillers: >-
  the a an its their this that these those all any every both of from in on out it lab please pls too also again altogether entirely
  completely now then just and or , . ! ? & thanks thank you as well part parts section stuff bit tasks task topic config configuration
  whole device anymore more longer instead for me here there ones network topology lesson be to
small_talk: >-
  cheers ta thx ty nice perfect lovely brilliant awesome excellent cool fine super wonderful amazing fantastic looks look is s works worked
  was very much so really love job work done exactly what wanted needed hello bye goodbye see later right sure yep lot many that will do
changing: change update set make switch swap use only rather sorry wait correction meant mean add include give should down up back
adverbs: for my our students class learners group kids think feels seems quite rather pretty bit little lot much slightly somewhat tad touch even far way notch step make it this that lab the a should be is its needs to s things

remove: [remove, delete, get rid of, take out, take away, take off, lose, ditch, scrap, erase, eliminate, unplug, disconnect, leave out, cut out]
# These may also deny something, so what follows them is left to the reader if it is not a thing that the lab has.
maybe_remove: [drop, cut, no more, "no", without, do not need, do not want, skip, forget]
unwanted: [is not needed, are not needed, is not necessary, is unnecessary, can go, should go, must go, has to go, should be removed, can be removed]
add: [add, put in, put, include, insert, throw in, give me, give it, attach, plug in, connect, with, have, use]
# With the other verbs of `add`, a count adds to what is there only if it says "more".
surely_add: [add, put in, insert, throw in, attach]
rename: [rename, call, name, retitle, title, renumber, relabel]
change: [change, switch, swap, replace, set, make, turn, update]
move: [move, recable, replug]
# The verbs that start another change after "and" or a comma.
other_verbs: [enable, disable, allow, block, permit, deny, configure, keep, let, increase, decrease, reduce, raise, lower]

renamed: [should be called, should be named, is called, is now called, be called, be renamed, be renamed to, becomes, is now named, should be titled]
# After a VLAN, these give it another number or name.
equals: [should be, should become, must be, needs to be, ought to be, is now]
name_words: name names title hostname hostnames number id
lab_words: lab it this exercise title
joining: to as into with for --
# With these, the VLANs that a message lists are all that the lab is to have.
whole_list: [use, instead, only, just, vlans should be, vlans are, change vlans to, make vlans]
special_vlans: [native, management, allow, allowed, trunk, root, also, too, as well]

vlan_naming: called named for
more: more extra additional another further other new second third fourth fifth
fewer: fewer less
increase: [increase, raise, grow]
decrease: [decrease, reduce, lower, cut]
harder: [harder, tougher, trickier, more difficult, more challenging, more advanced, more demanding, more complex, too easy, too simple,
  too basic, not hard enough, increase difficulty, raise difficulty, raise level, up difficulty, level up, less easy, step it up]
easier: [easier, simpler, gentler, less difficult, less challenging, less advanced, less hard, too hard, too difficult, too advanced, too tough,
  too complex, too complicated, decrease difficulty, reduce difficulty, lower difficulty, lower level, simplify, level down]
faults: fault faults ticket tickets problem problems bug bugs error errors mistake mistakes
# Without one of these, or a word for a fault, "the names are wrong" is a complaint about a lab that has no faults.
planting: [troubleshoot, troubleshooting, tshoot, debug, diagnose, plant, inject, introduce, break, sabotage, misconfigure, deliberately,
  on purpose, intentionally, students, learners, to fix, to find, to repair, broken lab, start broken, make it broken, add, give, put]
cables: cable cables link links connection wire between

addresses: address addresses addressing ip ips subnets subnet scheme range block space plan
readdress: [readdress, re address, renumber, wrong, new, different, other, change, bad, incorrect, not like, not right, clash, conflict, redo,
  broken, "off", messed up, no good, not work, overlap]
address_fillers: use using are is them they pick choose give i do not like with should come everything our based out into within inside under
# Tried in order, for "use other addresses".
spare_blocks: [10.20.0.0/16, 172.20.0.0/16, 10.40.0.0/16]

question: [what, why, how, which, who, where, when, explain, define, describe, tell me, remind me, show me, list]
# These start a question only before a question mark.
yes_or_no: [is, are, does, do, did, has, was]
# These ask for advice, with or without a question mark.
advice: [should i, should we, do i need, do we need, do they need, does it need, does the lab need, does this lab need, would it help]
# After "can" or "would", these make a question of what would otherwise be a polite order.
modals: can could would will
opinions: [work with, work together, work here, be better, be easier, be simpler, make sense, be useful, be enough, be a good idea]
not_a_question: [what about, how about, why not, why do not, what if, is it possible, is there way, is there any way, do you mind, do you think you,
  are you able, how do i add, how do i remove, how can i add, when you]
