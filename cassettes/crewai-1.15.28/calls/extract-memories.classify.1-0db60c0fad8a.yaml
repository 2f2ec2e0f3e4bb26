interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a3206b1ae923df2a4f8ead17b51e8afadc91787448228114453c44dcefae2ca5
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
            "content": "{\n\"label\":\"Extracting memories from a run\",\n\"summary\":[\"After a run, the memory's model turns the request and result into statements, and `remember_many` queues them for storage. The code checks their shape but does not compare them with the input or outside evidence. On a model or parsing error, the whole input becomes one unmarked memory. The three callers pass no `source` or `private`, so inserted records are non-private and have no link to the run.\",\"`LiteAgent` saves before its guardrail, so a rejected answer may be stored. The executor's save requires no guardrail verdict, while `Agent._finalize_kickoff` saves after its guardrail step. The three save methods re-raise `HookAborted` and swallow other errors, so the answer is still returned. A stored statement is an unverified model extraction or the raw fallback text.\"],\n\"immediate_return\":\"The save methods return nothing, and `remember_many` returns an empty list without waiting. Caught errors are logged, or printed by a verbose `LiteAgent`; background failures emit an event, except saves abandoned at shutdown.\",\n\"later_read_back\":\"Statements that survive deduplication and consolidation become `MemoryRecord` entries, which later saves search. The executor puts the agent's role in the scope path when the memory has a `root_scope`.\",\n\"delegated_visibility\":\"The model sees the request, role and result, plus the expected output on the executor path. Kickoff messages lose their speaker roles, and tool evidence and verdicts are not separately supplied.\",\n\"selection_predicate\":\"Missing memory or an empty extraction saves nothing; the executor also skips without an agent or task, or on delegation action text. Read-only memory skips extraction, except on kickoff, where `remember_many` refuses the write.\",\n\"invalidation\":\"A later consolidation plan can overwrite or delete a record. The code shown has no expiry and no rollback for an answer later rejected.\",\n\"activation\":\"An executor's final answer after any human feedback, a `LiteAgent` run or an agent kickoff starts it. The save can insert, update or delete memories.\",\n\"evidence_limits\":\"Not seen: enablement and threshold defaults, `analyze_for_save`, `analyze_for_consolidation`, `MemoryScope`, task guardrails, recall consumers and real extractions. What extraction preserves is unknown.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/memory/analyze.py\",\"quote\":\"            response = llm.call(messages, response_model=ExtractedMemories)\\n            if isinstance(response, ExtractedMemories):\\n                return response.memories\"},\n{\"path\":\"crewai/agents/agent_builder/base_agent_executor.py\",\"quote\":\"                    memory.remember_many(extracted, agent_role=self.agent.role)\\n        except HookAborted:\\n            raise\\n        except Exception as e:\\n            self.agent._logger.log(\\\"error\\\", f\\\"Failed to save to memory: {e}\\\")\"},\n{\"path\":\"crewai/lite_agent.py\",\"quote\":\"                self._memory.remember_many(extracted, agent_role=self.role)\\n        except HookAborted:\\n            raise\\n        except Exception as e:\\n            if self.verbose:\"},\n{\"path\":\"crewai/agent/core.py\",\"quote\":\"                agent_memory.remember_many(extracted)\\n        except HookAborted:\\n            raise\\n        except Exception as e:\\n            self._logger.log(\\\"error\\\", f\\\"Failed to save kickoff result to memory: {e}\\\")\"},\n{\"path\":\"crewai/memory/analyze.py\",\"quote\":\"            \\\"Memory extraction failed, storing full content as single memory: %s\\\",\\n            e,\\n            exc_info=False,\\n        )\\n        return [content]\"},\n{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"        if not contents or self.read_only:\\n            return []\"}\n],\n\"objects\":[\n{\"name\":\"extracted-memories\",\"label\":\"ExtractedMemories\",\"description\":\"The list of statements that a model draws from a run's request and result.\",\"content\":\"claimed facts, decisions and outcomes\",\"role\":\"candidates for storage\",\"gap\":\"no supporting passage or confidence field\",\"anchor\":{\"path\":\"crewai/memory/analyze.py\",\"quote\":\"class ExtractedMemories(BaseModel):\"}},\n{\"name\":\"memory-record\",\"label\":\"MemoryRecord\",\"description\":\"A statement in memory storage, with model-assigned scope, categories and importance.\",\"content\":\"the statement or the raw fallback text\",\"role\":\"a memory for later search\",\"gap\":\"no source, run link or fallback mark\",\"anchor\":{\"path\":\"crewai/memory/encoding_flow.py\",\"quote\":\"                        MemoryRecord(\\n                            content=item.content,\\n                            scope=item.resolved_scope,\"}}\n],\n\"rows\":[\n{\"function\":\"content transformation\",\"object\":\"extracted-memories\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"request and result to self-contained statements\",\"evaluator\":\"the memory's model, asked what is worth remembering, including presupposed facts\",\"timing\":\"after the answer is produced\",\"result\":\"statements, an empty list or the whole input\",\"force\":\"permissive\",\"force_detail\":\"well-formed statements pass on to saving\",\"epistemic_authority\":\"one model's reading of the run at most\",\"operational_authority\":\"decides what is offered for storage\",\"authority_path\":\"run text → model → `remember_many`\",\"mismatch\":\"the prompt asks for exact names and numbers, but the code does not check them\",\"gap\":\"fidelity and truth are unchecked\"},\n{\"function\":\"retention\",\"object\":\"memory-record\",\"relation\":\"no content change\",\"target\":\"statements to stored records\",\"evaluator\":\"`remember_many` by `read_only`, then `EncodingFlow` by similarity and any consolidation plan\",\"timing\":\"in the background, or synchronously after pool shutdown\",\"result\":\"inserted, consolidated, dropped or failed\",\"force\":\"permissive\",\"force_detail\":\"inserts novel statements without testing their truth\",\"epistemic_authority\":\"that the text came from extraction or its fallback\",\"operational_authority\":\"adds memories and can trigger changes to older ones\",\"authority_path\":\"statements → `EncodingFlow` → memory storage\",\"mismatch\":\"none\",\"gap\":\"the caller is not told whether the save succeeded\"}\n]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14854,
          "completion_tokens": 1531,
          "total_tokens": 16385,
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
  checksum: 2ca6c14c14aa
  messages:
  - system, 1785 characters, digest 39633595
  - user, 57625 characters, digest 5fa69a09
  step: extract-memories/classify/1
version: 1
