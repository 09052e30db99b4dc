"""Bedrock's Responses API with a Lambda as its tool server, as AWS's guide describes it. No real exchange is public."""

import json

from werkzeug.wrappers import Response

from tests.support.loopback import LoopbackServer

MODELS = ("openai.gpt-oss-20b", "openai.gpt-oss-120b")


class Mantle(LoopbackServer):
    """`invoke(arn, event)` reaches the Lambda. The model makes `calls`, and then says `answer` if there is one."""

    def __init__(self, invoke):
        self.invoke = invoke
        self.calls, self.answer, self.requests = [], "An answer.", []
        super().__init__(self._serve, "/v1")

    def _serve(self, request):
        body = json.loads(request.data)
        self.requests.append(body)
        if fault := _fault_in(request, body):
            return Response(json.dumps({"error": {"message": fault}}), 400, content_type="application/json")
        output = list(self._run(body["tools"][0], body.get("max_tool_calls")))
        reply = {"id": "resp_1", "object": "response", "model": body["model"], "status": "completed", "output": output}
        return Response(json.dumps(reply), content_type="application/json")

    def _run(self, connector, most):
        def send(method, **params):
            event = {"jsonrpc": "2.0", "id": f"id-{method}", "method": method, "params": params}
            reply = self.invoke(connector["connector_id"], event)
            assert reply is None or (reply["jsonrpc"], reply["id"]) == ("2.0", event["id"])
            return reply

        label = {"id": "item", "server_label": connector["server_label"]}
        if listed := send("tools/list"):  # A function that is not there is passed over in silence.
            tools = [{"name": each["name"], "input_schema": each["inputSchema"]} for each in listed["result"]["tools"]]
            yield label | {"type": "mcp_list_tools", "tools": tools}
            for number, (name, arguments) in enumerate(self.calls):
                call = label | {"type": "mcp_call", "name": name, "arguments": json.dumps(arguments)}
                if number == most:
                    yield call | {"status": "incomplete"}
                    return
                result = send("tools/call", name=name, arguments=arguments).get("result")
                yield call | ({"status": "completed", "output": json.dumps(result)} if result else {"status": "failed"})
        if self.answer:
            content = [{"type": "output_text", "text": self.answer, "annotations": []}]
            yield {"type": "message", "id": "msg", "role": "assistant", "status": "completed", "content": content}


def _fault_in(request, body):
    if request.path != "/v1/responses" or "/bedrock-mantle/aws4_request" not in request.headers["Authorization"]:
        return "Sign a request to /v1/responses for bedrock-mantle."
    if body["model"] not in MODELS:
        return "The model does not support Lambda tools."
    for tool in body["tools"]:
        is_lambda = tool.get("connector_id", "").startswith("arn:aws:lambda:") and "server_url" not in tool
        if not (is_lambda and tool["type"] == "mcp" and tool["server_label"] and tool["require_approval"] == "never"):
            return "The tool is not valid."
    return None
