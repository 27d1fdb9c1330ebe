"""An agent of OpenAI Agents for Python, with its default time-out, behind the command in its arguments.

Its scripted model calls `count` twice, and prints each answer. Between the calls it waits for a line of input.
"""

import asyncio
import json
import os
import sys

from agents import Agent, Model, ModelResponse, Runner, Usage
from agents.mcp import MCPServerStdio
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage, ResponseOutputText


class Scripted(Model):
    async def get_response(self, system_instructions, input, *args, **kwargs):
        answers = [item["output"] for item in input if item.get("type") == "function_call_output"]
        if answers:
            print(json.dumps(answers[-1]), flush=True)
        if len(answers) == 1:
            await asyncio.to_thread(sys.stdin.readline)
        if len(answers) < 2:
            item = ResponseFunctionToolCall(type="function_call", call_id=f"call_{len(answers)}", name="count", arguments="{}")
        else:
            text = ResponseOutputText(type="output_text", text="Done", annotations=[])
            item = ResponseOutputMessage(type="message", id="done", role="assistant", status="completed", content=[text])
        return ModelResponse(output=[item], usage=Usage(), response_id=None)

    def stream_response(self, *args, **kwargs):
        raise NotImplementedError


async def main():
    params = {"command": sys.argv[1], "args": sys.argv[2:], "env": dict(os.environ)}
    async with MCPServerStdio(params) as server:
        await Runner.run(Agent(name="Counter", model=Scripted(), mcp_servers=[server]), "Count once")


asyncio.run(main())
