"""Builds the knight's graph for the peers, without knightgraph."""

import numpy as np


def knight_edges(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The two ends of every edge, once, with the squares numbered in row-major order."""
    rows, columns = mask.shape
    numbers = np.pad(
        np.where(mask, mask.cumsum().reshape(mask.shape) - 1, -1), 2, constant_values=-1
    )
    here = numbers[2:-2, 2:-2]
    leaps = [(1, -2), (1, 2), (2, -1), (2, 1)]
    there = np.stack(
        [numbers[2 + up :, 2 + right :][:rows, :columns] for up, right in leaps], axis=-1
    )
    valid = mask[..., None] & (there >= 0)
    return np.broadcast_to(here[..., None], there.shape)[valid], there[valid]


def torus_edges(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Likewise where both axes wrap. The sides must be at least five."""
    here = np.where(mask, mask.cumsum().reshape(mask.shape) - 1, -1)
    leaps = [(1, -2), (1, 2), (2, -1), (2, 1)]
    there = np.stack([np.roll(here, leap, axis=(0, 1)) for leap in leaps], axis=-1)
    valid = mask[..., None] & (there >= 0)
    return np.broadcast_to(here[..., None], there.shape)[valid], there[valid]
