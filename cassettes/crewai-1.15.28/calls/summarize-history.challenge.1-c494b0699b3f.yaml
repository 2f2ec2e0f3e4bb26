interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/842caef4f9a9a3fbfbcb490cec2609c34e3a434ba884986435ce12dd19e26a86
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"After a context-length error, with `respect_context_window` true, a model summarizes the non-system messages in independent chunks.\",\"reason\":\"At the `CrewAgentExecutor` call site shown, any exception whose class comes from a `litellm` module is re-raised before the context-length test. Such an overflow is not summarized even with the setting true, and the record does not state this condition.\",\"anchor\":{\"path\":\"crewai/agents/crew_agent_executor.py\",\"quote\":\"            except Exception as e:\\n                if e.__class__.__module__.startswith(\\\"litellm\\\"):\\n                    raise e\\n                if is_context_length_exceeded(e):\\n                    handle_context_length(\\n                        respect_context_window=self.respect_context_window,\\n                        printer=PRINTER,\\n                        messages=self.messages,\\n                        llm=cast(\\\"BaseLLM\\\", self.llm),\\n                        callbacks=self.callbacks,\\n                        verbose=self.agent.verbose,\\n                    )\\n                    continue\\n                handle_unknown_error(PRINTER, e, verbose=self.agent.verbose)\\n                raise e\\n            finally:\\n                self.iterations += 1\"}}],\"verdict\":\"narrowed\",\"reason\":\"The chunking, retry and replacement account is sound, but the trigger omits that `CrewAgentExecutor` re-raises litellm exceptions without summarizing.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9948,
          "completion_tokens": 373,
          "total_tokens": 10321,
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
  checksum: b498fe9a2f57
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 38037 characters, digest 850d25ba
  step: summarize-history/challenge/1
version: 1
