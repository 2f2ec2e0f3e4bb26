interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/1563add9323fad195390651bc71616a5ddb1b7659e2e4f99ef645eb68b6794cb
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
            "content": "{\n \"label\": \"Model output becomes the final answer\",\n \"summary\": [\n  \"`Agent.execute_task` returns its executor's answer. In the opt-in `CrewAgentExecutor`, the ReAct loop calls the model and tools until it has an `AgentFinish`. If parsing fails, `format_answer` makes the raw text final, so those errors do not reach the parser retry. Without tools, a configured `response_model` is applied; on `ValidationError` the text goes to `process_llm_response` and can still become final.\",\n  \"At `max_iter`, which defaults to 25 on the executor, one more model call is made without the schema. An empty reply raises; any other becomes final, even an action request. The returned output does not mark forced or unparsed answers. The loop shown tests format and does not check the answer against evidence or the task.\"\n ],\n \"immediate_return\": \"`invoke` returns the output and drops `thought`, including its parse-failure marker. `execute_task` re-raises timeouts, passthrough and litellm errors; other execution errors rerun the task until `_times_executed` exceeds `max_retry_limit`.\",\n \"later_read_back\": \"Replies and tool observations accumulate in `messages` for later iterations. `invoke` passes the answer to `_save_to_memory` before returning it, and so before task guardrails can judge it.\",\n \"delegated_visibility\": \"The model sees the task prompt and accumulated messages, plus `force_final_answer` at the limit. Context-length errors go to `handle_context_length` before the loop continues.\",\n \"selection_predicate\": \"Text after the last final-answer marker wins over an action in the same reply. Unparsable text and `result_as_answer` tool results are also final, as is any `BaseModel` or schema-valid JSON when `response_model` applies.\",\n \"invalidation\": \"If `task.human_input` is set, human feedback can replace the answer before the memory call. A failed task guardrail can rerun the task; no withdrawal from memory is shown.\",\n \"activation\": \"`execute_task` invokes the executor, which defaults to `AgentExecutor`. `CrewAgentExecutor` uses ReAct when tools or function calling are absent, or after native tool calling proves unsupported.\",\n \"evidence_limits\": \"Not seen: the default `AgentExecutor` loop, most of the native-tools loop, `_handle_agent_action`, `handle_context_length`, `_save_to_memory`, the `force_final_answer` text, and the agent's own limit defaults.\",\n \"implementation_status\": \"wired\",\n \"anchors\": [\n  {\"path\": \"crewai/agents/crew_agent_executor.py\", \"quote\": \"        self._save_to_memory(formatted_answer)\\n        return {\\\"output\\\": formatted_answer.output}\\n\"},\n  {\"path\": \"crewai/agents/crew_agent_executor.py\", \"quote\": \"                            if isinstance(answer, BaseModel)\\n                            else str(answer)\\n                        )\\n                        formatted_answer = process_llm_response(\\n                            answer_str, self.use_stop_words\\n                        )  # type: ignore[assignment]\"},\n  {\"path\": \"crewai/agent/core.py\", \"quote\": \"            return self._handle_execution_error(e, task, context, tools)\\n\\n        return self._finalize_task_execution(task, result)\"},\n  {\"path\": \"crewai/agent/core.py\", \"quote\": \"        return invoke_result[\\\"output\\\"]\"},\n  {\"path\": \"crewai/agents/parser.py\", \"quote\": \"    if includes_answer:\\n        final_answer = text.split(FINAL_ANSWER_ACTION)[-1].strip()\"},\n  {\"path\": \"crewai/utilities/agent_utils.py\", \"quote\": \"        return parse(answer)\\n    except Exception:\\n        return AgentFinish(\\n            thought=\\\"Failed to parse LLM response\\\",\\n            output=answer,\\n            text=answer,\"},\n  {\"path\": \"crewai/utilities/agent_utils.py\", \"quote\": \"    if isinstance(formatted, AgentFinish):\\n        return formatted\\n    return AgentFinish(\\n        thought=formatted.thought,\\n        output=formatted.text,\\n        text=formatted.text,\"}\n ],\n \"objects\": [\n  {\n   \"name\": \"final-answer\",\n   \"label\": \"AgentFinish\",\n   \"description\": \"The in-memory result that ends the loop, holding `thought`, `output` and `text`.\",\n   \"content\": \"the claims in `output`\",\n   \"role\": \"the agent's answer to the task\",\n   \"gap\": \"no field for evidence, verification or a forced finish\",\n   \"anchor\": {\"path\": \"crewai/agents/parser.py\", \"quote\": \"    thought: str\\n    output: str | BaseModel\\n    text: str\"}\n  }\n ],\n \"rows\": [\n  {\n   \"function\": \"content transformation\",\n   \"object\": \"final-answer\",\n   \"relation\": \"truth-apt transformation: indeterminate\",\n   \"target\": \"from the prompt and tool observations to a reply\",\n   \"evaluator\": \"the agent's model\",\n   \"timing\": \"each ReAct iteration, and once more at the limit\",\n   \"result\": \"answer text, an action, structured output or an error\",\n   \"force\": \"advisory\",\n   \"force_detail\": \"supplies a candidate to the loop\",\n   \"epistemic_authority\": \"the model produced this reply\",\n   \"operational_authority\": \"can request a tool or offer an answer\",\n   \"authority_path\": \"task prompt → `messages` → model → executor\",\n   \"mismatch\": \"none\",\n   \"gap\": \"faithfulness to tool results is unknown\"\n  },\n  {\n   \"function\": \"check/evidence production\",\n   \"object\": \"final-answer\",\n   \"relation\": \"no content change\",\n   \"target\": \"the format of the reply\",\n   \"evaluator\": \"`parse` by markers, or `response_model` when set and there are no tools\",\n   \"timing\": \"after a model reply\",\n   \"result\": \"finish, action, parse error or `ValidationError`\",\n   \"force\": \"permissive\",\n   \"force_detail\": \"a format failure does not block the text\",\n   \"epistemic_authority\": \"a pass shows the expected form\",\n   \"operational_authority\": \"chooses between running a tool and finishing\",\n   \"authority_path\": \"model reply → parser or schema → ReAct loop\",\n   \"mismatch\": \"none\",\n   \"gap\": \"content is not tested\"\n  },\n  {\n   \"function\": \"disposition/acceptance\",\n   \"object\": \"final-answer\",\n   \"relation\": \"no content change\",\n   \"target\": \"from a parsed, unparsed or forced reply to the returned output\",\n   \"evaluator\": \"the loop, which stops on any `AgentFinish`\",\n   \"timing\": \"after parsing or at the iteration limit\",\n   \"result\": \"an answer, another iteration, or `ValueError` for an empty forced reply\",\n   \"force\": \"permissive\",\n   \"force_detail\": \"lets malformed and forced replies through\",\n   \"epistemic_authority\": \"the loop ended; the task may be unfinished\",\n   \"operational_authority\": \"ends the loop and hands the answer to the memory call and caller\",\n   \"authority_path\": \"model reply → `AgentFinish` → `invoke` → `execute_task`\",\n   \"mismatch\": \"the parser handler promises a retry, but `format_answer` swallows the errors from `parse` first\",\n   \"gap\": \"the output does not say how it became final\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11769,
          "completion_tokens": 1675,
          "total_tokens": 13444,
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
  checksum: f554a77ce3c7
  messages:
  - system, 1785 characters, digest 39633595
  - user, 45288 characters, digest d062a5ca
  step: generate-answer/classify/1
version: 1
