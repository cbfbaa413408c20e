"""Reading back what a sentence or a drawn chart says."""

import re
from xml.etree import ElementTree

import vl_convert

SVG = "{http://www.w3.org/2000/svg}"


def facts(*sentences):
    """Every quoted name and every number, in order."""
    found = re.findall(r'"([^"]*)"|(\d+(?:\.\d+)?)', " ".join(sentences))
    return [name or float(number) for name, number in found]


def some(names, most):
    """The facts of a list that names the first few, and counts the rest."""
    return names[:most] + ([len(names) - most] if len(names) > most else [])


def rows(figure, data, *columns):
    return [tuple(row) for row in figure.data[data][list(columns)].to_numpy(object).tolist()]


def drawn_marks(chart, **properties):
    """Draw a chart, and return its marks, each with its `kind`, its `role` and its `layer`.

    A line is a mark for each corner. Positions are in pixels from the plot's top left corner.
    """

    def within(mark, x, y, layer):
        layer = mark.get("name") or layer
        for item in mark["items"]:
            place = {"x": x + item.get("x", 0), "y": y + item.get("y", 0)}
            if mark["marktype"] != "group":
                yield (
                    item | place | {"kind": mark["marktype"], "role": mark["role"], "layer": layer}
                )
            for inner in item.get("items", []):
                yield from within(inner, *place.values(), layer)

    scene = vl_convert.vegalite_to_scenegraph({**chart.to_dict(), **properties})
    return list(within(scene["scenegraph"], 0, 0, ""))


def drawn_texts(chart, **properties):
    """Draw a chart, and return each text that shows as (text, colour, x, y)."""

    def within(element, x, y):
        if moved := re.match(r"translate\((.*?),(.*?)\)", element.get("transform", "")):
            x, y = x + float(moved[1]), y + float(moved[2])
        if element.tag == f"{SVG}text" and element.get("opacity") != "0":
            yield " ".join(element.itertext()), element.get("fill"), x, y
        for child in element:
            yield from within(child, x, y)

    picture = vl_convert.vegalite_to_svg({**chart.to_dict(), **properties})
    return [each for each in within(ElementTree.fromstring(picture), 0, 0) if each[0]]
