import re
from html.parser import HTMLParser


class Prose(HTMLParser):
    """The words of some markup that a person sees or hears."""

    SPOKEN = ("aria-label", "placeholder", "alt", "title")
    VERBATIM = ("code", "pre", "script", "textarea")

    def __init__(self, markup):
        super().__init__()
        self.texts, self.within = [], None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.texts += [given[name] for name in self.SPOKEN if given.get(name)]
        if given.get("type") == "submit":
            self.texts.append(given["value"])
        if given.get("name") == "description" or given.get("property") in ("og:title", "og:description"):
            self.texts.append(given["content"])
        if self.within is None and (tag in self.VERBATIM or given.get("translate") == "no"):
            self.within = tag

    def handle_endtag(self, tag):
        self.within = None if tag == self.within else self.within

    def handle_data(self, text):
        if self.within is None:
            self.texts.append(text)

    @property
    def english(self):
        text = re.sub(r"https?://\S+", "", " ".join(self.texts))
        return [word for word in re.findall("[A-Za-z]{2,}", text) if word not in ("Tilewright", "JSON")]
