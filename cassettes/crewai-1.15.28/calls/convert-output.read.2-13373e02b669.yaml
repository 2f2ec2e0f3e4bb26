interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/96923be1b1d8e3fa92afb53a88a41b2d0078c0bbbcef86b103c6cbea8a8fe402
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
            "content": "Thought: I still need the retry default, the guardrail retry path, the instructor call and the prompt.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/agent_builder/utilities/base_output_converter.py:10-50\", \"crewai/task.py:1387-1447\", \"crewai/translations/en.json:29-29\", \"crewai/utilities/internal_instructor.py:105-165\", \"crewai/tasks/task_output.py:30-110\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9415,
          "completion_tokens": 92,
          "total_tokens": 9507,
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
  checksum: acdd7cc9a182
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21741 characters, digest 3511a6ce
  - assistant, 12408 characters, digest b7097011
  - user, 155 characters, digest 7f6c37ae
  step: convert-output/read/2
version: 1
