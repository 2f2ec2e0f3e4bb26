interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5b5b878a3ef589e9970da8779554cc3dd59c990ed0c845fca11e6f7d1c973625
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-89\",\n   \"remedy\": \"Capture per-task scores from `AgentEvaluationCompletedEvent` during the run, and check each `raw_response` for the expected fields. Aggregated scores, including those in experiment results, omit it.\"\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"agent-evaluation\",\n   \"immediate_return\": \"`get_agent_evaluation` returns the current iteration's means by role and metric, ignoring `None`. It does not wait for background judges, so it covers tasks whose judging has finished. A read right after kickoff can be partial or an empty dict.\",\n   \"selection_predicate\": \"Registered agents are judged. Tool and model events go to the most recently started agent, process-wide, until any agent finishes. They are then dropped until another agent starts, even if an outer or parallel agent is still running.\"\n  },\n  {\n   \"item\": \"experiment-gate\",\n   \"summary\": \"This experimental route is off until a user calls `ExperimentRunner.run` or `run_experiment`. For each case it runs a crew, averages the judge scores recorded so far across roles and compares them with `expected_score`. A numeric threshold tests the mean across metrics. Dict thresholds test shared metrics, or are each tested against a lone score. An exception during kickoff or score collection fails the case with 0.0. Running agents without a crew fails this way, through a `NameError`. A separate baseline comparison reports changed verdicts. A pass shows that available scores met the compared thresholds, not that the output is correct.\",\n   \"selection_predicate\": \"Judges run in the background. The crew flushes the event bus but ignores the result, and the runner adds no wait. A task still being judged when scores are read is silently left out, and its late result can count in the next case. `None` scores are dropped. Baseline cases match by identifier, which defaults to a hash of the case.\"\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 51366,
          "completion_tokens": 487,
          "total_tokens": 51853,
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
  checksum: 2a985a1d2d7c
  messages:
  - system, 183423 characters, digest f6d17df2
  - user, 22039 characters, digest bdda1bce
  step: experimental/revise/1
version: 1
