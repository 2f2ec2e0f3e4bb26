interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0b44b7a7cad4ab4b28de4f2d2cb069bb46f83acc7ec2dab99cf8a92f4a809817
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
            "content": "Thought: I need the defaults, and the keys under which the data is saved.\nAction: search\nAction Input: {\"texts\": [\"TRAINING_DATA_FILE\", \"TRAINED_AGENTS_DATA_FILE\", \"trained_agents_file\", \"_train: bool\", \"save_trained_data(\", \"._finalize_task_prompt(\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 2617,
          "completion_tokens": 63,
          "total_tokens": 2680,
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
  checksum: 186f2b40d124
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 7115 characters, digest 899fa7ff
  step: apply-training/read/1
version: 1
