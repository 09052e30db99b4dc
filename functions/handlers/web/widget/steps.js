// A reply's tool calls, for a page that asks for them with data-steps.
function drawSteps({ steps }) {
  const given = (step) => box("p", JSON.stringify(Object.values(step.arguments)).slice(1, -1));
  const drawStep = (step) =>
    box(
      "details",
      box("summary", step.tool, box("span", dotted(step.error, `${step.ms} ms`)), given(step)),
      box("pre", JSON.stringify(step.result, null, 2)),
    );
  return box("details.steps.small", box("summary", WORDS.steps(steps.length)), steps.map(drawStep));
}
