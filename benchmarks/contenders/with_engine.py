"""agent/ with the real tools' declarations, their results made in this process, and every guard and log record on."""

import re
import time

from agent import loop
from agent.deadline import Deadline
from agent.grounding import Evidence
from agent.model_calls import ModelCalls
from agent.models import Prompt
from agent.models.bedrock import Bedrock
from agent.toolbox import Toolbox
from agent.trace import Trace
from functions import tools
from functions.aws import clients
from functions.aws.log import logger


def prepare(job):
    model = Bedrock(clients.client("bedrock-runtime", attempts=1, read_timeout=25), job["model"], 2048)
    prompt = Prompt(job["system"], "Today is Friday.", [tools.load(name) for name in job["results"]])

    def invoke(tool, arguments):
        return tool.returns.validate_python(job["results"][tool.name])

    def ask(question):
        start, deadline = time.monotonic(), Deadline.after(25)
        trace = Trace(lambda event, facts: logger.info(event, extra=facts))
        toolbox = Toolbox(prompt.tools, invoke, deadline, trace, max_calls=8, tool_seconds=8)
        evidence = Evidence([question], [], re.compile("#$"))
        ending = loop.answer(question, [], ModelCalls(model, prompt, deadline, trace), toolbox, evidence, 5)
        trace.record("turn", start, outcome=ending.outcome)
        return ending.text

    return lambda: ask
