"""List the book's words, and what a reader may type in their place."""

import re
import unicodedata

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


def fold(phrase):
    """Do as `fold` in web/search/search-query.js does."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", phrase).lower())


def endings(text):
    """Pagefind finds a word by its start, and any part of a word starts an ending."""
    return [run[i:] for run in CHINESE.findall(text) for i in range(len(run))]


def vocabulary(entries):
    text = " ".join(f"{entry.title} {entry.text} {entry.code}" for entry in entries)
    words = {word for pattern in WORDS for word in re.findall(pattern, text)}
    titles = " ".join(entry.title for entry in entries)
    return sorted({*map(fold, words), *endings(titles)} - {""})


def forms(term):
    """Return a glossary term's name, and its abbreviation if it gives one."""
    return [re.split(r" \(|, or ", term)[0], *re.findall(r"\((\S*[A-Z]{2})\)", term)]


def initials(name):
    """Two letters would mean too many things."""
    words = re.split("[ -]", name)
    plain = all(len(word) > 2 and word != "and" for word in words)
    return ["".join(word[0] for word in words)] if plain and len(words) > 2 else []


def spellings(entries):
    """Map each spelling, folded, to the forms that the book uses."""
    terms = [forms(entry.term) for entry in entries if entry.term]
    pairs = [(other, own) for own in terms for other in own + initials(own[0])]
    pairs += [(s, [own]) for own, others in OTHER_SPELLINGS.items() for s in others]
    return {fold(other): own for other, own in pairs}
