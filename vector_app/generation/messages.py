"""What the user is told as a lab is made. Clients match these texts, so they never change."""

from vector_app.network.lab.results import Verdict

STARTING = "Perfect! I have everything I need. Let me start creating your lab..."
DESIGNING = "I'm now designing your network topology and initial configurations..."
DESIGNED = "Network design complete! Now writing your lab guide..."
WRITTEN = "Lab guide ready! Running automated validation to verify everything works..."
ENDINGS = {
    Verdict.PASSED: "Excellent! Your lab passed validation and is ready to use 🎉",
    Verdict.FAILED: "Validation found some issues. Your lab is complete but may need manual review.",
    Verdict.SKIPPED: "Your lab is ready! (Validation skipped in dry-run mode)",
    Verdict.UNAVAILABLE: "Your lab is written, but it is not proven, because this machine cannot run labs. {cure}",
}
ERROR = "I encountered an error while generating your lab: {error_message}"
CANCELLED = "I've stopped working on your lab, as you asked."
UNCHANGED = "That changes nothing in your lab, so it stays as it is."
IMPORTED = (
    "This lab was imported from a file, so it has no spec to change in the chat or to generate again. "
    "To change it, download its lab.yaml, edit that, and import it."
)

ANALYSING = "Validation found a problem. I'm looking for its root cause (repair {attempt} of {most})..."
REDESIGNING = "I'm correcting the design (repair {attempt} of {most}). {reason}"
REWRITING = "I'm correcting the lab guide (repair {attempt} of {most}). {reason}"
REVALIDATING = "Running the whole lab again to check it (repair {attempt} of {most})..."
NOT_REPAIRED = "Repair {attempt} of {most} changed nothing. {reason}"
CANNOT_REPAIR = "I can't repair this lab without Claude. {reason}"
DIAGNOSIS = "Here is what the running network showed:\n{findings}"

TOO_SLOW = "Claude did not answer in time while planning."
BUILT_IN_DESIGN = "{reason} I used the built-in designer instead."
BUILT_IN_WORDS = "{reason} I used the built-in wording for the guide instead."
IN_ENGLISH = "The built-in wording is in English."
GOALS_DROPPED = "Only Claude can design these, so they are left out: {goals}."
OWN_TASKS = "In what Claude wrote for it: {titles}"
NEEDS_MODEL = "{reason} No built-in topic covers this request ({goals}), so there is nothing to fall back on."
