interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5f2cd8d7dcc4a08da94778c38077079fc80b1c0c0ded19f641307f598bf0b8af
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
            "content": "{\n\"label\":\"Chunking and storing knowledge\",\n\"summary\":[\"`Knowledge.add_sources` has each source chunk its content and save it. String sources are sliced by characters, by default 4000 with an overlap of 200, so a claim can be split from its caveat. The checks shown concern type, URL form, file existence and format. The code shown does not check truth, authority, date or contradiction.\",\"`KnowledgeStorage.save` stores text without source name, position, time or the source's `metadata`. In Chroma, ids are content hashes, so identical chunks collapse and edited text is stored beside the old. The first exception stops the remaining sources without rollback. An agent propagates it. A crew logs a warning and can continue with partial, empty or old knowledge. A stored chunk shows that its text was supplied, and not that it is true.\"],\n\"immediate_return\":\"`add_sources` returns nothing or raises; missing storage and an embedding dimension mismatch raise `ValueError`. An empty chunk list is skipped silently.\",\n\"later_read_back\":\"Chunks are kept in `knowledge_crew` or a collection named for the agent's role, shared by same-named users of one store. `Knowledge.query` retrieves them by similarity.\",\n\"delegated_visibility\":\"The storage client and its embedder get the chunk text without source metadata. Docling's converter gets the file paths or URLs.\",\n\"selection_predicate\":\"`knowledge_sources` must be a non-empty list made wholly of `BaseKnowledgeSource` objects, or ingestion is skipped silently. Empty text, or an overlap above the chunk size, yields no slices; an equal overlap raises.\",\n\"invalidation\":\"The ingestion shown removes no old chunks and sets no expiry. `KnowledgeStorage.reset` deletes the whole collection but is not called on this path.\",\n\"activation\":\"`Crew.create_crew_knowledge` at construction, or `Agent.set_knowledge`, starts it. It replaces each source's storage and writes to the collection.\",\n\"evidence_limits\":\"Not seen: callers of `set_knowledge`, other source loaders, Docling's conversion fidelity, custom storage, the global client's backend and whether the crew's warning is displayed.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/knowledge/knowledge.py\",\"quote\":\"                source.storage = self.storage\\n                source.add()\\n        except Exception as e:\\n            raise e\"},\n{\"path\":\"crewai/knowledge/source/string_knowledge_source.py\",\"quote\":\"        new_chunks = self._chunk_text(self.content)\\n        self.chunks.extend(new_chunks)\\n        self._save_documents()\"},\n{\"path\":\"crewai/knowledge/source/base_knowledge_source.py\",\"quote\":\"            text[i : i + self.chunk_size]\\n            for i in range(0, len(text), self.chunk_size - self.chunk_overlap)\"},\n{\"path\":\"crewai/knowledge/source/base_knowledge_source.py\",\"quote\":\"        if self.storage is not None:\\n            self.storage.save(self.chunks)\"},\n{\"path\":\"crewai/knowledge/storage/knowledge_storage.py\",\"quote\":\"            rag_documents: list[BaseRecord] = [{\\\"content\\\": doc} for doc in documents]\\n\\n            client.add_documents(\\n                collection_name=collection_name, documents=rag_documents\\n            )\"},\n{\"path\":\"crewai/rag/chromadb/utils.py\",\"quote\":\"                    doc_id = hashlib.sha256(content_for_hash.encode()).hexdigest()\"},\n{\"path\":\"crewai/crew.py\",\"quote\":\"            except Exception as e:\\n                self._logger.log(\\n                    \\\"warning\\\", f\\\"Failed to init knowledge: {e}\\\", color=\\\"yellow\\\"\\n                )\"}\n],\n\"objects\":[\n{\"name\":\"knowledge-chunk\",\"label\":\"chunks\",\"description\":\"Pieces of source text, held on the source and saved to a vector collection.\",\"content\":\"the source's claims\",\"role\":\"material for knowledge retrieval\",\"gap\":\"no source name, position, date or version\",\"anchor\":{\"path\":\"crewai/knowledge/source/base_knowledge_source.py\",\"quote\":\"    chunks: list[str] = Field(default_factory=list)\"}}\n],\n\"rows\":[\n{\"function\":\"content transformation\",\"object\":\"knowledge-chunk\",\"relation\":\"truth-apt transformation: acquisition/import\",\"target\":\"supplied strings and documents to text chunks\",\"evaluator\":\"the source's `add`, by character count or Docling's chunker\",\"timing\":\"during `add_sources`\",\"result\":\"chunks, no chunks or an exception\",\"force\":\"permissive\",\"force_detail\":\"takes in content without judging its merits\",\"epistemic_authority\":\"at most the warrant of the supplied source\",\"operational_authority\":\"sets the units that can be retrieved\",\"authority_path\":\"configured source → `chunks` → `_save_documents`\",\"mismatch\":\"none\",\"gap\":\"surrounding context and file or sheet names are dropped\"},\n{\"function\":\"retention\",\"object\":\"knowledge-chunk\",\"relation\":\"no content change\",\"target\":\"chunk strings to vector records\",\"evaluator\":\"`KnowledgeStorage.save`, for a non-empty list\",\"timing\":\"after each source is chunked\",\"result\":\"upserted records or an exception\",\"force\":\"permissive\",\"force_detail\":\"makes the chunks searchable without review\",\"epistemic_authority\":\"that the text was ingested at some time\",\"operational_authority\":\"changes what later queries can find\",\"authority_path\":\"`chunks` → vector collection → `Knowledge.query`\",\"mismatch\":\"none\",\"gap\":\"stale and current text coexist without provenance\"}\n]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9917,
          "completion_tokens": 1316,
          "total_tokens": 11233,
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
  checksum: 76ac9ea57207
  messages:
  - system, 1785 characters, digest 39633595
  - user, 37877 characters, digest c1b16de7
  step: ingest-knowledge/classify/1
version: 1
