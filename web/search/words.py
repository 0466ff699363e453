"""List the book's words, and what a reader may type in their place."""

import re
import unicodedata

from web.search.entries import Entry

# Only what the glossary does not give. Case, spaces and hyphens do not matter.
OTHER_SPELLINGS = {
    "automatic differentiation": ["autodiff", "autograd"],
    "back-propagation": ["backprop", "backward propagation", "BP"],
    "cross-validation": ["CV", "k-fold"],
    "gradient descent": ["GD"],
    "leave-one-out": ["LOOCV"],
    "locally weighted regression": ["loess", "lowess", "LWLR"],
    "multilayer perceptron": ["MLP"],
    "neural network": ["ANN", "neural net"],
    "ReLU": ["rectified linear unit"],
    "scikit-learn": ["sklearn"],
    "standardizing": ["feature scaling", "normalization", "z-score"],
}
CHINESE = re.compile(r"[\u4e00-\u9fff]+")
WORDS = [r"[^\W_]+", r"\w+", r"\w+(?:[-.]\w+)+"]  # parts of names, and whole ones


def fold(phrase: str) -> str:
    """Do as `fold` in web/search/search-query.js does."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", phrase).lower())


def endings(text: str) -> list[str]:
    """Pagefind finds a word by its start, and any part of a word starts an ending."""
    found = []
    for run in CHINESE.findall(text):
        found += [run[start:] for start in range(len(run))]
    return found


def vocabulary(entries: list[Entry]) -> list[str]:
    text = " ".join(f"{entry.title} {entry.text} {entry.code}" for entry in entries)
    titles = " ".join(entry.title for entry in entries)
    words = set(endings(titles))
    for pattern in WORDS:
        words.update(fold(word) for word in set(re.findall(pattern, text)))
    words.discard("")
    return sorted(words)


def forms(term: str) -> list[str]:
    """Return a glossary term's name, and its abbreviation if it gives one."""
    name = re.split(r" \(|, or ", term)[0]
    abbreviations = re.findall(r"\((\S*[A-Z]{2})\)", term)
    return [name, *abbreviations]


def initials(name: str) -> str | None:
    """Two letters would mean too many things."""
    words = re.split("[ -]", name)
    plain = all(len(word) > 2 and word != "and" for word in words)
    if plain and len(words) > 2:
        return "".join(word[0] for word in words)
    return None


def spellings(entries: list[Entry]) -> dict[str, list[str]]:
    """Map each spelling, folded, to the forms that the book uses."""
    found = {}
    terms = [forms(entry.term) for entry in entries if entry.term]
    for own in terms:
        for form in own:
            found[fold(form)] = own
        letters = initials(own[0])
        if letters:
            found[fold(letters)] = own
    for name, others in OTHER_SPELLINGS.items():
        for other in others:
            found[fold(other)] = [name]
    return found
