interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ae9be694fa519bf0ce0f4e3f924bf679d1b88e45e71312d5526e886482454b75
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"recall-memories\",\n   \"reason\": \"I traced the search tool and the manager's search, get and aget, which the revision bears on: a missing key gives None except for default, where default_factory is called unguarded and raises TypeError if unset, as the record now says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"rewrite-prompt\",\n   \"reason\": \"I traced _update_prompt and _aupdate_prompt through get_prompt_extraction_schema and get_var_healer: with no variables the validator only escapes braces, so an empty improved_prompt from the model passes and is returned with no fallback.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"consolidate-memories\",\n   \"reason\": \"I traced the phase loop, MemoryManager's return of untouched dictionaries and _apply_manager_output: an untouched new memory is absent from store_dict and gets kind Memory, so _coerce_value no longer parses it into its custom schema, and phases default to inserts and deletes regardless of the manager.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"metaprompt-rewrite\",\n   \"reason\": \"I traced the reflection loop, the schema validator and _process_result: only the last step's first response is used, and a single-line braced span in the original makes an empty or bare no-recommendation answer fail validation before the fallback, as the revision says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 55599,
          "completion_tokens": 415,
          "total_tokens": 56014,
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
  checksum: ce6392470015
  messages:
  - system, 204994 characters, digest cb56cfb4
  - user, 17397 characters, digest 3ed51433
  step: prompts-knowledge/recheck/1
version: 1
