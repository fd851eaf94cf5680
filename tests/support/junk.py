"""Malformed input for property tests."""

import copy

from hypothesis import strategies as st

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)


@st.composite
def damaged(draw, original):
    """A copy of plain data with one part, at any depth, replaced or taken out."""
    root = parent = copy.deepcopy(original)
    while True:
        key = draw(
            st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        )
        child = parent[key]
        if not (child and isinstance(child, dict | list) and draw(st.integers(0, 3))):
            break
        parent = child
    if draw(st.booleans()):
        parent[key] = draw(json_values | st.integers(-2, 40))
    else:
        del parent[key]
    return root
