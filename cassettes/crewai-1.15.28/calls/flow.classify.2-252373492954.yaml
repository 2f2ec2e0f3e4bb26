interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/65bf73874acf50cf757d7a46cc77e1898ab4146e1b800c67705f78024b75fdda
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-49\",\n   \"name\": \"resume-loses-branch\",\n   \"label\": \"Checkpoint resume skips the branch that a completed router chose\",\n   \"trigger\": \"`kickoff` resumes a flow from a checkpoint taken after a `@router` completed and before its chosen branch finished.\",\n   \"consequence\": \"The skipped router returns `None` instead of its recorded label, so listeners waiting on that label do not run. With no other work left, `kickoff` returns the last saved output as success.\",\n   \"remedy\": \"Resume from a checkpoint taken before the router completed.\",\n   \"disclosure\": \"\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\",\n   \"routes\": [\"checkpoint-resume\"],\n   \"anchors\": [\n    {\n     \"path\": \"crewai/flow/runtime/__init__.py\",\n     \"function\": \"Flow._execute_single_listener\",\n     \"quote\": \"                            await self._execute_start_method(start_method_name)\\n                return (None, None)\"\n    },\n    {\n     \"path\": \"crewai/flow/runtime/__init__.py\",\n     \"function\": \"Flow._execute_listeners\",\n     \"quote\": \"                if router_result is None:\\n                    current_trigger = FlowMethodName(\\\"\\\")\\n                    continue\"\n    }\n   ]\n  }\n ],\n \"routes\": [],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 61255,
          "completion_tokens": 313,
          "total_tokens": 61568,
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
  checksum: 93048fe79998
  messages:
  - system, 198485 characters, digest 5d95a667
  - user, 46531 characters, digest e66a682e
  step: flow/classify/2
version: 1
