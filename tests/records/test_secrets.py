import ast
import json
import random
import string

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from auditor.records.secrets import MASK, mask


def generated(length, alphabet=string.ascii_letters + string.digits, seed=0):
    """Keys are made here, so that none stands in the repository for a scanner to find."""
    return "".join(random.Random(seed).choices(alphabet, k=length))


KEY, HEX = generated(40), generated(32, "0123456789abcdef")
PARSERS = {"py": ast.parse, "json": json.loads, "yml": yaml.safe_load}


@pytest.mark.parametrize(
    "key",
    [
        f"sk-proj-{KEY}_{KEY}",
        f"sk-ant-api03-{KEY}-AA",
        f"sk-{HEX}",
        "sk-" + "live-canary-0451-canary",
        f"hf_{generated(34, string.ascii_letters)}",
        f"gsk_{KEY}",
        f"AIza{KEY[:35]}",
        f"AKIA{generated(16, string.ascii_uppercase)}",
        f"ghs_{KEY[:36]}",
        f"glpat-{KEY[:20]}",
        f"xoxb-1234567890-1234567890-{KEY[:24]}",
        f"SG.{KEY[:22]}.{generated(43)}",
        f"eyJ{KEY}.eyJ{KEY}.{KEY}",
        f"https://hooks.slack.com/services/T0A1B2C3D/B0A1B2C3D/{KEY[:24]}",
    ],
)
@pytest.mark.parametrize("line", ['connect(host, "@@")', "# It was @@.", 'x = "one\\n@@\\ntwo"', "- @@"])
def test_a_vendors_key_is_masked_wherever_it_stands(key, line):
    assert mask(line.replace("@@", key), "a.py") == line.replace("@@", MASK)


@pytest.mark.parametrize("value", [KEY, HEX, "Tr0ub4dor-77", f"{KEY[:20]}/{KEY[20:]}+a=="])
@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.py", 'API_KEY = "@@"'),
        ("a.py", 'API_KEY: str | None = "@@"  # ours'),
        ("a.py", 'API_KEY = (\n    "@@"\n)'),
        ("a.py", "client = Client(model='m', api_key='@@', retries=2)"),
        ("a.py", 'os.environ["SEARCH_API_KEY"] = "@@"'),
        ("a.py", 'key = os.getenv("SEARCH_API_KEY", "@@")'),
        ("a.py", 'key = os.getenv("SEARCH_API_KEY") or "@@"'),
        ("a.py", 'password: SecretStr = SecretStr("@@")'),
        ("a.py", 'ok = password == "@@"'),
        ("a.py", 'headers = {"x-api-key": "@@"}'),
        ("a.py", 'body = "{\\"apiKey\\": \\"@@\\"}"'),
        ("a.ts", "const key = process.env.SEARCH_API_KEY ?? '@@';"),
        ("a.py", 'CACHE_PASSWORD = "@@"'),
        ("a.go", 'clientSecret := "@@"'),
        ("a.json", '{"llm": {"apiKey": "@@", "model": "m"}}'),
        ("a.toml", 'access_token = "@@"'),
        ("a.yml", "llm:\n  api_key: @@  # ours\n  model: m"),
        ("a.yml", "api_key: >-\n  @@\nmodel: m"),
        ("a.yml", "environment:\n  - DB_PASSWORD=@@\n  - MODE=live"),
        ("a.yml", "environment:\n  DB_PASSWORD: ${DB_PASSWORD:-@@}"),
        ("a.yml", "env:\n  - name: DB_PASSWORD\n    value: @@"),
        ("a.ini", "[db]\npassword = @@"),
        ("a.xml", "<password>@@</password>"),
        ("Dockerfile", "ENV SEARCH_API_KEY=@@"),
        ("a.ipynb", "%env SEARCH_API_KEY=@@"),
        ("README.md", "    export SEARCH_API_KEY=@@"),
    ],
)
def test_a_value_is_masked_by_its_name_and_the_text_still_parses(path, text, value):
    masked = mask(text.replace("@@", value), path)
    assert masked == text.replace("@@", MASK)
    PARSERS.get(path.rpartition(".")[2], str)(masked)


@pytest.mark.parametrize(
    "text",
    [
        'headers = {"Authorization": "Bearer @@"}',
        'API_KEYS = [\n    "@@",\n    "@@",\n]',
        'url = "https://example.org/search?q=1&key=@@&page=2"',
        'url = "postgresql://app:@@@db:5432/notes"',
        'search = SearchClient("@@")',
        'client.set_api_key("@@")',
        'api_key: str = Field(\n    default="@@",\n)',
        'run("serve --api-key @@ --port 80")',
        'MISTRAL_KEY = "@@"',
        'const apiKey = process.env.SEARCH ?? "@@";',
        'remote = "https://@@@example.org/notes.git"',
        'hook = "https://example.org/api/webhooks/1234/@@"',
    ],
)
@pytest.mark.parametrize("value", [KEY, HEX])
def test_a_generated_value_is_masked_at_some_distance_from_its_name(text, value):
    assert mask(text.replace("@@", value), "a.py") == text.replace("@@", MASK)


@pytest.mark.parametrize(
    "text",
    [
        "client = Client(api_key=api_key, password=password2, token=self.token)",
        "API_KEY=DEFAULT_KEY_V2,",
        'api_key = os.environ["OPENAI_API_KEY"]',
        'client = OpenAI(api_key="ollama")',
        'api_key = "sk-your-api-key-goes-here"',
        'api_key = "sk-xxxxxxxxxxxxxxxxxxxxxxxx"',
        'password = "${DB_PASSWORD}"',
        'PASSWORD = "password"',
        'CLIENT_SECRET = "CLIENT_SECRET_V2"',
        'first_pass = "extract"',
        'read_www_auth(response, "resource_metadata")',
        'audit.record_login(name, "allowed")',
        'Item(key="550e8400-e29b-41d4-a716-446655440000")',
        'has_secret = "unknown"',
        'smtp.login(user, "${SMTP_PASSWORD}")',
        'dsn = f"host={host} user=app password={password} dbname=notes"',
        "connect(user=name, password=password2)",
        "Give --password instead of a key.",
        'fields = ["password", "username"]',
        'schema = {"password": "The password of the user"}',
        'url = f"postgresql://{user}:{password}@{host}/notes"',
        'eos_token = "<|im_end|>"',
        'max_tokens = "1000000000"',
        'key = "claude-3-5-sonnet-20241022"',
        'model_key = "Meta-Llama-3.1-405B-Instruct"',
        'special_token = "extra_id_100"',
        'tokenizer = "cl100k_base"',
        "auth: OAuth2AuthorizationCodeFlow = flow",
        "hf_hub_download_with_retries(task-oriented-planning-2024)",
        f'revision = "{HEX}"',
        f'cache_key = "{HEX}"',
        f'image = "data:image/png;base64,{KEY * 9}"',
    ],
)
def test_ordinary_code_is_unchanged(text):
    assert mask(text, "a.py") == text


@pytest.mark.parametrize(
    "text",
    [
        "on_pass: publish",
        "token: ${{ secrets.TOKEN }}",
        "password: !vault x",
        "secret: true",
        "api_key: os.environ/KEY_2",
    ],
)
def test_settings_that_only_refer_to_a_secret_are_unchanged(text):
    assert mask(text, "a.yml") == text


def test_generated_keys_of_every_usual_shape_are_found():
    alphabets = (
        string.ascii_letters + string.digits,
        string.ascii_lowercase + string.digits,
        "0123456789abcdef",
    )
    keys = [generated(32, alphabet, seed) for alphabet in alphabets for seed in range(300)]
    assert [key for key in keys if key in mask(f'Client(api_key="{key}")')] == []


@given(st.lists(st.sampled_from([KEY, HEX, "password", "sk-", "://a:", "İ", *"=: \"'\n@(\\"]), max_size=20))
def test_masking_keeps_the_lines(parts):
    text = "".join(parts)
    assert mask(text, "a.yml").count("\n") == text.count("\n")


@pytest.mark.parametrize("path", ["prices.json", "prices.yaml"])
@pytest.mark.parametrize("price", ["2.5000010000000001e-05", "0.000125"])
def test_a_price_per_token_is_no_secret(price, path):
    text = f'{{"cost_per_token": {price}}}\ncost_per_token: {price}\n'

    assert mask(text, path) == text


@pytest.mark.parametrize("value", ["Tr0ub4dor&3", "$uperS3cret99", "@dmin12345x", "Ab{9x[kq2Lp"])
@pytest.mark.parametrize(
    "text",
    [
        'connect(password="@@")',
        'driver(uri, auth=("app", "@@"))',
        'HTTPBasicAuth(user, "@@")',
        'smtp.login("app@example.org", "@@")',
        'dsn = "Server=db;User Id=app;Password=@@;"',
        'dsn = "host=db user=app password=@@ dbname=notes"',
        "command: redis-server --requirepass @@",
        "ENV DB_PASSWORD @@",
        "curl -s -u app:@@ https://example.org",
    ],
)
def test_a_password_is_masked_by_its_place(text, value):
    assert mask(text.replace("@@", value), "a.py") == text.replace("@@", MASK)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DB_PASS", "postgres"),
        ("api_key", "550e8400-e29b-41d4-a716-446655440000"),
        ("PASSWORD", "blue horse battery 9"),
    ],
)
def test_a_value_that_may_be_ordinary_elsewhere_is_masked_under_a_clear_name(name, value):
    assert mask(f'{name} = "{value}"', "a.py") == f'{name} = "{MASK}"'
