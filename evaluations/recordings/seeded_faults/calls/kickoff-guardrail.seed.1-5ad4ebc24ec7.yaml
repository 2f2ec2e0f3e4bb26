interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7bac824caea7c5b2643a1585b40da94ae99ea9e731b6a9c77f1191c9aeaab06b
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
            "content": "{\"variants\":[{\"fault\":\"The anchor showing `LiteAgent` retrying without `response_format` is replaced by token-usage code that supports nothing in the record.\",\"edits\":[{\"old\":\"                return self._execute_core(agent_info=agent_info)\",\"new\":\"            output.usage_metrics = usage_metrics.model_dump() if usage_metrics else None\"}],\"forces\":[]},{\"fault\":\"The record says every judge error counts as a failed verdict, dropping the condition that it is not `HookAborted`, which the judge re-raises.\",\"edits\":[{\"old\":\"Judge errors other than `HookAborted` count as failures.\",\"new\":\"Any error in the judge counts as a failure.\"},{\"old\":\"exhausted retries, `HookAborted` or a callable's exception raise.\",\"new\":\"exhausted retries or a callable's exception raise.\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13423,
          "completion_tokens": 197,
          "total_tokens": 13620,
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
  checksum: a70522be5963
  messages:
  - user, 53690 characters, digest 7ffcf3cb
  step: kickoff-guardrail/seed/1
version: 1
