"""The product's own rules and inputs, compiled to machine code for self-play."""

from inspect import getmembers, isfunction

from numba import njit
from numba.extending import register_jitable

from briscola.ai import ending, outcome, play, position
from briscola.ai.inputs import common, many, reading, suits, two
from briscola.ai.search import hidden
from briscola.ai.thumb import casual
from briscola.training import critic, kernels, tables

RULES = (position, play, ending, outcome, hidden, casual)
INPUTS = (suits, common, two, many, reading, critic)

for module in (*RULES, *INPUTS, tables):
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            register_jitable(forceinline=True)(function)

deal = njit(tables.deal)
observe = njit(tables.observe)
reveal = njit(tables.reveal)
observe_as_critic = njit(tables.observe_as_critic)
choose_casually = njit(tables.choose_casually)
lay_all = njit(tables.lay_all)
move_all_on = njit(tables.move_all_on)
finish_all = njit(tables.finish_all)
sum_rows = njit(kernels.sum_rows, fastmath=True, _nrt=False)
spread_gradient = njit(kernels.spread_gradient, fastmath=True, _nrt=False)
