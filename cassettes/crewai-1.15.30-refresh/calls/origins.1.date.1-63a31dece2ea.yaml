interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d842df6963ad5d57d0c1affb6af15bf6f5e1e342481a900ebed48164d4778d7e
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
            "content": "{\n \"origins\": [\n  {\n   \"item\": \"EPI-FND-gate-exit-skipped\",\n   \"reason\": \"The old `_run_and_let_the_app_evaluate` also returned None once the app had evaluated the run, and `eval_crew` returned before `_gate_passed` with exit 0; the change only adds more occasions to run the crew through that path.\",\n   \"origin\": \"older\"\n  },\n  {\n   \"item\": \"EPI-FND-counting-bypasses-hooks\",\n   \"reason\": \"The old executor only appended tool results to the messages, which reached the provider after the hooks; the new `_prepare_tool_result_for_context` and OpenAI `get_input_tokens_count` send the raw result to the count endpoint first.\",\n   \"origin\": \"introduced\"\n  },\n  {\n   \"item\": \"EPI-FND-unchecked-summary\",\n   \"reason\": \"The old `SummarizeMessages` in agent_utils.py, run by `handle_context_length`, likewise replaced all non-system messages with the summarizer's unchecked reply; that logic was moved and rewritten in context_window.py.\",\n   \"origin\": \"older\"\n  },\n  {\n   \"item\": \"EPI-FND-early-edits-missed\",\n   \"reason\": \"The old `crewai eval` graded the last recorded run whatever had been edited since, so it too graded the pre-edit run and could exit 0 on every later evaluation; the new change detection repairs part of that and leaves the 60-second window.\",\n   \"origin\": \"older\"\n  },\n  {\n   \"item\": \"EPI-FND-mcp-errors-succeed\",\n   \"reason\": \"The old `MCPToolWrapper._execute_tool` also ignored `isError` and returned the first content block as ordinary text; the edit only changed how the blocks are turned into text.\",\n   \"origin\": \"older\"\n  },\n  {\n   \"item\": \"EPI-FND-worker-assignment-lost\",\n   \"reason\": \"The old first run also overwrote `task.agent` with the manager, so a rerun had already lost the assigned worker (a custom manager could delegate only to itself, and a `manager_llm` one was rejected for having tools); the change repairs those symptoms and leaves the lost assignment.\",\n   \"origin\": \"older\"\n  },\n  {\n   \"item\": \"EPI-FND-late-project-snapshot\",\n   \"reason\": \"The old release had no change detection, so after edits during or after an evaluated run the next `crewai eval` likewise graded the old run; the new snapshot repairs this for later edits and leaves these ones undetected.\",\n   \"origin\": \"older\"\n  },\n  {\n   \"item\": \"EPI-FND-premature-compaction\",\n   \"reason\": \"The old release sent a request that still fit unchanged and summarized only after a context-length error; the new `_proactively_summarize_context` call in `get_llm_response` and `aget_llm_response` compacts it at 85% of the window.\",\n   \"origin\": \"introduced\"\n  },\n  {\n   \"item\": \"EPI-FND-unasked-tracing\",\n   \"reason\": \"Without a terminal the old command printed instructions and exited 1 without enabling tracing or running the crew; the change replaced that stop with an unprompted `turn_tracing_on()` and a run.\",\n   \"origin\": \"introduced\"\n  },\n  {\n   \"item\": \"EPI-FND-compaction-after-hooks\",\n   \"reason\": \"The old release sent the messages as the hooks left them, and its retry after reactive summarization ran the hooks again; the change inserted `_proactively_summarize_context` between the hooks and `llm.call`.\",\n   \"origin\": \"introduced\"\n  },\n  {\n   \"item\": \"EPI-FND-unbounded-artifact-read\",\n   \"reason\": \"The old release had no deferred results or reader to call; the new `DeferredToolResultReader`, with no size bound on reads and an exemption in `_prepare_tool_result_for_context`, creates this path.\",\n   \"origin\": \"introduced\"\n  },\n  {\n   \"item\": \"EPI-FND-hook-arguments-leak\",\n   \"reason\": \"The old tool message held only the tool's result; the change added `tool_args: args_dict` to the execution result and prints those hook-modified arguments in the new artifact notice.\",\n   \"origin\": \"introduced\"\n  },\n  {\n   \"item\": \"EPI-FND-filter-after-limit\",\n   \"reason\": \"Old shallow and deep recall also removed private records of other sources only after the limited search, crowding out visible matches; the edit only additionally hides source-less private records from source-less callers.\",\n   \"origin\": \"older\"\n  },\n  {\n   \"item\": \"EPI-FND-compaction-drops-attachments\",\n   \"reason\": \"The old LiteLLM call already ran the same `_prepare_completion_params` and `_process_message_files` on the live messages, so the compaction that followed an overflow also found no `files` and dropped the attachments; counting only reaches that same mutation earlier.\",\n   \"origin\": \"older\"\n  },\n  {\n   \"item\": \"EPI-FND-structured-input-dropped\",\n   \"reason\": \"The old `_handle_non_streaming_response` flattened the messages with the same `message_content_text` and called `InternalInstructor` without images or tools; the helper only moved to message_utils.py.\",\n   \"origin\": \"older\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 54429,
          "completion_tokens": 1173,
          "total_tokens": 55602,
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
  checksum: c47ad0232cd1
  messages:
  - system, 201502 characters, digest 07fd24c5
  - user, 16211 characters, digest 0c283321
  step: origins.1/date/1
version: 1
