interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/35aaefc12c3d9b1973b39174db6d353bd699c1ff6b50ed49929cc84943f54fba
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Crew.create_crew_knowledge (at crew construction) and Agent.set_knowledge start ingestion when knowledge_sources is a non-empty list made wholly of BaseKnowledgeSource objects; otherwise they skip silently. KnowledgeStorage.save names the collection knowledge_crew or knowledge_<role>, so crews, or agents with the same role, share a collection on the same store.\",\n\"Knowledge.__init__ uses supplied storage, else a factory's, else KnowledgeStorage. Knowledge.add_sources overwrites each source's storage and adds sources in order. The first exception stops the rest, with no rollback of earlier writes.\",\n\"StringKnowledgeSource.validate_content checks only that content is a string. CrewDoclingSource.validate_content checks URL form or the existence of a string path, and passes Path objects unchecked; the default converter limits formats, and conversion errors raise. The code shown has no check of truth, authority, date or contradiction.\",\n\"_chunk_text slices by characters, default size 4000 and overlap 200, ignoring sentence boundaries, so a claim can be split from its caveat. Overlap equal to size raises; a larger overlap or empty text gives no chunks, and KnowledgeStorage.save silently returns on an empty list. The chunks go to an embedder; the code shown has no generative rewrite.\",\n\"CrewDoclingSource._chunk_doc keeps only chunk.text, dropping chunk metadata and the file or URL; add returns silently if content is None. ExcelKnowledgeSource.add concatenates values and drops the file and sheet keys before chunking.\",\n\"BaseKnowledgeSource._save_documents passes only chunk strings, and raises without storage. The source's metadata field is not passed. KnowledgeStorage.save builds records with content alone, so no source name, position, time or version is stored.\",\n\"_prepare_documents_for_chromadb gives these records a SHA-256 id of their content and empty metadata, and the Chroma client's add_documents upserts in batches. Identical chunks from different sources collapse into one. Edited text gets new ids, and ingestion does not remove old chunks, so stale and current text coexist. KnowledgeStorage.reset deletes the whole collection but is not called on this path.\",\n\"KnowledgeStorage.save logs and re-raises errors, turning a dimension mismatch into ValueError. Agent.set_knowledge propagates failures. Crew.create_crew_knowledge catches every exception and only logs a warning; self.knowledge is assigned before add_sources, so the crew can continue with partial, empty or old knowledge.\",\n\"Knowledge.query retrieves chunks with default limit 5 and score threshold 0.6, which select for similarity and not truth. KnowledgeStorage.search logs errors and returns [], the same as no matches. extract_knowledge_context joins only the contents under 'Additional Information:', dropping ids and scores and adding no attribution or caveat.\",\n\"Not seen: callers of Agent.set_knowledge and extract_knowledge_context, other source loaders, Docling's conversion fidelity, custom storage, the global client's default backend and persistence, and whether the crew's logger displays the warning.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8517,
          "completion_tokens": 803,
          "total_tokens": 9320,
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
  checksum: 5c6647842972
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 9739 characters, digest a2c3a49c
  - assistant, 12693 characters, digest 5f9b94df
  - user, 155 characters, digest 7f6c37ae
  - assistant, 7966 characters, digest 8b82233d
  - user, 155 characters, digest 7f6c37ae
  step: ingest-knowledge/read/3
version: 1
