"""The result of each command, with the type of every key that it can have.

A key that was not asked for is absent. `from` is a word of Python's, so read `result["from"]`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias

from knightgraph._results import Picture, Result

if TYPE_CHECKING:
    from fractions import Fraction

    import numpy as np
    from numpy.typing import NDArray

    from knightgraph._squares import Squares

    Count: TypeAlias = int  # Of any size, so JSON has it as a string.
    Node: TypeAlias = Any  # A square as a tuple, or a node of the user's.
    Nodes: TypeAlias = Squares | list[Any]


class Analysis(Result):
    """What `analyze` gives. An undefined or `unresolved` value is None."""

    vertices: int
    edges: int
    degree: int
    degree_histogram: dict[int, int]
    average_degree: float
    components: int
    component_sizes: NDArray[np.integer]
    sublattice_index: int | None
    connected: bool
    bipartite: bool
    odd_cycle: Nodes | None
    girth: int | None
    shortest_cycle: Nodes | None
    diameter: int | None
    farthest_pair: Nodes | None
    component_diameters: NDArray[np.integer]
    radius: int | None
    central_square: Node | None
    planar: bool
    kuratowski_subgraph: list[Nodes] | None
    wiener_index: Count | None
    mean_distance: float | None
    distance_histogram: dict[int, int] | None
    center: Nodes | None
    periphery: Nodes | None
    vertex_connectivity: int | None
    vertex_cut: Nodes | None
    edge_connectivity: int | None
    edge_cut: list[Nodes] | None
    articulation_points: Nodes
    bridges: list[Nodes]
    matching_number: int | None
    matching: list[Nodes]
    clique_number: int | None
    clique: Nodes
    chromatic_number: int | None
    coloring: NDArray[np.integer]
    perfect: bool | None
    odd_hole: Nodes | None
    odd_antihole: Nodes | None
    automorphisms: Count | None
    independence_number: int | None
    independent_set: Nodes
    domination_number: int | None
    dominating_set: Nodes
    total_domination_number: int | None
    total_dominating_set: Nodes | None
    independent_domination_number: int | None
    independent_dominating_set: Nodes
    connected_domination_number: int | None
    connected_dominating_set: Nodes | None
    spectral_radius: float | None
    algebraic_connectivity: float | None
    energy: float | None
    nullity: int | None
    nullity_proven: bool
    kirchhoff_index: float | None
    spanning_trees: Count | None
    closed_tour: bool | None
    open_tour: bool | None
    independent_sets: Count | None
    maximal_independent_sets: Count | None
    dominating_sets: Count | None
    total_dominating_sets: Count | None
    minimal_dominating_sets: Count | None
    matchings: Count | None
    maximal_matchings: Count | None
    maximum_matchings: Count | None
    perfect_matchings: Count | None
    cycles: Count | None
    paths: Count | None
    closed_tours: Count | None
    open_tours: Count | None
    closed_tours_up_to_symmetry: Count | None
    open_tours_up_to_symmetry: Count | None
    unresolved: dict[str, dict[str, Any]]


class Distance(Result):
    """What `distance` gives, after the key `from`."""

    to: Node
    distance: float | None
    path: Nodes | None
    moves: list[dict[str, Any]] | None
    shortest_paths: Count | None
    reason: str
    distances: NDArray[Any]
    trace: list[dict[str, Any]]
    unresolved: dict[str, dict[str, Any]]


class Reach(Result):
    """What `reach` gives, after the key `from`."""

    exactly: list[int]
    within: list[int]
    walks: list[Count]
    stay_probability: list[Fraction] | None
    unresolved: dict[str, dict[str, Any]]


class Spectrum(Result):
    """What `spectrum` gives. Those from `range` on are the infinite board's."""

    matrix: str
    method: str
    complete: bool
    error_bound: float
    tolerance: float
    spectral_radius: float | None
    spectral_gap: float | None
    energy: float | None
    nullity: int | None
    algebraic_connectivity: float | None
    kirchhoff_index: float | None
    eigenvalues: list[dict[str, Any]]
    integer_eigenvalues: list[dict[str, int]]
    spanning_trees: Count
    characteristic_polynomial: list[Count]
    vectors: NDArray[np.float64]
    plot: Picture
    range: list[float]
    critical_values: list[float]
    moments: list[float]
    closed_walks: list[Count]
    bin_width: float
    density: list[dict[str, float]]


class Tour(Result):
    """What `tour` gives. `exists` is None if a limit came first."""

    exists: bool | None
    reason: str
    closed: bool
    tour: Nodes | None
    partial: Nodes | None
    obstacle: dict[str, Any] | None
    uniform: bool
    upper_bound: int
    optimal: bool
    longest_cycle: dict[str, Any]


class Verification(Result):
    """What `verify` gives."""

    valid: bool
    closed: bool
    reason: str
    fault: str | None
    move: int | None
    square: Node | None
    form: str
    made_for: str
    tours: list[Result]
    symmetry: list[str] | None
    crossings: int | None
    row_sums: list[int] | None
    column_sums: list[int] | None
    kind: str
    size: int


class TourCount(Result):
    """What `count` gives for tours."""

    undirected: Count | None
    directed: Count | None
    count_up_to_symmetry: Count | None
    start: Node | None
    end: Node | None
    reason: str
    unresolved: dict[str, dict[str, Any]]


class ObjectCount(Result):
    """What `count` gives with `of`."""

    of: str
    count: Count | None
    by_size: list[Count] | None
    reason: str
    unresolved: dict[str, dict[str, Any]]


class Recurrence(Result):
    """a(i) = c1 a(i-1) + ... + cd a(i-d), for each i from the key `from` on. Row 0 is a(0)."""

    coefficients: list[Count]
    proven: bool
    terms_for_proof: int | None


class Placement(Result):
    """What `dominate` and `independent` give; for a model, only its `file`."""

    variant: str
    size: int | None
    lower_bound: int | None
    upper_bound: int
    optimal: bool
    squares: Nodes | None
    reason: str
    count: Count | None
    count_up_to_symmetry: Count | None
    sets: list[Nodes]
    unresolved: dict[str, dict[str, Any]]
    file: str


class Report(Result):
    """What `report` gives."""

    file: str
    format: str
    figures: list[str]
    left_out: list[Any]
    unproven: list[Any]
