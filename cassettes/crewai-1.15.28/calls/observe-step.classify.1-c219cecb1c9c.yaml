interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8b6145cccfb426e0b9f52d8bbf9de5c18b1c5d3bad131d5ce1cc5c53a1ef67ac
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
            "content": "{\"label\":\"Judge each plan step\",\n\"summary\":[\"`PlannerObserver.observe` asks a model whether a step succeeded, from its result text and the plan. It inspects no artifact, so a model verdict is an opinion of that text. If the call raises anything but `HookAborted`, the verdict defaults to success, plan valid and no replan, whatever the executor reported. An unparseable reply instead fails the step.\",\"With model observation off, the verdict copies the executor's success flag, or is true if none exists. `StepExecutor.execute` can report success after a timeout or exhausted iterations. The verdict marks the step completed or failed and can trigger replanning.\"],\n\"immediate_return\":\"A `StepObservation`: the model's verdict, default success after a failed call, or default failure after an unparseable reply. `HookAborted` and message-building errors propagate.\",\n\"later_read_back\":\"Verdicts go to `state.observations`, which the routing handlers read, and to `execution_log`, with no fallback marker. Later steps get dependency results without their verdicts.\",\n\"delegated_visibility\":\"The model sees the task, expected output, step description and result, earlier results cut to 200 characters, and remaining steps. It is not given the tool trace or the executor's success flag.\",\n\"selection_predicate\":\"At low and medium effort, a failed step replans only with `needs_full_replan`. At high effort, `goal_already_achieved` wins even over failure; otherwise failure or `needs_full_replan` triggers replanning.\",\n\"invalidation\":\"A later observation with the same step number overwrites the stored verdict. What replanning clears was not seen.\",\n\"activation\":\"It runs on `step_executed` when there is a current todo. An explicit `observe_steps` decides whether a model is used; otherwise one is used unless `reasoning_effort` is low.\",\n\"evidence_limits\":\"Not seen: `PlanningConfig` defaults, `_validate_expected_tool_usage`, how `StepResult` becomes `todo.result`, parallel steps, the end of `decide_next_action`, replanning, and any real verdict.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/agents/planner_observer.py\",\"quote\":\"            observation = self._parse_observation_response(response)\"},\n{\"path\":\"crewai/agents/step_executor.py\",\"quote\":\"            self._validate_expected_tool_usage(todo, tool_calls_made)\\n\\n            elapsed = time.monotonic() - start_time\\n            return StepResult(\\n                success=True,\\n                result=result_text,\"},\n{\"path\":\"crewai/experimental/agent_executor.py\",\"quote\":\"        if not observation or observation.step_completed_successfully:\\n            self._mark_todo_completed(\\n                current_todo.step_number, result=current_todo.result\\n            )\"},\n{\"path\":\"crewai/agents/planner_observer.py\",\"quote\":\"            return StepObservation(\\n                step_completed_successfully=True,\\n                key_information_learned=\\\"\\\",\\n                remaining_plan_still_valid=True,\\n                needs_full_replan=False,\\n            )\"},\n{\"path\":\"crewai/agents/planner_observer.py\",\"quote\":\"        return StepObservation(\\n            step_completed_successfully=False,\\n            key_information_learned=str(response) if response else \\\"\\\",\\n            remaining_plan_still_valid=False,\\n        )\"},\n{\"path\":\"crewai/experimental/agent_executor.py\",\"quote\":\"        if step_success is None:\\n            step_success = True\"}],\n\"objects\":[\n{\"name\":\"step-observation\",\"label\":\"StepObservation\",\"description\":\"The verdict on one step and the remaining plan, held in `state.observations`.\",\"content\":\"whether the step succeeded, the plan holds and the goal is met\",\"role\":\"the basis for step status and routing\",\"gap\":\"does not mark a default verdict\",\"anchor\":{\"path\":\"crewai/experimental/agent_executor.py\",\"quote\":\"        self.state.observations[current_todo.step_number] = observation\\n\\n        self.state.execution_log.append(\"}},\n{\"name\":\"step-result\",\"label\":\"StepResult\",\"description\":\"The executor's result text and success flag for one step.\",\"content\":\"the report of what the step did\",\"role\":\"what the observation judges\",\"gap\":\"success does not show that the objective was met\",\"anchor\":{\"path\":\"crewai/agents/step_executor.py\",\"quote\":\"            return StepResult(\\n                success=False,\\n                result=\\\"\\\",\\n                error=str(e),\"}}],\n\"rows\":[\n{\"function\":\"check/evidence production\",\"object\":\"step-observation\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"the step's result text against its description and the task\",\"evaluator\":\"`planning_config.llm`, else the agent's own model\",\"timing\":\"after a step, when model observation is on\",\"result\":\"a model verdict, default success or default failure\",\"force\":\"advisory\",\"force_detail\":\"returned to the executor for routing\",\"epistemic_authority\":\"one model's opinion at most\",\"operational_authority\":\"supplies the routing flags\",\"authority_path\":\"result text → observer model → `StepObservation`\",\"mismatch\":\"the log announces a conservative replan, but the fallback returns success and no replan\",\"gap\":\"no artifact or tool trace is inspected\"},\n{\"function\":\"disposition/acceptance\",\"object\":\"step-observation\",\"relation\":\"no content change\",\"target\":\"the verdict to step status and next action\",\"evaluator\":\"the handler for the effort level\",\"timing\":\"after observation\",\"result\":\"completed or failed; continue, replan or, at high effort, finish early\",\"force\":\"enforcing\",\"force_detail\":\"on step status and control flow\",\"epistemic_authority\":\"completed status does not establish success\",\"operational_authority\":\"can trigger replanning or end the plan\",\"authority_path\":\"`state.observations` → effort handler → plan\",\"mismatch\":\"the medium handler's docstring says failure triggers replanning, but `needs_full_replan` is also required\",\"gap\":\"default verdicts are acted on like judged ones\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14476,
          "completion_tokens": 1482,
          "total_tokens": 15958,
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
  checksum: b5c6201f528d
  messages:
  - system, 1785 characters, digest 39633595
  - user, 56116 characters, digest 6f4e299d
  step: observe-step/classify/1
version: 1
