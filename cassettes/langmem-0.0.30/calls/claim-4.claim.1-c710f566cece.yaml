interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7028cacaa41837c8331448c52b0c6289fc1d4a25cd453a75bbc31ceb2f046864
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
            "content": "{\n \"name\": \"learning-from-interactions\",\n \"label\": \"Agents learn and adapt over time\",\n \"summary\": \"The passage says LangMem helps agents learn and adapt from interactions over time. EPI-RTE-memory-extraction and EPI-RTE-memory-store-update wire the turning of conversations into stored, revisable memories. EPI-RTE-agent-memory-tools lets an agent write and search memories. EPI-RTE-prompt-optimization can return a rewritten prompt for the caller to adopt. EPI-RTE-stored-prompt-update overwrites a stored prompt when the model sets `update_prompt`. These changes rest on model judgment, and the code shown does not test their benefit.\",\n \"anchor\": {\n  \"path\": \"langmem-0.0.30.dist-info/METADATA\",\n  \"quote\": \"LangMem helps agents learn and adapt from their interactions over time.\"\n },\n \"operation\": \"helping agents adapt through memories and prompt revisions drawn from interactions\",\n \"routes\": [\n  \"EPI-RTE-memory-extraction\",\n  \"EPI-RTE-memory-store-update\",\n  \"EPI-RTE-agent-memory-tools\",\n  \"EPI-RTE-prompt-optimization\",\n  \"EPI-RTE-stored-prompt-update\"\n ],\n \"conclusion\": \"The records support wired means of changing memories and prompts after interactions, but do not show that these help an agent.\",\n \"mismatch\": \"How agents use the memories and revised prompts, and whether their behaviour improves, is unknown because no run was seen.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5043,
          "completion_tokens": 338,
          "total_tokens": 5381,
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
  checksum: fd032a259778
  messages:
  - system, 1785 characters, digest 39633595
  - user, 18382 characters, digest 6a9be541
  step: claim-4/claim/1
version: 1
