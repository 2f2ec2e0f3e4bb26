interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a5044e55117d351f9e01f66d5e619eb9276a90cc0600878a2c06ceec96d98c2d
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"_compare_with_run compares only the passed flags and never reads scores.\",\"supported\":true},{\"number\":2,\"reason\":\"to_json dumps each ExperimentResult with only agent_evaluations excluded.\",\"supported\":true},{\"number\":3,\"reason\":\"Without an identifier the case is keyed by md5(str(test_case)), and an identifier absent from the baseline goes to new_tests.\",\"supported\":true},{\"number\":4,\"reason\":\"Failed cases raise; otherwise nothing can be regressed, so it returns None, also for empty results, and warns on missing_tests.\",\"supported\":true},{\"number\":5,\"reason\":\"The dict-dict branch returns True for an empty expected dict, False for no shared keys, and otherwise compares the shared keys.\",\"supported\":true},{\"number\":6,\"reason\":\"run creates the evaluator and calls _run_test_case for each case, which scores it.\",\"supported\":true},{\"number\":7,\"reason\":\"Inside an event loop Agent.kickoff returns a coroutine, which the runner never awaits before reading evaluations and scoring.\",\"supported\":true},{\"number\":8,\"reason\":\"_extract_scores skips None scores and the dict comparison uses only shared keys, with the lone-metric exception given in the record's next sentence.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7303,
          "completion_tokens": 307,
          "total_tokens": 7610,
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
  checksum: 2d0da0a8594d
  messages:
  - user, 29212 characters, digest a438feaa
  step: gate-experiment/grade/1
version: 1
