interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f9de5524b122192ed34be98692a4fbc4d4d503c691ec5bd55157af6883b4247a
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"Agent.execute_task builds the prompt from task, context and knowledge retrieval, and _execute_without_timeout invokes the executor. executor_class defaults to the experimental AgentExecutor, so the CrewAgentExecutor loop described here is opt-in. The executors' max_iter defaults to 25.\",\n  \"CrewAgentExecutor._invoke_loop uses native tools if the LLM supports function calling and there are tools, otherwise _invoke_loop_react. The native loop falls back to ReAct on an unsupported-tool-calling error. In ReAct the model sees the accumulated messages, including tool observations, until there is an AgentFinish.\",\n  \"parse makes any text that holds the final-answer marker an AgentFinish, taking what follows the last marker. This wins over an action in the same text, which is then not run. The test is of format only; the code shown does not check the answer against evidence or the task.\",\n  \"format_answer catches every Exception from parse and returns the raw text as an AgentFinish with thought 'Failed to parse LLM response'. Malformed output thus becomes the final answer. Neither the OutputParserError branch in process_llm_response nor the loop's handle_output_parser_exception retry can be reached by those parse errors.\",\n  \"_invoke_loop_react applies response_model only when there are no tools. Any BaseModel, or JSON that passes the schema, is final. On ValidationError it falls back to process_llm_response, so schema-invalid text can still be final.\",\n  \"handle_max_iterations_exceeded appends force_final_answer and makes one more LLM call, without response_model. An empty reply raises ValueError. Any other reply is final; if it parses as an action, the action's text becomes the answer. No flag marks it as forced, and the notice prints only when verbose.\",\n  \"handle_agent_action_core makes a tool's result the final answer when result_as_answer is set, with no further model call.\",\n  \"_invoke_loop_react sends context-length errors to handle_context_length and continues; other errors are raised. Agent.execute_task re-raises timeouts; _check_execution_error re-raises passthrough and litellm errors, and otherwise the whole task is rerun until _times_executed exceeds max_retry_limit.\",\n  \"CrewAgentExecutor.invoke asks for human feedback only if task.human_input is set, calls _save_to_memory, and returns only the output. The thought, including the parse-failure marker, is dropped. execute_task passes the output to _finalize_task_execution and returns it; task guardrails act after that, so after the memory call.\",\n  \"Not seen: the default AgentExecutor's loop (only the state reset in invoke) and whether it uses these helpers, most of the native-tools loop, _handle_agent_action, handle_context_length, _save_to_memory, the force_final_answer text, and the defaults of the agent's own max_iter and max_retry_limit.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10397,
          "completion_tokens": 739,
          "total_tokens": 11136,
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
  checksum: bf79c5f210e8
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22919 characters, digest d0e38287
  - assistant, 2460 characters, digest d1e23784
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12542 characters, digest 39679f6c
  - user, 155 characters, digest 7f6c37ae
  step: generate-answer/read/3
version: 1
