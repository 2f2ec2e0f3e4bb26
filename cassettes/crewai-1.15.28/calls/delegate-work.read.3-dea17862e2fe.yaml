interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/740ecaa9ad7d7815cede38d7e523e045252c16cfa85c3e1cec3c02f64ae460a4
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"DelegateWorkTool._run and AskQuestionTool._run start the route when an agent calls them; both return BaseAgentTool._execute's result directly. Crew._prepare_tools adds delegation tools only if allow_delegation is true (default not seen). Crew.process defaults to sequential; in hierarchical mode _create_manager_agent sets allow_delegation=True on the manager.\",\n  \"BaseAgentTool._execute checks only the coworker's name against the roles, after sanitize_agent_name normalizes whitespace, double quotes and case. The first match wins. No match, or an AttributeError or ValueError while matching, returns an error string that lists the coworkers.\",\n  \"BaseAgentTool._execute builds a new Task from the delegator's text, with the fixed expected_output 'Your best answer to your coworker asking you this, accounting for the context shared.' It passes the delegator's context string, but not the parent task's expected output, guardrail, schema, human_input or tools.\",\n  \"Agent.execute_task prepares the coworker's prompt, runs knowledge retrieval and _finalize_task_prompt, then invokes the executor. The code shown does not check the delegator's task or context text.\",\n  \"BaseAgentTool._execute calls execute_task directly and returns the result unchanged; the code shown has no validation of it. The calls to _invoke_guardrail_function are in task.py (894, 903), and the one hit for 'self.guardrail is not None' is core.py:1915, outside the execute_task code shown.\",\n  \"Agent._finalize_task_execution passes the result through process_tool_results before emitting an event. A search hit (agent/utils.py:252) tests result_as_answer, which suggests that a flagged tool result can replace the answer; the body was not read.\",\n  \"Agent.execute_task re-raises TimeoutError and sends other exceptions to _handle_execution_error. A search hit compares _times_executed with max_retry_limit (2 according to a template; the field default was not read). Such retries follow exceptions, not a judgment of the answer.\",\n  \"BaseAgentTool._execute catches any Exception from creating or running the task, including timeouts, and returns 'Error executing task with agent ...' as an ordinary string. Only its wording distinguishes failure from an answer.\",\n  \"Agent._execute_without_timeout keeps only invoke_result['output']. The delegating agent gets that as the tool's result, with no attached sources, tool trace, confidence or verification status.\",\n  \"Not seen: the executor's internals and tool hooks, _get_coworker, the manager's prompt, how the delegator uses the result, and any later guardrail on the parent task's output.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10233,
          "completion_tokens": 682,
          "total_tokens": 10915,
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
  checksum: 8b9980c82d39
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22464 characters, digest 379e18f4
  - assistant, 12401 characters, digest c0494e16
  - user, 155 characters, digest 7f6c37ae
  - assistant, 2399 characters, digest 7a9af09d
  - user, 155 characters, digest 7f6c37ae
  step: delegate-work/read/3
version: 1
