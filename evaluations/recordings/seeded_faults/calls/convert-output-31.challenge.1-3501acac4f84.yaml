interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/dcd672272f6031e896fdb0169c2e25ab9172ab7ea64c8c78246c2a030aadeda8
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"An agent result that is already a `BaseModel` bypasses it once `_execute_core` confirms that it is of the declared class; any other class fails the task.\",\"reason\":\"`_execute_core` tests only `isinstance(result, BaseModel)` and never compares the result with the declared class. A model of any class is assigned to `pydantic` or dumped to `json_dict` unchecked, and the task does not fail.\",\"anchor\":{\"path\":\"crewai/task.py\",\"quote\":\"            self._post_agent_execution(agent)\\n\\n            if isinstance(result, BaseModel):\\n                raw = result.model_dump_json()\\n                if self.output_pydantic:\\n                    pydantic_output = result\\n                    json_output = None\\n                elif self.output_json:\\n                    pydantic_output = None\\n                    json_output = result.model_dump()\"}}],\"verdict\":\"narrowed\",\"reason\":\"The conversion account holds, but the selection predicate claims a class check that `_execute_core` does not perform.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13728,
          "completion_tokens": 289,
          "total_tokens": 14017,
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
  checksum: 963d05b9d90c
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 53158 characters, digest d1233dfb
  step: convert-output-31/challenge/1
version: 1
