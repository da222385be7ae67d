title: finspan
description: >-
  Learns to extract line items and their amounts from the prose of German annual reports, with
  the reports' own figures as distant supervision. `spacy project run all` trains on every report
  under `assets/`; with nothing added, that is a synthetic sample.

vars:
  # A folder to take the public files from, in place of their URLs.
  local_data: ""
  sample_reports: 120
  # "distant", "given" or "both".
  labels: both
  # The annotator's options as a JSON object.
  annotator: "{}"
  copies_single: 1
  copies_multi: 2
  per_concept: 3
  max_sentences: 24000
  encoder: distilbert/distilbert-base-german-cased
  layers: 6
  steps: 1100
  adaptation_steps: 200
  # A further labelled file to score the pipeline on.
  test_set: ""
  # The report on which the benchmark times each command.
  benchmark_report: assets/sample/synthetic-0001.xml
  conll04_steps: 1250
  seed: 0
  gpu_id: -1

directories: [assets, assets/reports, corpus, metrics, models, packages, training]

workflows:
  all: [parser, sample, annotate, augment, train, release, evaluate, package]
  ablate: [fetch, parser, sample, annotate, adapt, ablation]
  conll04: [conll04-corpus, conll04-train, conll04-evaluate]

commands:
  - name: fetch
    help: Add the public German reports to assets/
    script:
      - python scripts/fetch_assets.py de "--local=${vars.local_data}"
    outputs: [assets/public/de]
    no_skip: true

  - name: parser
    help: Fetch spaCy's German tagger and parser
    script:
      - python scripts/fetch_base_model.py de_core_news_sm
    outputs: [models/de_core_news_sm]

  - name: sample
    help: Write the synthetic sample reports
    script:
      - python scripts/write_sample.py assets/sample --reports ${vars.sample_reports} --seed ${vars.seed}
    outputs: [assets/sample]
    no_skip: true

  - name: annotate
    help: Label every report under assets/ by distant supervision
    script:
      - python scripts/annotate.py assets corpus/hgb --labels ${vars.labels} --options '${vars.annotator}'
    deps: [assets]
    outputs: [corpus/hgb/labels.jsonl, corpus/hgb/sentences.txt, corpus/hgb/sources.json]

  - name: augment
    help: Split by report, augment the training part and write DocBins
    script:
      - >-
        python scripts/augment.py assets corpus/hgb --copies-single ${vars.copies_single}
        --copies-multi ${vars.copies_multi} --per-concept ${vars.per_concept}
        --limit ${vars.max_sentences} --seed ${vars.seed}
    deps: [assets, corpus/hgb/labels.jsonl]
    outputs: [corpus/hgb/train.spacy, corpus/hgb/dev.spacy, corpus/hgb/dev.jsonl]

  - name: train
    help: Train the transformer and both heads
    script:
      - >-
        python -m spacy train configs/hgb.cfg --output training/hgb/checkpoints
        --paths.train corpus/hgb/train.spacy --paths.dev corpus/hgb/dev.spacy
        --vars.encoder "${vars.encoder}" --vars.layers ${vars.layers} --vars.steps ${vars.steps}
        --system.seed ${vars.seed} --gpu-id ${vars.gpu_id}
    deps: [configs/hgb.cfg, corpus/hgb/train.spacy, corpus/hgb/dev.spacy, models/de_core_news_sm]
    outputs: [training/hgb/checkpoints/model-last]

  - name: release
    help: Add the int8 encoder and the list of sources, giving the pipeline to use
    script:
      - python scripts/release.py training/hgb finspan_hgb --sources corpus/hgb/sources.json
    deps: [training/hgb/checkpoints/model-last, corpus/hgb/sources.json]
    outputs: [training/hgb/model-best]

  - name: evaluate
    help: Score the pipeline end to end, and write a page of its errors
    script:
      - >-
        python scripts/evaluate.py training/hgb/model-best metrics/hgb corpus/hgb/dev.jsonl
        "${vars.test_set}" --assets assets --gpu-id ${vars.gpu_id}
    deps: [training/hgb/model-best, corpus/hgb/dev.jsonl, assets]
    outputs: [metrics/hgb]
    no_skip: true

  - name: package
    help: Build the wheels of the library and of the pipeline
    script:
      - python scripts/package.py training/hgb/model-best packages
    deps: [training/hgb/model-best]
    outputs: [packages]
    no_skip: true

  - name: adapt
    help: Adapt the encoder to the reports' prose; then train with --vars.encoder models/adapted
    script:
      - >-
        python scripts/adapt.py "${vars.encoder}" corpus/hgb/sentences.txt models/adapted
        --steps ${vars.adaptation_steps} --seed ${vars.seed} --gpu-id ${vars.gpu_id}
    deps: [corpus/hgb/sentences.txt]
    outputs: [models/adapted]

  - name: ablation
    help: Train a small pipeline for each variant of the recipe, and print their scores
    script:
      - python scripts/ablate.py configs/hgb.cfg assets models/adapted metrics/ablation.json
    deps: [configs/hgb.cfg, assets, models/adapted, models/de_core_news_sm]
    outputs: [metrics/ablation.json]
    no_skip: true

  - name: sweep
    help: Score the annotator for each value rule, similarity and threshold
    script:
      - python scripts/fetch_base_model.py de_core_news_md
      - python scripts/sweep_annotator.py assets/public/de --vectors models/de_core_news_md
    deps: [assets/public/de, assets/labels/annotator.jsonl]
    outputs: [metrics/annotator.json]
    no_skip: true

  - name: benchmark
    help: Time the pipeline, the commands and the baseline in one run
    script:
      - >-
        python scripts/benchmark_speed.py training/hgb/model-best "${vars.benchmark_report}"
        assets metrics/speed.json
    deps: [training/hgb/model-best, assets]
    outputs: [metrics/speed.json]
    no_skip: true

  - name: conll04-corpus
    help: Fetch CoNLL04 and convert it
    script:
      - python scripts/fetch_assets.py en/conll04 "--local=${vars.local_data}"
      - python scripts/convert.py en corpus/conll04/train/train.spacy assets/public/en/conll04/conll04_train.json
      - python scripts/convert.py en corpus/conll04/train/dev.spacy assets/public/en/conll04/conll04_dev.json
    outputs: [corpus/conll04, assets/public/en/conll04]

  - name: conll04-train
    help: Train on CoNLL04's train and dev parts together; the scores shown are of seen sentences
    script:
      - >-
        python -m spacy train configs/conll04.cfg --output training/conll04/checkpoints
        --paths.train corpus/conll04/train --paths.dev corpus/conll04/train/dev.spacy
        --vars.steps ${vars.conll04_steps} --system.seed ${vars.seed} --gpu-id ${vars.gpu_id}
      - python scripts/release.py training/conll04 finspan_conll04 --no-int8
    deps: [configs/conll04.cfg, corpus/conll04]
    outputs: [training/conll04/model-best]

  - name: conll04-evaluate
    help: Score on CoNLL04's test part
    script:
      - >-
        python scripts/evaluate.py training/conll04/model-best metrics/conll04
        assets/public/en/conll04/conll04_test.json --gpu-id ${vars.gpu_id}
    deps: [training/conll04/model-best, assets/public/en/conll04]
    outputs: [metrics/conll04]

# These files belong to their publishers. Those without a URL come from a local folder only.
assets:
  - dest: assets/public/de/clubs/augsburg-2024.md
    extra: true
    checksum: "c41125b055f6048f67a815db4ee2ffcd"
  - dest: assets/public/de/clubs/bremen-2024.md
    extra: true
    checksum: "dfe489e499aca45db91cd24f93c53b6c"
  - dest: assets/public/de/clubs/frankfurt-2024.md
    extra: true
    checksum: "10ecc2420fc51799ca365199a93b8ffa"
  - dest: assets/public/de/clubs/gladbach-2023.md
    extra: true
    checksum: "5df9b6ecb25f6ac0d6ad64f2c6a8707f"
  - dest: assets/public/de/clubs/hamburg-2024.md
    extra: true
    checksum: "fce2037dd09c6ca238cd3edb00aa011c"
  - dest: assets/public/de/clubs/hoffenheim-2011.md
    extra: true
    checksum: "dca08057d4855a90d9be491fe365832c"
  - dest: assets/public/de/clubs/hoffenheim-2017.md
    extra: true
    checksum: "7173980ec545ca6b9094a25cbd062d89"
  - dest: assets/public/de/clubs/hoffenheim-2024.md
    extra: true
    checksum: "8bc1bb611f32f43c164ce5cdd2af06b0"
  - dest: assets/public/de/clubs/koeln-2025.md
    extra: true
    checksum: "9fd2c73c0040a066ffaa4e3117486b94"
  - dest: assets/public/de/clubs/leipzig-2015.md
    extra: true
    checksum: "dc7866bc78fc045eb9c88fa6a81a28c8"
  - dest: assets/public/de/clubs/leipzig-2024.md
    extra: true
    checksum: "32a8a9258fd803410aa37be92b10227a"
  - dest: assets/public/de/clubs/stuttgart-2023.md
    extra: true
    checksum: "e01cf6ad64f43a0bf317ba1ef1625328"
  - dest: assets/public/de/html/diebold-2021.html
    extra: true
    checksum: "f2f5c061de6c74f688ed68fb598caf8c"
    url: https://raw.githubusercontent.com/Gint367/webscraping_marketing/f3d32128de2701ba180a39f783d6e0dd81a800d8/sample_html.html
  - dest: assets/public/de/html/magna-2023.html
    extra: true
    checksum: "5619f1493ec8e27487537f43cd707f91"
  - dest: assets/public/de/listed-2023/BMW_2023.md
    extra: true
    checksum: "17ba60d8ea57b5aad8961edfb0d7b311"
    url: https://raw.githubusercontent.com/Joel-Rasch/BWLLM/98a6a65587aab8235ff7e19bd9b01ad3a0cf3fae/data/raw/BMW_2023.md
  - dest: assets/public/de/listed-2023/Continental_2023.md
    extra: true
    checksum: "d87af28614af19aa9ec635606b4f7eeb"
    url: https://raw.githubusercontent.com/Joel-Rasch/BWLLM/98a6a65587aab8235ff7e19bd9b01ad3a0cf3fae/data/raw/Continental_2023.md
  - dest: assets/public/de/listed-2023/Daimler_2023.md
    extra: true
    checksum: "3725d859d992073e70d7faed9b84db7f"
    url: https://raw.githubusercontent.com/Joel-Rasch/BWLLM/98a6a65587aab8235ff7e19bd9b01ad3a0cf3fae/data/raw/Daimler_2023.md
  - dest: assets/public/de/listed-2023/Daimler_Truck_Holding_2023.md
    extra: true
    checksum: "8aacf684d68f4b0b3ee6ccf32fd45051"
    url: https://raw.githubusercontent.com/Joel-Rasch/BWLLM/c433b1470acc55e7aece559cdab9c754a1809540/Extrahierter_Text_Markdown/Daimler_Truck_Holding_2023.md
  - dest: assets/public/de/listed-2023/KnorrBremse_2023.md
    extra: true
    checksum: "dbb013163b7c09bc3d5c77750a5b4453"
    url: https://raw.githubusercontent.com/Joel-Rasch/BWLLM/c433b1470acc55e7aece559cdab9c754a1809540/Extrahierter_Text_Markdown/KnorrBremse_2023.md
  - dest: assets/public/de/listed-2023/Porsche_Automobil_2023.md
    extra: true
    checksum: "938b10d12b396db1178aa4d49005509c"
    url: https://raw.githubusercontent.com/Joel-Rasch/BWLLM/c433b1470acc55e7aece559cdab9c754a1809540/Extrahierter_Text_Markdown/Porsche_Automobil_2023.md
  - dest: assets/public/de/listed-2023/TRATON_2023.md
    extra: true
    checksum: "090de8189d51373ebc675ee6131cb4e5"
    url: https://raw.githubusercontent.com/Joel-Rasch/BWLLM/c433b1470acc55e7aece559cdab9c754a1809540/Extrahierter_Text_Markdown/TRATON_2023.md
  - dest: assets/public/de/listed-2023/VW_2023.md
    extra: true
    checksum: "162a75ef277f14600406864fb66860c4"
    url: https://raw.githubusercontent.com/Joel-Rasch/BWLLM/98a6a65587aab8235ff7e19bd9b01ad3a0cf3fae/data/raw/VW_2023.md
  - dest: assets/public/en/conll04/conll04_train.json
    extra: true
    checksum: "131743b131daa6d558c4b6005adcd1ba"
    url: https://raw.githubusercontent.com/tungnkhust/Information-Extraction/bf48e4e8dd71d08beaa04f1b523c3e5673c32440/data/conll04/conll04_train.json
  - dest: assets/public/en/conll04/conll04_dev.json
    extra: true
    checksum: "56272cbdf45a49eb54e237c0641ba84f"
    url: https://raw.githubusercontent.com/tungnkhust/Information-Extraction/bf48e4e8dd71d08beaa04f1b523c3e5673c32440/data/conll04/conll04_dev.json
  - dest: assets/public/en/conll04/conll04_test.json
    extra: true
    checksum: "58097b1d8fe37c48b5f857e5fe128775"
    url: https://raw.githubusercontent.com/tungnkhust/Information-Extraction/bf48e4e8dd71d08beaa04f1b523c3e5673c32440/data/conll04/conll04_test.json
