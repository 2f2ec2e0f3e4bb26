interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cd49c517dea88d19bc8b03da0e577f082ff0e285b6a988511bb02d7a82a33f67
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
            "content": "{\"label\":\"Gate experiments on expected scores\",\n\"summary\":[\"`ExperimentRunner` runs each case once and compares averaged evaluator scores with `expected_score`. `None` scores are dropped, and a missing expected metric is ignored if another matches. A lone metric loses its name and is tested against every threshold. An exception during the run or scoring gives `score=0.0` and `passed=False`. A pass shows that the available scores met the thresholds, and does not establish correct output.\",\"`assert_experiment_successfully` raises on any failed case before reading the baseline, so its regression check cannot fire. The baseline comparison uses pass flags and ignores score drops. A missing baseline counts as none, as does invalid JSON after a warning. By default the current run then overwrites the file.\"],\n\"immediate_return\":\"`run` returns `ExperimentResults`; a case's error is printed but not kept. The assertion raises `AssertionError` on failed cases and otherwise returns `None`, even with no cases, warning about missing baseline tests.\",\n\"later_read_back\":\"The baseline file keeps inputs, scores, thresholds and pass flags, without `agent_evaluations`. The next comparison reads the latest run.\",\n\"delegated_visibility\":\"The crew or agents receive the case's inputs. The runner passes `expected_score` to neither them nor the evaluator.\",\n\"selection_predicate\":\"A numeric expectation is compared with the mean of available metrics, and fails if there are none. Two dicts compare shared keys and fail if none is shared; an empty expected dict passes.\",\n\"invalidation\":\"By default each compared run becomes the next baseline, even a failing run on a direct call. Editing a case without an explicit identifier changes its hash, making it a new test.\",\n\"activation\":\"`ExperimentRunner.run` starts scoring. Gating needs a separate call to `assert_experiment_successfully`; the code shown changes no agent after a result.\",\n\"evidence_limits\":\"Not seen: `create_default_evaluator`, evaluator prompts and failure defaults, `_aggregate_agent_results`, outside callers of the assertions, and any run.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/experimental/evaluation/experiment/runner.py\",\"quote\":\"            actual_score = self._extract_scores(agent_evaluations)\\n\\n            passed = self._assert_scores(expected_score, actual_score)\"},\n{\"path\":\"crewai/experimental/evaluation/experiment/runner.py\",\"quote\":\"            return all(actual[key] >= expected[key] for key in matching_keys)\"},\n{\"path\":\"crewai/experimental/evaluation/testing.py\",\"quote\":\"        raise AssertionError(f\\\"The following test cases failed:\\\\n{failure_details}\\\")\"},\n{\"path\":\"crewai/experimental/evaluation/experiment/result.py\",\"quote\":\"        latest_run = baseline_runs[0]\\n\\n        comparison = self._compare_with_run(latest_run)\"},\n{\"path\":\"crewai/experimental/evaluation/experiment/runner.py\",\"quote\":\"                score=0.0,\\n                expected_score=expected_score,\\n                passed=False,\"},\n{\"path\":\"crewai/experimental/evaluation/experiment/result.py\",\"quote\":\"        if not baseline_runs:\\n            if save_current:\\n                current_data = self.to_json()\\n                with open(baseline_filepath, \\\"w\\\") as f:\\n                    json.dump([current_data], f, indent=2)\"}],\n\"objects\":[\n{\"name\":\"experiment-result\",\"label\":\"ExperimentResult\",\"description\":\"One case's score, threshold and pass flag, held in `ExperimentResults`.\",\"content\":\"the score and whether it met the threshold\",\"role\":\"input to the gate\",\"gap\":\"no error cause or flag for missing metrics\",\"anchor\":{\"path\":\"crewai/experimental/evaluation/experiment/result.py\",\"quote\":\"class ExperimentResult(BaseModel):\\n    identifier: str\"}},\n{\"name\":\"baseline-runs\",\"label\":\"baseline_runs\",\"description\":\"Timestamped runs in the baseline JSON file.\",\"content\":\"past scores and pass flags\",\"role\":\"reference for regression checks\",\"gap\":\"no evaluator feedback\",\"anchor\":{\"path\":\"crewai/experimental/evaluation/experiment/result.py\",\"quote\":\"            baseline_runs.append(current_data)\"}}],\n\"rows\":[\n{\"function\":\"check/evidence production\",\"object\":\"experiment-result\",\"relation\":\"truth-apt transformation: entailed derivation\",\"target\":\"averaged scores against `expected_score`\",\"evaluator\":\"`_assert_scores`, by at-least comparisons\",\"timing\":\"after each case\",\"result\":\"pass or fail\",\"force\":\"advisory\",\"force_detail\":\"returned to the caller\",\"epistemic_authority\":\"on a pass, the compared scores met their thresholds\",\"operational_authority\":\"sets `passed`\",\"authority_path\":\"evaluator → `_assert_scores` → `ExperimentResult`\",\"mismatch\":\"the docstring requires matching keys, but one shared key is enough\",\"gap\":\"missing metrics need not fail a case\"},\n{\"function\":\"disposition/acceptance\",\"object\":\"experiment-result\",\"relation\":\"no content change\",\"target\":\"the run's pass flags\",\"evaluator\":\"`assert_experiment_successfully`, requiring no failed case\",\"timing\":\"when called\",\"result\":\"`AssertionError` or continuation\",\"force\":\"enforcing\",\"force_detail\":\"on the calling test\",\"epistemic_authority\":\"if it returns, no listed case failed\",\"operational_authority\":\"stops the caller before the baseline is touched\",\"authority_path\":\"`passed` → assertion → caller\",\"mismatch\":\"it calls a regression assertion that cannot fire on this path\",\"gap\":\"an empty run passes\"},\n{\"function\":\"check/evidence production\",\"object\":\"baseline-runs\",\"relation\":\"truth-apt transformation: entailed derivation\",\"target\":\"current pass flags against the latest run\",\"evaluator\":\"`_compare_with_run`, by identifier\",\"timing\":\"when a baseline loads\",\"result\":\"improved, regressed, unchanged, new or missing\",\"force\":\"advisory\",\"force_detail\":\"returned to the caller\",\"epistemic_authority\":\"which pass flags changed\",\"operational_authority\":\"feeds `assert_experiment_no_regression`\",\"authority_path\":\"baseline file → comparison → caller\",\"mismatch\":\"none\",\"gap\":\"score drops above the threshold count as unchanged\"},\n{\"function\":\"retention\",\"object\":\"baseline-runs\",\"relation\":\"truth-apt transformation: non-ampliative reshaping\",\"target\":\"current results to the baseline file\",\"evaluator\":\"`save_current`, true by default\",\"timing\":\"during `compare_with_baseline`\",\"result\":\"appended or overwritten\",\"force\":\"permissive\",\"force_detail\":\"saves whatever the comparison says\",\"epistemic_authority\":\"these results were recorded\",\"operational_authority\":\"sets the next baseline\",\"authority_path\":\"`to_json` → baseline file → next comparison\",\"mismatch\":\"none\",\"gap\":\"a file with invalid JSON is overwritten\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8211,
          "completion_tokens": 1650,
          "total_tokens": 9861,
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
  checksum: ede13433d04b
  messages:
  - system, 1785 characters, digest 39633595
  - user, 31055 characters, digest 8fd2622f
  step: gate-experiment/classify/1
version: 1
