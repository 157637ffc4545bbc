# The words in which a request may differ from a topic's phrase for a fault, and still name it.
same:
  backwards: [backwards, swapped, reversed, back to front, wrong way round, wrong way around, other way round, flipped]
  wrong: [wrong, mismatch, mis match, bad, incorrect, incorrectly, mistyped, typo, misconfigured, different, fat fingered, do not match,
          does not match, do not agree, disagree, problem, error]
  missing: [missing, "no", forgot, forgotten, absent, left out, left off, omitted, lack, removed, deleted, without,
            never created, not created]
ignored: [a, an, the, is, are, was, has, have, "on", in, of, to, from, with, for, that, it, its, "1", some, something]
# Beside a fault that is named, these say no more.
describing: [left, matches, matching, involve, involves, involving, being, somewhere, someone, somebody, accidentally, deliberately, been, least,
             entered, typed, put, got, classic]
