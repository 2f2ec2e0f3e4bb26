interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0202209114133af97feac3a0dc47c8b42baa3b755dd275920ee6c909f2cefef6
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
            "content": "{\n \"leads\": [\n  [1], [2], [18], [12], [6], [8], [19], [16], [17], [5],\n  [15], [20], [21], [3], [9], [7], [10], [13], [4], [11],\n  [43], [53], [30, 56], [60], [46], [26, 52], [23], [14], [22], [73],\n  [68], [67], [64], [69], [34], [32], [47], [27], [31], [24],\n  [54], [39], [37], [38], [41], [25], [45], [50], [62], [58],\n  [55], [57], [44], [49], [51], [48], [65], [66], [63], [70],\n  [35], [28], [29], [40], [36], [59], [61], [71], [33], [42],\n  [76], [80], [99], [98], [97], [91], [83], [84], [86], [75],\n  [79], [74], [81], [72], [92], [94], [104], [96], [77], [85],\n  [90], [87], [82], [100], [89], [93]\n ],\n \"crossings\": [\n  {\n   \"at\": [\"langmem/utils.py::get_conversation\", \"langmem/knowledge/extraction.py::MemoryManager._prepare_messages\", \"langmem/utils.py::format_sessions\"],\n   \"fault\": \"Conversations may be flattened with unescaped role headers and delimiters, so text inside a tool result or message can pose as a user turn or as feedback and be stored as a memory or drive a prompt rewrite.\"\n  },\n  {\n   \"at\": [\"langmem/knowledge/tools.py::create_manage_memory_tool\", \"langmem/knowledge/tools.py::create_search_memory_tool\", \"langmem/knowledge/extraction.py::MemoryStoreManager.ainvoke\"],\n   \"fault\": \"search_memory returns items under any key, such as the store manager's 'default', while manage_memory may accept only UUID ids, so the agent cannot correct or delete such a memory and a substitute id reports success while the original stays.\"\n  },\n  {\n   \"at\": [\"langmem/prompts/gradient.py::GradientPromptOptimizer.invoke\", \"langmem/prompts/optimization.py::MultiPromptOptimizer.ainvoke\", \"langmem/utils.py::get_prompt_extraction_schema\"],\n   \"fault\": \"When the extractor returns no valid response after retries, the optimizers may treat the failed verdict or classification as no change needed and return the original prompts as if they had been judged adequate.\"\n  },\n  {\n   \"at\": [\"langmem/reflection.py::_process_queue\", \"langmem/knowledge/extraction.py::MemoryStoreManager.store\", \"langmem/reflection.py::LocalReflectionExecutor.search\"],\n   \"fault\": \"The worker supplies the executor's store only through the runtime config while the manager keeps the first store it saw, so a manager shared by two executors writes the second one's memories to the first one's store and the Future still reports success.\"\n  }\n ],\n \"routes\": [\n  {\"name\": \"extract-memories\", \"notes\": [1]},\n  {\"name\": \"commit-memories\", \"notes\": [3]},\n  {\"name\": \"select-revision-candidates\", \"notes\": [5]},\n  {\"name\": \"manage-memory\", \"notes\": [7]},\n  {\"name\": \"recall-memories\", \"notes\": [9, 12]},\n  {\"name\": \"write-running-summary\", \"notes\": [4]},\n  {\"name\": \"select-summary-input\", \"notes\": [2]},\n  {\"name\": \"substitute-summary\", \"notes\": [6]},\n  {\"name\": \"judge-prompt\", \"notes\": [11]},\n  {\"name\": \"rewrite-prompt\", \"notes\": [13]},\n  {\"name\": \"check-prompt-variables\", \"notes\": [14]},\n  {\"name\": \"select-prompts\", \"notes\": [15]},\n  {\"name\": \"consolidate-memories\", \"notes\": [18]},\n  {\"name\": \"background-reflection\", \"notes\": [8]},\n  {\"name\": \"metaprompt-rewrite\", \"notes\": [16]},\n  {\"name\": \"prompt-memory-rewrite\", \"notes\": [17]},\n  {\"name\": \"seed-default-memory\", \"notes\": [19]},\n  {\"name\": \"generated-query-search\", \"notes\": [20]},\n  {\"name\": \"summarize-thread\", \"notes\": [21]},\n  {\"name\": \"remote-reflection\", \"notes\": [10]}\n ],\n \"claims\": [\n  {\"claim\": 1, \"route\": \"commit-memories\"},\n  {\"claim\": 6, \"route\": \"select-summary-input\"},\n  {\"claim\": 3, \"route\": \"manage-memory\"},\n  {\"claim\": 5, \"route\": \"select-prompts\"},\n  {\"claim\": 4, \"route\": \"manage-memory\"},\n  {\"claim\": 2, \"route\": \"rewrite-prompt\"}\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10711,
          "completion_tokens": 903,
          "total_tokens": 11614,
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
  checksum: 2e9b8c4998f9
  messages:
  - system, 2814 characters, digest 0af0fb67
  - user, 40025 characters, digest 29540cbb
  step: all/plan/1
version: 1
