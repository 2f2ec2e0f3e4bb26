interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/67694e734ee1d922998d538cb67f810fb54730d2cc16f9812a662d183b9c8cbc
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
            "content": "{\"facts\": [], \"objections\": [{\"statement\": \"An explicit `Crew.train` call, such as the CLI template's, runs `n_iterations` kickoffs with the same inputs and delegation disabled.\", \"reason\": \"The record omits the streaming path: if the copy has `stream` set, `kickoff` hands the run to a chunk generator and returns a streaming object, which `train` discards without consuming or waiting for it. `train` can then find no feedback and report completion with the target file emptied; `copy` and `create_chunk_generator` are not shown, so completed runs are established only with streaming off.\", \"anchor\": {\"path\": \"crewai/crew.py\", \"quote\": \"            for n_iteration in range(n_iterations):\\n                train_crew._train_iteration = n_iteration\\n                train_crew.kickoff(inputs=inputs)\\n\\n            training_data = CrewTrainingHandler(TRAINING_DATA_FILE).load()\"}}], \"verdict\": \"narrowed\", \"reason\": \"The account of evaluation, fallback, saving and clearing holds, but it omits the streaming path on which training does not wait for its runs.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10380,
          "completion_tokens": 266,
          "total_tokens": 10646,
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
  checksum: a0228079cae3
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 39766 characters, digest e3cba0f5
  step: distill-training/challenge/1
version: 1
