interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e953b9827b2678ca9444c8135f3439394932aba7a059325928ee82caaf96ebe2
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
            "content": "{\n \"summary\": [\n  \"`ExperimentRunner` calls `kickoff` for each case and compares averaged evaluator scores with `expected_score`. With no crew and inside an event loop, it discards `Agent.kickoff`'s coroutine and scores the case without running the agents. `None` scores are dropped, and a missing expected metric is ignored if another matches. A lone metric is tested against every threshold. An exception during the run or scoring gives `score=0.0` and `passed=False`. A pass shows that available scores met the thresholds, not that output is correct.\",\n  \"`assert_experiment_successfully` raises on any failed case before reading the baseline, so its regression check cannot fire. The baseline comparison uses pass flags and ignores score drops. A missing baseline counts as none, as does invalid JSON after a warning. By default the current run then overwrites the file.\"\n ],\n \"delegated_visibility\": \"The case's inputs go to the crew's or agents' `kickoff`. The runner passes `expected_score` to neither them nor the evaluator.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8977,
          "completion_tokens": 259,
          "total_tokens": 9236,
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
  checksum: 8b25cff37ec9
  messages:
  - system, 1785 characters, digest 39633595
  - user, 34117 characters, digest 6d85d4e4
  step: gate-experiment/revise/1
version: 1
