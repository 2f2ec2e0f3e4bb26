interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0aa409704607915e4b333d0584bc9839927d1edba37f127328e6799bd445c227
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-53\",\n   \"name\": \"async-hooks-skipped\",\n   \"label\": \"Direct async OpenAI calls skip `after_llm_call` hooks\",\n   \"trigger\": \"Calling `acall` directly on a native OpenAI model with an `after_llm_call` hook registered, on either API, streaming or not.\",\n   \"consequence\": \"The `before_llm_call` hooks run, but the reply text is returned without the redaction or check that `call` would apply.\",\n   \"remedy\": \"Use `call`, through `asyncio.to_thread` if needed, or check the returned text yourself.\",\n   \"disclosure\": \"\",\n   \"severity\": \"high\",\n   \"reach\": \"default\",\n   \"routes\": [\"hook-checks\"],\n   \"anchors\": [\n    {\n     \"path\": \"crewai/llms/providers/openai/completion.py\",\n     \"function\": \"OpenAICompletion._ahandle_completion\",\n     \"quote\": \"        return content\"\n    },\n    {\n     \"path\": \"crewai/llms/providers/openai/completion.py\",\n     \"function\": \"OpenAICompletion._handle_completion\",\n     \"quote\": \"            content = self._invoke_after_llm_call_hooks(\\n                params[\\\"messages\\\"], content, from_agent\\n            )\"\n    },\n    {\n     \"path\": \"crewai/llms/providers/openai/completion.py\",\n     \"function\": \"OpenAICompletion.acall\",\n     \"quote\": \"                self._invoke_before_llm_call_hooks(formatted_messages, from_agent)\"\n    }\n   ]\n  },\n  {\n   \"item\": \"lead-55\",\n   \"name\": \"silent-truncation\",\n   \"label\": \"Cut-off OpenAI replies are returned as complete answers\",\n   \"trigger\": \"A token limit or content filter cuts off a plain-text reply to `call` or `acall` on a native OpenAI model, without `response_model`.\",\n   \"consequence\": \"The caller gets the partial text as an ordinary answer, without a warning. `finish_reason` goes to an event and is not acted on.\",\n   \"remedy\": \"Raise the token limit. On Chat Completions, check `finish_reason` in an `LLMCallCompletedEvent` listener.\",\n   \"disclosure\": \"\",\n   \"severity\": \"high\",\n   \"reach\": \"default\",\n   \"routes\": [\"answer-generation\"],\n   \"anchors\": [\n    {\n     \"path\": \"crewai/llms/providers/openai/completion.py\",\n     \"function\": \"OpenAICompletion._handle_completion\",\n     \"quote\": \"            content = message.content or \\\"\\\"\"\n    },\n    {\n     \"path\": \"crewai/llms/providers/openai/completion.py\",\n     \"function\": \"OpenAICompletion._handle_completion\",\n     \"quote\": \"            finish_reason, response_id = self._extract_chat_finish_reason_and_id(\\n                response\\n            )\"\n    },\n    {\n     \"path\": \"crewai/llms/base_llm.py\",\n     \"function\": \"BaseLLM._emit_call_completed_event\",\n     \"quote\": \"                finish_reason=finish_reason,\"\n    }\n   ]\n  },\n  {\n   \"item\": \"lead-56\",\n   \"name\": \"streamed-calls-dropped\",\n   \"label\": \"Streaming on the OpenAI Responses API drops the model's tool calls\",\n   \"trigger\": \"`call` or `acall` streams with `api=\\\"responses\\\"`, passing tools without `available_functions`, and the model requests a tool. `parse_tool_outputs` is off, as by default.\",\n   \"consequence\": \"The function calls are collected and discarded, so the tools do not run. The caller gets any preamble text, or an empty string.\",\n   \"remedy\": \"Turn streaming off, or use `api=\\\"completions\\\"` if the model supports it.\",\n   \"disclosure\": \"\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\",\n   \"routes\": [\"tool-evidence\", \"answer-generation\"],\n   \"anchors\": [\n    {\n     \"path\": \"crewai/llms/providers/openai/completion.py\",\n     \"function\": \"OpenAICompletion._handle_streaming_responses\",\n     \"quote\": \"        if function_calls and available_functions:\"\n    },\n    {\n     \"path\": \"crewai/llms/providers/openai/completion.py\",\n     \"function\": \"OpenAICompletion._ahandle_streaming_responses\",\n     \"quote\": \"        if function_calls and available_functions:\"\n    },\n    {\n     \"path\": \"crewai/llms/providers/openai/completion.py\",\n     \"function\": \"OpenAICompletion._handle_responses\",\n     \"quote\": \"            if function_calls and not available_functions:\"\n    }\n   ]\n  }\n ],\n \"routes\": [],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 56549,
          "completion_tokens": 1000,
          "total_tokens": 57549,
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
  checksum: 2a5244a38e40
  messages:
  - system, 205617 characters, digest 1b3c5a49
  - user, 20574 characters, digest 3e00d809
  step: llms/classify/1
version: 1
