"""What each stage has made so far, in the shapes of the status route's `progress`."""

from collections import defaultdict
from typing import Literal, Self

from pydantic import Field

from vector_app.network.formats.guide import render_guide
from vector_app.network.ios.offline import initial_configs, solved_configs
from vector_app.network.lab.file import dump_topology
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.record import Record
from vector_app.network.lab.results import Finding, Observation, Problem, Proof, Verdict
from vector_app.network.lab.spec import Spec


class DesignOutput(Record):
    topology_yaml: str
    initial_configs: dict[str, list[str]]
    target_configs: dict[str, list[str]]
    platforms: dict[str, str]

    @classmethod
    def of(cls, lab: Lab) -> Self:
        return cls(
            topology_yaml=dump_topology(lab.topology),
            initial_configs=initial_configs(lab),
            target_configs=solved_configs(lab),
            platforms={device.name: device.kind for device in lab.topology.devices},
        )


class GuideStep(Record):
    type: Literal["cmd", "verify"]
    value: str
    description: str


class DeviceSection(Record):
    device_name: str
    steps: list[GuideStep]


class DraftGuide(Record):
    title: str
    markdown: str
    estimated_time_minutes: int
    device_sections: list[DeviceSection]

    @classmethod
    def of(cls, lab: Lab, proof: Proof | None) -> Self:
        steps: dict[str, list[GuideStep]] = defaultdict(list)
        for task in lab.tasks:
            for kind, task_steps in (("cmd", task.steps), ("verify", task.verify)):
                for step in task_steps:
                    steps[step.device] += [
                        GuideStep(type=kind, value=line, description=step.note or task.title) for line in step.commands
                    ]
        return cls(
            title=lab.title,
            markdown=render_guide(lab, proof),
            estimated_time_minutes=lab.minutes,
            device_sections=[
                DeviceSection(device_name=device.name, steps=steps[device.name])
                for device in lab.topology.devices
                if steps[device.name]
            ],
        )


class Sighting(Record):
    passed: bool
    observed: str

    @classmethod
    def of(cls, observation: Observation) -> Self:
        return cls(passed=observation.passed, observed=observation.observed)


class CheckResult(Record):
    task: str | None = Field(description="Null for a check of the baseline.")
    check: str
    before: Sighting | None
    after: Sighting


class Summary(Record):
    passed_steps: int
    total_steps: int
    error: str | None


class ValidationResult(Record):
    success: bool
    summary: Summary
    duration_seconds: float
    device_outputs: dict[str, str]
    checks: list[CheckResult]
    problems: list[Problem]
    diagnosis: list[Finding] = []
    evidence: dict[str, str] = {}
    ran_on: dict[str, str]
    modelled: list[str]

    @classmethod
    def of(cls, lab: Lab, proof: Proof) -> Self:
        return cls(
            success=proof.verdict is Verdict.PASSED,
            summary=Summary(
                passed_steps=sum(task.passed for task in proof.tasks),
                total_steps=len(lab.tasks),
                error="; ".join(problem.message for problem in proof.problems) or proof.cure or None,
            ),
            duration_seconds=proof.duration_seconds,
            device_outputs=_transcripts(proof),
            checks=_checks(proof),
            problems=proof.problems,
            diagnosis=proof.diagnosis,
            evidence=proof.evidence,
            ran_on=proof.ran_on,
            modelled=proof.modelled,
        )


class Progress(Record):
    exercise_spec: Spec | None = None
    design_output: DesignOutput | None = None
    draft_lab_guide: DraftGuide | None = None
    validation_result: ValidationResult | None = None


def _checks(proof: Proof) -> list[CheckResult]:
    results = []
    for task in proof.tasks:
        before = {seen.check: Sighting.of(seen) for seen in task.before}
        results += [
            CheckResult(task=task.task, check=seen.check, before=before.get(seen.check), after=Sighting.of(seen))
            for seen in task.after
        ]
    return results + [
        CheckResult(task=None, check=seen.check, before=None, after=Sighting.of(seen)) for seen in proof.baseline
    ]


def _transcripts(proof: Proof) -> dict[str, str]:
    lines = defaultdict(list)
    for task in proof.tasks:
        for exchanges in (task.typed, *task.samples):
            for exchange in exchanges:
                lines[exchange.device].append(str(exchange))
    return {device: "\n".join(transcript) for device, transcript in lines.items()}
