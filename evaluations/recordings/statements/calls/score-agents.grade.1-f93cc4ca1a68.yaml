interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ea23ab7542e24c92969388447b2daf6c032737bda097c97ad357af2097a03994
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"Parse errors and the 0-10 field bounds fall into handlers returning None, and a missing key defaults to 0 in the goal evaluator and None in the semantic one.\",\"supported\":true},{\"number\":2,\"reason\":\"run calls create_default_evaluator, which builds six evaluators, and nothing shown modifies an agent from scores.\",\"supported\":true},{\"number\":3,\"reason\":\"Aggregated scores hold only a mean and feedback without raw_response, and task_count is len(results).\",\"supported\":true},{\"number\":4,\"reason\":\"evaluate loops over self.evaluators and passes final_output to each.\",\"supported\":true},{\"number\":5,\"reason\":\"_extract_scores returns a bare float for one metric, and _assert_scores compares it with all expected values.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8958,
          "completion_tokens": 193,
          "total_tokens": 9151,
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
  checksum: 33bb02ddca4d
  messages:
  - user, 35831 characters, digest 144b7ce7
  step: score-agents/grade/1
version: 1
