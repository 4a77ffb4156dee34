// The API's browser, drawn from /openapi.json. It loads nothing from elsewhere.

import { api, errorText } from "../lib/api.js";
import { notice } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { mountHeader } from "../lib/shell.js";
import { fieldsView, mainContent, prose } from "./shapes.js";
import { tryIt } from "./try-it.js";

function reference({ description, requestBody, responses }, spec) {
  const shape = (content) => {
    const schema = mainContent(content)?.[1].schema;
    return schema && fieldsView(schema, spec);
  };
  const answer = ([status, response]) =>
    h(
      "details",
      {},
      h("summary", {}, `${status} ${response.description}`),
      shape(response.content),
    );
  return h(
    ".stack",
    {},
    description && h("p", {}, prose(description)),
    requestBody && h("details", {}, h("summary", {}, "Request"), shape(requestBody.content)),
    h("div", {}, h("h3", {}, "Answers"), Object.entries(responses).map(answer)),
  );
}

function operationView({ method, path, operation }, spec) {
  const inside = h(".operation-body");
  const ontoggle = () =>
    inside.firstChild ??
    fill(inside, reference(operation, spec), tryIt(method, path, operation, spec));
  const title = h("span", {}, h("b.mono", {}, path), " ", h("small", {}, prose(operation.summary)));
  return h(
    "details.operation",
    { ontoggle },
    h("summary", {}, h("span.badge", {}, method), " ", title),
    inside,
  );
}

function specView(spec) {
  const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      operation,
    })),
  );
  const tagOf = ({ operation }) => operation.tags?.[0] ?? "Other";
  const tags = new Set([...(spec.tags ?? []).map((tag) => tag.name), ...operations.map(tagOf)]);
  const section = (tag) => {
    const members = operations.filter((each) => tagOf(each) === tag);
    return (
      members.length > 0 &&
      h(
        "section.card",
        {},
        h("h2", {}, tag),
        h(
          "div",
          {},
          members.map((each) => operationView(each, spec)),
        ),
      )
    );
  };
  return [
    h("h1", {}, `${spec.info.title} API `, h("small.muted", {}, spec.info.version)),
    h(
      "p.muted",
      {},
      prose(spec.info.description),
      " ",
      h("a", { href: "/openapi.json" }, "openapi.json"),
    ),
    [...tags].map(section),
  ];
}

mountHeader(document.querySelector("header"), "hand");
fill(
  document.querySelector("main"),
  await api("/openapi.json").then(specView, (error) =>
    notice(errorText(error), { tone: "problem" }),
  ),
);
