interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d5963f89f45b7ae0eb6cb3859d2bce24433843efa02f6afc19c706b668c84772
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
            "content": "{\"name\":\"training-evaluation\",\"label\":\"Evaluating training data from feedback\",\"summary\":\"The docstring says training data is evaluated from the model's output, human feedback and improved output. EPI-RTE-distill-training shows the agent's own model receiving those three items for each iteration. It writes `suggestions`, a `quality` score and a summary. A missing or empty item aborts training. The score is the model's opinion of its own work, and what the suggestions preserve of the feedback is unknown. The passage promises neither accuracy nor improvement.\",\"anchor\":{\"path\":\"crewai/utilities/evaluators/task_evaluator.py\",\"quote\":\"        Evaluate the training data based on the llm output, human feedback, and improved output.\"},\"operation\":\"evaluation of training data from initial output, human feedback and improved output\",\"routes\":[\"EPI-RTE-distill-training\"],\"conclusion\":\"The records support the claim as wired, with the three stated inputs going to a model for evaluation.\",\"mismatch\":\"none\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4847,
          "completion_tokens": 253,
          "total_tokens": 5100,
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
  checksum: b5c1fbc93f52
  messages:
  - system, 1785 characters, digest 39633595
  - user, 17599 characters, digest 954c7ec3
  step: claim-4/claim/1
version: 1
