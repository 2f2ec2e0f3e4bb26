interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ba6521cb0b711f2b129c128adf03f62acf14177e5cc4a4999bf673dae8e33171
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
            "content": "Thought: I need to check how a stored source is read back, the LanceDB update and scope listing, the callers of recall, and the listeners of replay's new start event.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/storage/lancedb_storage.py:286-394\", \"crewai/memory/storage/lancedb_storage.py:485-635\", \"crewai/memory/encoding_flow.py:150-225\", \"crewai/memory/unified_memory.py:822-862\", \"crewai/flow/runtime/__init__.py:2195-2290\"]}\nAction: search\nAction Input: {\"texts\": [\"on(CrewKickoffStartedEvent\", \"setup_agents(\", \"def _record_kickoff_output\", \"include_private=\", \"_completed_methods.clear()\"], \"path\": \"crewai/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 78142,
          "completion_tokens": 157,
          "total_tokens": 78299,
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
  checksum: bdaa9b7c7694
  messages:
  - system, 299996 characters, digest 7a5ed41f
  - user, 12570 characters, digest 61b5dffd
  step: rulings.2/contest/1
version: 1
