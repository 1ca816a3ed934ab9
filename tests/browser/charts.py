"""Whether the words on a page's charts can be read."""

# A line of text is taller than its letters, so a sixth of it may lie under another.
UNREADABLE = """scope => [...scope.querySelectorAll("pit-chart > svg")].flatMap(svg => {
  const frame = svg.getBoundingClientRect();
  const labels = [...svg.querySelectorAll("text")]
    .map(each => [each.textContent, each.getBoundingClientRect()]);
  const meet = (a, b) => a.left < b.right && b.left < a.right
    && a.top + a.height / 6 < b.bottom && b.top + b.height / 6 < a.bottom;
  return labels.flatMap(([text, box], place) => [
    ...(box.left < frame.left - 1 || box.right > frame.right + 1 ? [`${text} is cut off`] : []),
    ...labels.slice(place + 1).filter(([, other]) => meet(box, other))
      .map(([other]) => `${text} meets ${other}`),
  ]);
})"""


def assert_labels_clear(scope):
    assert not (unreadable := scope.evaluate(UNREADABLE)), unreadable
