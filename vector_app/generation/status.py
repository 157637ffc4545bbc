from enum import StrEnum


class Agent(StrEnum):
    PLANNER = "planner"
    DESIGNER = "designer"
    AUTHOR = "author"
    VALIDATOR = "validator"
    RCA = "rca"


class Status(StrEnum):
    """Where the pipeline is. Whether the lab works is its verdict."""

    PLANNER_RUNNING = "planner_running"
    PLANNER_COMPLETE = "planner_complete"
    GENERATION_STARTING = "generation_starting"
    DESIGNER_RUNNING = "designer_running"
    AUTHOR_RUNNING = "author_running"
    AUTHOR_COMPLETE = "author_complete"
    VALIDATOR_RUNNING = "validator_running"
    VALIDATOR_COMPLETE = "validator_complete"
    RCA_ANALYZING = "rca_analyzing"
    DESIGNER_RETRYING = "designer_retrying"
    AUTHOR_RETRYING = "author_retrying"
    VALIDATOR_RETRYING = "validator_retrying"
    COMPLETED = "completed"
    FAILED = "failed"

    @property
    def agent(self) -> Agent | None:
        return next((agent for agent in Agent if self.startswith(agent)), None)

    @property
    def is_generating(self) -> bool:
        return self.agent is not Agent.PLANNER and self not in (Status.COMPLETED, Status.FAILED)
