"""The everyday words that the signals listen for. Words are compared by stem, so one form of each will do."""

from auditor.source.words import stems

# What a system is about, when it is in a name.
REMEMBERING = stems(
    "memory remember recall forget knowledge lesson learn train skill experience insight belief fact "
    "reflect consolidate retrieve retrieval summary summarize distill compact episode note"
)
JUDGING = stems(
    "eval evaluate verify judge critic critique grade score review guardrail feedback verdict gate "
    "approve reward assess audit contradict conflict cite citation confidence hallucinate refine"
)
HANDLING = stems(
    "validate check extract search rank rerank filter select merge dedupe deduplicate normalize chunk ingest "
    "import index prune expire decay stale fresh analyze classify plan reason answer context "
    "prompt entry execute"
)
PLUMBING = stems(
    "telemetry trace tracing span metric log logger logging event listener ui tui gui console display print "
    "color style theme widget panel visualize animate auth oauth login credential install deploy setup "
    "scaffold config configure setting migrate serialize deserialize mock fake lock transport socket version"
)
ADAPTERS = stems("provider adapter client backend driver connector vendor llm model completion")

# Who is called.
MODELS = stems("llm lm gpt chat")
MODEL_HOLDERS = MODELS | stems(
    "completions model agent chain ai openai anthropic claude gemini ollama litellm genai"
)
ENDPOINTS = stems("completions messages responses")
STORES = stems(
    "memory store storage db database collection table index vector vectordb vectorstore knowledge repo "
    "repository graph library archive kv redis sqlite tx txn cursor"
)

# What it is asked to do.
ASKING = stems("call ask invoke generate complete predict infer query chat prompt respond response")
RUNNING = stems("create run execute stream send parse")
MAKING = stems("get set create make build init load resolve ensure validate is has use with default")
USING = stems("run execute exec invoke call dispatch")
RUNNABLES = stems("tool code script program")
GENERATED = stems("text object content reply answer")
WRITING = stems("save add insert upsert put write store append update set persist commit record merge index")
KEEPING = stems("save upsert persist remember memorize")
DELETING = stems("delete remove reset clear drop purge prune evict forget expire")
READING = stems("search query recall retrieve find lookup load read fetch similarity")
STARTING = stems("run call check popen command new exec execute spawn")
FILES = stems("f fp fs file text json jsonl")
LAYOUT = stems("row column section")
ORDERING = stems("sort sorted rank rerank argsort argmax nlargest dedupe deduplicate cosine")
PARSING = stems("parse loads unmarshal extract")

# What a condition or a value is about.
PROMPTS = stems("prompt instruction")
MEASURES = stems("score threshold similarity confidence relevance importance reward recency quality")
VERDICTS = MEASURES | stems(
    "success succeed pass valid invalid correct approve accept reject verdict verify solve gate guardrail "
    "feedback critique duplicate stale fresh expire conflict"
)
RETRIES = stems("retry attempt tries trial iter iterate round")
