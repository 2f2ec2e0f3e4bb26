interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/518903183ae6d61c401829e02894366264163667ff2789d66c8bdefc5a0ea559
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
            "content": "{\n \"name\": \"memory-consistency\",\n \"label\": \"Agent keeps memories consistent\",\n \"summary\": \"The passage says the memory tools let you control what is stored, and that the agent extracts key information, maintains consistency and knows when to search. EPI-RTE-agent-memory-tools wires create, update, delete and search, with checks on permitted actions and IDs. The default tool description urges proactive recording and correction. The code shown checks no duplication or contradiction, and updates do not read the old item. Consistency and search timing therefore rest on the agent, whose behaviour was not seen.\",\n \"anchor\": {\n  \"path\": \"langmem-0.0.30.dist-info/METADATA\",\n  \"quote\": \"3. The memory tools ([`create_manage_memory_tool`](reference/tools.md#langmem.create_manage_memory_tool) and [`create_search_memory_tool`](reference/tools.md#langmem.create_search_memory_tool)) let you control what gets stored. The agent extracts key information from conversations, maintains memory consistency, and knows when to search past interactions. See [Memory Tools](guides/memory_tools.md) for configuration options.\"\n },\n \"operation\": \"agent-led extraction, consistency upkeep and timely search through memory tools\",\n \"routes\": [\n  \"EPI-RTE-agent-memory-tools\"\n ],\n \"conclusion\": \"The records support wired tools for writing, correcting and searching memories, but do not establish that the agent uses them as claimed.\",\n \"mismatch\": \"Whether the agent picks key information, keeps memories consistent or searches at the right time is unknown, since EPI-RTE-agent-memory-tools shows no consistency check and no run.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5132,
          "completion_tokens": 405,
          "total_tokens": 5537,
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
  checksum: 9e62e73d8b40
  messages:
  - system, 1785 characters, digest 39633595
  - user, 18739 characters, digest eaa5655c
  step: claim-2/claim/1
version: 1
