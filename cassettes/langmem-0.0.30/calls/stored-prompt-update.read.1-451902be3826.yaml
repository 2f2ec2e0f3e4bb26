interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/18a910747c47e9b9848b59e9cd15436c1f4b3a4704e857c71200767e6738d5d1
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"general_reflection_graph runs update_general once per invocation (START to update_general to END). The model is hard-coded: Anthropic claude-3-5-sonnet-latest, temperature 0. The graph is compiled without a store, so the runtime must supply one.\",\n  \"update_general reads the namespace from config['configurable']['namespace'], but the key from top-level config['prompt_key']. Neither has a default. If the runtime does not keep prompt_key at the top level, KeyError is raised before any model call.\",\n  \"update_general loads the current prompt from result.value['data'] with no guard: a missing item or data field raises, and no initial prompt is created. state['feedback'] and state['instructions'] must be present. Feedback of None is shown as the text 'None', and neither empty feedback nor an empty trajectory skips the call.\",\n  \"get_output shows the model the current prompt, one trajectory, the feedback and the instructions, inserted unchecked into one string. It shows no earlier versions or rationales, and does not check that the trajectory was produced under the stored prompt. The template lets the model override anything that seems irrelevant, or decline with update_prompt=False and an empty new_prompt.\",\n  \"get_trajectory_clean renders BaseMessage objects with pretty_repr. For dicts it keeps only role, name and content, and non-string content raises. Other items are silently skipped, though MessagesState may already have converted them to messages.\",\n  \"get_output makes one call requesting GeneralResponse (logic, update_prompt, new_prompt) by json_schema. This concerns shape only. The same response both writes the rewrite and decides whether to adopt it. model_config (default {}) is passed as the call's configurable.\",\n  \"update_general overwrites the stored prompt if and only if output['update_prompt'] is truthy; otherwise nothing is written. The code shown has no trial run, comparison with the old prompt, second judge, human approval or check of template variables. An empty new_prompt with a true flag would be stored.\",\n  \"update_general writes only {'data': new_prompt} to the same key with index=False, replacing the whole value, including any other fields. It keeps no predecessor, feedback or link to the trajectory, and does not check for a concurrent change between the read and the write.\",\n  \"GeneralResponse.logic is requested, but update_general never reads, stores or returns it, which agrees with static fact 1. The node returns None, so the graph's output does not say whether the prompt changed or why. A later run on the same key takes the rewrite as its current prompt.\",\n  \"update_general has no exception handling or fallback: a model or parsing error, or a missing output key that it reads, propagates before the write and leaves the old prompt in place.\",\n  \"update_general calls aget and aput on a BaseStore. The MemoryStoreManager.aget and aput shown have different signatures and only share the names, so their default_factory fallback is not part of this route.\",\n  \"Not seen: who invokes general_reflection_graph, which agent reads the stored prompt, whether the store backend keeps history, how the runtime treats prompt_key, and any real inputs or outputs showing what a rewrite preserves or whether it helps.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 3375,
          "completion_tokens": 846,
          "total_tokens": 4221,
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
  checksum: fe6e95c85b7a
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 10147 characters, digest c8900c80
  step: stored-prompt-update/read/1
version: 1
