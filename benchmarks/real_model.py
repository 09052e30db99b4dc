"""Has a small open model answer the questions of a labelled set, and writes its answers down for labelling.

    python -m benchmarks.real_model model_answers new_answers.yaml

It downloads about 3.5 GB, so neither `make bench` nor CI runs it. Other hardware may give other answers.
"""

import argparse
import json
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import yaml

from benchmarks import scenes
from functions import locales
from functions.chat import prompt
from functions.settings import ENVIRONMENT_VARIABLE

MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
MAX_TOKENS = 90
TEMPERATURE = 0.3
SEED = 1

Messages = list[dict[str, str]]


def messages_for(turn: scenes.Turn) -> Messages:
    """The product's instructions, and the results before the question, as in a briefing."""
    context = f"{turn.context} The shopper is writing in {locales.of(turn.language).name}."
    system = "\n\n".join(filter(None, [prompt.instructions(), turn.instructions, context]))
    calls = [{"tool": step.call.name, "arguments": step.call.input, "result": step.shown()} for step in turn.steps]
    results = [json.dumps(call, ensure_ascii=False, separators=(",", ":")) for call in calls]
    user = "\n".join(["<tool-results>", *results, "</tool-results>", *turn.earlier, turn.question])
    return [{"role": "system", "content": system}, {"role": "user", "content": user}]


def load_model() -> Callable[[Messages], str]:
    try:
        torch, transformers = import_module("torch"), import_module("transformers")
    except ImportError:
        sys.exit("This benchmark needs two more packages. Install them with `uv pip install torch transformers`.")
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    model = transformers.AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.bfloat16)
    cache = transformers.DynamicCache()
    cached: list[int] = []

    def answer(messages: Messages) -> str:
        transformers.set_seed(SEED)
        given = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt")
        tokens = given["input_ids"][0].tolist()
        # Reading the prompt takes most of the time, and the questions of a scene share nearly all of it.
        if cached:
            cache.crop(_shared_length(cached, tokens[:-1]) - cache.get_seq_length())
        cached[:] = tokens
        [written] = model.generate(
            **given, cache=cache, max_new_tokens=MAX_TOKENS, do_sample=True, temperature=TEMPERATURE
        )
        return str(tokenizer.decode(written[len(tokens) :], skip_special_tokens=True)).strip()

    return answer


def _shared_length(first: list[int], second: list[int]) -> int:
    for position, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return position
    return min(len(first), len(second))


def main() -> None:
    parser = argparse.ArgumentParser(description="Have a small open model answer the questions of a labelled set.")
    parser.add_argument("questions", help="a set's name in benchmarks/labelled, or the path of its .yaml file")
    parser.add_argument("output", type=Path, help="a new YAML file for the answers")
    arguments = parser.parse_args()
    if arguments.output.exists():
        sys.exit(f"{arguments.output} exists, and may hold labels. Name a new file.")
    os.environ.setdefault(ENVIRONMENT_VARIABLE, "{}")
    name = arguments.questions
    turns = scenes.turns(Path(name) if name.endswith(".yaml") else name)
    answer = load_model()
    for number, turn in enumerate(turns, start=1):
        written = {"scene": turn.scene, "question": turn.question, "answer": answer(messages_for(turn))}
        with arguments.output.open("a", encoding="utf-8") as output:  # One by one, since a run takes many minutes.
            yaml.safe_dump([written], output, allow_unicode=True, sort_keys=False, width=120)
        print(f"{number} of {len(turns)}", flush=True)


if __name__ == "__main__":
    main()
