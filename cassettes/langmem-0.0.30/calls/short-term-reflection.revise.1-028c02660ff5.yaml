interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3e4ea8fde48ab225bc00b6357836e97016da053ec3feaea6bbe6481dea6e3985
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-53\",\n   \"remedy\": \"Pass `thread_id=None`, or submit the full conversation each time with a distinct `thread_id` per conversation and namespace.\",\n   \"disclosure\": \"The `create_memory_store_manager` docstring says a delay debounces and deduplicates work, without saying that earlier payloads are dropped unmerged.\"\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"background-reflection\",\n   \"summary\": \"With a runnable reflector, `submit` queues a payload for one worker thread and cancels the task tracked under the same thread key. Omitted thread IDs come from config, or else share one key; explicit `None` disables replacement. The worker invokes the reflector with the submitted config, setting the runtime store to the executor's, even when that is `None`. Exceptions the reflector raises go on the `Future`, unless cancelled, without logging or retry. Shutdown drains the queue ignoring delays and cancellation; a cancelled task there runs, then kills the worker.\",\n   \"immediate_return\": \"A `Future` for the reflector's result; `submit` raises `ValueError` without a config or resolvable store. `MemoryStoreManager.invoke` does not check its final puts and deletes, so a failed write leaves the `Future` successful and can list unsaved memories.\",\n   \"anchors\": [\n    {\n     \"path\": \"langmem/reflection.py\",\n     \"function\": \"ReflectionExecutor\",\n     \"quote\": \"return LocalReflectionExecutor(reflector, store)\"\n    },\n    {\n     \"path\": \"langmem/reflection.py\",\n     \"function\": \"LocalReflectionExecutor.submit\",\n     \"quote\": \"                existing.cancel_event.set()\\n                existing.future.cancel()\"\n    },\n    {\n     \"path\": \"langmem/reflection.py\",\n     \"function\": \"_process_queue\",\n     \"quote\": \"                result = self._reflector.invoke(task.payload)\\n                var_child_runnable_config.set(original.old_value)\\n                task.future.set_result(result)\"\n    },\n    {\n     \"path\": \"langmem/reflection.py\",\n     \"function\": \"_process_queue\",\n     \"quote\": \"                if not task.future.cancelled():\\n                    task.future.set_exception(e)\"\n    },\n    {\n     \"path\": \"langmem/reflection.py\",\n     \"function\": \"_process_queue\",\n     \"quote\": \"while not self._task_queue.empty():\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.invoke\",\n     \"quote\": \"            for put in final_puts:\\n                executor.submit(store.put, **put)\"\n    }\n   ]\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 23155,
          "completion_tokens": 632,
          "total_tokens": 23787,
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
  checksum: 969a13a1d52d
  messages:
  - system, 74158 characters, digest 494c4444
  - user, 18459 characters, digest 5681e5b9
  step: short-term-reflection/revise/1
version: 1
