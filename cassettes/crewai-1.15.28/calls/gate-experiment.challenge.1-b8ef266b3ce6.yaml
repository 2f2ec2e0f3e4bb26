interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e43f9eebf83540dbc0fa16bf9ae7c1af458b136ce8f4e74ca27784e038febd37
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"`ExperimentRunner` runs each case once\",\"reason\":\"With no crew and inside a running event loop, `Agent.kickoff` returns a coroutine, which `_run_test_case` discards without awaiting. The agents then never run, yet the case is still scored with no error caught; the record does not state this path.\",\"anchor\":{\"path\":\"crewai/agent/core.py\",\"quote\":\"        if is_inside_event_loop():\\n            return self.kickoff_async(messages, response_format, input_files)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The scoring, gate and baseline account holds, but the record omits the event-loop path on which a case is scored without its agents running.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8366,
          "completion_tokens": 184,
          "total_tokens": 8550,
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
  checksum: 1fecbe16187d
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 31710 characters, digest 75e229d1
  step: gate-experiment/challenge/1
version: 1
