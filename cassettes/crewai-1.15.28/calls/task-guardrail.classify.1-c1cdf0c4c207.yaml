interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b6e94b522f802eba796fc3eb93ff196a58042622bef38e49e2e5703ccb2b4588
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
            "content": "{\n\"label\":\"Checking task output with guardrails\",\n\"summary\":[\"`Task._execute_core` checks output when a guardrail is configured; by default there is none, and output passes unchecked. A guardrail is a callable, or a string judged by the task agent's own model. On a pass, a returned string or `TaskOutput` replaces the output, `None` raises, and other values are ignored. On a failure the agent reruns, by default up to three times per guardrail, and exhaustion raises.\",\"Model judge errors other than `HookAborted` count as failed checks. Exceptions from a callable propagate without retry. Listed guardrails run in order, and earlier ones do not recheck later retries or replacements. `POST_STEP` hooks can also replace the result. The final output therefore need not satisfy every guardrail. A pass shows that one version met one callable's test or one model's opinion.\"],\n\"immediate_return\":\"The accepted or replaced `TaskOutput`, with accumulated tool failures. On rejection, `_execute_core` emits `TaskFailedEvent` and raises without setting `output` or writing the file.\",\n\"later_read_back\":\"The result becomes `self.output` and goes to callbacks and any `output_file`. Verdicts are emitted as events, and `TaskOutput` has no field for them.\",\n\"delegated_visibility\":\"A callable gets the whole `TaskOutput`; the model judge gets raw output and guardrail text, without the task or sources. On retry, the latest error and output replace the agent's original context argument.\",\n\"selection_predicate\":\"Acceptance needs `success` and a result other than `None`; tool failures do not themselves block it. A falsy guardrail or negative `guardrail_max_retries` returns the output unchecked. A non-empty `guardrails` list clears the single `guardrail`.\",\n\"invalidation\":\"A retry replaces the rejected draft. A later guardrail or hook can replace an output that had passed, without an earlier check being repeated.\",\n\"activation\":\"It runs after `agent.execute_task` when `guardrail` or `guardrails` is set. It can rerun the agent, replace the output or fail the task.\",\n\"evidence_limits\":\"Not seen: `agent.execute_task` and any memory writes in it, `convert_to_model`, handling of `max_retries`, downstream consumers, real guardrails and the full async and `LiteAgent` variants.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/task.py\",\"quote\":\"                for idx, guardrail in enumerate(self._guardrails):\\n                    task_output = self._invoke_guardrail_function(\\n                        task_output=task_output,\\n                        agent=agent,\\n                        tools=tools,\\n                        guardrail=guardrail,\"},\n{\"path\":\"crewai/utilities/guardrail.py\",\"quote\":\"    try:\\n        result = guardrail(output)\"},\n{\"path\":\"crewai/utilities/guardrail.py\",\"quote\":\"        success, data = result\\n        return cls(\\n            success=success,\\n            result=data if success else None,\\n            error=data if not success else None,\\n        )\"},\n{\"path\":\"crewai/task.py\",\"quote\":\"                if isinstance(guardrail_result.result, str):\\n                    task_output.raw = guardrail_result.result\\n                    pydantic_output, json_output = self._export_output(\\n                        guardrail_result.result\\n                    )\"},\n{\"path\":\"crewai/task.py\",\"quote\":\"            with tool_failure_collector() as retry_failures:\\n                result = agent.execute_task(\\n                    task=self,\\n                    context=context,\\n                    tools=tools,\\n                )\"},\n{\"path\":\"crewai/task.py\",\"quote\":\"                raise Exception(\\n                    f\\\"Task failed {guardrail_name} validation after {self.guardrail_max_retries} retries. \\\"\\n                    f\\\"Last error: {guardrail_result.error}\\\"\\n                )\"},\n{\"path\":\"crewai/tasks/llm_guardrail.py\",\"quote\":\"        except Exception as e:\\n            return False, f\\\"Error while validating the task output: {e!s}\\\"\"},\n{\"path\":\"crewai/task.py\",\"quote\":\"        if not guardrail:\\n            return task_output\"}\n],\n\"objects\":[\n{\"name\":\"task-output\",\"label\":\"TaskOutput\",\"description\":\"The task's raw and structured result, with messages and tool failures.\",\"content\":\"the agent's answer\",\"role\":\"the checked candidate and the task's result\",\"gap\":\"no field for verdicts or replacement\",\"anchor\":{\"path\":\"crewai/tasks/task_output.py\",\"quote\":\"class TaskOutput(BaseModel):\"}},\n{\"name\":\"guardrail-result\",\"label\":\"GuardrailResult\",\"description\":\"A success flag with a result or an error, built from the guardrail's returned pair.\",\"content\":\"whether the output complies, and any feedback\",\"role\":\"the verdict that drives acceptance or retry\",\"gap\":\"no flag separating a judge error from a violation\",\"anchor\":{\"path\":\"crewai/utilities/guardrail.py\",\"quote\":\"class GuardrailResult(BaseModel):\"}}\n],\n\"rows\":[\n{\"function\":\"check/evidence production\",\"object\":\"guardrail-result\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"task output against a configured guardrail\",\"evaluator\":\"a user's callable, or the task agent's model judging compliance\",\"timing\":\"when the guardrail's turn comes and after each of its retries\",\"result\":\"a pass with a result, a failure or an exception\",\"force\":\"enforcing\",\"force_detail\":\"the verdict controls whether the task proceeds\",\"epistemic_authority\":\"this version passed or failed this test or opinion\",\"operational_authority\":\"supplies the verdict, feedback and any replacement\",\"authority_path\":\"guardrail → `GuardrailResult` → `_invoke_guardrail_function`\",\"mismatch\":\"none\",\"gap\":\"an initial text result is first checked before structured conversion\"},\n{\"function\":\"disposition/acceptance\",\"object\":\"task-output\",\"relation\":\"no content change\",\"target\":\"a verdict to acceptance, replacement, retry or rejection\",\"evaluator\":\"`_invoke_guardrail_function`, by `success`, result type and retry budget\",\"timing\":\"after each check\",\"result\":\"an output, another attempt or an exception\",\"force\":\"enforcing\",\"force_detail\":\"blocks completion when retries run out\",\"epistemic_authority\":\"the guardrail passed this output or supplied it\",\"operational_authority\":\"replaces the output or fails the task\",\"authority_path\":\"`GuardrailResult` → `TaskOutput` → callbacks, file and caller\",\"mismatch\":\"none\",\"gap\":\"replacements are not rechecked by this or earlier guardrails\"},\n{\"function\":\"content transformation\",\"object\":\"task-output\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"a rejected draft and feedback to a new draft\",\"evaluator\":\"the agent's model, told to address the error\",\"timing\":\"after a failed check with retries left\",\"result\":\"a new `TaskOutput`\",\"force\":\"enforcing\",\"force_detail\":\"replaces the rejected draft\",\"epistemic_authority\":\"another unchecked model answer\",\"operational_authority\":\"reruns the agent with its tools\",\"authority_path\":\"guardrail error → retry context → agent\",\"mismatch\":\"none\",\"gap\":\"the original context argument is not passed again\"}\n]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12753,
          "completion_tokens": 1756,
          "total_tokens": 14509,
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
  checksum: f1c13f39350b
  messages:
  - system, 1785 characters, digest 39633595
  - user, 49221 characters, digest 262c7eb9
  step: task-guardrail/classify/1
version: 1
