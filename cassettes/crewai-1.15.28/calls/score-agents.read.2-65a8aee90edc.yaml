interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/987fb7d75057f1430a30d33f5890a36102ee6c7e6445bf0be226f351bd902c4a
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"ExperimentRunner.run calls create_default_evaluator, which builds six evaluators (goal alignment, semantic quality, tool selection, parameter extraction, tool invocation, reasoning efficiency) with llm=None, resolved by create_llm. For each test case it calls reset_iterations_results and kicks off the crew or each agent. _handle_task_completed and _handle_lite_agent_completed call AgentEvaluator.evaluate, and replace a missing trace with {}.\",\n  \"GoalAlignmentEvaluator.evaluate shows a model the agent's role, goal and final output, plus the task description and expected output if there is a task. SemanticQualityEvaluator.evaluate shows the role, the output and any task description. Neither uses the trace or outside evidence, and on the lite-agent path neither is given the user's request. Each 0-10 score is one model call's opinion.\",\n  \"GoalAlignmentEvaluator.evaluate scores 0 when the parsed JSON has no score key, while SemanticQualityEvaluator.evaluate gives None. In both, a parse failure or a score outside EvaluationScore's 0-10 range gives score=None with the raw response in the feedback. llm.call is outside their try blocks, so its errors propagate. EvaluationScore defaults to 5.0, but both always pass a score explicitly.\",\n  \"AgentEvaluator.evaluate raises if evaluators is None. When one evaluator raises, it emits a failure event, prints the error and continues; that metric is absent and the result has no failure marker. Metrics are keyed by category, so a later evaluator of the same category overwrites an earlier one.\",\n  \"get_agent_evaluation aggregates only the current iteration, grouped by agent role, skips empty lists and takes the first result's agent_id. Agents sharing a role are merged. It shows no wait for pending evaluations. The defaults are SIMPLE_AVERAGE and include_evaluation_feedback=True.\",\n  \"_aggregate_agent_results takes the plain mean of non-None scores per category, and overall_score is the mean of the non-None category means, or None. Failed evaluations leave the denominator and do not count as zero. The strategy never changes the numbers: it is passed to _summarize_feedbacks and recorded as a label, even for BEST, WORST or WEIGHTED.\",\n  \"_aggregate_agent_results keeps a single feedback verbatim and sends several to _summarize_feedbacks. It drops raw_response and per-task scores and leaves task_results empty. task_count counts all results, including those with no valid score, so it does not show how many scores support a mean.\",\n  \"_extract_scores averages each metric's non-None means equally across roles, ignoring task_count and overall_score. If exactly one metric survives it returns a bare number, losing the metric's name. If none survives it returns {}.\",\n  \"_assert_scores compares an expected number with the actual number or the mean of the surviving metrics, using >=; empty actual scores fail. With two dicts it checks only shared keys, so an expected metric whose evaluator failed is skipped and the case can pass. No shared key fails, and an empty expected dict passes. With an expected dict and a bare actual number, that number is compared with every threshold, even those for other metrics.\",\n  \"_run_test_case returns an ExperimentResult with the score, expected score, passed and agent_evaluations, which run collects and optionally prints. An exception in kickoff, aggregation or comparison is printed and becomes score=0.0 and passed=False, with no error text in the result. The code shown does not use the scores to change an agent.\",\n  \"Not seen: the other four evaluators, the body of _summarize_feedbacks, extract_json_from_llm_response, the model create_llm picks, trace collection, handler registration and timing, and later consumers of ExperimentResults.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8025,
          "completion_tokens": 966,
          "total_tokens": 8991,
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
  checksum: c76db860c03d
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 15800 characters, digest 97a0eee3
  - assistant, 12790 characters, digest 7063f3b0
  - user, 155 characters, digest 7f6c37ae
  step: score-agents/read/2
version: 1
