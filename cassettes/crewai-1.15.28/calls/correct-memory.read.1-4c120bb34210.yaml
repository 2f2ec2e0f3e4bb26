interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/dac31f8e6aa7940e8dab86e3daf4e3a93e39f738a1c749a014fc5778f37d7f37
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Memory.forget and Memory.update start on a caller's request; all filters and new values default to None. MemoryScope.forget delegates with its own prefix. reset_memories_command calls Crew.reset_memories. The caller decides what is wrong: these functions consult no judging model and take no reason or evidence.\",\n\"Memory.update raises ValueError for a missing id, and under read_only silently returns the unchanged record. It does not check root_scope, source or private, and stores a new scope without joining root_scope. QdrantEdgeStorage.get_record swallows shard errors, so a read failure can look like a missing record.\",\n\"Memory.update replaces each non-None field through model_copy, with no validation, so the importance bounds are not enforced there. It keeps id, created_at, source and private and sets last_accessed. New content thus carries the old source and date, with no editor, edit marker or prior text in MemoryRecord.\",\n\"Memory.update re-embeds new content. If embed_text returns [] (blank text or empty result), it falls back to existing.embedding; an embedder exception propagates before any write.\",\n\"LanceDBStorage.update raises on an embedding dimension mismatch, then under a lock deletes the row and adds the new one as two writes. No rollback is shown if the add fails. A missing or wrong-length row vector becomes zeros. QdrantEdgeStorage.update upserts into the local shard only, and get_record prefers that shard.\",\n\"Memory.forget has no read_only guard (fact 1), no source or private check and no wait for pending saves. It defaults to root_scope or joins the given scope to it, and returns only a count.\",\n\"LanceDBStorage.delete with record_ids and no category or metadata filter ignores scope and older_than, so it can delete outside root_scope. With categories or metadata_filter it ignores record_ids and deletes all matches from the scope scan, subject to older_than. With no table it returns 0.\",\n\"LanceDBStorage.delete otherwise builds \\\"scope LIKE 'prefix%' OR scope = '/'\\\", which also hits root records and sibling scopes sharing the prefix. older_than is joined by AND without parentheses, so it limits only the '/' records and the prefix matches go regardless of age. With no conditions, including record_ids=[] and no scope, it deletes every row.\",\n\"QdrantEdgeStorage.delete tries both shards and logs failures at debug level only, so a failed deletion returns a partial count or 0 with no error.\",\n\"Crew.reset_memories validates the command type and maps long, short, entity and external to the whole 'memory' system. _reset_all_memories skips absent systems; _reset_specific_memory raises for one. Failures become RuntimeError and earlier resets are not undone. The code shown has no confirmation, backup or read_only check.\",\n\"EncodingFlow.execute_plans also calls storage.update directly, bypassing Memory.update. The update and delete code shown keeps no history or tombstone and does not revisit content derived from the changed record.\",\n\"Not seen: _get_memory_systems and the reset functions, _do_write and any backend versioning, LanceDB get_record and row conversion (whether the old embedding is loaded), _delete_from_shard_path, and the default backend and read_only value.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6633,
          "completion_tokens": 833,
          "total_tokens": 7466,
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
  checksum: 368cdde83cf7
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23177 characters, digest f3d1e1a9
  step: correct-memory/read/1
version: 1
