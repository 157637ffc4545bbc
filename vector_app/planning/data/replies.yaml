# Whole messages that steer the chat. They are matched in lower case, without apostrophes or `politeness`.
politeness: please pls thanks ok okay oh oops sorry actually no nah hmm just well
withdraw:
  [never mind, nevermind, never mind that, never mind then, nvm, forget it, forget that, forget about it, forget about that,
   forget i said that, forget the change, cancel, cancel it, cancel that, cancel the change, cancel that change, scrap that,
   scratch that, stop, abort, dont bother, leave it, leave it alone, leave it as it is, leave it as it was, leave it as is,
   leave the lab as it is, keep it, keep it as it is, keep it as it was, keep it as is, keep the lab as it is,
   dont change anything, dont change it, i changed my mind, ive changed my mind, disregard, disregard that]
undo:
  [undo, undo it, undo that, undo this, undo again, undo that change, undo the change, undo last change, undo the last change,
   undo my last change, undo that last change, can you undo that, revert, revert it, revert that, revert that change,
   revert the last change, roll back, rollback, roll it back, roll that back, go back, go back one, put it back,
   change it back, take that back, put it back how it was, put it back as it was, put it back the way it was,
   go back to how it was, go back to the previous version, go back to the previous revision, go back to the last version,
   restore the previous version, restore the previous revision, revert to the previous version]
# What comes before a revision's number.
restore:
  [restore, restore revision, restore version, go back to revision, go back to version, back to revision, back to version,
   revert to revision, revert to version, roll back to revision, roll back to version, return to revision,
   return to version, use revision]
go_back_to: [restore, go back to, back to, revert to, roll back to, return to]
first_revision: [the first version, the first revision, the original, the original version, the original lab]

# Two messages that share only these words are not about the same thing.
common_words: >-
  a add all also an and any are as at be but by can change could do each every for from give has have i if in into is it its
  lab let like make me must my need no not of on one or our please put remove rename set should so some than that the their them then
  there they this to too use want was we will with would you
