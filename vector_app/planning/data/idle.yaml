# Words that ask for nothing wherever they stand. A stretch of these is `context`, even beside something that was read.
# Leave out any word that could change what a lab has, such as "only", "different" or "hidden".
words: >-
  tops exactly precisely always wholly entirely completely simply purely absolute absolutely fairly reasonably nicely actually obviously naturally
  currently eventually initially overall mostly mainly generally typically usually normally essentially hopefully literally certainly definitely
  specifically particular especially possibly preferably still though although however therefore otherwise meanwhile anyhow afterward once because since
  intended meant supposed expected expect doing gone went come comes coming goal aim aims idea purpose remember reminder note notes
  finished finish finishing completed ends end result results successfully succeed succeeds success mended repaired solved sorted
  taster warm starter refresher recap drill demo demonstration walkthrough tutorial workshop worksheet handout sheet elective homework coursework
  case study project puzzle mini brief briefly straightforward classic traditional typical textbook basic familiar keen bright able
  schoolers apprentices adults undergraduates undergrads freshers sophomores juniors seniors graduates technicians candidates lot bunch crew period slot
  prepare provide produce draft rebuild recreate reproduce convert based copied pasted exported spreadsheet attached documentation details
  information info schedule overview background context instructions spec specs specification
  worth hand handed underneath respectively accordingly appropriately suitable sensible reasonable whatever anything fine
  company companies business organisation organization merged bought acquired people someone somebody everyone colleague boss
  guess suppose reckon believe feel seems seem wish try trying tried struggle struggling struggled confused understand understanding curious
  election elections discovery protection protecting protect securing hardening harden hardened redundancy resilience resilient fundamentals concepts principles essentials experience
  sadly unfortunately luckily honestly frankly alas syllabus curriculum enough
  force forced ensure ensuring manually explicitly changed
phrases: [do not forget, do not let them forget, do not let students forget, do not forget to, time allowed, by hand, at least one, any more,
          no other faults, no more than that, nothing fancy, nothing too fancy, not too hard, not too long, if possible, if you can, no rush, no worries,
          that is all, that is it, like everything else, show that, prove that, demonstrate that, in each case, as usual, as normal, look at, and so on,
          when ... fixed, once ... fixed, up to you, can you help, please help,
          i do not get, i do not understand, they do not get, they do not understand, head round, head around, previous admin, previous engineer,
          last admin, day 1 of term, first day of term]
