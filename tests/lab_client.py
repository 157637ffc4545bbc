"""The Lab API as a client sees it, with this process as the worker."""

from rest_framework.test import APIClient

from vector_app.generation.pipeline import Pipeline
from vector_app.services.labs import generation_runs

COMPLETE = "A beginner lab on static routing with 2 routers, 20 minutes"
VAGUE = "I need a lab for my class"

# Spelt out, because clients match them.
OPENING = [
    "Perfect! I have everything I need. Let me start creating your lab...",
    "I'm now designing your network topology and initial configurations...",
    "Network design complete! Now writing your lab guide...",
]
DRY_RUN = [*OPENING, "Your lab is ready! (Validation skipped in dry-run mode)"]
VALIDATING = [*OPENING, "Lab guide ready! Running automated validation to verify everything works..."]
PASSED = [*VALIDATING, "Excellent! Your lab passed validation and is ready to use 🎉"]


def said(status, role):
    return [message["content"] for message in status["conversation"]["messages"] if message["role"] == role]


def progress_of(status):
    return [message["content"] for message in status["conversation"]["messages"] if message["kind"] == "progress"]


class LabClient(APIClient):
    def create(self, prompt=COMPLETE, **options):
        reply = self.post("/api/labs/create", {"prompt": prompt, "dry_run": True, **options})
        assert reply.status_code == 200, reply.content
        return reply.json()["lab_id"]

    def chat(self, lab, message):
        return self.post(f"/api/labs/{lab}/chat", {"message": message})

    def status(self, lab, **query):
        return self.get(f"/api/labs/{lab}/status", query).json()

    def events(self, lab, **query):
        return self.get(f"/api/runs/{self.status(lab)['run_id']}/events", query).json()

    def work(self, lab, **stages):
        generation_runs.execute(self.status(lab)["run_id"], Pipeline(**stages))
        return self.status(lab)

    def finished(self, prompt=COMPLETE, **options):
        lab = self.create(prompt, interactive=False, **options)
        assert self.work(lab)["status"] == "completed"
        return lab
