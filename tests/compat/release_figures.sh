#!/usr/bin/env bash
# A script written against the release that added figures for print. It must pass, unedited, with
# every later one.
set -euo pipefail

# begins FILE TEXT: the text must be in the first lines of the file.
begins() {
  grep -qaF -- "$2" <(head -n 3 "$1") || { echo "no $2 in $1"; exit 1; }
}

knightgraph tour 5 --json >tour.json
for style in board diagram line graph; do
  knightgraph render 5 --highlight tour.json --style "$style" --monochrome --arrows \
    --title 'A tour' --width 2in -o tour.svg >/dev/null
  begins tour.svg 'width="144pt"'
done
for width in 85mm 8.5cm 240pt; do
  [[ $(knightgraph render 5 --width "$width" -o board.tex --json) == *'"format": "tex"'* ]]
  begins board.tex '\begin{tikzpicture}'
done
for file in plot.pdf:%PDF plot.png:PNG plot.svg:'<svg' plot.tex:tikzpicture; do
  knightgraph spectrum 5 --plot "${file%:*}" --monochrome --title Five --width 8cm >/dev/null
  begins "${file%:*}" "${file#*:}"
done
knightgraph report 3x4 --style line --monochrome --arrows -o report.html >/dev/null
echo compatible
