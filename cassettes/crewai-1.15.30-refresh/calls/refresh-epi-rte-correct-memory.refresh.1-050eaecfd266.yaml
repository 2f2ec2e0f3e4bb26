interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/38b76ce239e0d941025a3d42a15d60e0cbb34b36e866307dbaa010fa023592ec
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-correct-memory\",\"reason\":\"LanceDB `update` used to delete the stored row before converting its replacement, so an unserializable record lost the old version, and it now converts first; deletions also now match quotes in ids and quotes, backslashes, `%` and `_` in scope prefixes literally, where these used to alter the filter or act as wildcards.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[{\"field\":\"summary.2\",\"text\":\"LanceDB can delete more than was asked. Without category or metadata filters, a scope deletion also matches root records and siblings sharing the prefix, and `older_than` then limits just the root records. With no conditions, it deletes every row. Ids and scope prefixes are escaped, so their characters match literally. LanceDB updates delete and then add, with no rollback shown. The new row is built before the deletion, so a conversion error leaves the stored record intact. Qdrant logs deletion failures at debug level without raising.\"}],\"quotes\":[{\"path\":\"crewai/memory/storage/lancedb_storage.py\",\"quote\":\"            row = self._record_to_row(record)\\n            if row[\\\"vector\\\"] is None or len(row[\\\"vector\\\"]) != self._vector_dim:\\n                row[\\\"vector\\\"] = [0.0] * self._vector_dim\\n            safe_id = _sql_str(str(record.id))\\n            self._do_write(\\\"delete\\\", f\\\"id = '{safe_id}'\\\")\\n            self._do_write(\\\"add\\\", [row])\",\"replaces\":3},{\"path\":\"crewai/memory/storage/lancedb_storage.py\",\"quote\":\"                conditions.append(f\\\"{_scope_prefix_filter(prefix)} OR scope = '/'\\\")\\n            if older_than is not None:\\n                conditions.append(f\\\"created_at < '{older_than.isoformat()}'\\\")\\n            if not conditions:\\n                before = int(self._table.count_rows())\\n                self._do_write(\\\"delete\\\", \\\"id != ''\\\")\",\"replaces\":6},{\"path\":\"crewai/memory/storage/lancedb_storage.py\",\"quote\":\"    pattern = prefix.replace(\\\"\\\\\\\\\\\", \\\"\\\\\\\\\\\\\\\\\\\").replace(\\\"%\\\", \\\"\\\\\\\\%\\\").replace(\\\"_\\\", \\\"\\\\\\\\_\\\")\\n    return f\\\"scope LIKE '{_sql_str(pattern)}%' ESCAPE '\\\\\\\\'\\\"\",\"replaces\":0},{\"path\":\"crewai/memory/storage/lancedb_storage.py\",\"quote\":\"    ids_expr = \\\", \\\".join(f\\\"'{_sql_str(str(rid))}'\\\" for rid in record_ids)\\n    return f\\\"id IN ({ids_expr})\\\"\",\"replaces\":0}]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12827,
          "completion_tokens": 575,
          "total_tokens": 13402,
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
  checksum: 67e14cf27a7f
  messages:
  - system, 1785 characters, digest 39633595
  - user, 49520 characters, digest 20971637
  step: refresh-epi-rte-correct-memory/refresh/1
version: 1
