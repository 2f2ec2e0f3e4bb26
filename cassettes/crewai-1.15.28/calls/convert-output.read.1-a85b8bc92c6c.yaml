interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3ed2d64d01e2b408d6eff4f6ec7902ed35219e609c73e975e67cccd9487d8028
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
            "content": "Thought: The outcome on failure turns on the Converter and on _unpack_model_output, which are not shown.\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/converter.py:20-204\", \"crewai/utilities/converter.py:515-620\", \"crewai/task.py:1214-1255\", \"crewai/task.py:1386-1447\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6274,
          "completion_tokens": 71,
          "total_tokens": 6345,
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
  checksum: 6cf507ab427a
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21741 characters, digest 3511a6ce
  step: convert-output/read/1
version: 1
