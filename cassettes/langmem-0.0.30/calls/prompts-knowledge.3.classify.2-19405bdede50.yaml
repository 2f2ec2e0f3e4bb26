interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bfa9d5856fe8fe13b9c441e0c71815a91133dc7f43ac99bfd6c3d5bc77c54c52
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
            "content": "{\n\"findings\": [\n{\"item\": \"lead-3\", \"name\": \"declining-empties-prompt\", \"label\": \"prompt_memory returns an empty prompt when no change is needed\", \"trigger\": \"With `kind=\\\"prompt_memory\\\"`, the model declines as instructed, returning a false `update_prompt` and an empty `new_prompt`.\", \"consequence\": \"The flag is ignored and the empty string is returned as the optimized prompt. A caller who adopts it loses the prompt.\", \"remedy\": \"Keep the original when the result is empty, or use another kind.\", \"disclosure\": \"\", \"severity\": \"high\", \"reach\": \"opt-in\", \"routes\": [\"prompt-memory-rewrite\"], \"anchors\": [{\"path\": \"langmem/prompts/stateless.py\", \"function\": \"PromptMemoryMultiple.invoke\", \"quote\": \"            new_prompt = _output[\\\"new_prompt\\\"]\\n            return healer(new_prompt)\"}, {\"path\": \"langmem/prompts/stateless.py\", \"function\": \"PromptMemoryMultiple.ainvoke\", \"quote\": \"return healer(_output[\\\"new_prompt\\\"])\"}]}\n],\n\"routes\": [],\n\"claims\": [],\n\"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 59139,
          "completion_tokens": 245,
          "total_tokens": 59384,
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
  checksum: 50454af3bf39
  messages:
  - system, 202728 characters, digest 15c6328e
  - user, 33825 characters, digest 39d60a0d
  step: prompts-knowledge.3/classify/2
version: 1
