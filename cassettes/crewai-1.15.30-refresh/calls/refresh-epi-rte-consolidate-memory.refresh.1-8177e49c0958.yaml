interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/830eaa2d430f7663bf0c8a394f84e4309950fae693afe3d870f76515caf6fab6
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
            "content": "{\"rulings\":[\n{\"record\":\"EPI-RTE-consolidate-memory\",\"reason\":\"`LanceDBStorage.update` used to delete before serializing, so an unserializable update lost the stored record, and it now serializes first; scope prefixes and delete ids used to enter SQL unescaped, so `_` or `%` in a scope widened the search and a quote could break or alter a filter, and they now match literally.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[{\"field\":\"invalidation\",\"text\":\"A later plan can overwrite or delete a record. `LanceDBStorage.update` deletes before adding, so a failed add loses the record. It builds the new row before deleting, so a serialization error leaves the stored record intact.\"},{\"field\":\"selection_predicate\",\"text\":\"Batch items at 0.98 cosine similarity to an earlier kept item are dropped. Up to five records in scope, private ones included, reach the model when the best scores at least 0.85; these numbers are defaults. `LanceDBStorage` matches scope prefixes and delete ids literally.\"}],\"quotes\":[{\"path\":\"crewai/memory/storage/lancedb_storage.py\",\"quote\":\"            row = self._record_to_row(record)\\n            if row[\\\"vector\\\"] is None or len(row[\\\"vector\\\"]) != self._vector_dim:\\n                row[\\\"vector\\\"] = [0.0] * self._vector_dim\\n            safe_id = _sql_str(str(record.id))\\n            self._do_write(\\\"delete\\\", f\\\"id = '{safe_id}'\\\")\\n            self._do_write(\\\"add\\\", [row])\",\"replaces\":5},{\"path\":\"crewai/memory/storage/lancedb_storage.py\",\"quote\":\"    pattern = prefix.replace(\\\"\\\\\\\\\\\", \\\"\\\\\\\\\\\\\\\\\\\").replace(\\\"%\\\", \\\"\\\\\\\\%\\\").replace(\\\"_\\\", \\\"\\\\\\\\_\\\")\\n    return f\\\"scope LIKE '{_sql_str(pattern)}%' ESCAPE '\\\\\\\\'\\\"\",\"replaces\":0},{\"path\":\"crewai/memory/storage/lancedb_storage.py\",\"quote\":\"    ids_expr = \\\", \\\".join(f\\\"'{_sql_str(str(rid))}'\\\" for rid in record_ids)\\n    return f\\\"id IN ({ids_expr})\\\"\",\"replaces\":0}]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13207,
          "completion_tokens": 468,
          "total_tokens": 13675,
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
  checksum: 8caeb34adee6
  messages:
  - system, 1785 characters, digest 39633595
  - user, 51040 characters, digest bfc24fc2
  step: refresh-epi-rte-consolidate-memory/refresh/1
version: 1
