interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9aa5e6eb9f33c607549a0d28cedc4fa458223d814db66109120d2e07f7a86f50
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
            "content": "{\"facts\":[],\"objections\":[{\"statement\":\"`_use_trained_data` then loads that file, whatever its name, and appends `suggestions` to task prompts as orders\",\"reason\":\"It loads the crew's `trained_agents_file`, else the file named by the environment variable, else `TRAINED_AGENTS_DATA_FILE`, and is never given the `filename` passed to `train`. Suggestions saved under another name are not read, so they change later prompts only when the names match.\",\"anchor\":{\"path\":\"crewai/agent/core.py\",\"quote\":\"        trained_file = (\\n            os.fspath(crew_trained_agents_file)\\n            if crew_trained_agents_file\\n            else os.getenv(CREWAI_TRAINED_AGENTS_FILE_ENV, TRAINED_AGENTS_DATA_FILE)\\n        )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The distillation and saving account holds, but read-back happens only when the training file is the configured or default one.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10428,
          "completion_tokens": 219,
          "total_tokens": 10647,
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
  checksum: 53dacea4627e
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 39960 characters, digest d26cf129
  step: distill-training-37/challenge/1
version: 1
