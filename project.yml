title: "spacy_mwe: English idioms and phrasal verbs"
description: >
  Trains, evaluates and packages the components.
  docs/workflow.md explains the workflows.

vars:
  # The folder that holds the assets. Offline, name your own copy with --vars.data.
  data: "assets/downloads"
  # Your own raw text and labelled files, in any format of docs/formats.md.
  corpus: ""
  labels: ""
  # The package is called en_NAME.
  name: "mwe"
  version: "0.1.0"
  steps: 2000
  # Processes for counting and labelling, or the address of a Dask scheduler.
  jobs: 2
  scheduler: ""
  # What `measure` measures.
  method: "neural"
  split: "dev"
  # How `choose` chooses (coverage, doubt, dev or test), and how many candidates at most.
  how: "doubt"
  count: 5000

directories: ["assets", "configs", "corpus", "training", "metrics", "packages"]

workflows:
  demo: [demo-convert, demo-train, demo-evaluate, demo-package]
  all: [verify, convert, tag, count, fit, train, evaluate, package]
  reproduce: [verify, convert, tag, count, fit, tables]
  models:
    [verify, convert, tag, encoder, vocabulary, count, fit, samples, pool, states, heads, network,
     ship, levels, measure]

assets:
  - dest: "assets/downloads/magpie/MAGPIE_filtered_split_random.jsonl"
    url: "https://raw.githubusercontent.com/hslh/magpie-corpus/7fa677b/MAGPIE_filtered_split_random.jsonl"
    description: "MAGPIE, CC BY 4.0. A gzipped copy also serves."
  - dest: "assets/downloads/ud-ewt/en_ewt-ud-train.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/15d613d/en_ewt-ud-train.conllu"
    checksum: "fa9865539033efcf99ea90f8b93d6646"
  - dest: "assets/downloads/ud-ewt/en_ewt-ud-dev.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/15d613d/en_ewt-ud-dev.conllu"
    checksum: "cb1da95ff28a449cb9bc286c922e15e1"
  - dest: "assets/downloads/ud-ewt/en_ewt-ud-test.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/15d613d/en_ewt-ud-test.conllu"
    checksum: "01630da0129f8600ef761dbcfd18b9e2"
  - dest: "assets/downloads/ud-pud/en_pud-ud-test.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-PUD/f16eba4/en_pud-ud-test.conllu"
    checksum: "c445d5bf6fe56e81ab86356283b203e3"
  - dest: "assets/downloads/vnc-tokens/cook_dataset.tok"
    url: "https://raw.githubusercontent.com/vasudev2020/BERTAnalysis/0d05d17/data/cook_dataset.tok"
    checksum: "70fc056a0bc85a0298134f53bd4bcae8"
    description: "VNC-Tokens, for evaluation only."
  - dest: "assets/downloads/raw/wikipedia-dump/enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"
    url: "https://raw.githubusercontent.com/piskvorky/gensim/e0627c62749efa78376b7af1f6e93660def8601a/gensim/test/test_data/enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"
    checksum: "55899abfb7caa0e50d2665787fa4afca"
    description: "The first pages of a Wikipedia dump, so that there is always some raw text."

  # Optional, and used when present. `spacy project assets --extra` fetches those with a url.
  - dest: "assets/downloads/bnc/2554.zip"
    extra: true
    description: >
      The British National Corpus, XML Edition. Accept its licence and download it at
      https://ota.bodleian.ox.ac.uk/repository/xmlui/handle/20.500.12024/2554. BNC Baby (2553.zip)
      or the unpacked texts in this folder also serve.
  - dest: "assets/downloads/enwiki/enwiki-pages-articles.xml.bz2"
    extra: true
    description: >
      English Wikipedia, over 20 GB. Save any pages-articles files from
      https://dumps.wikimedia.org/enwiki/ in this folder. Old dumps are removed there, so none can
      be pinned.
  - dest: "assets/downloads/wiktionary/raw-wiktextract-data.jsonl.gz"
    extra: true
    description: >
      Wiktionary, 2.6 GB and new each week, from
      https://kaikki.org/dictionary/raw-wiktextract-data.jsonl.gz. Its idioms and phrasal verbs
      are added to the trained pipeline.
  - dest: "assets/downloads/wiki50"
    extra: true
    description: >
      For evaluation only: the files *.short.txt and their .annotation, from
      corpus/standalone/distilled in https://github.com/tarekmehrez/MWE-in-Context at 0b99c56.
  - dest: "assets/downloads/parseme-en/test.cupt"
    extra: true
    description: "PARSEME 1.1 English, from http://hdl.handle.net/11372/LRT-2842"
  - dest: "assets/downloads/magpie/MAGPIE_filtered_split_typebased.jsonl"
    url: "https://raw.githubusercontent.com/hslh/magpie-corpus/7fa677b/MAGPIE_filtered_split_typebased.jsonl"
    extra: true
  - dest: "assets/downloads/ud-gum/en_gum-ud-dev.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-GUM/afb41ee/en_gum-ud-dev.conllu"
    checksum: "be8234131a72c239704357f2a32f9739"
    extra: true
  - dest: "assets/downloads/semeval2013-5b/subtask5b_en_allwords_dev.txt"
    url: "https://raw.githubusercontent.com/goyalankit/nlp-metaphors/3548119/data/subtask5b_en_allwords_dev.txt"
    checksum: "bfe15459c02fcc4a1c68867de7bac96f"
    extra: true
  - dest: "assets/downloads/semeval2013-5b/subtask5b_en_lexsample_dev.txt"
    url: "https://raw.githubusercontent.com/goyalankit/nlp-metaphors/3548119/data/subtask5b_en_lexsample_dev.txt"
    checksum: "0867e3a8535bbbbc54dbf6c4ee64be52"
    extra: true
  - dest: "assets/downloads/ud-eslspok/en_eslspok-ud-train.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-ESLSpok/51b8a8e/en_eslspok-ud-train.conllu"
    checksum: "929511e67b4983f16e9449a7a1e1c4eb"
    extra: true
  - dest: "assets/downloads/ud-eslspok/en_eslspok-ud-dev.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-ESLSpok/51b8a8e/en_eslspok-ud-dev.conllu"
    checksum: "01df50c4cb094d26025b546e03ac8d84"
    extra: true
  - dest: "assets/downloads/ud-eslspok/en_eslspok-ud-test.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-ESLSpok/51b8a8e/en_eslspok-ud-test.conllu"
    checksum: "7e3bef25621a4e144df2619f1bdb39ae"
    extra: true
  - dest: "assets/downloads/ud-childes/Abe_kuczaj_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Abe_kuczaj_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Adam_Brown_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Adam_Brown_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Emma_Weist_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Emma_Weist_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Eve_Brown_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Eve_Brown_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Laura_Braunwald_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Laura_Braunwald_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Lily_Providence_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Lily_Providence_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Naima_Providence_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Naima_Providence_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Roman_Weist_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Roman_Weist_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Sarah_Brown_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Sarah_Brown_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Thomas_Thomas_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Thomas_Thomas_eud_gold.conllu"
    extra: true
  - dest: "assets/downloads/ud-childes/Violet_Providence_eud_gold.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-CHILDES/1036d3e/not-to-release/CHILDES_gold/Violet_Providence_eud_gold.conllu"
    extra: true

commands:
  - name: demo-convert
    help: "Convert the demo's labels"
    script:
      - "python -m spacy_mwe convert assets/demo/train.jsonl --lexicon assets/demo/lexicon.tsv -o corpus/demo/train.spacy"
      - "python -m spacy_mwe convert assets/demo/dev.jsonl --lexicon assets/demo/lexicon.tsv -o corpus/demo/dev.spacy"
    deps: ["assets/demo"]
    outputs: ["corpus/demo/train.spacy", "corpus/demo/dev.spacy"]

  - name: demo-train
    help: "Train onward from the shipped weights, with the demo's lexicon"
    script:
      - "python -m spacy train configs/onward.cfg -o training/unfinished/demo --paths.train corpus/demo/train.spacy --paths.dev corpus/demo/dev.spacy --paths.lexicon assets/demo/lexicon.tsv --training.max_steps 100 --training.eval_frequency 25"
      - "python -m workflow finish demo"
    deps: ["configs/onward.cfg", "assets/demo/lexicon.tsv", "corpus/demo/train.spacy", "corpus/demo/dev.spacy"]
    outputs: ["training/demo"]

  - name: demo-evaluate
    help: "Score the demo's pipeline"
    script:
      - "python -m spacy evaluate training/demo corpus/demo/dev.spacy --spans-key mwe -o metrics/demo.json"
    deps: ["training/demo", "corpus/demo/dev.spacy"]
    outputs: ["metrics/demo.json"]

  - name: demo-package
    help: "Build the demo's wheel"
    script:
      - "python -m workflow package training/demo mwe_demo ${vars.version}"
    deps: ["training/demo"]
    outputs: ["packages/en_mwe_demo-${vars.version}-py3-none-any.whl"]

  - name: verify
    help: "Check that the assets are there and whole"
    script:
      - "python -m workflow verify '${vars.data}' '${vars.corpus}' '${vars.labels}'"
    outputs: ["corpus/sources.json"]
    no_skip: true

  - name: convert
    help: "Convert the labelled corpora, without the sentences that are scored on"
    script:
      - "python -m workflow convert"
    deps:
      - "corpus/sources.json"
      - "assets/labels"
      - "assets/sentences"
    outputs: ["corpus/scored_sentences.txt", "corpus/train.spacy", "corpus/dev.spacy", "corpus/lexicon.tsv"]

  - name: tag
    help: "Tag raw sentences with and without a VPC, for the HMMs and SCFGs"
    script:
      - "python -m workflow tag"
    deps: &raw ["corpus/sources.json", "corpus/scored_sentences.txt"]
    outputs: ["corpus/tagged.spacy"]

  - name: count
    help: "Acquire canonical forms and co-occurrence vectors from the raw text"
    script:
      - "python -m workflow count ${vars.jobs} '${vars.scheduler}'"
    deps: *raw
    outputs:
      - "training/published/forms.npz"
      - "training/published/vectors.npz"
      - "training/published/contexts.npz"
      - "training/counted_with_vnc"

  - name: fit
    help: "Fit knn, the HMMs and the SCFGs"
    script:
      - "python -m workflow fit"
    deps: ["corpus/sources.json", "corpus/tagged.spacy"]
    outputs:
      - "training/published/examples.npz"
      - "training/published/hmm_word.npz"
      - "training/published/hmm_tag.npz"
      - "training/published/scfg_word.npz"
      - "training/published/scfg_tag.npz"

  - name: train
    help: "Train the small network and the heads onward from the shipped weights"
    script:
      - "python -m spacy train configs/onward.cfg -o training/unfinished/neural --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy --paths.lexicon corpus/lexicon.tsv --training.max_epochs -1 --training.max_steps ${vars.steps} --training.eval_frequency 500"
      - "python -m workflow finish neural"
    deps: ["configs/onward.cfg", "corpus/train.spacy", "corpus/dev.spacy", "corpus/lexicon.tsv"]
    outputs: ["training/neural"]

  - name: evaluate
    help: "Score every method, and save a pipeline for each in training/"
    script:
      - "python -m spacy evaluate training/neural corpus/dev.spacy --spans-key mwe -o metrics/trained.json"
      - "python -m workflow compare training/neural"
    deps: ["training/neural", "training/published", "corpus/dev.spacy"]
    outputs: ["metrics/trained.json", "metrics/methods.json"]

  - name: package
    help: "Build the trained pipeline's wheel"
    script:
      - "python -m workflow package training/neural ${vars.name} ${vars.version}"
    deps: ["training/neural"]
    outputs: ["packages/en_${vars.name}-${vars.version}-py3-none-any.whl"]

  - name: tables
    help: "Print the two papers' tables, with our figures beside theirs"
    script:
      - "python -m workflow tables"
    deps: ["corpus/sources.json", "training/published", "training/counted_with_vnc"]
    outputs: ["metrics/papers.md"]
    no_skip: true

  - name: encoder
    help: "Export the lower layers of roberta-base in 8 bits"
    script:
      - "python -m workflow encoder"
    outputs: ["training/encoder.npz", "training/pieces.npz"]

  - name: vocabulary
    help: "Build the word vectors and the word lists from the raw corpora"
    script:
      - "python -m workflow vocabulary"
    deps: ["corpus/sources.json", "corpus/tagged.spacy", "training/pieces.npz"]
    outputs: ["training/vectors.npz", "spacy_mwe/data/verbs.txt", "spacy_mwe/data/word_classes.tsv"]

  - name: samples
    help: "Cut the labelled corpora and the lexicon's examples into samples, one for each candidate"
    script:
      - "python -m workflow samples"
    outputs: ["corpus/samples/labels.train.jsonl"]
    no_skip: true

  - name: pool
    help: "Collect unlabelled candidates from the raw corpora"
    script:
      - "python -m workflow pool"
    deps: &samples
      - "corpus/samples/examples.train.jsonl"
      - "corpus/samples/labels.train.jsonl"
      - "corpus/samples/magpie.train.jsonl"
      - "corpus/samples/written.train.jsonl"
    outputs: ["corpus/samples/pool.train.jsonl"]

  - name: states
    help: "Let the encoder read each sample that is not yet in its cache"
    script:
      - "python -m workflow states ${vars.jobs} '${vars.scheduler}'"
    no_skip: true

  - name: heads
    help: "Train the heads on the labelled samples"
    script:
      - "python -m workflow heads"
    deps: ["corpus/samples", "training/encoder.npz"]
    outputs: ["training/heads.npz"]

  - name: network
    help: "Train the small network on the labels, and on what the heads say of the pool"
    script:
      - "python -m workflow network"
    deps: ["corpus/samples", "training/heads.npz", "training/vectors.npz"]
    outputs: ["training/network.npz"]

  - name: ship
    help: "Calibrate on development data, and copy the models into the package"
    script:
      - "python -m workflow ship"
    deps: ["training/heads.npz", "training/network.npz", "training/published"]
    outputs: &shipped ["spacy_mwe/data/models"]

  - name: levels
    help: "Count each sense in the raw corpora, and write frequencies and levels into the lexicon"
    script:
      - "python -m workflow levels"
    deps: *shipped

  - name: measure
    help: "Measure the package's own models from raw text, for the model card"
    script:
      - "python -m workflow measure ${vars.method} ${vars.split}"
    outputs: ["metrics/${vars.method}.${vars.split}.json"]
    no_skip: true

  - name: new-idioms
    help: "Train heads without the test idioms of MAGPIE's type-based split, and measure them"
    script:
      - "python -m workflow new-idioms"
    deps: *samples
    outputs: ["metrics/new_idioms.json"]

  - name: choose
    help: "Choose real candidates for labelling, and write them as sheets"
    script:
      - "python -m workflow choose ${vars.how} ${vars.count}"
    deps: ["corpus/scored_sentences.txt"]
    no_skip: true

  - name: answers
    help: "Add the answers to those sheets to assets/labels"
    script:
      - "python -m workflow answers ${vars.how}"
    no_skip: true
