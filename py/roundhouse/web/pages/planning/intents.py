"""What the controls for planning ask for."""

from enum import auto

from roundhouse.core.intents import Command, Request


class Ahead(Command):
    TRY_IT_OUT = auto()
    KEEP_LINE = auto()
    LEAVE_SCRATCH = auto()
    SHOW_PLAN = auto()
    RESTORE_PLAN = auto()


class PlanFor(Request):
    seat: int


class DropPlan(Request):
    seat: int
