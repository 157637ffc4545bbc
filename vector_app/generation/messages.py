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
