title: "spacy_mwe: English idioms and phrasal verbs"
description: >
  Trains the models that ship in spacy_mwe/data and measures them. It needs the train extra,
  en_core_web_sm, and the corpora that docs/training.md lists.

vars:
  # The folder that holds the corpora. Override it with --vars.data.
  data: "assets/downloads"
  # What `evaluate` measures.
  method: "neural"
  split: "dev"

directories: ["assets", "corpus", "training", "metrics"]

workflows:
  models:
    - vocabulary
    - convert
    - pool
    - teacher
    - label
    - parse
    - encoder
    - networks
    - ship
    - evaluate

commands:
  - name: vocabulary
    help: "Build the word vectors and the verb list from the raw corpora"
    script:
      - "python -m spacy_mwe.training vocabulary '${vars.data}'"
    outputs: ["training/vectors.npz", "spacy_mwe/data/verbs.txt"]

  - name: convert
    help: "Turn the labelled corpora into samples, without the sentences that are scored on"
    script:
      - "python -m spacy_mwe.training convert '${vars.data}'"
    deps:
      - "assets/labels"
      - "assets/sentences"
      - "spacy_mwe/data/idioms.tsv"
      - "spacy_mwe/data/vpcs.tsv"
      - "spacy_mwe/data/verbs.txt"
    outputs:
      - "corpus/scored_sentences.txt"
      - "corpus/idiom/labels.train.jsonl"
      - "corpus/idiom/written.train.jsonl"
      - "corpus/vpc/labels.train.jsonl"
      - "corpus/vpc/written.train.jsonl"

  - name: pool
    help: "Collect unlabelled candidates from the raw corpora"
    script:
      - "python -m spacy_mwe.training pool '${vars.data}'"
    deps: ["corpus/scored_sentences.txt", "spacy_mwe/data/idioms.tsv", "spacy_mwe/data/vpcs.tsv"]
    outputs: ["corpus/idiom/pool.jsonl", "corpus/vpc/pool.jsonl"]

  - name: teacher
    help: "Fine-tune roberta-base on the labelled samples"
    script:
      - "python -m spacy_mwe.training teacher"
    deps:
      - "corpus/idiom/labels.train.jsonl"
      - "corpus/idiom/written.train.jsonl"
      - "corpus/vpc/labels.train.jsonl"
      - "corpus/vpc/written.train.jsonl"
    outputs: ["training/teacher.pt"]

  - name: label
    help: "Let the teacher label the pool"
    script:
      - "python -m spacy_mwe.training label"
    deps: ["training/teacher.pt", "corpus/idiom/pool.jsonl", "corpus/vpc/pool.jsonl"]
    outputs: ["corpus/idiom/taught.train.jsonl", "corpus/vpc/taught.train.jsonl"]

  - name: parse
    help: "Let en_core_web_sm's parser label particles in the pool"
    script:
      - "python -m spacy_mwe.training parse"
    deps: ["corpus/vpc/pool.jsonl"]
    outputs: ["corpus/vpc/parsed.train.jsonl"]

  - name: encoder
    help: "Fine-tune MiniLM on the labelled and taught samples, and export it in 8 bits"
    script:
      - "python -m spacy_mwe.training encoder"
    deps: ["corpus/idiom/taught.train.jsonl", "corpus/vpc/taught.train.jsonl"]
    outputs: ["training/encoder.npz"]

  - name: networks
    help: "Train the two small networks"
    script:
      - "python -m spacy_mwe.training network idiom"
      - "python -m spacy_mwe.training network vpc"
    deps:
      - "training/vectors.npz"
      - "corpus/idiom/taught.train.jsonl"
      - "corpus/vpc/taught.train.jsonl"
      - "corpus/vpc/parsed.train.jsonl"
    outputs: ["training/idiom.uncalibrated.npz", "training/vpc.uncalibrated.npz"]

  - name: ship
    help: "Calibrate on development data, and copy the models into the package"
    script:
      - "python -m spacy_mwe.training ship"
    deps: ["training/encoder.npz", "training/idiom.uncalibrated.npz", "training/vpc.uncalibrated.npz"]
    outputs: &shipped
      - "spacy_mwe/data/vectors.npz"
      - "spacy_mwe/data/encoder.npz"
      - "spacy_mwe/data/idiom.npz"
      - "spacy_mwe/data/vpc.npz"

  - name: evaluate
    help: "Measure the package's models from raw text"
    script:
      - "python -m spacy_mwe.training evaluate '${vars.data}' ${vars.method} ${vars.split}"
    deps: *shipped
    outputs: ["metrics/${vars.method}.${vars.split}.json"]

  - name: new-idioms
    help: "Train an encoder without the test idioms of MAGPIE's type-based split, and measure it"
    script:
      - "python -m spacy_mwe.training new-idioms '${vars.data}'"
    deps: ["corpus/idiom/labels.train.jsonl", "corpus/idiom/written.train.jsonl"]
    outputs: ["metrics/new_idioms.json"]
