interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/07102815dc563b07d04ad2c0a410d5659adaedd851c72a4d34709bd154b78628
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
            "content": "Thought: Several records turn on code outside this area: the exported Flow class, how method-level persistence enters the definition, checkpoint contents, feedback validation and the classification prompt.\nAction: search\nAction Input: {\"texts\": [\"human_feedback_collapse\", \"last_human_feedback =\", \"checkpoint_completed_methods =\", \"_completed_methods.clear()\", \"_skip_persistence_restore =\", \"class HumanFeedbackPending\", \"class HookAborted\"], \"path\": \"crewai/\"}\nAction: read\nAction Input: {\"places\": [\"crewai/flow/flow.py:1-60\", \"crewai/flow/dsl/_utils.py:264-300\", \"crewai/flow/dsl/_utils.py:435-540\", \"crewai/flow/persistence/decorators.py:45-146\", \"crewai/flow/human_feedback.py:205-263\", \"crewai/state/runtime.py:45-110\"]}\nAction: search\nAction Input: {\"texts\": [\"def apply_checkpoint\", \"on_events:\"], \"path\": \"crewai/state/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 62248,
          "completion_tokens": 208,
          "total_tokens": 62456,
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
  checksum: 90cacdc8242c
  messages:
  - system, 200751 characters, digest 937ac7e6
  - user, 48239 characters, digest 6d316029
  step: flow/challenge/1
version: 1
