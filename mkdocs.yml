site_name: cardwidgets
site_dir: build/manual
use_directory_urls: false
theme:
  name: readthedocs
  highlightjs: false
validation:
  anchors: warn
  omitted_files: warn
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            show_root_heading: true
            show_source: false
            filters:
              - "!^_[^_]"
              - "!^(__new__|__setattr__|set_state)$"
            merge_init_into_class: true
            members: true # The packages list their names in stubs, with no literal __all__.
            inherited_members: true
            docstring_options:
              warn_unknown_params: false
              warn_missing_types: false
nav:
  - index.md
  - Learn: [catgirl-tennis.md, four-card.md, widgets.md, after-the-first-game.md, keeping-work.md]
  - Teach: [teaching.md, classroom.md, walkthroughs.md, quizzes.md]
  - Share: [sharing.md, command-line.md]
  - Program: [python.md, bots.md, coach.md, notation.md, reference.md]
  - Contribute: [architecture.md, developing.md]
  - Limits and figures: [limits.md, figures.md]
