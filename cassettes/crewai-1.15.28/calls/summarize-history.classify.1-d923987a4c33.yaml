interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4a41199344b87d37aa95e3d8157a4edec0f12405e983ea25796797a4d12d7655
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
            "content": "{\"label\":\"Replace history with a summary\",\n\"summary\":[\"After a context-length error, with `respect_context_window` true, a model summarizes the non-system messages in independent chunks. The joined summaries replace those messages, including the task request, as one user message. Tool-call arguments and inline non-text content are dropped before the model sees them. The code shown does not check the summary, and accepts empty text or a refusal. What it preserves is unknown.\",\"A chunk that overflows is split again at 3.0 and then 2.5 characters per token, after which the error is raised. Other errors propagate. A failure leaves the history intact.\"],\n\"immediate_return\":\"`None`, with the message list changed in place. A missing model, exhausted retries or another model error raises before replacement.\",\n\"later_read_back\":\"The executor resumes with the system messages, the summary and files from user messages; later files overwrite earlier ones with the same key. This code keeps no copy of the original turns.\",\n\"delegated_visibility\":\"The summarizer sees one chunk's text with role labels and tool-result names. It does not see other chunks, system messages, tool-call arguments or files.\",\n\"selection_predicate\":\"Every non-system message is taken; with none, nothing changes. Each reply's first `<summary>` block is kept, or the whole reply if there is none.\",\n\"invalidation\":\"Another overflow can summarize the summary again. The code shown cannot restore the original history.\",\n\"activation\":\"`handle_context_length` starts it when `respect_context_window` is true, and otherwise raises `SystemExit`. The setting defaults to true on `Agent` and `LiteAgent`, and false on the executors' own fields.\",\n\"evidence_limits\":\"Not seen: how the setting reaches executors, the other call sites, `CONTEXT_LIMIT_ERRORS`, whether events or checkpoints keep the history, and any real summary.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"        summaries = self._get_summaries_for_chunks(chunks, char_level_index=0)\\n        self._replace_history_with_summary(system_messages, summaries, preserved_files)\"},\n{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"                match = re.search(r\\\"<summary>(.*?)</summary>\\\", summary, re.DOTALL)\\n                if match:\\n                    return match.group(1).strip()\\n                return summary.strip()\"},\n{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"                I18N_DEFAULT.slice(\\\"summarize_instruction\\\").format(\\n                    conversation=conversation\\n                ),\"},\n{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"        self.messages.clear()\\n        self.messages.extend(system_messages)\\n        self.messages.append(summary_message)\"},\n{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"            if current_chunk and (current_tokens + msg_tokens) > max_tokens:\\n                chunks.append(current_chunk)\"},\n{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"            if level_index + 1 >= len(self._CHARS_PER_TOKEN_LEVELS):\\n                raise LLMContextLengthExceededError(\"},\n{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"                body = f\\\"[Called tools: {', '.join(names)}]\\\" if names else \\\"\\\"\"}],\n\"objects\":[\n{\"name\":\"history-chunk\",\"label\":\"chunks\",\"description\":\"Groups of non-system messages, sized by a character-based token estimate.\",\"content\":\"user statements, assistant claims and tool results\",\"role\":\"input to the summarizer\",\"gap\":\"can lack the task or a later correction\",\"anchor\":{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"        chunks = self._chunk_messages(\\n            work_messages,\"}},\n{\"name\":\"history-summary\",\"label\":\"summary_message\",\"description\":\"One user-role message holding the joined summaries in the executor's history.\",\"content\":\"claims about the task, progress and findings\",\"role\":\"replacement for earlier turns\",\"gap\":\"no warning of loss or link to the original turns\",\"anchor\":{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"        summary_message = format_message_for_llm(\\n            I18N_DEFAULT.slice(\\\"summary\\\").format(merged_summary=merged)\\n        )\"}}],\n\"rows\":[\n{\"function\":\"content transformation\",\"object\":\"history-chunk\",\"relation\":\"truth-apt transformation: non-ampliative reshaping\",\"target\":\"messages to labelled text chunks\",\"evaluator\":\"code, by estimated size\",\"timing\":\"before summarizing and after a chunk overflows\",\"result\":\"one or more chunks\",\"force\":\"ranking\",\"force_detail\":\"limits what each model call sees\",\"epistemic_authority\":\"the text comes from the history\",\"operational_authority\":\"cuts messages and omits non-text content\",\"authority_path\":\"history → chunks → summarizer\",\"mismatch\":\"none\",\"gap\":\"tool-call arguments are lost\"},\n{\"function\":\"content transformation\",\"object\":\"history-summary\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"chunks to a summary that replaces the history\",\"evaluator\":\"the executor's model, asked for five sections\",\"timing\":\"after a context-length error\",\"result\":\"replaced history or an exception\",\"force\":\"enforcing\",\"force_detail\":\"removes the original turns from the message list\",\"epistemic_authority\":\"it is a model's unchecked account\",\"operational_authority\":\"sets the context for later turns\",\"authority_path\":\"summarizer → `summary_message` → agent model\",\"mismatch\":\"the prompt asks to preserve all needed information, which the code shown does not check\",\"gap\":\"summaries are joined without reconciling them\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10001,
          "completion_tokens": 1386,
          "total_tokens": 11387,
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
  checksum: 39098b9e8d63
  messages:
  - system, 1785 characters, digest 39633595
  - user, 38214 characters, digest 665bbd6b
  step: summarize-history/classify/1
version: 1
