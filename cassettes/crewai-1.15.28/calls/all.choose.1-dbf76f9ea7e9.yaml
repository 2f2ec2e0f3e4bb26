interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c540d65c7291160c5fcd446d5c3488a9240fdbb6d73f22019cb8f08931426b45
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
            "content": "{\n \"paths\": [\n  \"crewai/crew.py\",\n  \"crewai/task.py\",\n  \"crewai/agent/core.py\",\n  \"crewai/agent/utils.py\",\n  \"crewai/experimental/agent_executor.py\",\n  \"crewai/utilities/agent_utils.py\",\n  \"crewai/crews/utils.py\",\n  \"crewai/crews/crew_output.py\",\n  \"crewai/translations/en.json\",\n  \"crewai/utilities/prompts.py\",\n  \"crewai/agents/agent_builder/base_agent.py\",\n  \"crewai/agents/agent_builder/base_agent_executor.py\",\n  \"crewai/agents/parser.py\",\n  \"crewai/agents/tools_handler.py\",\n  \"crewai/agents/cache/cache_handler.py\",\n  \"crewai/utilities/converter.py\",\n  \"crewai/utilities/internal_instructor.py\",\n  \"crewai/utilities/formatter.py\",\n  \"crewai/utilities/string_utils.py\",\n  \"crewai/utilities/i18n.py\",\n  \"crewai/utilities/guardrail.py\",\n  \"crewai/tasks/\",\n  \"crewai/tools/tool_usage.py\",\n  \"crewai/utilities/tool_utils.py\",\n  \"crewai/tools/base_tool.py\",\n  \"crewai/tools/structured_tool.py\",\n  \"crewai/tools/tool_failure.py\",\n  \"crewai/tools/agent_tools/\",\n  \"crewai/llms/base_llm.py\",\n  \"crewai/llms/providers/openai/completion.py\",\n  \"crewai/utilities/exceptions/context_window_exceeding_exception.py\",\n  \"crewai/memory/unified_memory.py\",\n  \"crewai/memory/analyze.py\",\n  \"crewai/memory/encoding_flow.py\",\n  \"crewai/memory/recall_flow.py\",\n  \"crewai/memory/memory_scope.py\",\n  \"crewai/memory/types.py\",\n  \"crewai/memory/utils.py\",\n  \"crewai/memory/storage/\",\n  \"crewai/tools/memory_tools.py\",\n  \"crewai/knowledge/knowledge.py\",\n  \"crewai/knowledge/knowledge_config.py\",\n  \"crewai/knowledge/source/\",\n  \"crewai/knowledge/storage/\",\n  \"crewai/knowledge/utils/knowledge_utils.py\",\n  \"crewai/rag/chromadb/client.py\",\n  \"crewai/rag/chromadb/utils.py\",\n  \"crewai/rag/chromadb/config.py\",\n  \"crewai/rag/chromadb/factory.py\",\n  \"crewai/core/providers/human_input.py\",\n  \"crewai/utilities/evaluators/\",\n  \"crewai/utilities/training_handler.py\",\n  \"crewai/utilities/training_converter.py\",\n  \"crewai/utilities/file_handler.py\",\n  \"crewai/utilities/task_output_storage_handler.py\",\n  \"crewai/utilities/reset_memories.py\",\n  \"crewai/utilities/planning_handler.py\",\n  \"crewai/utilities/planning_types.py\",\n  \"crewai/utilities/reasoning_handler.py\",\n  \"crewai/agents/planner_observer.py\",\n  \"crewai/agents/step_executor.py\",\n  \"crewai/agent/planning_config.py\",\n  \"crewai/lite_agent_output.py\",\n  \"crewai/flow/runtime/\",\n  \"crewai/flow/human_feedback.py\",\n  \"crewai/flow/dsl/_human_feedback.py\",\n  \"crewai/flow/async_feedback/\",\n  \"crewai/flow/persistence/\",\n  \"crewai/experimental/evaluation/\",\n  \"crewai_cli/experimental/eval_crew.py\",\n  \"crewai_cli/evaluate_crew.py\",\n  \"crewai_cli/train_crew.py\",\n  \"crewai_cli/replay_from_task.py\",\n  \"crewai_cli/reset_memories_command.py\",\n  \"crewai_cli/task_outputs.py\",\n  \"crewai/hooks/dispatch.py\",\n  \"crewai/hooks/llm_hooks.py\",\n  \"crewai/hooks/tool_hooks.py\",\n  \"crewai/state/\",\n  \"crewai_cli/checkpoint_cli.py\",\n  \"crewai/skills/\",\n  \"crewai/llm.py\",\n  \"crewai/flow/conversational_mixin.py\",\n  \"crewai/flow/conversation.py\",\n  \"crewai/project/utils.py\",\n  \"crewai/project/annotations.py\",\n  \"crewai/project/crew_loader.py\",\n  \"crewai/tools/mcp_native_tool.py\",\n  \"crewai/tools/mcp_tool_wrapper.py\",\n  \"crewai/a2a/wrapper.py\"\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 20522,
          "completion_tokens": 792,
          "total_tokens": 21314,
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
  checksum: ed8a01318727
  messages:
  - system, 2814 characters, digest 0af0fb67
  - user, 79269 characters, digest bce291e9
  step: all/choose/1
version: 1
