"""The product's own rules and inputs, compiled to machine code for self-play."""

from inspect import getmembers, isfunction

from numba import njit
from numba.extending import register_jitable

from briscola.ai import ending, inputs, position
from briscola.training import tables

for module in (position, inputs, ending, tables):
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            register_jitable(forceinline=True)(function)

deal = njit(tables.deal)
observe = njit(tables.observe)
observe_as_critic = njit(tables.observe_as_critic)
play_all = njit(tables.play_all)
swap_last_draw = njit(tables.swap_last_draw)
solve_all = njit(tables.solve_all)
sum_rows = njit(tables.sum_rows, fastmath=True, _nrt=False)
spread_gradient = njit(tables.spread_gradient, fastmath=True, _nrt=False)
