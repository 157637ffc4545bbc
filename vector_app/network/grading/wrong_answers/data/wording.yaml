under: "{device}, under `{heading}`"
dropped: "{place}: `{line}` left out"
replaced: "{place}: `{lines}` in place of `{line}`"
moved: "On {other} and not {device}: `{lines}`"
left_out: "Nothing of it is typed"
and_more: "{shown}; and {count} more alike"
never_told: "The learner is never told `{value}`."
unfair: "{excuse} Yet this fails: {check}."
another_plan: The addressing plan is the learner's to make, and this one is valid too.
