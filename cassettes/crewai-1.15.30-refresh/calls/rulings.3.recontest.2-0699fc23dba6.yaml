interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7b577eb97ba8f497ba2791430fcbb7c1356fc1367235cc1f334e9cbd626e7da9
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"EPI-RTE-context-compaction\",\n   \"reason\": \"I traced both call wrappers through `_proactively_summarize_context`, the threshold check, `BaseLLM.summarize_messages` and the chunker, and found the default-on setting, the 85% window, the single-user-message skip, the events, the swallowed errors before a call and the lack of a smaller-chunk retry all as stated.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"EPI-RTE-remote-evaluation\",\n   \"reason\": \"I traced `eval_crew` through the project scan and saved file list, the tracing prompts and unattended stops, `_wait` and `save_evaluation`, and found that the amended exclusions, file limit, rerun conditions, 15-minute polling deadline and exit codes match the code.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 83022,
          "completion_tokens": 236,
          "total_tokens": 83258,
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
  checksum: 240de77222fc
  messages:
  - system, 286443 characters, digest 2de6b190
  - user, 20721 characters, digest cc16c588
  - assistant, 621 characters, digest 2707745c
  - user, 24294 characters, digest a4d3f1c8
  step: rulings.3/recontest/2
version: 1
