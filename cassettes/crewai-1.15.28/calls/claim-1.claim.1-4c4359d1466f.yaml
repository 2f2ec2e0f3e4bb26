interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a0c096b5d2b3dd7eff9e1112f51c2bd3dfa4509f3db57f746b3d8d03b9d2efaf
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
            "content": "{\"name\":\"manager-validation\",\"label\":\"Manager delegates and validates results\",\"summary\":\"The passage says the hierarchical process assigns a manager that coordinates tasks through delegation and validation of results. EPI-RTE-delegate-work shows that a hierarchical manager gets delegation tools. They return a coworker's output with no validation in the code shown, and without attached sources or a tool trace. The delegated task does not inherit the parent's guardrail, schema or human review. Exceptions that escape it return as ordinary strings. Whether the manager's model judges the result is unknown.\",\"anchor\":{\"path\":\"crewai-1.15.28.dist-info/METADATA\",\"quote\":\"In addition to the sequential process, you can use the hierarchical process, which automatically assigns a manager to the defined crew to properly coordinate the planning and execution of tasks through delegation and validation of results. [See more about the processes here](https://docs.crewai.com/en/concepts/processes).\"},\"operation\":\"coordination by an automatically assigned manager that delegates tasks and validates results\",\"routes\":[\"EPI-RTE-delegate-work\"],\"conclusion\":\"The records support that delegation is wired for a hierarchical manager, but do not establish that it validates results.\",\"mismatch\":\"The delegation code shown has no validation step, and validation by the manager is unknown because its prompt and its use of the result were not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4845,
          "completion_tokens": 361,
          "total_tokens": 5206,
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
  checksum: 6d90b00321ca
  messages:
  - system, 1785 characters, digest 39633595
  - user, 17592 characters, digest 2a84b593
  step: claim-1/claim/1
version: 1
