# Sixty large tiles, a third of them of three or four squares. Every crop has the same number of
# squares and of barn symbols.
extends: classic
name: Shapes
field: {rows: 9, columns: 9}
large_tiles:
  - {pairs: mixed, barns: [2, 1]}
  - {pairs: [B-A, C-A, D-A, E-A, C-B, D-B, E-B, D-C, E-C, E-D], barns: [2, 1]}
  - {pairs: mixed, barns: [1, 1]}
  - {pairs: mixed, barns: [2, 2]}
  - A1-B1/C0-.
  - B1-C1/D0-.
  - C1-D1/E0-.
  - D1-E1/A0-.
  - E1-A1/B0-.
  - A2-C1/E1-.
  - B2-D1/A1-.
  - C2-E1/B1-.
  - C1-A1-D2
  - D1-B1-E2
  - A1-B2-D1
  - B1-C2-E1
  - A1-D2-C1
  - B1-E2-D1
  - C1-A2-E1
  - A1-B1/C1-D1
  - B1-C1/D1-E1
  - C1-D1-E1/.-A1-.
  - D1-E1-A1/.-B1-.
  - .-C1-B1/A1-E1-.
