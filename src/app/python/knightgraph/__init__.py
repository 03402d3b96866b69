"""Exact analysis of the knight's graph and its relatives.

>>> import knightgraph, networkx as nx
>>> g = knightgraph.graph("8x8")
>>> nx.diameter(g), knightgraph.dominate(g).size
(6, 12)

Each command of the program is a function of the same name here, and a method of the graph.
"""

from knightgraph import _core
from knightgraph._boards import graph
from knightgraph._commands import Commands as _Commands
from knightgraph._counts import CountRange, count, count_range
from knightgraph._files import Files as _Files
from knightgraph._graph import Graph, InfiniteBoard
from knightgraph._keys import (
    Analysis,
    Distance,
    ObjectCount,
    Placement,
    Reach,
    Recurrence,
    Report,
    Spectrum,
    Tour,
    TourCount,
    Verification,
)
from knightgraph._progress import Progress
from knightgraph._results import Picture, Result
from knightgraph._squares import square, square_name
from knightgraph._survey import Survey, survey
from knightgraph.errors import Error, FileError, InputError, StoppedError, TooLargeError

__version__ = _core.version

analyze = _Commands.analyze
attribute = _Commands.attribute
distance = _Commands.distance
reach = _Commands.reach
spectrum = _Commands.spectrum
tour = _Commands.tour
verify = _Commands.verify
dominate = _Commands.dominate
independent = _Commands.independent
export = _Files.export
render = _Files.render
report = _Files.report
explore = _Files.explore

__all__ = [
    "Analysis",
    "CountRange",
    "Distance",
    "Error",
    "FileError",
    "Graph",
    "InfiniteBoard",
    "InputError",
    "ObjectCount",
    "Picture",
    "Placement",
    "Progress",
    "Reach",
    "Recurrence",
    "Report",
    "Result",
    "Spectrum",
    "StoppedError",
    "Survey",
    "TooLargeError",
    "Tour",
    "TourCount",
    "Verification",
    "analyze",
    "attribute",
    "count",
    "count_range",
    "distance",
    "dominate",
    "explore",
    "export",
    "graph",
    "independent",
    "reach",
    "render",
    "report",
    "spectrum",
    "square",
    "square_name",
    "survey",
    "tour",
    "verify",
]
