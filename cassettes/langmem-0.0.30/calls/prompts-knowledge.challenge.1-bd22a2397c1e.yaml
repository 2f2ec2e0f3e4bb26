interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/18f9ddee1581de6650d2b0cf2ff6a961095a95745431be66644499fb825d139a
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\"item\": \"extract-memories\", \"reason\": \"Both entry points run one round by default, merge responses by id with untouched memories, keep removals only for supplied ids, and check nothing against the conversation.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"commit-memories\", \"reason\": \"New and changed memories are put without review or history, the factory turns deletes off by default, `ainvoke` awaits its writes, and `invoke` discards their futures.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"select-revision-candidates\", \"reason\": \"The window count, the differing sync and async limits, the last-score merge, the cut at `query_limit` and the `KeyError` on foreign values all follow from the code.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"manage-memory\", \"reason\": \"Both tool functions check the action and id presence, then put or delete without reading the store, and the value they write lacks the `kind` that a manager run indexes.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"recall-memories\", \"reason\": \"The tool, manager and executor searches behave as described, but `get` has a special case for the key `default` that changes its outcome.\", \"objections\": [\n   {\"statement\": \"`get` uses the key.\", \"reason\": \"When the key is `default` and nothing is stored there, `get` and `aget` do not return `None` but call `default_factory` to build an unstored item. With no default configured, which is the default setup, that calls `None` and raises `TypeError`.\", \"anchor\": {\"path\": \"langmem/knowledge/extraction.py\", \"function\": \"MemoryStoreManager.get\", \"quote\": \"        if key == \\\"default\\\" and not result:\\n            default = self.default_factory(ensure_config(config))\"}}\n  ], \"verdict\": \"narrowed\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"judge-prompt\", \"reason\": \"With the default steps the first round offers only think and critique and the fifth forces `recommend`, whose flag alone decides between the original and a rewrite.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"rewrite-prompt\", \"reason\": \"The rewrite's inputs, validation and lack of a fallback are as stated, but the sentence on empty text omits the condition that produces it.\", \"objections\": [\n   {\"statement\": \"so empty text is returned if the prompt has no variables\", \"reason\": \"A prompt without variables gets whatever the model wrote, with braces escaped. The result is empty only if the model itself answers with an empty `improved_prompt`, which such a prompt's validator does not reject.\", \"anchor\": {\"path\": \"langmem/prompts/gradient.py\", \"function\": \"GradientPromptOptimizer._update_prompt\", \"quote\": \"return result[\\\"responses\\\"][0].improved_prompt\"}}\n  ], \"verdict\": \"narrowed\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"check-prompt-variables\", \"reason\": \"The validator requires each single-line braced span as a substring, masks those spans and doubles other single braces, while `prompt_memory` uses the same healer without the requirement.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"select-prompts\", \"reason\": \"The classifier sees only sessions, names and texts, its names are validated, chosen prompts are optimized separately and merged by name, and the graph's lone-prompt call does raise `TypeError`.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"consolidate-memories\", \"reason\": \"Phase order, message visibility and the independent insert and delete defaults are as stated, but the record omits that applying a phase's output changes memories that the model left alone.\", \"objections\": [\n   {\"statement\": \"The next phase reads the result, and the commit step stores it.\", \"reason\": \"A newly extracted memory that a phase leaves untouched comes back as a dictionary, and code resets its kind to `Memory` because it looks only among retrieved memories. A custom-schema memory is then passed on and stored under the wrong kind, so `search` and `get` no longer parse it into its schema.\", \"anchor\": {\"path\": \"langmem/knowledge/extraction.py\", \"function\": \"MemoryStoreManager._apply_manager_output\", \"quote\": \"new_kind = store_dict.get(stable_id, (stable_id, \\\"Memory\\\", {}))[1]\"}}\n  ], \"verdict\": \"narrowed\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"metaprompt-rewrite\", \"reason\": \"The loop always runs to its last step and returns that response, but the fallback to the original comes after the variable check and so does not hold for every prompt.\", \"objections\": [\n   {\"statement\": \"or if the final text is empty or starts with \\\"no recommend\\\"\", \"reason\": \"If the original prompt has any braced span, an empty answer or a bare \\\"No recommendations\\\" fails the required-variable validator before `_process_result` sees it. For those answers the fallback works only on prompts without such spans; otherwise they are validation failures left to `trustcall`.\", \"anchor\": {\"path\": \"langmem/utils.py\", \"function\": \"get_var_healer.assert_all_required\", \"quote\": \"raise ValueError(f\\\"Missing required variable: {', '.join(missing)}\\\")\"}}\n  ], \"verdict\": \"narrowed\", \"severity\": \"\", \"reach\": \"\"}\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 64175,
          "completion_tokens": 1335,
          "total_tokens": 65510,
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
  checksum: 673d97687eb7
  messages:
  - system, 204994 characters, digest cb56cfb4
  - user, 51702 characters, digest 047066c2
  step: prompts-knowledge/challenge/1
version: 1
