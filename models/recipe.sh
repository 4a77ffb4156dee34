#!/usr/bin/env bash
# Trains the shipped models from scratch: recipe.sh DATA WORK. Run it again to resume.
# The result is in WORK/final. Try it with TILESCORE_MODELS=WORK/final make accuracy.
set -euo pipefail
data=$1 work=$2
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1

# once NAME COMMAND...: skips a step that has already finished.
once() { [ -e "$work/$1.done" ] || { "${@:2}" && touch "$work/$1.done"; }; }
render() { once "render-$1" python -m datasets.render.scenes "$data" "$work/rendered/$1" --first-seed "${1}0000" --count "$2"; }
train() { python -m models.train "$1" "$work/$2.pt" "${@:3}"; }
write() { python -m models.export "$1" "$work/$2.pt" "$work/$3" "$data"/photos/{riichi-parlour,marco-liu-web} "${@:4}"; }
# mine MODELS NAME FOLDER: relabels a folder with an earlier round's models.
mine() { TILESCORE_MODELS=$work/$1 once "mine-$1-$2" python -m datasets.mine "$work/mined-$1/$2" "$3"; }
singles=(--single-tiles "$data/crops")

mkdir -p "$work"
render 0 1300
render 1 1300
render 2 1400
render 3 1400

train locator locator-1 "$data/photos" "$work"/rendered/{0,1} --steps 9000 --rate 0.003
train classifier classifier-1 "$data/photos" "$work"/rendered/{0,1} "${singles[@]}" --steps 4000 --rate 0.0015
write locator locator-1 first
write classifier classifier-1 first

mine first real "$data/photos"
mine first rendered "$work/rendered/2"
train locator locator-2 "$work/mined-first" --start-from "$work/locator-1.pt" --steps 12000 --rate 0.002 --seed 1
train classifier classifier-2 "$work/mined-first" "$work/rendered/0" "${singles[@]}" --start-from "$work/classifier-1.pt" --steps 5500 --rate 0.001 --seed 1
train screener screener-1 "$work/mined-first" "$work/rendered/0" "${singles[@]}" --steps 18000 --rate 0.004
write locator locator-2 second
write classifier classifier-1 second

mine second real "$data/photos"
mine second rendered "$work/rendered/3"
train locator locator-3 "$work/mined-second" --start-from "$work/locator-2.pt" --steps 10000 --rate 0.0012 --seed 2
train screener screener-2 "$work/mined-second" "$work/rendered/2" "${singles[@]}" --start-from "$work/screener-1.pt" --steps 10000 --rate 0.0015 --seed 2
write locator locator-3 final
write screener screener-2 final --temperature 0.75
write classifier classifier-2 final --int8 --temperature 0.8
