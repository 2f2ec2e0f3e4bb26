interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c49ec5edfc9b8ed8fdb4cd8790c5ec15a7bd70d9aae9a2bd11ef625fa3424cdb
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"AgentExecutor.generate_plan (except on feedback iterations) and handle_reasoning start planning only if agent.planning_enabled; the executor's replanning code also calls the handler. _get_planning_config uses the agent's config, else max_reasoning_attempts, else defaults: max_attempts=None, max_steps=20 and no custom prompts.\",\n\"_create_planning_prompt by default shows the task description, expected output, tools and max_steps. The same model call writes the plan and declares it ready. The code shown has no independent check of feasibility, tool names, dependencies or step count.\",\n\"_call_with_function takes ready from any JSON reply with plan and ready keys. Its _create_reasoning_plan defaults ready to True if the model omits it, though the schema requires it. Missing step fields get defaults. A malformed step logs a warning and drops that step and all later ones while ready is kept, so a truncated plan can run.\",\n\"When the reply is not JSON or lacks those keys, _call_with_function uses the raw text as the plan with no steps (fact 1). There, and in _parse_planning_response for models without function calling, ready means containing 'READY: I am ready to execute the task.' The default prompts ask only for READY or NOT READY, so a compliant bare READY reads as not ready. The sentence prefixed with 'NOT ' would match. _parse_planning_response treats an empty reply as not ready.\",\n\"On other exceptions _call_with_function retries as plain text. If that also fails it returns 'Failed to generate a plan due to an error.', no steps and ready=True (fact 2), so failure is reported as readiness. HookAborted propagates.\",\n\"_refine_plan_if_needed loops while not ready, without bound under the default max_attempts=None. A limit counts the initial attempt. At the limit it returns the latest plan and flag, and warns even if that last attempt was ready; with max_attempts=1 there is no refinement or warning. Each round replaces the plan and steps without comparison.\",\n\"_create_refine_prompt by default shows only the previous plan text, not the task, expected output, tools or structured steps, and names no specific gap. Its fallback (fact 3) catches KeyError and AttributeError, but I18N.retrieve raises plain Exception for a missing prompt, so only a formatting error reaches it.\",\n\"AgentExecutor.generate_plan stores plan and ready, and creates todos only if ready and steps are non-empty. Unready, text-only and error plans give no todos and raise nothing. Exceptions other than HookAborted are logged and swallowed.\",\n\"AgentExecutor's replanning code replaces pending todos only for a ready plan with steps; otherwise the old todos stay while state.plan is overwritten. With a task, it builds AgentReasoning before enhancing task.description, and __init__ has already copied the description, so the failure context does not reach the planning prompt shown.\",\n\"handle_reasoning appends the plan text to task.description whatever the ready flag, including the fixed error string, and discards steps and readiness. It logs and swallows errors other than HookAborted.\",\n\"Not seen: the definition and default of planning_enabled, _resolve_llm, handle_agent_reasoning's body, ReasoningPlan's validation, how the executor proceeds without todos or uses state.plan, and any real plans.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10296,
          "completion_tokens": 850,
          "total_tokens": 11146,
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
  checksum: f295524f4d45
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21055 characters, digest 6447c59e
  - assistant, 3923 characters, digest 58c0f02b
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12538 characters, digest b6dfd63b
  - user, 155 characters, digest 7f6c37ae
  step: refine-plan/read/3
version: 1
