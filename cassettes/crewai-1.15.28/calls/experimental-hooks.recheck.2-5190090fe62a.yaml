interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bb72eb1499d9c14abd57016539563cb784b8cdb80302f17699f58fd955bdfa54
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"answer-generation\",\n   \"reason\": \"I traced `execute_task`, `_check_execution_error` and `invoke`: timeout, passthrough and litellm errors skip the restart, nothing under crewai/ resets `_times_executed`, and memory is offered the answer before the executor returns it to the task.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"tool-evidence\",\n   \"reason\": \"I traced the native loop, both StepExecutor loops and the parallel gather: `result_as_answer` ends only the ordinary loop, step messages stay in a local list, and a `ToolExecutionFailedError` in a parallel step becomes a failed step with an `Error:` result.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"plan-revision\",\n   \"reason\": \"I traced the configuration for bare `planning=True`, the heuristic observation, the three effort handlers and both replan handlers, and the stated defaults, triggers and behaviour at the replan limit match the code.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"hook-checks\",\n   \"reason\": \"I traced the dispatcher and the executor's model and tool seams: tool-call replies skip after-model hooks, a pre-model `False` becomes `LLMCallBlockedError`, and an invalid structured replacement is discarded after `modified` has been reported.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-38\",\n   \"reason\": \"Step and synthesis prompts for a crew task use the task description and step results rather than the assembled prompt, and `_build_user_prompt` passes the description through `extract_task_section` as the revised remedy says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-43\",\n   \"reason\": \"A step that the model observer rejects keeps its result, synthesis and its concatenation fallback select on a non-empty result without status, and `_mark_todo_failed` emits the event that the remedy names.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-39\",\n   \"reason\": \"`mark_running` resolves a reused number to the older step, which reruns and is overwritten while the new step stays pending, and both replan handlers return before replanning when `max_replans` is 0.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-33\",\n   \"reason\": \"`_invoke_hook` swallows every `Exception` other than `HookAborted`, the event does not record the crash, and tool hooks and the executor loop's model hooks warn only when the agent is verbose.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 72000,
          "completion_tokens": 734,
          "total_tokens": 72734,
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
  checksum: f38fbfcdf72d
  messages:
  - system, 216562 characters, digest f5257ac5
  - user, 48267 characters, digest a5eb9865
  - assistant, 785 characters, digest 8ff90ea8
  - user, 22378 characters, digest e0677f43
  step: experimental-hooks/recheck/2
version: 1
