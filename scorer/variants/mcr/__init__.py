"""Mahjong Competition Rules, also called Chinese Official."""

from scorer.variants.mcr.variant import Mcr

VARIANT = Mcr
