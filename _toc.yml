format: jb-book
root: book/intro
parts:
  - caption: "Part I: Nearest neighbors"
    chapters:
      - glob: book/neighbors/*
  - caption: "Part II: Neural networks"
    chapters:
      - glob: book/networks/*
  - caption: Together
    chapters:
      - file: book/18-neighbors-or-networks
      - file: book/playground
  - caption: Beyond the lectures
    chapters:
      - file: book/19-gradients-for-free
      - file: book/20-attention
  - caption: The lectures, slide by slide
    chapters:
      - file: lectures/guestrin
      - file: lectures/nanjing
  - caption: Appendix
    chapters:
      - file: book/appendix/primer
      - file: book/appendix/notation
      - file: book/appendix/glossary
      - file: book/appendix/api
      - file: book/appendix/data
      - file: book/appendix/speed
      - file: book/appendix/instructors
      - file: book/appendix/references
