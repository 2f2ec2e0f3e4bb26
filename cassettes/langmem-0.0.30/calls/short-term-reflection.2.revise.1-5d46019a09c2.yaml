interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8a33d9df8775e2383de103cc420733904d357fdc2219690b3220e3bb95e2c058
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-52\",\n   \"remedy\": \"Write the remote graph to copy the values from the payload into its manager's `configurable`, or use per-user executors with a graph that reads `namespace`.\"\n  },\n  {\n   \"item\": \"lead-28\",\n   \"label\": \"Exceptions raised by background reflections are neither logged nor retried\",\n   \"trigger\": \"The reflector raises, such as on a model or store search error, after `LocalReflectionExecutor.submit`, and the caller ignores the `Future`.\",\n   \"remedy\": \"Check the `Future` in a done callback and resubmit. This misses failed final writes, which `MemoryStoreManager.invoke` does not raise; verify those in the store.\",\n   \"anchors\": [\n    {\n     \"path\": \"langmem/reflection.py\",\n     \"function\": \"_process_queue\",\n     \"quote\": \"            except Exception as e:\\n                if not task.future.cancelled():\\n                    task.future.set_exception(e)\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.invoke\",\n     \"quote\": \"            for put in final_puts:\\n                executor.submit(store.put, **put)\"\n    }\n   ]\n  },\n  {\n   \"item\": \"lead-2\",\n   \"label\": \"Oldest messages can be trimmed unseen yet recorded as summarized\",\n   \"consequence\": \"If a user message survives trimming, the summarizer misses the oldest content, which is still silently marked summarized and leaves the returned messages. Otherwise the code warns and sends the whole batch.\",\n   \"anchors\": [\n    {\n     \"path\": \"langmem/short_term/summarization.py\",\n     \"function\": \"_adjust_messages_before_summarization\",\n     \"quote\": \"        adjusted_messages_to_summarize = trim_messages(\\n            preprocessed_messages.messages_to_summarize,\"\n    },\n    {\n     \"path\": \"langmem/short_term/summarization.py\",\n     \"function\": \"_preprocess_messages\",\n     \"quote\": \"max_tokens_before_summary = max_tokens\"\n    },\n    {\n     \"path\": \"langmem/short_term/summarization.py\",\n     \"function\": \"summarize_messages\",\n     \"quote\": \"message.id for message in preprocessed_messages.messages_to_summarize\"\n    },\n    {\n     \"path\": \"langmem/short_term/summarization.py\",\n     \"function\": \"_adjust_messages_before_summarization\",\n     \"quote\": \"        if not adjusted_messages_to_summarize:\\n            warnings.warn(\"\n    }\n   ]\n  },\n  {\n   \"item\": \"lead-19\",\n   \"remedy\": \"Summarize as the history grows, keeping `max_tokens` above `max_tokens_before_summary` by more than a turn plus the summary. A long unsummarized backlog can still lose turns.\"\n  }\n ],\n \"routes\": [],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 22629,
          "completion_tokens": 648,
          "total_tokens": 23277,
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
  checksum: 60f49cd75179
  messages:
  - system, 74158 characters, digest 494c4444
  - user, 16354 characters, digest 3409677f
  step: short-term-reflection.2/revise/1
version: 1
