interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2a39d7533b02050722225db87be58a8e9cafc9a765d171bd7829bee3426ec5aa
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
            "content": "Thought: The paragraphs follow their findings closely. The assurances need testing against the code, so I will read the guardrail loop, the judge, the converter, the context handoff and the eval gate.\nAction: read\nAction Input: {\"places\": [\"crewai/task.py:1198-1250\", \"crewai/task.py:1335-1465\", \"crewai/tasks/llm_guardrail.py:68-130\", \"crewai/utilities/guardrail.py:168-205\", \"crewai/utilities/converter.py:40-118\", \"crewai/utilities/converter.py:195-405\", \"crewai/crew.py:1560-1645\", \"crewai/crew.py:1880-1898\", \"crewai_cli/experimental/eval_crew.py:155-260\"]}\nAction: search\nAction Input: {\"texts\": [\"def _gate_passed\", \"eval_crew(\"], \"path\": \"crewai_cli/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 32691,
          "completion_tokens": 165,
          "total_tokens": 32856,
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
  checksum: f661d7f19f91
  messages:
  - system, 123612 characters, digest 591c697e
  - user, 7150 characters, digest 052a47fb
  step: all/weigh/1
version: 1
