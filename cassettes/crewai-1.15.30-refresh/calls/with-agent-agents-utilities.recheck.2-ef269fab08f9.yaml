interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/82735dee94a8c5506cc93ad176dab33f6b3f94f366ee546636a0490a99409a3c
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"repeated-call-check\",\n   \"reason\": \"I traced the four call sites and the resets: the fifth identical hash raises without consulting the policy, the named early returns skip the tally, the main tally is cleared in `invoke`, `invoke_async` and `_prepare_feedback_iteration`, and `StepExecutor.execute` starts its own for each step.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-13\",\n   \"reason\": \"Both recall paths drop hidden private records only after a limited search, of `limit` records when shallow and twice that per search when deep, so a larger limit or a search scoped away from other sources' private records relieves the crowding.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-11\",\n   \"reason\": \"The reader bounds only by lines and defaults `line_count` to None, its output is exempt from deferral in the native loop, and the next call's preflight compacts it if over the threshold; results kept under 25% of the usable window are never deferred.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-5\",\n   \"reason\": \"Only `_resolve_external`, reached by a bare `https://` string, builds `MCPToolWrapper`, which never reads `isError` and returns a cacheable string, while config objects yield `MCPNativeTool`, which returns `ToolFailure` on that flag as the remedy needs.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-8\",\n   \"reason\": \"The agent passes its default `respect_context_window=True` to the executor, and above the usable window, unless the only non-system message is one user message, `summarize_messages` replaces all non-system messages with an unchecked summary; turning the flag off skips this, and system messages are kept verbatim.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 40777,
          "completion_tokens": 529,
          "total_tokens": 41306,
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
  checksum: 6275da8e3e62
  messages:
  - system, 116014 characters, digest 5af57f12
  - user, 25901 characters, digest 0dc02e34
  - assistant, 714 characters, digest 25c29db2
  - user, 20469 characters, digest 8fb7a224
  step: with-agent-agents-utilities/recheck/2
version: 1
