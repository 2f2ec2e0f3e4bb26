interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d7a0d1350fa1df16c7aeb4cec136e8adae0cfb9eaf98c3e15959cbbcb61e13b9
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"AgentExecutor.observe_step_result runs on 'step_executed' and skips observation if there is no current todo. _should_observe_steps follows an explicit observe_steps; otherwise it uses the model unless reasoning_effort is 'low'. With no planning config, effort is 'medium' and model observation is on. PlannerObserver._resolve_llm uses planning_config.llm, else the agent's own model.\",\n\"PlannerObserver._build_observation_messages shows the task, expected output (a generic goal for kickoff), the step's description and full result, earlier completed steps with results cut to 200 characters, and remaining step descriptions. It does not supply StepResult's success, error or tool_calls_made fields, or the tool trace.\",\n\"PlannerObserver.observe makes one model call with no tools. The prompt asks whether the step produced a concrete, verifiable result, but the verdict is the model's opinion of the result text, often the executor's own report. The code shown checks its schema and inspects no artifact.\",\n\"StepExecutor.execute reports success=True if its loop returns and _validate_expected_tool_usage does not raise. On timeout (default none) or iteration exhaustion (default 15), _execute_native and _execute_text_parsed return tool output, a timeout notice or empty text, which can still count as success. Unsupported native tools trigger a text fallback. Other errors give success=False with an empty result; ToolExecutionFailedError and HookAborted propagate.\",\n\"If the model call or other code in its try block raises, PlannerObserver.observe returns success=True, plan valid and no replan (fact 1), whatever the executor reported. This contradicts its log message, 'Defaulting to conservative replan'. A failure event is emitted, but the observation has no fallback marker. HookAborted and message-building errors propagate.\",\n\"PlannerObserver._parse_observation_response accepts an instance, JSON, fenced JSON or a dict. An unparseable reply yields success=False and remaining_plan_still_valid=False, with the raw reply as key_information_learned and needs_full_replan left False. So an unreadable reply fails the step, while a failed call passes it.\",\n\"With model observation off, AgentExecutor._observe_completed_step uses the supplied or logged executor success flag, and True if neither exists. heuristic_observation ignores the result text and never asks for a replan. With model observation on, that flag is not consulted.\",\n\"AgentExecutor.observe_step_result stores the verdict in state.observations and execution_log. Its llm_observation field records the setting, so a default success after a failed call is logged like a model's judgement.\",\n\"handle_step_observed_low and handle_step_observed_medium mark the step completed on success or a missing observation. On failure they mark it failed and replan only if needs_full_replan is true; otherwise they continue. They ignore plan validity, refinements and goal_already_achieved. A parse failure therefore causes no replan at these levels.\",\n\"At high effort, decide_next_action completes a step with no observation. It tests goal_already_achieved first, completing the step and routing to goal_achieved even if success is false. Otherwise needs_full_replan or a failed step triggers replanning. PlannerObserver.apply_refinements overwrites pending descriptions with the model's text without review.\",\n\"AgentExecutor._build_context_for_todo passes dependencies' non-empty results to later steps without their status or verdict, so a failed step's result carries no such caveat there.\",\n\"Not seen: PlanningConfig defaults and what enables planning, _validate_expected_tool_usage, how StepResult becomes todo.result (which may include error text), parallel steps, the end of decide_next_action, replanning and final synthesis, and any real verdicts.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12891,
          "completion_tokens": 979,
          "total_tokens": 13870,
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
  checksum: 378cff0b8877
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22861 characters, digest 6f22cae6
  - assistant, 12651 characters, digest 4d37d6c7
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12382 characters, digest 3637fb52
  - user, 155 characters, digest 7f6c37ae
  step: observe-step/read/3
version: 1
