interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/04fc3ae47938fd4b28d430d5562e0719f9f56abddc6ff28fea120d3e6b3ee662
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
            "content": "Thought: Several revised statements turn on code that is not shown: who ingests knowledge, how the flow runtime calls the lesson steps, how background saves fail, and how async retrieval handles errors.\nAction: search\nAction Input: {\"texts\": [\"set_knowledge(\", \".add_sources(\", \"def create_crew_knowledge\", \"_store_feedback_lessons(\", \"_pre_review_with_lessons,\", \"self.human_feedback_history.pop()\", \".aquery(\", \"KnowledgeSearchQueryFailedEvent(\", \"PersistentClient(\", \"content_for_hash =\"], \"path\": \"crewai/\"}\nAction: read\nAction Input: {\"places\": [\"crewai/memory/unified_memory.py:295-375\", \"crewai/memory/unified_memory.py:603-665\", \"crewai/memory/encoding_flow.py:150-225\", \"crewai/agent/utils.py:135-168\"]}\nAction: search\nAction Input: {\"texts\": [\"feedback_definition.learn\", \"raw_feedback.strip()\", \"HumanFeedbackResult(\"], \"path\": \"crewai/flow/runtime/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 61179,
          "completion_tokens": 216,
          "total_tokens": 61395,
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
  checksum: 0b93e3f40ca8
  messages:
  - system, 211284 characters, digest dbd206a1
  - user, 33432 characters, digest 176a9f9c
  step: memory-knowledge/recheck/1
version: 1
