interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3b8f933fbf7ca356f72a73352df71f3e9817523e022570d865c8403a2608a5ef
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
            "content": "Thought: Several records turn on code that is not shown: conversion, empty replies, memory reset, knowledge storage, training files, checkpoint flags and agent setup.\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/converter.py:80-348\", \"crewai/utilities/guardrail.py:60-104\", \"crewai/knowledge/knowledge.py:88-165\", \"crewai/utilities/file_handler.py:125-190\", \"crewai/utilities/logger.py:10-40\", \"crewai/agent/core.py:592-800\"]}\nAction: search\nAction Input: {\"texts\": [\"def reset_all\", \"def reset(\"], \"path\": \"crewai/memory/unified_memory.py\"}\nAction: search\nAction Input: {\"texts\": [\"Invalid response from LLM call\", \".checkpoint_kickoff_event_id =\", \"_validate_output_hook =\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"response_model\", \"self.guardrail is\"], \"path\": \"crewai/agent/\"}\nAction: search\nAction Input: {\"texts\": [\"knowledge_{\", \"KnowledgeSearchQueryFailed\", \"except Exception\"], \"path\": \"crewai/knowledge/storage/knowledge_storage.py\"}\nAction: search\nAction Input: {\"texts\": [\"reset_all\", \"reset_memories(\", \"guardrails\"], \"path\": \"crewai_cli/templates/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 72557,
          "completion_tokens": 274,
          "total_tokens": 72831,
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
  checksum: 9f52559df7ad
  messages:
  - system, 217322 characters, digest addefea7
  - user, 72903 characters, digest 59e81dd3
  step: crew-task/challenge/1
version: 1
