interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c71aae4936c99fba914db2a1f21380d0c43f98c4bdb3a23bff7c28b223943324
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
            "content": "{\n\"label\":\"Refining a plan until ready\",\n\"summary\":[\"One model call writes a plan and declares it ready or not. `_refine_plan_if_needed` asks again while it is not ready, without bound by default. At a configured `max_attempts`, the latest plan is returned regardless. The code shown has no independent check of feasibility.\",\"A reply that is not JSON with `plan` and `ready` becomes a text plan without steps. Text counts as ready when it contains `READY: I am ready to execute the task.`, although the default prompts ask just for READY or NOT READY. A malformed step drops that step and later ones, but keeps the flag. If function calling and its text fallback both raise, a fixed error message is returned as a ready plan. Readiness is therefore the planner's own claim or a default.\"],\n\"immediate_return\":\"An `AgentReasoningOutput` with plan text, steps and `ready`; double failure gives error text, no steps and `True`. The callers shown re-raise `HookAborted`, and log and swallow other exceptions.\",\n\"later_read_back\":\"`AgentExecutor` keeps the plan and flag in its state. `handle_reasoning` appends the text to `task.description` whatever the flag, including the error message.\",\n\"delegated_visibility\":\"By default the planner first sees the task, expected output, tools and step limit; refinement shows just the previous plan text. If formatting that prompt raises `KeyError` or `AttributeError`, an alternate prompt carries the plan.\",\n\"selection_predicate\":\"`AgentExecutor` creates todos when the plan is ready and has steps. A function call that omits `ready` defaults it to `True`.\",\n\"invalidation\":\"Each refinement replaces the plan without comparison. Replanning overwrites `state.plan`, and replaces pending todos when the new plan is ready and has steps.\",\n\"activation\":\"With `planning_enabled`, `handle_reasoning` or `generate_plan` starts it; the latter skips feedback iterations. Replanning also calls it, and it changes executor state or the task description.\",\n\"evidence_limits\":\"Not seen: the default of `planning_enabled`, `_resolve_llm`, the body of `handle_agent_reasoning`, `ReasoningPlan` validation, execution without todos and real plans.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/utilities/reasoning_handler.py\",\"quote\":\"        plan, ready = self._parse_planning_response(str(response))\\n        return plan, [], ready  # No structured steps from text parsing\"},\n{\"path\":\"crewai/utilities/reasoning_handler.py\",\"quote\":\"        while not ready and (max_attempts is None or attempt < max_attempts):\\n            attempt += 1\"},\n{\"path\":\"crewai/utilities/reasoning_handler.py\",\"quote\":\"                    return result[\\\"plan\\\"], steps, result[\\\"ready\\\"]\\n            except (json.JSONDecodeError, KeyError):\\n                pass\"},\n{\"path\":\"crewai/utilities/reasoning_handler.py\",\"quote\":\"            return I18N_DEFAULT.retrieve(\\\"planning\\\", \\\"refine_plan_prompt\\\").format(\\n                current_plan=current_plan,\\n            )\\n        except (KeyError, AttributeError):\\n            return I18N_DEFAULT.retrieve(\\\"reasoning\\\", \\\"refine_plan_prompt\\\").format(\"},\n{\"path\":\"crewai/utilities/reasoning_handler.py\",\"quote\":\"                return (\\n                    \\\"Failed to generate a plan due to an error.\\\",\\n                    [],\\n                    True,\"},\n{\"path\":\"crewai/experimental/agent_executor.py\",\"quote\":\"            if self.state.plan_ready and output.plan.steps:\\n                self._create_todos_from_plan(output.plan.steps)\"},\n{\"path\":\"crewai/agent/utils.py\",\"quote\":\"        task.description += f\\\"\\\\n\\\\nPlanning:\\\\n{planning_output.plan.plan}\\\"\"}\n],\n\"objects\":[\n{\"name\":\"reasoning-plan\",\"label\":\"ReasoningPlan\",\"description\":\"Plan text, structured steps and a readiness flag, returned to the planning caller.\",\"content\":\"the claim of readiness and the plan's assumptions\",\"role\":\"a source of todos or added task text\",\"gap\":\"no flag for dropped steps or defaulted readiness\",\"anchor\":{\"path\":\"crewai/utilities/reasoning_handler.py\",\"quote\":\"        reasoning_plan = ReasoningPlan(plan=plan, steps=steps, ready=ready)\"}}\n],\n\"rows\":[\n{\"function\":\"content transformation\",\"object\":\"reasoning-plan\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"the task or previous plan to a new plan\",\"evaluator\":\"the planning model\",\"timing\":\"initially and on each refinement\",\"result\":\"a structured plan, text or an error message\",\"force\":\"advisory\",\"force_detail\":\"proposes a plan to the caller\",\"epistemic_authority\":\"one model's proposal at most\",\"operational_authority\":\"supplies candidate steps and task text\",\"authority_path\":\"prompt → model → `ReasoningPlan`\",\"mismatch\":\"the prompt calls `max_steps` a hard limit, but the code shown does not count steps\",\"gap\":\"default refinement does not see the task, tools or structured steps\"},\n{\"function\":\"check/evidence production\",\"object\":\"reasoning-plan\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"whether the plan is ready\",\"evaluator\":\"the call that wrote the plan, read by JSON field or substring\",\"timing\":\"with each planning reply\",\"result\":\"ready or not ready\",\"force\":\"enforcing\",\"force_detail\":\"the flag controls the refinement loop\",\"epistemic_authority\":\"the model declared readiness, or a default did\",\"operational_authority\":\"ends or prolongs planning\",\"authority_path\":\"model → `ready` → `_refine_plan_if_needed`\",\"mismatch\":\"the default prompts ask for READY, but text parsing needs a longer sentence\",\"gap\":\"the sentence still matches when preceded by NOT\"},\n{\"function\":\"disposition/acceptance\",\"object\":\"reasoning-plan\",\"relation\":\"no content change\",\"target\":\"a flagged plan to a retry, todos or task text\",\"evaluator\":\"code, by `ready`, `max_attempts` and the presence of steps\",\"timing\":\"after each attempt and on return\",\"result\":\"refined, turned into todos or kept as text\",\"force\":\"enforcing\",\"force_detail\":\"`AgentExecutor` makes no todos from an unready plan\",\"epistemic_authority\":\"nothing beyond the flag\",\"operational_authority\":\"can loop without bound or set the executor's todos\",\"authority_path\":\"`ready` → refinement loop → `generate_plan` or `handle_reasoning`\",\"mismatch\":\"the limit warning says the plan was not ready even when the last attempt was\",\"gap\":\"`handle_reasoning` ignores readiness\"}\n]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11808,
          "completion_tokens": 1575,
          "total_tokens": 13383,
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
  checksum: 81477efcf121
  messages:
  - system, 1785 characters, digest 39633595
  - user, 45442 characters, digest 79322594
  step: refine-plan/classify/1
version: 1
