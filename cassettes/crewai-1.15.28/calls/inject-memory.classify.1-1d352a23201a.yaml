interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8f39f0ab045736c27ce0359a6d913a228cfb5bdb0ee4f204a36c9e0c1e22e423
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
            "content": "{\"label\":\"Put recalled memories into prompts\",\n\"summary\":[\"When memory exists, recalled records are appended to an agent's prompt. Tasks get up to 5 and `Agent` kickoffs up to 20. `LiteAgent` adds up to 10 to its system message, provided the first message has that role. The records' source, timestamps and `evidence_gaps` fields are omitted.\",\"The prompt warns that the selection may be incomplete, but not that memories may be false or stale. Scores weigh similarity, recency and importance, and the code shown does not verify content. Failed searches are skipped. Recall errors other than `HookAborted` leave the prompt without memories, and the answering model is not told.\"],\n\"immediate_return\":\"The task prompt or kickoff input with a memory block; `LiteAgent` edits its messages in place. No matches or a recall error leaves them unchanged, while `HookAborted` propagates.\",\n\"later_read_back\":\"The answering model reads the block, and a completion event carries it, even when `LiteAgent` did not inject it. Unless read-only, recall touches returned records where storage supports that.\",\n\"delegated_visibility\":\"`Agent` prompts show score, content, categories and metadata; `LiteAgent` shows bare content. The recall model can see the query, scopes and, during exploration, memory excerpts.\",\n\"selection_predicate\":\"Matches are ranked and cut to the limit, with no score floor; private records with a source are excluded. For queries reaching `query_analysis_threshold`, a model suggests search queries, scopes and a time cutoff.\",\n\"invalidation\":\"The code shown does not withdraw an injected block. Age lowers a record's rank, and a model-supplied time cutoff can exclude it.\",\n\"activation\":\"Task preparation recalls on `task.description` from agent memory, else crew memory. `Agent` kickoff queries its own memory with the message texts; `LiteAgent` uses the last user content.\",\n\"evidence_limits\":\"Not seen: memory defaults, `MemoryConfig` values, the body of `analyze_query`, storage internals, the message role given to `Agent` prompts, and any run.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/agent/core.py\",\"quote\":\"            if memory.strip() != \\\"\\\":\\n                task_prompt += I18N_DEFAULT.slice(\\\"memory\\\").format(memory=memory)\"},\n{\"path\":\"crewai/agent/core.py\",\"quote\":\"                if memory_block:\\n                    formatted_messages += \\\"\\\\n\\\\n\\\" + I18N_DEFAULT.slice(\\\"memory\\\").format(\\n                        memory=memory_block\\n                    )\"},\n{\"path\":\"crewai/lite_agent.py\",\"quote\":\"                if self._messages and self._messages[0].get(\\\"role\\\") == \\\"system\\\":\\n                    existing_content = self._messages[0].get(\\\"content\\\", \\\"\\\")\\n                    if not isinstance(existing_content, str):\\n                        existing_content = \\\"\\\"\\n                    self._messages[0][\\\"content\\\"] = existing_content + \\\"\\\\n\\\\n\\\" + formatted\"},\n{\"path\":\"crewai/memory/recall_flow.py\",\"quote\":\"        matches.sort(key=lambda m: m.score, reverse=True)\\n        final_results = matches[: self.state.limit]\"},\n{\"path\":\"crewai/memory/types.py\",\"quote\":\"        lines = [f\\\"- (score={self.score:.2f}) {self.record.content}\\\"]\"},\n{\"path\":\"crewai/agent/core.py\",\"quote\":\"            if isinstance(e, HookAborted):\\n                raise\\n\\n        return task_prompt\"}],\n\"objects\":[\n{\"name\":\"memory-match\",\"label\":\"MemoryMatch\",\"description\":\"A stored record with a relevance score, returned by recall.\",\"content\":\"the record's statements\",\"role\":\"candidate prompt context\",\"gap\":\"the score does not measure truth\",\"anchor\":{\"path\":\"crewai/memory/types.py\",\"quote\":\"class MemoryMatch(BaseModel):\"}},\n{\"name\":\"memory-block\",\"label\":\"memory_block\",\"description\":\"The text list of matches that is appended to a prompt.\",\"content\":\"the recalled statements\",\"role\":\"context for the answering model\",\"gap\":\"omits the source, timestamp and evidence gap fields\",\"anchor\":{\"path\":\"crewai/lite_agent.py\",\"quote\":\"                memory_block = \\\"Relevant memories:\\\\n\\\" + \\\"\\\\n\\\".join(\\n                    f\\\"- {m.record.content}\\\" for m in matches\\n                )\"}}],\n\"rows\":[\n{\"function\":\"operational admission/selection/consumption\",\"object\":\"memory-match\",\"relation\":\"no content change\",\"target\":\"stored records to the top matches\",\"evaluator\":\"`RecallFlow`, by similarity, recency and importance\",\"timing\":\"before the agent runs\",\"result\":\"up to 5, 10 or 20 matches\",\"force\":\"ranking\",\"force_detail\":\"on which memories enter the prompt\",\"epistemic_authority\":\"these ranked highest among the records found\",\"operational_authority\":\"limits the injected context\",\"authority_path\":\"storage → `MemoryMatch` → prompt builder\",\"mismatch\":\"matches are labelled relevant without a score floor\",\"gap\":\"no truth or contradiction check is shown\"},\n{\"function\":\"content transformation\",\"object\":\"memory-block\",\"relation\":\"truth-apt transformation: non-ampliative reshaping\",\"target\":\"matches to prompt text\",\"evaluator\":\"fixed formatting and the `memory` template\",\"timing\":\"when recall returns matches\",\"result\":\"an appended block, or none if `LiteAgent` has no leading system message\",\"force\":\"advisory\",\"force_detail\":\"on the answering model\",\"epistemic_authority\":\"memory held these statements\",\"operational_authority\":\"can influence answers and tool use\",\"authority_path\":\"matches → prompt → answering model\",\"mismatch\":\"the template demands further searches for counting tasks, which the code shown does not enforce\",\"gap\":\"no warning that memories may be false or stale\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13547,
          "completion_tokens": 1387,
          "total_tokens": 14934,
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
  checksum: d7c3a56d8921
  messages:
  - system, 1785 characters, digest 39633595
  - user, 52399 characters, digest 693cdf3a
  step: inject-memory/classify/1
version: 1
