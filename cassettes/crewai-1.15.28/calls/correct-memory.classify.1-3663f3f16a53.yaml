interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0ff610a15e0d2318b9484967acbfc40ccd701ac7f2b893afb582b8723e62a4d9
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
            "content": "{\n \"label\": \"Correcting and deleting memories\",\n \"summary\": [\n  \"`Memory.update` overwrites fields by id, `Memory.forget` deletes by filter, and `Crew.reset_memories` resets memory systems. The caller decides; the code shown takes no reason and keeps no history. `forget` lacks the `read_only` guard that `update` has. Neither checks `source` or `private`, and `update` ignores `root_scope`.\",\n  \"LanceDB can delete more than was asked. Without category or metadata filters, a scope deletion also matches root records and siblings sharing the prefix, and `older_than` then limits just the root records. With no conditions, it deletes every row. LanceDB updates delete and then add, with no rollback shown. Qdrant logs deletion failures at debug level without raising.\",\n  \"Updated text keeps the old `source` and `created_at`, so those fields do not establish who wrote it or when. An update does not verify the new text.\"\n ],\n \"immediate_return\": \"`update` returns the new record, or the unchanged one under `read_only`; a missing id, embedder error or dimension mismatch raises. `forget` returns a count, possibly partial on Qdrant. Resets return nothing, or raise `ValueError` or `RuntimeError`.\",\n \"later_read_back\": \"Later storage reads get the changed record, with no edit marker. If embedding the new text yields nothing, `existing.embedding` is reused; LanceDB stores zeros for a missing vector. Qdrant updates its local shard, which `get_record` prefers.\",\n \"delegated_visibility\": \"The embedder sees nonblank new content, and storage gets the record or filters. No judging model is consulted in `update` or `forget`.\",\n \"selection_predicate\": \"`forget` defaults to `root_scope` or joins the given scope to it. LanceDB ignores `record_ids` when categories or metadata filters are given; otherwise nonempty `record_ids` override scope and age, and can reach outside `root_scope`.\",\n \"invalidation\": \"A later update, deletion or reset replaces the result. The code shown has no undo, does not revisit derived content, and leaves earlier resets in place when a later one fails.\",\n \"activation\": \"A caller, `MemoryScope.forget` or `reset_memories_command` starts it; `long`, `short`, `entity` and `external` each select the whole `memory` system for reset. `EncodingFlow.execute_plans` also updates storage directly, bypassing `Memory.update`.\",\n \"evidence_limits\": \"Not seen: `_get_memory_systems`, the reset functions, `_do_write`, backend versioning, LanceDB `get_record` and row conversion, `_delete_from_shard_path`, and the default backend and `read_only` value.\",\n \"implementation_status\": \"wired\",\n \"anchors\": [\n  {\"path\": \"crewai/memory/unified_memory.py\", \"quote\": \"        return self._storage.delete(\\n            scope_prefix=effective_scope,\\n            categories=categories,\\n            record_ids=record_ids,\\n            older_than=older_than,\\n            metadata_filter=metadata_filter,\"},\n  {\"path\": \"crewai/memory/unified_memory.py\", \"quote\": \"        updated = existing.model_copy(update=updates)\\n        self._storage.update(updated)\\n        return updated\"},\n  {\"path\": \"crewai/memory/storage/lancedb_storage.py\", \"quote\": \"            self._do_write(\\\"delete\\\", f\\\"id = '{safe_id}'\\\")\\n            row = self._record_to_row(record)\\n            if row[\\\"vector\\\"] is None or len(row[\\\"vector\\\"]) != self._vector_dim:\\n                row[\\\"vector\\\"] = [0.0] * self._vector_dim\\n            self._do_write(\\\"add\\\", [row])\"},\n  {\"path\": \"crewai/crew.py\", \"quote\": \"            if command_type == \\\"all\\\":\\n                self._reset_all_memories()\\n            else:\\n                self._reset_specific_memory(command_type)\"},\n  {\"path\": \"crewai/memory/unified_memory.py\", \"quote\": \"            raise ValueError(f\\\"Record not found: {record_id}\\\")\\n        if self.read_only:\\n            return existing\"},\n  {\"path\": \"crewai/memory/storage/lancedb_storage.py\", \"quote\": \"                conditions.append(f\\\"scope LIKE '{prefix}%' OR scope = '/'\\\")\\n            if older_than is not None:\\n                conditions.append(f\\\"created_at < '{older_than.isoformat()}'\\\")\\n            if not conditions:\\n                before = int(self._table.count_rows())\\n                self._do_write(\\\"delete\\\", \\\"id != ''\\\")\"},\n  {\"path\": \"crewai/memory/storage/qdrant_edge_storage.py\", \"quote\": \"            except Exception:\\n                _logger.debug(\\\"Delete failed on %s\\\", shard_path, exc_info=True)\\n        return total_deleted\"}\n ],\n \"objects\": [\n  {\n   \"name\": \"memory-record\",\n   \"label\": \"MemoryRecord\",\n   \"description\": \"One memory in the storage backend, with text, scope, source, timestamps and an embedding.\",\n   \"content\": \"the statements in `content` and their attributed source\",\n   \"role\": \"the stored unit that is corrected or removed\",\n   \"gap\": \"no field for prior text, editor or reason for change\",\n   \"anchor\": {\"path\": \"crewai/memory/types.py\", \"quote\": \"    content: str = Field(description=\\\"The textual content of the memory.\\\")\"}\n  }\n ],\n \"rows\": [\n  {\n   \"function\": \"lineage/freshness/recovery\",\n   \"object\": \"memory-record\",\n   \"relation\": \"truth-apt transformation: acquisition/import\",\n   \"target\": \"from the caller's new values to the stored record\",\n   \"evaluator\": \"the caller; `update` requires an existing id and `read_only` off\",\n   \"timing\": \"when `Memory.update` is called\",\n   \"result\": \"replaced, unchanged, or an exception\",\n   \"force\": \"enforcing\",\n   \"force_detail\": \"replaces the stored fields\",\n   \"epistemic_authority\": \"the new text has whatever warrant the caller had\",\n   \"operational_authority\": \"changes content, scope, categories, metadata and importance without field validation\",\n   \"authority_path\": \"caller → `Memory.update` → storage → later readers\",\n   \"mismatch\": \"`source` is described as provenance, but stays the same when content is replaced\",\n   \"gap\": \"no edit history is shown\"\n  },\n  {\n   \"function\": \"lineage/freshness/recovery\",\n   \"object\": \"memory-record\",\n   \"relation\": \"no content change\",\n   \"target\": \"removal of records by filter or reset\",\n   \"evaluator\": \"the caller's filters as the backend applies them, or the reset type\",\n   \"timing\": \"when `forget` or `reset_memories` is called\",\n   \"result\": \"records removed, none removed, partial removal, or an exception\",\n   \"force\": \"enforcing\",\n   \"force_detail\": \"removes stored records\",\n   \"epistemic_authority\": \"the count reports deletions, not that exactly the intended records are gone\",\n   \"operational_authority\": \"`forget` can empty the LanceDB table, even under `read_only`\",\n   \"authority_path\": \"caller → `forget` or `reset_memories` → storage → later readers\",\n   \"mismatch\": \"the `forget` docstring confines deletion to `root_scope`, but LanceDB can delete outside it\",\n   \"gap\": \"no confirmation, backup or tombstone is shown\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8421,
          "completion_tokens": 1705,
          "total_tokens": 10126,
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
  checksum: 4fa0d9ab6417
  messages:
  - system, 1785 characters, digest 39633595
  - user, 31895 characters, digest 8760c6a7
  step: correct-memory/classify/1
version: 1
