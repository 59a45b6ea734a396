// A graph's fields, in a project and in a file of its own.
#pragma once

#include "engine/document/file/fields/forms.h"
#include "engine/document/file/stored.h"

namespace throng::project_file {

void describe(Of<Graph>, auto field) {
    field("output", &Graph::output);
    field("nodes", &Graph::nodes);
    field("links", &Graph::links);
    field("parameters", &Graph::parameters);
}

void describe(Of<StoredGraph>, auto field) {
    describe(Of<Graph>(), field);
    field("clips", &StoredGraph::clips);
    field("outer", &StoredGraph::outer);
}

void describe(Of<OuterName>, auto field) {
    field("id", &OuterName::id);
    field("kind", &OuterName::kind);
    field("name", &OuterName::name);
    field("namesakes_before", &OuterName::namesakes_before);
}

void describe(Of<ClipName>, auto field) {
    field("id", &ClipName::id);
    field("name", &ClipName::name);
}

void describe(Of<Node>, auto field) {
    field("id", &Node::id);
    field("type", &Node::type);
    field("properties", &Node::properties);
    field("tables", &Node::tables);
    field("name", &Node::name);
    field("parent", &Node::parent);
    field("position", &Node::position);
}

void describe(Of<CanvasPoint>, auto field) {
    field("x", &CanvasPoint::x);
    field("y", &CanvasPoint::y);
}

void describe(Of<Link>, auto field) {
    field("id", &Link::id);
    field("type", &Link::type);
    field("from", &Link::from);
    field("output", &Link::output);
    field("to", &Link::to);
    field("input", &Link::input);
    field("properties", &Link::properties);
    field("tables", &Link::tables);
}

void describe(Of<Parameter>, auto field) {
    field("id", &Parameter::id);
    field("name", &Parameter::name);
    field("type", &Parameter::type);
    field("initial", &Parameter::initial);
    field("source", &Parameter::source);
    field("scope", &Parameter::scope);
}

}  // namespace throng::project_file
