interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/75bfab6d9d87f53c11d196c4fbfb7efeb4ee7474f9e15f51dfc88ac2c7a778f2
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"agent-evaluation\",\n   \"reason\": \"I traced the completion events into the bus's thread pool, the read in `get_agent_evaluation` that does not wait, the crew's 30-second flush (none was found under crewai/agent/) and `_reset_current` in the singleton listener, and both revised statements match the code.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"experiment-gate\",\n   \"reason\": \"I traced the runner through kickoff, the flush whose result is ignored, score extraction and the per-case reset, and a task is appended only after all its judges finish, so a late one is left out of its own case and can count in the next, as the record says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-89\",\n   \"reason\": \"The three tool evaluators and the reasoning evaluator default missing scores to 5.0 as stated, `AgentEvaluationCompletedEvent.score` carries the whole `EvaluationScore` with its `raw_response`, and `_aggregate_agent_results` builds new scores without it, so the finding and its new remedy hold.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 57460,
          "completion_tokens": 326,
          "total_tokens": 57786,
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
  checksum: 75c76819d4c4
  messages:
  - system, 185689 characters, digest 995e6050
  - user, 16967 characters, digest 2a2e6ce4
  - assistant, 529 characters, digest 2847052b
  - user, 26648 characters, digest d47cbeef
  step: experimental/recheck/2
version: 1
