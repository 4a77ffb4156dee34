#!/usr/bin/env bash
# Makes the weights: recipe.sh DATA WORK. Run it again to resume.
# The result is in WORK/final. Try it with TILESCORE_MODELS=WORK/final make accuracy.
# With LOCATOR set to a locator.onnx, that is refined in place of training one from scratch.
# It draws tiles with the fonts of these Debian packages: fonts-arphic-ukai fonts-cwtex-kai
# fonts-kouzan-mouhitsu fonts-dejavu-core fonts-liberation2 fonts-symbola fonts-noto-color-emoji
set -euo pipefail
data=$1 work=$2
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1

# once NAME COMMAND...: skips a step that has already finished.
once() { [ -e "$work/$1.done" ] || { "${@:2}" && touch "$work/$1.done"; }; }
render() { once "render-$1" python -m datasets.render.scenes "$data" "$work/rendered/$1" --first-seed "${1}0000" --count 2200; }
train() { once "$2" python -m models.train "$1" "$work/$2.pt" "${@:3}"; }
write() { once "write-$2" python -m models.export "$1" "$work/$2.pt" "$work/$3" "$data"/photos/{riichi-parlour,marco-liu-web} "${@:4}"; }
# mine NAME FOLDER: relabels a folder with the first round's networks.
mine() { TILESCORE_MODELS=$work/first once "mine-$1" python -m datasets.mine "$work/mined/$1" "$2"; }
singles=(--single-tiles "$data/crops")

mkdir -p "$work/first"
for batch in 0 1 2 3; do render $batch; done
once render-own python -m datasets.render.scenes "$data" "$work/rendered/own" --own --first-seed 40000 --count 200

# A first round finds the angles of boxed tiles, and the things that pass for tiles.
if [ -n "${LOCATOR:-}" ]; then
  cp "$LOCATOR" "$work/first/locator.onnx"
else
  train locator locator-1 "$data/photos" "$work"/rendered/{0,1} --steps 20000 --rate 0.003
  write locator locator-1 first
fi
train namer checker-1 "$data/photos" "$work"/rendered/{0,1} "${singles[@]}" --steps 13000 --rate 0.004
write namer checker-1 first
mine real "$data/photos"
mine rendered "$work/rendered/2"

train locator locator-2 "$work/mined" "$work"/rendered/{0,3} --start-from "${LOCATOR:-$work/locator-1.pt}" --steps 18000 --rate 0.0018 --seed 1
write locator locator-2 final

# Two namers, from different starts and renders, so that their errors differ.
train namer checker-2 "$work/mined" "$work/rendered/3" "${singles[@]}" --start-from "$work/checker-1.pt" --steps 13000 --rate 0.002 --seed 1
train namer namer-1 "$data/photos" "$work/rendered/1" "${singles[@]}" --steps 1600 --rate 0.004 --seed 3
train namer namer-2 "$work/mined" "$work"/rendered/{0,1} "${singles[@]}" --start-from "$work/namer-1.pt" --steps 11000 --rate 0.0025 --seed 4
for name in checker namer; do
  train namer $name-3 "$work/mined" "$work/rendered/own" "${singles[@]}" --start-from "$work/$name-2.pt" --steps 700 --rate 0.0003 --seed 2
  write namer $name-3 $name --int8
  cp "$work/$name/namer.onnx" "$work/final/$name.onnx"
done

TILESCORE_MODELS=$work/final once tables python -m datasets.tables "$data" "$work/tables.pkl" --renders 900 --tables 30000
once layout python -m models.fit_layout "$work/tables.pkl" "$work/final" --checkpoint "$work/roles.pt" --steps 24000
