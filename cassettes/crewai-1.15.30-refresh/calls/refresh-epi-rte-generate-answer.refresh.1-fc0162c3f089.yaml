interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d5e1f4e0de0df250fea9f687cb064e64a5e89e3195dcd11359d1ae453fda3271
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-generate-answer\",\"reason\":\"The opt-in `CrewAgentExecutor`, which validated text replies against `response_model`, is deleted, and the remaining `AgentExecutor` takes a `BaseModel` as final and parses other replies without that validation; context summaries are also now sized by the model's token count, without the old retry on overflow.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[\n{\"field\":\"summary.1\",\"text\":\"`Agent.execute_task` returns its executor's answer. In `AgentExecutor`, the ReAct loop calls the model and tools until it has an `AgentFinish`. If parsing fails, `format_answer` makes the raw text final, so those errors do not reach the parser retry. Without tools, a configured `response_model` is passed to the model call. `call_llm_and_parse` takes a `BaseModel` reply as final; text goes to `process_llm_response` without schema validation there and can still become final.\"},\n{\"field\":\"delegated_visibility\",\"text\":\"The model sees the task prompt and accumulated messages, plus `force_final_answer` at the limit. `call_llm_and_parse` routes context-length errors to `context_error`. When `handle_context_length` summarizes, model-written summaries replace the non-system messages; `_summarize_chunks` does not retry a chunk that overflows.\"},\n{\"field\":\"selection_predicate\",\"text\":\"Text after the last final-answer marker wins over an action in the same reply. Unparsable text and `result_as_answer` tool results are also final, as is any `BaseModel` reply.\"},\n{\"field\":\"activation\",\"text\":\"`execute_task` invokes the executor, which is an `AgentExecutor`. Its ReAct step, `call_llm_and_parse`, runs on `continue_reasoning` and skips the model call if the state is already finished.\"},\n{\"field\":\"evidence_limits\",\"text\":\"Not seen: the `AgentExecutor` loop beyond `invoke`, `invoke_async` and `call_llm_and_parse`, including its native-tool, iteration-limit and error routing; most of `handle_context_length`, `_save_to_memory`, the `force_final_answer` text, and the agent's own limit defaults.\"},\n{\"field\":\"ledger.2.evaluator\",\"text\":\"`parse` by markers, unless the reply is already a `BaseModel`\"},\n{\"field\":\"ledger.2.result\",\"text\":\"finish, action or parse error\"},\n{\"field\":\"ledger.2.authority_path\",\"text\":\"model reply → `BaseModel` test or parser → ReAct loop\"}\n],\"quotes\":[\n{\"path\":\"crewai/agents/agent_executor.py\",\"quote\":\"                    output=answer,\\n                    text=str(answer),\\n                )\\n                return \\\"parsed\\\"\\n\\n            # Parse the LLM response\\n            formatted_answer = process_llm_response(answer, self.use_stop_words)\",\"replaces\":2},\n{\"path\":\"crewai/agents/agent_executor.py\",\"quote\":\"                    formatted_answer = self._handle_human_feedback(formatted_answer)\\n\\n            self._save_to_memory(formatted_answer)\\n\\n            return {\\\"output\\\": formatted_answer.output}\",\"replaces\":1},\n{\"path\":\"crewai/agent/core.py\",\"quote\":\"    agent_executor: AgentExecutor | None = Field(\\n        default=None,\\n        description=\\\"Executor running this agent.\\\",\\n    )\",\"replaces\":0},\n{\"path\":\"crewai/llms/context_window.py\",\"quote\":\"    async def summarize_chunk(chunk: list[LLMMessage]) -> str:\\n        async with semaphore:\\n            response = str(\\n                await llm.acall(build_summary_prompt(chunk), callbacks=callbacks)\\n            )\",\"replaces\":0}\n]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 34221,
          "completion_tokens": 850,
          "total_tokens": 35071,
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
  checksum: 4958c9858962
  messages:
  - system, 1785 characters, digest 39633595
  - user, 135093 characters, digest 7ff65535
  step: refresh-epi-rte-generate-answer/refresh/1
version: 1
