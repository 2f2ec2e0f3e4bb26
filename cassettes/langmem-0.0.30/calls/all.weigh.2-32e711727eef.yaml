interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/84c2b07ccf289ad2090ca72cf2f9bb65934f84c6f8687b57678daedb24f79821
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\"item\": \"paragraph-1\", \"reason\": \"I traced the sync commit and manage_memory: the write futures are never read, updates reuse the old key, omitted content is stored as None, and deletes are confirmed without an existence check; the docstring's promise matches the cited record.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"paragraph-2\", \"reason\": \"I traced the cutoff, trimming and both summary writers: the untrimmed batch's IDs are recorded, the newest message is not protected from the batch, and the response content becomes the summary unchecked.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"paragraph-3\", \"reason\": \"The local submit keeps SENTINEL as the shared key, cancels the tracked task without merging and never keeps the graph's store it finds; the sentence on exceptions keeps the conditions of its records.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"paragraph-4\", \"reason\": \"Tracing {{name}} through get_var_healer leaves one closing brace unmasked and then doubled, and the other sentences match their records, with prompt_memory marked as opt-in.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"paragraph-5\", \"reason\": \"_get_key recognizes only segments that start with a brace, the store property caches the first store it resolves, and _build_phase_manager defaults both permissions to True regardless of the manager's settings.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-1\", \"reason\": \"ainvoke awaits its final puts and deletes in asyncio.gather without return_exceptions or a handler, and awaits the default seed directly, so store errors propagate and nothing is rolled back.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-2\", \"reason\": \"Both commit paths delete only retrieved ids named by RemoveDoc outputs, which per the records need enable_deletes or a phase, and their puts always carry a dictionary value.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-3\", \"reason\": \"_prepare_state_update writes only the output key and context and adds RemoveMessage only for equal keys, while preprocessing appends to a slice rather than to the input list.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-4\", \"reason\": \"Both functions call the model without a handler, copy the previous ID set, and build a new RunningSummary only after the call returns.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-5\", \"reason\": \"The schema's validator runs the healer with all_required=True and raises ValueError for any missing matched span, and the sentence claims neither template validity nor any later handling by trustcall.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"}\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 32579,
          "completion_tokens": 765,
          "total_tokens": 33344,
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
  checksum: c0e822e09436
  messages:
  - system, 90619 characters, digest ca4b6f6c
  - user, 6774 characters, digest 3be0095a
  - assistant, 441 characters, digest f5ae24a9
  - user, 32473 characters, digest f747be1f
  step: all/weigh/2
version: 1
