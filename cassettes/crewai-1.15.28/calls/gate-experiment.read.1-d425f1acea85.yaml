interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/30d4bcbfedfca3e39867676852b105d044eac883ee1d6d005c0b59737454acf9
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"ExperimentRunner.run starts the route when called with a crew or agents (neither: ValueError). It builds create_default_evaluator, resets its results before each dataset case and runs each case once. print_summary defaults to False. Gating needs a separate call to assert_experiment_successfully.\",\n\"ExperimentRunner._run_test_case runs the crew or each agent on the case's inputs, discards the kickoff return value and takes scores from get_agent_evaluation (SIMPLE_AVERAGE by default). expected_score is a caller-supplied threshold, passed to neither agents nor evaluator. The gate code compares no output with a reference answer.\",\n\"ExperimentRunner._extract_scores drops None scores and averages each metric across agents; get_agent_evaluation skips agents with no results. If exactly one metric remains it becomes a bare number and loses its name; if none remains the result is {}. Feedback and per-agent differences play no part in the decision.\",\n\"ExperimentRunner._assert_scores with a numeric expectation passes when the actual number, or the unweighted mean of the available metrics, is >= expected. High metrics can offset low ones, missing ones do not count, and an empty actual dict fails.\",\n\"ExperimentRunner._assert_scores with two dicts compares only shared keys, so a missing expected metric is silently ignored if another matches. No shared key fails; an empty expected dict always passes. With a dict expectation and a bare number, that number is tested against every threshold, even those for other metrics. Other types fail.\",\n\"ExperimentRunner._run_test_case turns any Exception in kickoff, evaluation or comparison into score=0.0, passed=False. The error is only printed, so the result does not carry the cause and its score looks like a measured zero. Missing inputs or expected_score keys raise outside the try.\",\n\"assert_experiment_successfully raises AssertionError if any case failed, before reading or writing the baseline. Otherwise, including with an empty result list, it compares with the baseline. _get_baseline_filepath_fallback defaults the path to <calling function>_results.json, or experiment_fallback_results.json.\",\n\"ExperimentResults.compare_with_baseline treats a missing, empty, unrecognized or invalid-JSON file as no baseline; a decode error only prints a warning. With save_current=True (default) it overwrites the file with the current run and returns is_baseline=True, which passes the regression assertion.\",\n\"ExperimentResults._compare_with_run compares only passed flags with the latest run by timestamp, so score drops above the threshold count as unchanged. Cases match by identifier, by default an MD5 of the whole case; editing such a case's threshold makes it a new test and the old one missing.\",\n\"assert_experiment_no_regression raises on regressed cases and only warns on missing tests. Through assert_experiment_successfully the regression error cannot fire: regression requires a currently failed case, which has already raised. It can fire when called separately.\",\n\"ExperimentResults.compare_with_baseline appends the current run by default whatever the comparison says, so on a direct call a failing run becomes the next baseline. to_json keeps timestamp, metadata, identifiers, inputs, scores, thresholds and passed, and drops agent_evaluations.\",\n\"Not seen: create_default_evaluator, the evaluators' prompts and failure defaults, _aggregate_agent_results, and any caller of the assertions. The code shown does not change an agent after a result, and does not show that an experiment ran.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6341,
          "completion_tokens": 914,
          "total_tokens": 7255,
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
  checksum: fdad484acb5c
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22011 characters, digest 01da6b46
  step: gate-experiment/read/1
version: 1
