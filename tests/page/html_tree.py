"""Just enough of a DOM to find a control by its name, and to read what a region says."""

from html.parser import HTMLParser

_VOID = ("input", "br", "hr", "img")


class Element:
    def __init__(self, name, attributes=()):
        self.name, self.attributes, self.children = name, dict(attributes), []

    @property
    def text(self):
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    @property
    def label(self):
        """Its accessible name."""
        if self.attributes.get("aria-hidden"):
            return ""
        words = (child if isinstance(child, str) else child.label for child in self.children)
        return self.attributes.get("aria-label") or "".join(words)

    def descendants(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.descendants()

    def all(self, selector):
        """Those within it of one `name` or `.class`."""
        if selector.startswith("."):
            return [one for one in self.descendants() if selector[1:] in one.attributes.get("class", "").split()]
        return [one for one in self.descendants() if one.name == selector]

    def named(self, label):
        """The one within it that has that `aria-label`."""
        (found,) = (one for one in self.descendants() if one.attributes.get("aria-label") == label)
        return found

    def one(self, selector):
        (found,) = self.all(selector)
        return found


class _Builder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("root")]

    def handle_starttag(self, tag, attrs):
        element = Element(tag, attrs)
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().name == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


def parsed(html):
    builder = _Builder()
    builder.feed(html)
    builder.close()
    (root,) = builder.open
    return root
