interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/79f2fecc610eb9d62df437c5ac13f18fcc3b3a620538c43fe985eaf418d72fac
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
            "content": "{\n \"routes\": [\n  {\"name\": \"summarize-context\", \"entries\": [9, 5, 13, 12, 10, 28], \"question\": \"When is conversation history replaced by a model's summary, what is kept or lost, and does anything check the summary or handle its failure before later calls rely on it?\"},\n  {\"name\": \"admit-tool-results\", \"entries\": [11, 17, 22, 18, 33], \"question\": \"How does a tool result enter the agent's context, when is it replaced by a reference to a stored file, and what happens to its content, origin and failure status along the way?\"},\n  {\"name\": \"generate-step-results\", \"entries\": [7, 2, 41, 49], \"question\": \"How does model or tool output become a step's result, and what decides that the step is recorded as successful, including when iterations run out or a tool fails?\"},\n  {\"name\": \"select-evaluated-run\", \"entries\": [53, 4, 54, 1], \"question\": \"How does the evaluation command decide whether a recorded run still represents the current project, what does it assume when the remembered state is missing, and how does it identify a fresh run to evaluate?\"}\n ],\n \"claims\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5249,
          "completion_tokens": 269,
          "total_tokens": 5518,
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
  checksum: 6568d79e5b26
  messages:
  - system, 1768 characters, digest 5638f3d4
  - user, 19228 characters, digest ff37cf75
  step: survey-1/plan/1
version: 1
