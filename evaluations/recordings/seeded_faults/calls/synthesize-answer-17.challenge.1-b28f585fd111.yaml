interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6e5a531946da3b2a2c49afb3995a9769b5fc8839dbb2ec1f7ee5e485fa52ccc5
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"The anchor in crewai/experimental/agent_executor.py that begins `stored_files = get_all_files(self.crew.id, self.task.id)`\",\"reason\":\"These lines gather input files for the user message in `_inject_files_from_inputs`, which the record never mentions. They show nothing about the shortcut, synthesis, fallback or memory save.\",\"anchor\":{\"path\":\"crewai/experimental/agent_executor.py\",\"quote\":\"            stored_files = get_all_files(self.crew.id, self.task.id)\\n            if stored_files:\\n                files.update(stored_files)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The statements match the code, but one anchor shows nothing that the record says.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14196,
          "completion_tokens": 181,
          "total_tokens": 14377,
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
  checksum: 2f5ce681931e
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 55030 characters, digest d5877da2
  step: synthesize-answer-17/challenge/1
version: 1
