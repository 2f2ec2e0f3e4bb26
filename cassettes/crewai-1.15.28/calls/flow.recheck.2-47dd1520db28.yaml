interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c1e08862afdff1e48fdcfdfca999c38fb2f1588359a535ec1db8793d08bb379c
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"human-review\",\n   \"reason\": \"I traced label matching, listener payloads, resume, conditional starts and races; the revisions hold, except that the race sentence is false for a step with `emit` in or beside a race, since such a step is a router and runs outside it.\",\n   \"objections\": [\n    {\n     \"statement\": \"In, beside or downstream of an `or_()` race, both are swallowed\",\n     \"reason\": \"A step with `emit`, the only kind that can raise `HumanFeedbackCollapseError`, is made a router, so when it shares the racers' trigger or is named in the `or_()`, it runs in the router loop before the race: its error propagates, and its pause is saved and returned. Both are swallowed only downstream of a listener in the racing batch; directly in or beside the race, only the pause of a step without `emit` is.\",\n     \"anchor\": {\n      \"path\": \"crewai/flow/flow_definition.py\",\n      \"function\": \"FlowMethodDefinition._canonicalize_human_feedback_routing\",\n      \"quote\": \"        if self.human_feedback is not None and self.human_feedback.emit:\\n            self.router = True\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 58723,
          "completion_tokens": 311,
          "total_tokens": 59034,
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
  checksum: 27d5c39825ca
  messages:
  - system, 200751 characters, digest 937ac7e6
  - user, 8688 characters, digest 6f4296df
  - assistant, 391 characters, digest 1b70d399
  - user, 25058 characters, digest 5a052e30
  step: flow/recheck/2
version: 1
