interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4a037da4dc7022ba4e6c375bc705a04147ea6af31612e9d1dc14df89ae7e56ca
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"execute_todos_parallel and StepExecutor.execute: ready todos run concurrently; execute builds per-step messages and uses the native or text loop according to _use_native_tools. PlanningConfig defaults are 15 iterations, no timeout, reasoning_effort 'medium' and observe_steps None. An unsupported-native-tools error reruns the text loop on the existing messages.\",\n\"_execute_text_parsed: the model sees each tool result as an Observation. Its final answer becomes the result, or the last tool result if that answer is blank. An empty model response raises. On exhausted iterations it returns the last tool result with no incompleteness marker.\",\n\"_execute_native: returns the model's text or BaseModel JSON. An empty or whitespace reply falls back to the last tool batch; an empty one with no batches raises. On exhausted iterations it returns the joined tool outputs, possibly empty and unmarked.\",\n\"_execute_text_parsed and _execute_native: a timeout is checked only before each iteration and returns tool output so far or 'Step timed out...' as a normal result. execute can then report success=True, though the config description says the step is marked failed.\",\n\"_execute_native_tool_calls: joins tool contents without names or failure status, so returned error text can become the result. Images become '[image]'. A result_as_answer tool ends only the batch, before its tool message is appended; _execute_native continues looping.\",\n\"_validate_expected_tool_usage: raises only if todo.tool_to_use is set, available and absent from the called names. It is skipped for an unavailable tool. A call that returned an error satisfies it.\",\n\"StepExecutor.execute: success=True means the loop returned and that check passed; the content is not checked. StepResult does not say whether the text is a model answer or fallback tool output. Other exceptions give success=False, an empty result and an error, except ToolExecutionFailedError and HookAborted, which propagate.\",\n\"_should_observe_steps and _observe_completed_step: an explicit observe_steps wins; otherwise a model observes unless effort is 'low'. It is passed the todo, result text and completed and pending todos, but not step_success, StepResult.error or the tool transcript. With observation off, heuristic_observation copies step_success and ignores the text; a missing flag falls back to the log, then True.\",\n\"PlannerObserver.observe: the verdict is a model's opinion. Any exception in the call or parsing other than HookAborted emits a failure event but returns step_completed_successfully=True, plan valid and no replan, despite logging 'conservative replan'.\",\n\"execute_todos_parallel: marks a todo completed or failed solely by the observation, so a step with success=False can be completed, including when the observer fails. It stores the observation and logs its flags with no fallback marker. A gathered exception marks the todo failed directly, except the two abort types, which are re-raised.\",\n\"Not seen: the step and observer prompts in full, _parse_observation_response (a search hit at planner_observer.py:370 sets success False, condition unread), tool execution helpers and the default failure policy, check_repeated_tool_call, _run_step, the assignment of todo.result on normal return, the sequential path and later consumers.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10698,
          "completion_tokens": 852,
          "total_tokens": 11550,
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
  checksum: 4cc94a8d13df
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24201 characters, digest fd8fb954
  - assistant, 2216 characters, digest 5961d5c7
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12706 characters, digest 2eaf127a
  - user, 155 characters, digest 7f6c37ae
  step: generate-step-results/read/3
version: 1
