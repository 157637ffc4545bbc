"""A lab's topology as an SVG picture."""

from vector_app.network.disclosure import for_learner
from vector_app.network.formats.diagram.captions import Captions
from vector_app.network.formats.diagram.drawing import LINE_HEIGHT, Drawing
from vector_app.network.formats.rendering import TEMPLATES
from vector_app.network.ios.design import Design
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import Topology


def render_svg(lab: Lab) -> str:
    return draw_topology(lab.topology, for_learner(lab).design(), lab.title)


def draw_topology(topology: Topology, design: Design, title: str) -> str:
    drawing = Drawing(topology, Captions(topology, design))
    return TEMPLATES.get_template("topology.svg").render(drawing=drawing, title=title, line_height=LINE_HEIGHT)
