interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f6928a591bd123633c72ed671528bc55560cb9d2d886aadb8a99ab6f96c2bb0b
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"AgentExecutor.generate_plan creates todos only if agent.planning_enabled is true (False if the attribute is absent) and the plan is ready and has steps. finalize runs once, and merges only if current_answer is None and some todo has a result. TodoList.is_complete counts failed steps as finished.\",\n  \"execute_todo_sequential and execute_todos_parallel copy the step's result text to todo.result whether or not it succeeded; the success flag and error go to execution_log. A raised exception in a parallel step, other than HookAborted, is stored as 'Error: ...' and marked failed.\",\n  \"_can_use_last_todo_result_as_final_answer lets finalize return the highest-numbered result verbatim if there is no response_model, that step has no tool_to_use, and the text has at least 200 characters or 30 words, contains one of . ! ?, does not start with 'error:' and lacks 'tool execution error'. It ignores status and all earlier steps, so a failed step's text can be the answer.\",\n  \"_synthesize_final_answer_from_todos includes the number, description and result of every todo with a non-empty result, regardless of status. Failed or unrun steps with no result vanish. Failed steps with text are not labelled, so failure shows only if the text says so.\",\n  \"_synthesize_final_answer_from_todos makes one call to the agent's LLM with its role, the task description or kickoff input (planning text stripped) and those results. It does not pass statuses, the error field, observations or task.expected_output. The prompt says 'You have completed a multi-step task' and asks for a 'clean, polished answer as if you did it all at once'; it does not ask to disclose failures.\",\n  \"_synthesize_final_answer_from_todos accepts any truthy reply. It passes response_model to the call, but also accepts a plain string. The code shown does not check the synthesis against the steps, so what it preserves is unknown.\",\n  \"On an empty reply or any exception but HookAborted, _synthesize_final_answer_from_todos concatenates the step results, ignoring response_model. The thought reads 'All planned steps completed (synthesis unavailable)' even if steps failed. The exception is printed only when verbose.\",\n  \"If there is still no answer, finalize lists only completed steps, with '(no result)', or returns 'Agent completed execution but produced no final output.' as a normal AgentFinish.\",\n  \"AgentExecutor.invoke asks for human feedback only if ask_for_human_input is set (default False), and returns only the output to Agent._execute_without_timeout or _execute_and_build_output. That return drops the thought, step statuses and which path made the answer. _execute_and_build_output separately passes on the executor and collected tool failures.\",\n  \"BaseAgentExecutor._save_to_memory extracts and stores memories from the answer, fallbacks included, with no step status, if there is a task and writable memory and the text has no delegation action. Errors other than HookAborted are logged and swallowed.\",\n  \"Not seen: what StepExecutor returns as result on failure, the observation and replanning logic, the definition and default of planning_enabled, _build_output_from_result, and later guardrails.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12414,
          "completion_tokens": 824,
          "total_tokens": 13238,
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
  checksum: 235f00136558
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21382 characters, digest 276f9fe4
  - assistant, 12500 characters, digest a9a4a2aa
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12106 characters, digest 6b0247f2
  - user, 155 characters, digest 7f6c37ae
  step: synthesize-answer/read/3
version: 1
