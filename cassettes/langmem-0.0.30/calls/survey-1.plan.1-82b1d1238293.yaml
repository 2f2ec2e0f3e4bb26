interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bfc9921e1c7867ebeae38ddbbcb3072922fcfce0f1e6359fb2eb5d1c1826368e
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
            "content": "{\n \"routes\": [\n  {\"name\": \"memory-extraction\", \"entries\": [4, 38, 30], \"question\": \"How does a model turn conversations and existing memories into new, revised or removed memories, and does anything beyond a schema check them against their source?\"},\n  {\"name\": \"memory-store-update\", \"entries\": [7, 16, 34], \"question\": \"How are stored memories selected for revision, what decides whether the model's edits and removals are committed, and are sources or earlier versions kept?\"},\n  {\"name\": \"agent-memory-tools\", \"entries\": [8, 50, 22, 28], \"question\": \"What conditions govern an agent's creating, overwriting or deleting a memory, and with what provenance or consistency check does search return it for later use?\"},\n  {\"name\": \"prompt-optimization\", \"entries\": [3, 9, 5, 21, 23], \"question\": \"How does a model's critique of trajectories and feedback gate and shape a prompt rewrite, and what is checked before the new prompt is returned?\"},\n  {\"name\": \"running-summary\", \"entries\": [13, 20, 51, 17, 55, 24], \"question\": \"When does a model's summary replace messages, what is dropped before summarizing, and is the summary checked before it is reused and extended?\"},\n  {\"name\": \"stored-prompt-update\", \"entries\": [27, 58, 60], \"question\": \"What decides whether a model's rewrite overwrites the stored prompt, and is the rewrite evaluated or its rationale and predecessor kept?\"}\n ],\n \"claims\": [\n  {\"passage\": 8, \"routes\": [\"memory-store-update\", \"memory-extraction\"]},\n  {\"passage\": 15, \"routes\": [\"agent-memory-tools\"]},\n  {\"passage\": 1, \"routes\": [\"memory-extraction\", \"memory-store-update\"]},\n  {\"passage\": 13, \"routes\": [\"prompt-optimization\", \"stored-prompt-update\", \"memory-store-update\"]},\n  {\"passage\": 19, \"routes\": [\"memory-extraction\"]},\n  {\"passage\": 10, \"routes\": [\"running-summary\"]}\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6701,
          "completion_tokens": 452,
          "total_tokens": 7153,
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
  checksum: 427ae0d2c86c
  messages:
  - system, 1768 characters, digest 5638f3d4
  - user, 25035 characters, digest aaeab16a
  step: survey-1/plan/1
version: 1
