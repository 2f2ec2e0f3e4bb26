interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d7609ceab87f4432fbeaa9a283d8130c5e475e1e8ccae0695bb874ea05a65072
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"reviews\": [\n{\"item\": \"write-running-summary\", \"reason\": \"The sync and async paths both store the response content unchecked, record the untrimmed batch's IDs in a new object, and choose the prompt as stated.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"select-summary-input\", \"reason\": \"The two-part cutoff, tool result extension, trim budget, warning fallback and ValueError conditions all match the preprocessing code.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"substitute-summary\", \"reason\": \"The final prompt, substring drop, early return, count-based slice and the node's default and overwrite updates match the code.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"background-reflection\", \"reason\": \"Queueing, replacement, the store override and the drain are as described, but with the library's own manager a failed final write never reaches the Future.\", \"objections\": [{\"statement\": \"Failures go on the `Future` without logging or retry.\", \"reason\": \"Only exceptions that the reflector raises do. The worker calls the synchronous `MemoryStoreManager.invoke`, which never reads the futures of its final puts and deletes, so a failed write leaves the reflection `Future` successful and listing memories that were not saved.\", \"anchor\": {\"path\": \"langmem/knowledge/extraction.py\", \"function\": \"MemoryStoreManager.invoke\", \"quote\": \"executor.submit(store.put, **put)\"}}], \"verdict\": \"narrowed\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"remote-reflection\", \"reason\": \"A string reflector selects this path, whose thread ID fallbacks, fixed config, rollback request and None result are as stated, with server behaviour marked as unseen.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"claim-6\", \"reason\": \"The docstring makes this claim, and default thresholds normally trigger a trim that reserves room for the previous summary and starts on a human message while the whole batch is replaced.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"lead-91\", \"reason\": \"invoke writes through the manager's own store when it has one, while the executor's searches read only the executor's store.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"low\", \"reach\": \"default\"},\n{\"item\": \"lead-95\", \"reason\": \"shutdown calls result() on each tracked future with no handler, so the first failure propagates before the other waits and the join while the worker keeps draining.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"medium\", \"reach\": \"default\"},\n{\"item\": \"lead-4\", \"reason\": \"With no thread ID the truthy SENTINEL stays as the pending key, so a second submission cancels the waiting one whoever its user is; an explicit None is never tracked.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"high\", \"reach\": \"default\"},\n{\"item\": \"lead-18\", \"reason\": \"submit checks existing_store but never assigns it, the worker overrides the runtime store with None, and both the storeless manager's invoke and executor search then fail on it.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"high\", \"reach\": \"default\"},\n{\"item\": \"lead-53\", \"reason\": \"The waiting task is cancelled by thread key alone and skipped silently, but the disclosure misses the documented debouncing and one remedy covers only half of the trigger.\", \"objections\": [{\"statement\": \"The class docstring mentions cancellation support, without this rule.\", \"reason\": \"The `create_memory_store_manager` docstring also presents this as intended, saying that a delay debounces and deduplicates reflection work. That comment does not say that the earlier payload is dropped unmerged.\", \"anchor\": {\"path\": \"langmem/knowledge/extraction.py\", \"function\": \"create_memory_store_manager\", \"quote\": \"# Adding a delay lets you **debounce** and deduplicate reflection work\"}}, {\"statement\": \"Submit the full conversation each time\", \"reason\": \"This helps only the latest-turn case. With a different namespace on the same thread the earlier task is still cancelled and its namespace gets nothing; that case needs a distinct `thread_id` or `None`.\", \"anchor\": {\"path\": \"langmem/reflection.py\", \"function\": \"LocalReflectionExecutor.submit\", \"quote\": \"if thread_id in self._pending_tasks:\"}}], \"verdict\": \"narrowed\", \"severity\": \"high\", \"reach\": \"default\"},\n{\"item\": \"lead-54\", \"reason\": \"submit never checks whether the worker is running, so after it exits the task is queued and its future never resolves.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"medium\", \"reach\": \"default\"},\n{\"item\": \"lead-55\", \"reason\": \"The task holds the caller's payload and config uncopied, and the manager reads the messages and resolves the namespace only when the worker runs it.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"medium\", \"reach\": \"default\"},\n{\"item\": \"lead-76\", \"reason\": \"The local branch passes only reflector and store, and the executor takes its namespace from the reflector.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"low\", \"reach\": \"default\"},\n{\"item\": \"lead-67\", \"reason\": \"The remote executor keeps a plain tuple and sends it unchanged, whereas the local one calls the reflector's namespace template.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"medium\", \"reach\": \"opt-in\"},\n{\"item\": \"lead-50\", \"reason\": \"The task discards the result of runs.create and returns None without waiting for the run, so later failure is not reflected in the Future.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"medium\", \"reach\": \"opt-in\"}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 36144,
          "completion_tokens": 1413,
          "total_tokens": 37557,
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
  checksum: 8d0bfd864295
  messages:
  - system, 76424 characters, digest b55c2d4d
  - user, 53817 characters, digest 09b2ef14
  - assistant, 295 characters, digest f203e93e
  - user, 14036 characters, digest 9a890af7
  step: short-term-reflection/challenge/2
version: 1
