interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/455bb4016cfeabe34cc1934cfe5f98a1f89d67b30f7d55a6bd3b0c373347fff3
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
            "content": "{\n\"label\":\"Delegating work to a coworker\",\n\"summary\":[\"`BaseAgentTool._execute` finds a coworker by role and builds a new `Task` from the delegator's text. The task has a fixed, generic expected output and does not inherit the parent's guardrail, schema or human review. `_execute` calls `execute_task` directly and returns its result unchanged. The code shown has no validation of that result.\",\"An unknown coworker gives an error string listing the roles. An exception that escapes creating or running the task, including a timeout, also becomes an ordinary string. Wording is what tells such a failure from an answer. The delegator receives the coworker's output with no attached sources, tool trace or verification status.\"],\n\"immediate_return\":\"The coworker's output, after `process_tool_results`. A failed name match or an escaped exception gives an error string through the same return value.\",\n\"later_read_back\":\"uninspected — `_execute` stores nothing itself, and the executor's retention and the delegator's use of the result were not seen.\",\n\"delegated_visibility\":\"The coworker gets the delegator's task and context text, plus any knowledge retrieved for it. The parent task's expected output and tools are not passed.\",\n\"selection_predicate\":\"The first agent whose role matches the requested name, after normalizing whitespace, double quotes and case, is chosen. `_execute` applies no condition to its answer.\",\n\"invalidation\":\"inapplicable — the result is returned once, and the code shown has no step that withdraws it.\",\n\"activation\":\"An agent calls `DelegateWorkTool` or `AskQuestionTool`, which runs the coworker. `Crew._prepare_tools` adds delegation tools when `allow_delegation` is true, as it is for a hierarchical manager.\",\n\"evidence_limits\":\"Not seen: executor internals, tool hooks, `process_tool_results`, `_handle_execution_error`, the end of `_finalize_task_execution`, `_get_coworker`, the manager's prompt and any later guardrail on the parent task.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/tools/agent_tools/base_agent_tools.py\",\"quote\":\"            task_with_assigned_agent = Task(\\n                description=task,\\n                agent=selected_agent,\\n                expected_output=I18N_DEFAULT.slice(\\\"manager_request\\\"),\\n            )\"},\n{\"path\":\"crewai/tools/agent_tools/base_agent_tools.py\",\"quote\":\"            return selected_agent.execute_task(task_with_assigned_agent, context)\\n        except Exception as e:\\n            return I18N_DEFAULT.errors(\\\"agent_tool_execution_error\\\").format(\\n                agent_role=self.sanitize_agent_name(selected_agent.role), error=str(e)\\n            )\"},\n{\"path\":\"crewai/tools/agent_tools/delegate_work_tool.py\",\"quote\":\"        return self._execute(coworker, task, context)\"},\n{\"path\":\"crewai/crew.py\",\"quote\":\"            if self.process == Process.sequential:\\n                result = self._run_sequential_process()\\n            elif self.process == Process.hierarchical:\\n                result = self._run_hierarchical_process()\"},\n{\"path\":\"crewai/tools/agent_tools/base_agent_tools.py\",\"quote\":\"        if not agent:\\n            return I18N_DEFAULT.errors(\\\"agent_tool_unexisting_coworker\\\").format(\"}\n],\n\"objects\":[\n{\"name\":\"coworker-result\",\"label\":\"result\",\"description\":\"The output of the coworker's `execute_task`, returned as the delegation tool's value.\",\"content\":\"the coworker's answer or report of work\",\"role\":\"a tool result for the delegating agent\",\"gap\":\"no attached sources, tool trace or success flag\",\"anchor\":{\"path\":\"crewai/tools/agent_tools/base_agent_tools.py\",\"quote\":\"            return selected_agent.execute_task(task_with_assigned_agent, context)\"}}\n],\n\"rows\":[\n{\"function\":\"content transformation\",\"object\":\"coworker-result\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"delegated task and context to an answer\",\"evaluator\":\"the coworker's model, asked for its best answer\",\"timing\":\"after a role matches\",\"result\":\"an answer or an exception\",\"force\":\"advisory\",\"force_detail\":\"the answer is offered to the delegator\",\"epistemic_authority\":\"that the coworker's run produced it\",\"operational_authority\":\"runs the coworker's executor\",\"authority_path\":\"delegator's text → new `Task` → coworker\",\"mismatch\":\"none\",\"gap\":\"the parent task's criteria are not inherited\"},\n{\"function\":\"operational admission/selection/consumption\",\"object\":\"coworker-result\",\"relation\":\"no content change\",\"target\":\"the coworker's result to the tool's return value\",\"evaluator\":\"`_execute`, with no test of the content\",\"timing\":\"when `execute_task` returns or raises\",\"result\":\"the unchanged result or an error string\",\"force\":\"permissive\",\"force_detail\":\"lets the result through without judging it\",\"epistemic_authority\":\"no more than the coworker's output warranted\",\"operational_authority\":\"supplies the delegator's tool result\",\"authority_path\":\"coworker → `_execute` → delegating agent or manager\",\"mismatch\":\"none\",\"gap\":\"failures and answers share one unmarked return value\"}\n]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11556,
          "completion_tokens": 1257,
          "total_tokens": 12813,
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
  checksum: 0e28a2b30503
  messages:
  - system, 1785 characters, digest 39633595
  - user, 44435 characters, digest 814de238
  step: delegate-work/classify/1
version: 1
