interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/47923b106b4840793c8e633322cf12f49770afb5e197394b257db47f81824c53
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
            "content": "Thought: I need the label matching, the pause exception's base class, the classification prompt, and how `emit` makes a method a router, none of which is shown.\nAction: read\nAction Input: {\"places\": [\"crewai/flow/human_feedback.py:55-480\"]}\nAction: search\nAction Input: {\"texts\": [\"class HumanFeedbackPending\", \"human_feedback_collapse\", \"human_feedback_history\", \"def default_flow_persistence\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"router = True\", \"router=True\", \"human_feedback.emit\", \"feedback.emit\"], \"path\": \"crewai/flow/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 52360,
          "completion_tokens": 138,
          "total_tokens": 52498,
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
  checksum: bce3c40590a4
  messages:
  - system, 200751 characters, digest 937ac7e6
  - user, 8688 characters, digest 6f4296df
  step: flow/recheck/1
version: 1
