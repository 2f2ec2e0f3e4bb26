interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f5f4e1ac2d728f07aedb742946fdbb5c6381fdcb7678e52535a4d91513faface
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
            "content": "Thought: I will read Crew.test, the evaluator's setup and report, the event listener and the CLI defaults.\nAction: read\nAction Input: {\"places\": [\"crewai/crew.py:2295-2350\", \"crewai/utilities/evaluators/crew_evaluator_handler.py:38-57\", \"crewai/utilities/evaluators/crew_evaluator_handler.py:86-179\", \"crewai/events/event_listener.py:258-275\", \"crewai_cli/cli.py:595-633\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4420,
          "completion_tokens": 94,
          "total_tokens": 4514,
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
  checksum: 1afa234cf1d4
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 10557 characters, digest edb565d9
  - assistant, 3609 characters, digest c9f23303
  - user, 155 characters, digest 7f6c37ae
  step: score-crew/read/2
version: 1
