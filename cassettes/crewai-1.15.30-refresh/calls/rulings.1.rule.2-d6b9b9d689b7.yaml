interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/23c86a4af110aa2a617304d4658d8ba0476f3b712bb7cdc411376bf944cd9172
  response:
    body:
      string: |
        {
         "id": "exchange",
         "object": "chat.completion",
         "created": 0,
         "model": "exchange",
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "{\n \"rulings\": [\n  {\n   \"item\": \"EPI-RTE-tool-evidence\",\n   \"reason\": \"Native results used to join the conversation whole; by default, those above 25% of the usable context window now become a preview and a temporary file. A fifth identical call and result now raises, and the `raise` policy now aborts parallel planned steps too, where it used to fail the step and continue.\",\n   \"cause\": \"behaviour\",\n   \"ruling\": \"revised\",\n   \"edits\": [\n    {\n     \"field\": \"immediate_return\",\n     \"text\": \"A tool message or final answer. The `raise` failure policy aborts instead, including in parallel planned steps once their batch finishes. Under any policy, the fifth call with the same tool, arguments and result raises `ToolExecutionFailedError`, even if the calls succeeded or were not consecutive. That count is kept per invocation, feedback round or planned step.\"\n    },\n    {\n     \"field\": \"delegated_visibility\",\n     \"text\": \"Tools receive the model's arguments. The model sees formatted results after hooks, without a cache marker. In the native loop with `use_better_compaction` (default on), a result above 25% of the usable context window goes to a temporary file. The model gets a preview and a reader tool, and need not read the rest. Detected failures, `result_as_answer` results, the reader's output and results whose size check raises stay whole. The text loop and planned steps do not defer results.\"\n    },\n    {\n     \"field\": \"invalidation\",\n     \"text\": \"Messages are cleared on the next invocation. Deferred results are cleaned up when the invocation ends, while messages keep their preview and reference. The executor does not check cached results' age.\"\n    },\n    {\n     \"field\": \"ledger.4.function\",\n     \"text\": \"content transformation\"\n    },\n    {\n     \"field\": \"ledger.4.status\",\n     \"text\": \"implemented\"\n    },\n    {\n     \"field\": \"ledger.4.objects\",\n     \"text\": \"EPI-OBJ-tool-result\"\n    },\n    {\n     \"field\": \"ledger.4.relation\",\n     \"text\": \"truth-apt transformation: non-ampliative reshaping\"\n    },\n    {\n     \"field\": \"ledger.4.target\",\n     \"text\": \"oversized native result to a preview and file reference\"\n    },\n    {\n     \"field\": \"ledger.4.evaluator\",\n     \"text\": \"code comparing a token estimate with the usable context window\"\n    },\n    {\n     \"field\": \"ledger.4.force\",\n     \"text\": \"ranking\"\n    },\n    {\n     \"field\": \"ledger.4.epistemic_authority\",\n     \"text\": \"the preview is the start of the result; the rest may go unread\"\n    }\n   ],\n   \"quotes\": [\n    {\n     \"path\": \"crewai/agents/agent_executor.py\",\n     \"function\": \"AgentExecutor._prepare_tool_result_for_context\",\n     \"quote\": \"        artifact = self._tool_result_artifact_store.store(\\n            result, estimated_token_count=token_count\\n        )\",\n     \"replaces\": 0\n    },\n    {\n     \"path\": \"crewai/agents/agent_executor.py\",\n     \"function\": \"AgentExecutor.execute_todos_parallel\",\n     \"quote\": \"            if isinstance(item, (HookAborted, ToolExecutionFailedError)):\\n                raise item\",\n     \"replaces\": 0\n    },\n    {\n     \"path\": \"crewai/utilities/agent_utils.py\",\n     \"function\": \"check_repeated_tool_call\",\n     \"quote\": \"    if counts[key] < MAX_REPEATED_TOOL_CALLS:\",\n     \"replaces\": 0\n    }\n   ]\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 84819,
          "completion_tokens": 812,
          "total_tokens": 85631,
          "estimated": true
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 1d4ae5a686b1
  messages:
  - system, 326479 characters, digest 45757ed5
  - user, 12793 characters, digest 551c4dea
  step: rulings.1/rule/2
version: 1
