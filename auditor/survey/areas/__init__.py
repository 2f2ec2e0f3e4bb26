"""What an audit reads: which files, how many of them, in which areas, and after which brief."""

from auditor.survey.areas.budget import LINES_PER_ROUTE, choose_files
from auditor.survey.areas.outlines import brief, file_outline
from auditor.survey.areas.packing import DEFAULT_ROOM, cut_areas
from auditor.survey.areas.readable import readable_files

__all__ = [
    "DEFAULT_ROOM",
    "LINES_PER_ROUTE",
    "brief",
    "choose_files",
    "cut_areas",
    "file_outline",
    "readable_files",
]
